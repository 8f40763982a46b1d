"""Messages, channels and DMs that are deleted, closed or out of reach."""

import pytest

from engine.session.commands import Closure
from fake_discord import Fault, Permission
from tests import en
from tests.loopback.real_bot.scene import LONG, WOOD

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_deleted_board_is_posted_again(scene):
    await scene.first_move()
    scene.world.delete_message(scene.board)
    await scene.move(scene.alice, "b2", en.UP)
    await scene.converged()
    assert "b2\xa0→\xa0b3" in scene.board.content


async def test_board_brings_back_a_deleted_board_that_had_the_only_buttons(scene):
    await scene.start(WOOD)
    scene.world.delete_message(scene.board)
    await scene.say(scene.alice, "board")
    await scene.converged()
    assert scene.board.button(en.ROLL)


@pytest.mark.parametrize("what", ["channel", "thread", "thread's channel", "server"])
async def test_a_game_that_loses_its_place_is_closed_and_its_players_are_told(scene, what):
    parent = scene.channel
    if "thread" in what:
        scene.channel = scene.world.add_thread(parent)
    await scene.start(WOOD)
    if what == "server":
        scene.world.remove_bot(parent.guild)
    else:
        scene.world.delete_channel(scene.channel if what == "thread" else parent)
    await told_that_the_channel_is_gone(scene)


async def test_a_channel_deleted_unnoticed_closes_its_game_at_the_next_move(scene):
    scene.channel = scene.world.add_channel(scene.channel.guild, listed=False)
    await scene.first_move()
    del scene.world.channels[scene.channel.id]
    await scene.move(scene.alice, "b2", en.UP)
    await told_that_the_channel_is_gone(scene)


async def told_that_the_channel_is_gone(scene):
    table = await scene.stored(lambda table: table.session.closure and table.outbox.due_at is None)
    assert (table.session.closure, table.session.outcome) == (Closure.CHANNEL_GONE, None)
    for user in (scene.alice, scene.bob):
        (message,) = user.dm.history()
        assert en.CHANNEL_GONE in message.content
        assert message.edited_at is None  # An edit would have notified nobody.


async def test_an_archived_thread_gets_its_board_as_a_new_message(scene):
    scene.channel = scene.world.add_thread(scene.channel)
    await scene.first_move()
    old = scene.board
    scene.world.set_archived(scene.channel)
    await scene.move(scene.alice, "b2", en.UP)
    await scene.converged()
    assert scene.board.id != old.id
    assert [call.code for call in scene.failures()] == [50083]


@pytest.mark.parametrize("retry_after", [0.01, 3600])
async def test_a_board_too_old_to_edit_is_posted_anew(scene, retry_after):
    await scene.lobby(with_bob=False)
    old = scene.board
    scene.world.age_message(old, retry_after)
    await scene.say(scene.bob, "join")
    await scene.converged()
    assert scene.board.id != old.id


@pytest.mark.parametrize("lost", [Permission.VIEW_CHANNEL, Permission.ATTACH_FILES])
async def test_play_goes_on_without_a_permission_and_the_board_catches_up(scene, lost):
    await scene.first_move()
    scene.channel.denied = lost
    await scene.move(scene.alice, "b2", en.UP)
    await scene.until(lambda: scene.failures() and "b2\xa0→\xa0b3" in scene.dm(scene.bob).content)
    scene.channel.denied = Permission.NONE
    await scene.converged()


@pytest.mark.parametrize("code", [50007, 50278, 40003, 20026])
async def test_with_closed_dms_the_game_goes_on_and_the_dm_is_left_alone(scene, code):
    scene.world.close_dms(scene.bob, code)
    first_call = len(scene.discord.traffic.calls)
    await scene.start()
    assert en.NO_DM_FOR(who="bob") in scene.board.content
    assert [alert.pinged for alert in scene.alerts] == [{scene.bob.id}]
    await scene.arrange()
    mine = await scene.press(scene.bob, scene.board, en.MY_BOARD)
    await scene.move(scene.alice, "b2", en.UP)
    await scene.until(lambda: "b2\xa0→\xa0b3" in scene.world.current(mine).content)
    await scene.converged()
    picked = await scene.pick(scene.bob, "e5", scene.world.current(mine))
    await scene.discord.tap(scene.bob, picked, en.UP).acknowledged(LONG)
    await scene.until(lambda: "e5\xa0→\xa0e4" in scene.dm(scene.alice).content)
    await scene.converged()
    assert [call.code for call in scene.discord.traffic.calls[first_call:]].count(code) == 1
    assert len(scene.writes(scene.channel, "post")) == 3  # The lobby, the board and one alert.


async def test_board_brings_back_deleted_boards_of_geister(scene):
    await scene.first_move()
    for message in (scene.board, scene.dm(scene.bob)):
        scene.world.delete_message(message)
    await scene.say(scene.bob, "board")
    await scene.until(lambda: scene.board and scene.dm(scene.bob))
    await scene.converged()


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (403, 0), (404, 10003)])
async def test_a_dm_that_is_refused_for_another_reason_counts_as_closed(scene, status, code):
    dm = scene.path(scene.world.dm(scene.bob))
    scene.faults.script("POST", dm, Fault.error(status, code=code), times=None)
    await scene.lobby()
    await scene.say(scene.alice, "start")
    (alert,) = await scene.until(lambda: scene.alerts)
    assert alert.pinged == {scene.bob.id}
