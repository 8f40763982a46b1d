"""A notice arrives once, wherever between its commit and its delivery the process is killed."""

import asyncio

import pytest
from sqlalchemy import select

from engine.database.schema import notices
from engine.refusal import Reason
from fake_discord import Fault, Permission
from tests import en
from tests.catalogue import says
from tests.loopback.real_bot.scene import LONG

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def all_delivered(database):
    waiting = select(notices.c.id).where(notices.c.deliver_at.is_not(None))
    async with asyncio.timeout(LONG):
        while await database.query(lambda db: db.scalar(waiting)):  # noqa: ASYNC110
            await asyncio.sleep(0.1)


async def test_a_kill_before_or_during_the_post_loses_and_doubles_no_notice(scene, bot, database):
    unsent, in_doubt, by_mention = scenes = [scene, scene.another(), scene.another()]
    for one in scenes:  # A first game makes the DM, whose path a fault needs.
        await one.start()
        await one.resign(one.alice)
        await one.converged()
        await one.say(one.alice, "join")
        await one.say(one.bob, "join")
        await one.until(lambda one=one: any(b.label == "Start" for b in one.board.buttons))
    posted = [len(one.writes(one.bob.dm, "post")) for one in scenes]
    scene.faults.script("POST", unsent.path(unsent.bob.dm), Fault.error(503), times=None)
    scene.faults.script("POST", by_mention.path(by_mention.bob.dm), Fault.error(403, 50007), None)
    holds = [
        scene.faults.hold("POST", in_doubt.path(in_doubt.bob.dm), after=True),
        scene.faults.hold("POST", by_mention.path(), after=True),
    ]
    for one in scenes:
        await one.say(one.alice, "kick", player=one.bob)
    for hold in holds:
        await hold.arrived(LONG)

    await bot.kill()
    scene.faults.clear()
    await bot.start()
    await all_delivered(database)

    now = [len(one.writes(one.bob.dm, "post")) for one in scenes]
    assert [after - before for before, after in zip(posted, now, strict=True)] == [1, 1, 0]
    in_channel = [
        one for one in by_mention.channel.history() if "no longer have a seat" in one.content
    ]
    assert len(in_channel) == 1
    assert in_channel[0].content.startswith(f"<@{by_mention.bob.id}>")


async def test_a_notice_in_doubt_is_not_posted_again_once_its_nonce_is_forgotten(
    scene, bot, database, monkeypatch
):
    monkeypatch.setattr(scene.discord.deadlines, "nonce", 0)
    await scene.lobby()
    dm = scene.world.dm(scene.bob)
    hold = scene.faults.hold("POST", scene.path(dm), after=True)
    await scene.say(scene.alice, "kick", player=scene.bob)
    await hold.arrived(LONG)

    await bot.kill()
    scene.faults.clear()
    await bot.start()
    await all_delivered(database)

    assert (len(scene.writes(dm, "post")), len(dm.history())) == (1, 1)


async def test_a_notice_goes_to_one_reader_at_a_time_and_holds_up_no_move(scene, database):
    cup = scene.another()
    await scene.first_move()
    organiser, entrants = cup.alice, [cup.alice, cup.bob, cup.carol]
    cup.channel.guild.granted[organiser.id] = Permission.MANAGE_EVENTS
    await cup.say(organiser, "tournament create", name="Cup")
    card = await cup.until(lambda: cup.board)
    for user in entrants:
        await cup.press(user, card, en.ENTER)
    first = min(entrants, key=lambda user: user.id)
    hold = scene.faults.hold("POST", cup.path(cup.world.dm(first)))
    await cup.press(organiser, await cup.say(organiser, "tournament cancel"), en.YES_END_IT)
    await hold.arrived(LONG)

    await scene.move(scene.alice, "b2", en.UP)
    await scene.converged()
    assert [cup.dm(user) for user in entrants] == [None] * 3

    hold.release()
    await all_delivered(database)
    assert [len(cup.writes(user.dm, "post")) for user in entrants] == [1] * 3

    # The notice's button works in the DM of an entrant, and in nobody else's.
    (button,) = cup.dm(first).buttons
    assert "Cup" in (await cup.press(first, cup.dm(first), button.label)).content
    forged = await scene.press(scene.bob, scene.dm(scene.bob), custom_id=button.custom_id)
    assert says(forged, Reason.NO_TOURNAMENT)
