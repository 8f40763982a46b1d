import logging
import os
import shutil
import socket

import pytest

from engine.database.url import normalise_url, sqlite_file
from tests.admin.stored import execute
from tests.simulated.world import in_a_task, simulated


@pytest.fixture(autouse=True)
def _no_errors_logged(caplog):
    """The bot answers even when a handler fails, so a fault may show only in its log."""
    yield
    records = caplog.get_records("setup") + caplog.get_records("call")
    assert [record for record in records if record.levelno >= logging.ERROR] == []


@pytest.fixture(scope="session")
def _migrated_file(tmp_path_factory):
    """Copying it saves each of hundreds of tests the migrations."""
    file = tmp_path_factory.mktemp("empty") / "bot.db"
    execute(normalise_url(f"sqlite:///{file}"))
    return file


@pytest.fixture
async def world(database_url, _migrated_file):
    shutil.copy(_migrated_file, sqlite_file(database_url))
    async with in_a_task(simulated(database_url)) as world:
        yield world


@pytest.fixture(params=[False, True], ids=["no web board", "web board"])
def web(request, monkeypatch):
    """Whether the admin has set WEB_URL, for a world that is made afterwards."""
    if request.param:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        monkeypatch.setenv("WEB_URL", f"http://127.0.0.1:{port}")
        monkeypatch.setenv("WEB_PORT", str(port))
    return request.param


@pytest.fixture
def hosted_url(request):
    """Of PostgreSQL where the run has it. A long scene is not worth playing on both."""
    return request.getfixturevalue(
        "postgres_url" if os.environ.get("TEST_POSTGRES_URL") else "database_url"
    )


@pytest.fixture
async def hosted_world(hosted_url):
    async with in_a_task(simulated(hosted_url)) as world:
        yield world
