"""A call to check in leaves nothing behind, even if its post was never confirmed."""

import pytest

from benchmarks.soak.record import game_of, offered
from benchmarks.soak.tournament_record import TournamentRecord, is_anchor, is_card
from engine.games.game import Pace
from engine.tournament.state import System
from fake_discord import Fault, Permission
from tests import en

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_call_in_doubt_is_removed_and_the_soak_takes_it_for_no_game(scene):
    channel, users = scene.channel, [scene.alice, scene.bob, scene.carol]
    record = TournamentRecord(channel, scene.alice, users, System.ROUND_ROBIN, Pace.LIVE)
    scene.world.on_write.append(
        lambda write: write.message.channel is channel and record.see(write)
    )
    channel.guild.granted[scene.alice.id] = Permission.MANAGE_EVENTS
    await scene.say(
        scene.alice, "tournament create", name="Cup", format=record.system, pace=record.pace
    )
    card = await scene.until(lambda: record.card)
    (enter,) = offered(card, "enter")
    for user in users:
        await scene.press(user, card, custom_id=str(enter))

    scene.faults.script("POST", scene.path(), Fault.error(503), times=None)
    await scene.press(scene.alice, card, en.START)
    await scene.until(lambda: len(scene.failures()) >= 2)  # The card's post, and the call's.
    for user in users:
        await scene.press(user, card, custom_id=str(enter))
    await scene.until(lambda: any(map(scene.dm, users)))
    scene.faults.clear()

    await scene.until(lambda: "👻" in (one.content for one in scene.writes(channel, "delete")))
    await scene.until(lambda: list(map(is_card, channel.history())) == [False, True])
    anchor, _ = channel.history()
    assert is_anchor(anchor)
    assert set(record.games) == {game_of(anchor)}
