"""A notice arrives once, in its reader's language, and leaves nothing behind."""

import pytest

from bot.screens.notices import WORDINGS
from engine.club.export import export
from engine.database.connection import Database
from engine.database.copying import copy_rows
from engine.database.migrating import migrate
from engine.database.url import normalise_url
from engine.notices import NoticeKind as Kind
from engine.session.clock import DAY, HOUR, MINUTE
from engine.store import notices
from tests.simulated.club.steps import stored, tables_naming
from tests.simulated.night.club import forget
from tests.simulated.notices.reading import mentioned, notices_in, told
from tests.simulated.play.scenes import pinged, posts


async def kick_bob(world):
    for player in (world.ann, world.bob):
        await player.slash("join")
    await world.ann.slash("kick", player=world.bob.member)


def fail_dms(world, player, status=503, times=None):
    path = f"/channels/{player.user.dm_channel.id}/messages"
    return world.env.inject_error("POST", path, status=status, code=0, times=times)


def test_every_kind_has_its_words():
    assert WORDINGS.keys() == set(Kind)


async def test_it_is_in_the_readers_language(world):
    await world.bob.slash("settings", language="de")
    await kick_bob(world)
    assert world.bob.dm.content.startswith("Du hast keinen Platz mehr")


async def test_alerts_off_silences_it(world):
    await world.bob.slash("settings", alerts=False)
    await kick_bob(world)
    assert (world.bob.dms, mentioned(world)) == ([], [])
    assert world.query("SELECT deliver_at FROM notices") == [None]


@pytest.mark.parametrize("trouble", ["closed", "refused"])
async def test_where_no_dm_arrives_it_is_one_mention(world, trouble):
    bob = world.bob
    bob.close_dms() if trouble == "closed" else fail_dms(world, bob, status=400)
    await kick_bob(world)
    for _ in range(4):
        await world.wait(MINUTE)
    await world.restart(down_for=HOUR)

    assert mentioned(world) == [(Kind.KICKED, [bob.id])]
    assert [pinged(one) for one in posts(world, world.channel) if pinged(one)] == [[bob.id]]


async def test_it_outlasts_an_outage_and_a_restart_and_stays_a_dm(hosted_world):
    world = hosted_world
    fail_dms(world, world.bob, times=8)
    await kick_bob(world)
    assert told(world.bob) == []
    await world.restart()
    for _ in range(8):
        await world.wait(MINUTE)
    assert (told(world.bob), mentioned(world)) == ([Kind.KICKED], [])


async def test_it_outlasts_a_ban_of_the_bot_and_stays_a_dm(world):
    with world.failing(path="/channels/*", status=429):
        await kick_bob(world)
        await world.env.advance_time(2 * MINUTE)

    await world.env.advance_time(5)

    assert (told(world.bob), mentioned(world)) == ([Kind.KICKED], [])


async def test_it_is_deleted_after_a_day_with_the_person_whom_only_it_needed(
    hosted_world, hosted_url
):
    world = hosted_world
    await kick_bob(world)
    await world.ann.slash("leave")
    assert "readers" in await tables_naming(hosted_url, world.bob.id)
    await world.wait(DAY + MINUTE)
    await world.wait(MINUTE)

    assert await tables_naming(hosted_url, world.bob.id) == set()
    assert (await stored(hosted_url))["notices"] == []


async def test_it_is_exported_and_once_forgotten_is_never_delivered(hosted_world, hosted_url):
    world, bob = hosted_world, hosted_world.bob
    fail_dms(world, bob, times=4)
    await kick_bob(world)
    rows = (await export(world.bot.database, bob.id)).rows
    assert [one["kind"] for one in rows["notices"]] == [Kind.KICKED]
    assert (await export(world.bot.database, world.ann.id)).rows["notices"] == []

    await forget(bob)
    for _ in range(4):
        await world.wait(MINUTE)

    assert (await stored(hosted_url))["readers"] == []
    assert (notices_in(bob.dms), mentioned(world)) == ([], [])


async def test_an_undelivered_one_is_copied_with_the_database(world, database_url, tmp_path):
    fail_dms(world, world.bob)
    await kick_bob(world)
    target = Database(url := normalise_url(f"sqlite:///{tmp_path / 'copy.db'}"))
    await migrate(target)
    await copy_rows(world.bot.database, target)
    assert len(await target.query(notices.due_by, float("inf"))) == 1
    await target.dispose()
    assert (await stored(url))["readers"] == (await stored(database_url))["readers"] != []


async def test_forget_says_that_it_withdraws_from_tournaments(world):
    assert "withdraws you from tournaments" in (await world.ann.slash("forget")).content
