from random import Random

import pytest

from engine.background import Background
from engine.database.connection import Database
from engine.database.migrating import migrate
from engine.tables import Tables
from tests.engine.tables import NOW


@pytest.fixture
async def database(any_database_url):
    database = Database(any_database_url)
    await migrate(database)
    yield database
    await database.dispose()


@pytest.fixture
def tables(database):
    return Tables(database, Random(1), lambda: NOW, Background())


@pytest.fixture
async def both(tables, any_database_url):
    second = Database(any_database_url)
    async with second.write():  # SQLite changes to WAL on first use, which two cannot do at once.
        pass
    yield tables, Tables(second, Random(2), lambda: NOW, Background())
    await second.dispose()
