"""A table that ended without starting is deleted a day later."""

from engine.store import erasure
from tests.simulated.club.steps import outplay, stored, tables_naming
from tests.simulated.world import simulated

HOUR = 60 * 60
DAY = 24 * HOUR


async def test_dead_lobbies_go_after_a_day_and_nothing_else_does(any_database_url, monkeypatch):
    monkeypatch.setattr(erasure, "TABLES_PER_BATCH", 1)
    async with simulated(any_database_url) as world:
        await outplay(world.ann, world.bob)
        await world.cem.slash("settings", alerts=False)
        played = await stored(any_database_url)
        for player in (world.ann, world.bob, world.cem):
            await player.slash("join")
            await player.slash("leave")

        await world.wait(DAY - HOUR)
        assert len((await stored(any_database_url))["games"]) == 4

        await world.wait(2 * HOUR)
        left = await stored(any_database_url)
        for name in ("games", "players", "log", "people", "ratings"):
            assert sorted(left[name]) == sorted(played[name])


async def test_with_a_lobby_go_those_who_did_nothing_but_sit_in_it(world, database_url):
    await world.bob.slash("settings", alerts=False)
    for player in (world.ann, world.bob):
        await player.slash("join")
    await world.wait(3 * DAY + HOUR)

    await world.wait(DAY + HOUR)

    assert await tables_naming(database_url, world.ann.id) == set()
    assert await tables_naming(database_url, world.bob.id) == {"people"}


async def test_a_dead_lobby_stays_for_as_long_as_its_delivery_is_due(world, database_url):
    await world.ann.slash("join")
    await world.ann.slash("leave")
    world.sql(f"UPDATE games SET deliver_at = ended_at + {2 * DAY}")  # A retry is still to come.

    await world.wait(DAY + HOUR)
    assert len((await stored(database_url))["games"]) == 1

    await world.wait(DAY)
    await world.wait(HOUR)  # The sweep after the one that has delivered it.
    assert (await stored(database_url))["games"] == []


async def test_whoever_only_joined_and_left_is_not_kept_unless_they_chose_a_setting(world):
    await world.bob.slash("settings", alerts=False)
    for command in ("join", "leave"):
        for player in (world.ann, world.bob):
            await player.slash(command)

    stored = "".join(world.stored())
    assert (str(world.ann.id) in stored, str(world.bob.id) in stored) == (False, True)
