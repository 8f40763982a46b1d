"""Whatever Discord does to a call, every message ends up there once, and current."""

import time
from itertools import pairwise

import pytest

from engine.refusal import Reason
from fake_discord import Fault
from tests import en
from tests.catalogue import says
from tests.loopback.real_bot.scene import LONG, QUICK_SWEEP, channel_board

pytestmark = pytest.mark.asyncio(loop_scope="session")

FAULTS = [
    Fault.rate_limit(),
    Fault.error(500, after=True),
    Fault.error(503),
    Fault.error(503, after=True),
    Fault.reset(),
    Fault.reset(after=True),
    Fault.timeout(0.1, after=True),
]


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
async def test_a_failed_post_edit_or_deletion_is_made_good(scene, fault):
    scene.faults.script("POST", scene.path(), fault)
    scene.faults.script("PATCH", scene.path(), fault)
    scene.faults.script("DELETE", scene.path(), fault)
    await scene.lobby()
    await scene.say(scene.alice, "option limit", moves=100)
    await scene.converged()
    scene.faults.script("POST", scene.path(scene.world.dm(scene.bob)), fault)
    await scene.say(scene.alice, "start")
    await scene.converged()
    assert {call.method for call in scene.calls() if call.fault} == {"POST", "PATCH", "DELETE"}
    assert len(scene.writes(scene.channel, "post")) == 2  # The lobby, then the board.
    assert len(scene.writes(scene.bob.dm, "post")) == 1


@pytest.mark.parametrize(
    "fault", [Fault.reset(), Fault.error(500, after=True)], ids=["before", "after"]
)
async def test_a_move_whose_answer_fails_counts_and_is_shown(scene, fault):
    await scene.first_move()
    picked = await scene.pick(scene.alice, "b2")
    tap = scene.discord.tap(scene.alice, picked, en.UP)
    scene.faults.script("POST", f"/interactions/{tap.id}/*", fault)
    await tap.acknowledged(LONG)
    assert (await scene.converged()).session.state.moves == ("b2b3",)


async def test_a_reply_that_is_lost_on_the_way_is_sent_again(scene):
    command = scene.discord.slash(scene.alice, scene.channel, "start")
    scene.faults.script("POST", f"/interactions/{command.id}/*", Fault.reset())
    answer = await command.answered(LONG)
    assert answer.ephemeral
    assert says(answer, Reason.NO_GAME)


async def test_a_dm_whose_token_is_refused_as_too_old_is_edited_without_it(scene):
    await scene.first_move()
    picked = await scene.pick(scene.alice, "b2")
    tap = scene.discord.tap(scene.alice, picked, en.UP)
    await tap.answered(LONG)
    await scene.converged()
    too_old = Fault.rate_limit(0.01, code=30046)
    scene.faults.script("PATCH", f"/webhooks/*/{tap.token}/*", too_old, times=None)
    await scene.move(scene.bob, "e5", en.UP)
    await scene.converged()
    assert "e5\xa0→\xa0e4" in scene.dm(scene.alice).content


async def test_a_post_in_doubt_leaves_one_board_even_once_its_nonce_has_expired(scene, monkeypatch):
    monkeypatch.setattr(scene.discord.deadlines, "nonce", 0)
    await scene.lobby()
    for channel in (scene.channel, scene.world.dm(scene.bob)):
        scene.faults.script("POST", scene.path(channel), Fault.reset(after=True))
    await scene.say(scene.alice, "start")
    await scene.converged()
    assert len(scene.writes(scene.bob.dm, "post")) == 2
    assert len(scene.channel.history()) == len(scene.bob.dm.history()) == 1


@pytest.mark.parametrize("nonce_life", [120, 0])
async def test_an_alert_whose_post_was_never_confirmed_is_deleted(scene, monkeypatch, nonce_life):
    monkeypatch.setattr(scene.discord.deadlines, "nonce", nonce_life)
    scene.world.close_dms(scene.bob)
    await scene.lobby()
    refusal = scene.faults.hold("POST", scene.path(scene.world.dm(scene.bob)))
    await scene.say(scene.alice, "start")
    await scene.until(lambda: scene.board.attachments)
    scene.faults.script("POST", scene.path(), Fault.reset(after=True), times=None)
    refusal.release()
    await scene.until(lambda: scene.alerts)
    await scene.say(scene.bob, "setup", good="b5 c5 d6 e6")
    scene.faults.clear()
    await scene.converged()
    assert not scene.alerts


async def test_a_failing_channel_is_tried_ever_less_often_until_someone_asks(scene):
    await scene.lobby()
    scene.faults.script("*", scene.path(), Fault.error(503), times=None)
    await scene.say(scene.alice, "option limit", moves=100)
    await scene.stored(lambda table: channel_board(table).failures >= 3)
    for moves in range(101, 105):
        await scene.say(scene.alice, "option limit", moves=moves)
    gaps = [later.at - call.at for call, later in pairwise(scene.failures())]
    assert all(gap >= 0.9 * QUICK_SWEEP.first_retry * 4**number for number, gap in enumerate(gaps))

    scene.faults.clear()
    await scene.say(scene.alice, "board")
    assert (await scene.converged()).session.options.limit == 104


async def test_a_long_rate_limit_is_waited_out(scene):
    await scene.lobby()
    scene.faults.script("POST", scene.path(), Fault.rate_limit(3600))
    await scene.say(scene.alice, "start")
    table = await scene.stored(lambda table: channel_board(table).failures)
    assert channel_board(table).retry_at > time.time() + 3000


async def test_a_held_channel_holds_up_neither_its_dms_nor_another_game(scene):
    other = scene.another()
    await scene.first_move()
    await other.lobby(with_bob=False)
    hold = scene.faults.hold("PATCH", scene.path())
    await scene.move(scene.alice, "b2", en.UP)
    await hold.arrived(LONG)
    held = scene.calls()[-1]
    await scene.until(lambda: "b2\xa0→\xa0b3" in scene.dm(scene.bob).content)
    await other.say(other.bob, "join")
    await other.converged()
    assert scene.calls()[-1] is held  # It has not even timed out.
    hold.release()
    await scene.converged()


async def test_a_tap_during_a_gateway_drop_counts_once_the_session_resumes(scene):
    await scene.lobby(with_bob=False)
    scene.discord.gateway.drop()
    tap = scene.discord.tap(scene.bob, scene.board, en.JOIN)
    await tap.acknowledged(LONG)
    assert not tap.delivered
    assert len((await scene.converged()).people) == 2


async def test_a_removal_during_a_lost_session_is_noticed_and_other_games_go_on(scene):
    removed, gateway = scene.another(), scene.discord.gateway
    await scene.lobby(with_bob=False)
    await removed.lobby()
    gateway.drop(resumable=False)
    scene.world.remove_bot(removed.channel.guild)
    await scene.until(lambda: scene.dm(removed.alice))
    assert en.CHANNEL_GONE in scene.dm(removed.alice).content
    await scene.press(scene.bob, scene.board, en.JOIN)
    assert len((await scene.converged()).people) == 2
