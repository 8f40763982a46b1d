import time

import pytest

from bot.admin.health import HEALTHY, STALE_SECONDS, Heartbeat, diagnose
from bot.admin.instance import Instance
from bot.settings import Settings
from engine.database.connection import Database
from engine.database.migrating import migrate
from tests.admin.beating import beat

UNREACHABLE = "postgres://127.0.0.1:1/games"


def test_no_bot_is_not_healthy(geisterbot):
    outcome = geisterbot("health")
    assert (outcome.code, outcome.out.partition(":")[0]) == (1, "Not running")


async def test_health_follows_the_heartbeat_and_ends_with_the_process(any_database_url):
    settings = Settings(database_url=any_database_url)
    instance, engine = Instance(settings), Database(any_database_url)
    await migrate(engine)
    with instance.claimed():
        assert diagnose(settings).startswith("Starting")
        await beat(instance, engine, connected=False)
        assert "not connected" in diagnose(settings)
        await beat(instance, engine, connected=True)
        assert diagnose(settings) == HEALTHY
    assert diagnose(settings).startswith("Not running")
    await engine.dispose()


async def test_a_bot_that_cannot_write_is_unhealthy():
    settings = Settings(database_url=UNREACHABLE)
    instance = Instance(settings)
    with instance.claimed():
        await beat(instance, Database(settings.database_url), connected=True)
        assert "cannot write" in diagnose(settings)


def test_a_bot_that_hangs_is_unhealthy():
    instance = Instance(Settings())
    old = Heartbeat(time=time.time() - 2 * STALE_SECONDS, connected=True)
    with instance.claimed():
        instance.heartbeat.write_text(old.model_dump_json())
        assert "no heartbeat" in diagnose(Settings())


@pytest.mark.parametrize(("shard", "running"), [(0, True), (1, False)])
def test_each_process_on_postgresql_has_its_own_health(shard, running):
    def instance(shard):
        return Instance(Settings(database_url=UNREACHABLE, shard_count=2, shard_ids=[shard]))

    with instance(0).claimed():
        assert instance(shard).is_running() is running


def test_on_postgresql_a_process_may_overlap_the_one_it_replaces():
    old, new, asker = (Instance(Settings(database_url=UNREACHABLE)) for _ in range(3))
    old.folder.mkdir()
    old.claim()
    with new.claimed():
        with old.claimed():
            assert asker.is_running()
        new.claim()
        assert asker.is_running()
