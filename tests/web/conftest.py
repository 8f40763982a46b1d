import logging

import pytest

from tests.simulated.world import in_a_task
from tests.web.served import served


@pytest.fixture(autouse=True)
def _no_errors_logged(caplog):
    yield
    records = (one for when in ("setup", "call", "teardown") for one in caplog.get_records(when))
    assert [one for one in records if one.levelno >= logging.ERROR] == []


@pytest.fixture
async def world(database_url):
    async with in_a_task(served(database_url)) as world:
        yield world
