"""Fixtures for every test: isolation from the developer's own set-up, and fresh databases."""

import os
import uuid

import psycopg
import pytest
from sqlalchemy import make_url

from bot.admin.run import tune_collector
from bot.settings import Settings
from engine.database.url import normalise_url


def pytest_xdist_auto_num_workers():
    """One to spare, because the tests of timeouts spend minutes waiting."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    tune_collector()


@pytest.fixture(scope="session", autouse=True)
def _away_from_home(tmp_path_factory):
    """Neither a test nor its subprocesses can find a real `.env`, data folder or Discord."""
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in Settings.model_fields:
            patch.delenv(name.upper(), raising=False)
        patch.setenv("XDG_DATA_HOME", str(folder))
        patch.setenv("DISCORD_API_URL", "http://127.0.0.1:1/api/v10")
        patch.setenv("DISCORD_GATEWAY_URL", "ws://127.0.0.1:1")
        patch.chdir(folder)
        yield


@pytest.fixture
def database_url(tmp_path):
    """A SQLite file that does not exist yet."""
    return normalise_url(f"sqlite:///{tmp_path / 'geisterbot.db'}")


@pytest.fixture
def postgres_url():
    """An empty database of this test's own on the server that TEST_POSTGRES_URL names."""
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("TEST_POSTGRES_URL is not set; `scripts/postgres start` prints one")
    name = f"test_{uuid.uuid4().hex}"
    _administer(server, f"CREATE DATABASE {name}")
    yield normalise_url(make_url(server).set(database=name).render_as_string(hide_password=False))
    _administer(server, f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def pgbouncer_url(postgres_url):
    """The same database as `postgres_url`, through PgBouncer in transaction mode."""
    if not (pooler := os.environ.get("TEST_PGBOUNCER_URL")):
        pytest.skip("TEST_PGBOUNCER_URL is not set; `scripts/pgbouncer start URL` prints one")
    url = make_url(pooler).set(database=make_url(postgres_url).database)
    return normalise_url(url.render_as_string(hide_password=False))


@pytest.fixture(params=["sqlite", "postgresql"])
def any_database_url(request):
    """Runs the test once on each kind of database."""
    return request.getfixturevalue("database_url" if request.param == "sqlite" else "postgres_url")


def _administer(server, statement):
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(statement)
