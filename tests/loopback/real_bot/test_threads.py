"""A table gets one thread, whatever becomes of the process or of its calls."""

import asyncio

import pytest

from benchmarks.soak.record import game_of
from benchmarks.soak.tournament_record import is_anchor
from engine.database.schema import games
from engine.store import sessions
from fake_discord import Fault, Permission
from tests import en
from tests.loopback.real_bot.scene import LONG, at_rest

pytestmark = pytest.mark.asyncio(loop_scope="session")


def posting(channel):
    return f"/channels/{channel.id}/messages"


def threading(channel):
    return f"/channels/{channel.id}/messages/*/threads"


async def turned_away(scene):
    """The answer that Carol gets in a channel whose lobby is full."""
    await scene.lobby()
    return await scene.say(scene.carol, "join")


async def the_only_thread(scene):
    """Waits for the one table under the channel, and checks that it has one of everything."""
    async with asyncio.timeout(LONG):
        while not (found := await tables_under(scene)):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    inside = scene.another()
    inside.id = found[0].id
    table = await inside.stored(lambda table: not table.venue.pending and at_rest(table))
    [inside.channel] = scene.channel.threads
    await inside.converged()
    [anchor] = filter(is_anchor, scene.channel.history())
    assert anchor.id == inside.channel.id == table.venue.id
    assert len(await tables_under(scene)) == 1
    return inside


async def tables_under(scene):
    async with scene.database.read() as db:
        return await sessions.load_where(db, games.c.parent_id == scene.channel.id)


@pytest.mark.parametrize("nonce", [120, 0], ids=["soon", "with nonces forgotten"])
async def test_a_thread_is_opened_once_across_a_kill_at_each_step(scene, bot, monkeypatch, nonce):
    async def stop_at(game, path, after):
        offer = await turned_away(game)
        hold = game.faults.hold("POST", path(game.channel), after=after)
        game.discord.tap(game.carol, offer, en.NEW_TABLE).disturbed = True
        await hold.arrived(LONG)
        return hold

    async def stop_at_the_board(game, after):
        opened = await stop_at(game, threading, after=True)
        hold = game.faults.hold("POST", posting(*game.channel.threads), after=after)
        opened.release()
        await hold.arrived(LONG)

    monkeypatch.setattr(scene.discord.deadlines, "nonce", nonce)
    scenes = late, *others = [scene.another() for _ in range(7)]
    steps = [(path, after) for path in (posting, threading) for after in (False, True)]
    held, *_ = await asyncio.gather(
        stop_at(late, threading, after=False),
        *(stop_at(game, *step) for game, step in zip(others, steps, strict=False)),
        *map(stop_at_the_board, others[-2:], (False, True)),
    )
    await bot.kill()
    held.release()  # This call takes effect after its caller has died.
    await bot.start()
    for game in scenes:
        await the_only_thread(game)


async def test_a_thread_is_opened_once_though_answers_are_lost(scene):
    async def lose_answers(game, path, fault):
        offer = await turned_away(game)
        game.faults.script("POST", path(game.channel), fault, times=2)
        await game.press(game.carol, offer, en.NEW_TABLE)
        await the_only_thread(game)
        assert sum(call.fault == fault.name for call in game.calls()) == 2

    faults = Fault.reset(after=True), Fault.error(503, after=True)
    await asyncio.gather(
        *(
            lose_answers(scene.another(), path, fault)
            for path in (posting, threading)
            for fault in faults
        )
    )


async def test_an_anchor_that_is_deleted_before_it_has_a_thread_is_posted_anew(scene):
    offer = await turned_away(scene)
    hold = scene.faults.hold("POST", threading(scene.channel))
    scene.discord.tap(scene.carol, offer, en.NEW_TABLE)
    await hold.arrived(LONG)
    scene.world.delete_message(scene.channel.last_message)
    hold.release()
    await the_only_thread(scene)


async def test_a_thread_is_opened_once_its_permission_is_back(scene):
    offer = await turned_away(scene)
    hold = scene.faults.hold("POST", threading(scene.channel))
    scene.discord.tap(scene.carol, offer, en.NEW_TABLE)
    await hold.arrived(LONG)
    scene.channel.denied = Permission.CREATE_PUBLIC_THREADS
    hold.release()
    await scene.until(scene.failures)
    scene.channel.denied = Permission.NONE
    await the_only_thread(scene)


async def test_a_double_tap_of_new_table_opens_one(scene):
    offer = await turned_away(scene)
    answers = await asyncio.gather(
        *(scene.press(scene.carol, offer, en.NEW_TABLE) for _ in range(2))
    )
    assert all("Your table is in" in answer.content for answer in answers)
    assert "carol" in (await the_only_thread(scene)).board.content


async def test_of_two_acceptances_at_once_one_takes_the_channel_and_one_a_thread(scene):
    async def challenge(host, rival):
        await scene.say(host, "challenge", player=rival)
        return await scene.until(
            lambda: next((one for one in scene.channel.history() if rival.id in one.pinged), None)
        )

    dora = scene.world.add_user("dora")
    cards = {
        scene.bob: await challenge(scene.alice, scene.bob),
        dora: await challenge(scene.carol, dora),
    }
    answers = await asyncio.gather(*(scene.press(*one, en.ACCEPT) for one in cards.items()))
    assert all("The game is on" in answer.content for answer in answers)
    inside = await the_only_thread(scene)
    (scene.id,) = set(map(game_of, cards.values())) - {inside.id}
    here = await scene.converged()
    assert here.venue.id == scene.channel.id
    assert here.session.started
    assert (await inside.table()).session.started
