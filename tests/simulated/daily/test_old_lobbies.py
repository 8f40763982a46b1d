"""A daily lobby or challenge waits for people who are never online together."""

import re

import pytest

from engine.session.clock import DAY, MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.world import labels


async def old_lobby(world):
    await world.ann.slash("join")
    await world.wait(3 * DAY - 10 * MINUTE)


@pytest.mark.parametrize("way", ["command", "button"])
async def test_whoever_joins_reads_who_has_waited_since_when_and_can_start(world, way):
    bob, opened = world.bob, world.env.now().timestamp()
    await old_lobby(world)
    await world.restart()

    reply = await (bob.slash("join") if way == "command" else bob.tap(world.board(), en.JOIN))

    assert reply.flags.ephemeral
    assert says(reply, en.HOST_HAS_WAITED, host="Ann")
    assert int(re.search(r"<t:(\d+)", reply.content)[1]) == pytest.approx(opened, abs=MINUTE)
    await bob.tap(reply, en.START)
    assert [en.READY in labels(one.board) for one in (world.ann, bob)] == [True, True]


async def test_a_fresh_lobby_is_joined_as_ever(world):
    await world.ann.slash("join")
    await world.wait(10 * MINUTE)
    reply = await world.bob.slash("join")
    assert (says(reply, en.SEATED), labels(reply)) == (True, [])


async def test_a_new_table_takes_the_seats_place_and_has_the_game_that_was_asked_for(world):
    await old_lobby(world)
    await world.bob.tap(await world.bob.slash("join", game="geisterwaeldchen"), en.NEW_TABLE)

    (thread,) = world.channel.threads
    assert en.ADD_GUEST in labels(world.board(thread))
    assert "👤 Bob" in world.board(thread).content
    (card,) = (one for one in world.public() if en.START in labels(one))
    assert ("Ann" in card.content, "Bob" in card.content) == (True, False)


async def test_a_new_table_ends_no_game_that_has_started_meanwhile(world):
    await old_lobby(world)
    reply = await world.bob.slash("join")
    await world.ann.slash("start")
    await world.bob.tap(reply, en.NEW_TABLE)
    assert en.READY in labels(world.bob.board)


async def test_a_challenge_is_accepted_in_the_dm_on_its_third_day(world):
    ann, bob = world.ann, world.bob
    await bob.slash("settings", text_board=True)
    await ann.slash("challenge", player=bob.member)
    await world.wait(DAY + MINUTE)
    await world.restart()
    await world.wait(2 * DAY - 10 * MINUTE)

    await bob.tap(bob.dm, en.ACCEPT)
    assert [en.READY in labels(one.board) for one in (ann, bob)] == [True, True]
