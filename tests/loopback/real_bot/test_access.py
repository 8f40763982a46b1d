"""Places from which Discord sends commands, but where it does not let the bot write."""

import asyncio

import pytest

from bot.screens.refusals import Obstacle
from engine.refusal import Reason
from fake_discord import Fault, Permission
from tests import en
from tests.catalogue import says
from tests.loopback.real_bot.scene import GEISTER, WOOD, channel_board

pytestmark = pytest.mark.asyncio(loop_scope="session")


def lookups(scene):
    path = f"/channels/{scene.channel.id}"
    return sum(call.path == path for call in scene.discord.traffic.calls)


async def refused_with(scene, remedy):
    for command in ("join", "computer"):
        assert says(await scene.say(scene.alice, command), remedy)
    assert says(await scene.say(scene.alice, "start"), Reason.NO_GAME)
    assert not scene.calls()


def enter_private_thread(scene):
    scene.channel = scene.world.add_thread(scene.channel, private=True)
    scene.world.mention_bot(scene.channel)


async def test_a_private_thread_is_refused_until_the_bot_is_mentioned(scene):
    scene.channel = scene.world.add_thread(scene.channel, private=True)
    await refused_with(scene, Obstacle.NOT_IN_THREAD)
    scene.world.mention_bot(scene.channel)
    await scene.lobby(with_bob=False)


async def test_asking_about_a_private_thread_is_charged_even_if_the_command_is_refused(scene):
    scene.channel = scene.world.add_thread(scene.channel, private=True)
    answers = await asyncio.gather(*(scene.say(scene.alice, "join") for _ in range(45)))
    answers += [await scene.say(scene.alice, "join") for _ in range(45)]
    assert lookups(scene) == sum(says(answer, Obstacle.NOT_IN_THREAD) for answer in answers) < 60


async def test_a_fault_in_asking_about_a_private_thread_refuses_nobody(scene):
    enter_private_thread(scene)
    scene.faults.script("GET", f"/channels/{scene.channel.id}", Fault.error(503))
    assert says(await scene.say(scene.alice, "join"), en.SEATED)
    assert lookups(scene) == 1


async def test_a_server_with_only_the_commands_gets_the_invite_link(scene):
    scene.channel = scene.world.add_channel(scene.world.add_guild(has_bot=False))
    await refused_with(scene, f"client_id={scene.world.bot.id}&scope=bot")


@pytest.mark.parametrize("stage", [False, True])
async def test_voice_chat_needs_connect(scene, stage):
    scene.channel = scene.world.add_voice_channel(scene.channel.guild, stage=stage)
    scene.channel.denied = Permission.CONNECT
    await refused_with(scene, ": Connect.")
    scene.channel.denied = Permission.NONE
    await scene.lobby(with_bob=False)


@pytest.mark.parametrize("in_thread", [False, True])
async def test_an_ordinary_place_needs_no_connect_and_no_call(scene, in_thread):
    scene.channel.denied = Permission.CONNECT
    if in_thread:
        scene.channel = scene.world.add_thread(scene.channel)
    await scene.lobby(with_bob=False)
    assert "has a seat" in (await scene.say(scene.alice, "computer")).content
    assert not lookups(scene)


async def test_a_rematch_is_refused_in_a_thread_that_the_bot_was_removed_from(scene):
    enter_private_thread(scene)
    await scene.first_move()
    await scene.resign(scene.alice)
    await scene.converged()
    scene.channel.has_bot = False
    assert says(await scene.press(scene.bob, scene.board, en.REMATCH), Obstacle.NOT_IN_THREAD)
    assert says(await scene.press(scene.bob, scene.dm(scene.bob), en.REMATCH), Obstacle.NO_ACCESS)
    scene.world.mention_bot(scene.channel)
    assert says(await scene.press(scene.bob, scene.dm(scene.bob), en.REMATCH), en.REMATCH_ACCEPTED)


async def test_a_rematch_from_a_dm_is_refused_while_the_channel_refuses_the_result(scene):
    await scene.first_move()
    scene.channel.denied = Permission.VIEW_CHANNEL
    await scene.resign(scene.alice)
    await scene.stored(lambda table: channel_board(table).forbidden)
    assert says(await scene.press(scene.bob, scene.dm(scene.bob), en.REMATCH), Obstacle.NO_ACCESS)
    scene.channel.denied = Permission.NONE
    await scene.converged()
    assert says(await scene.press(scene.bob, scene.dm(scene.bob), en.REMATCH), en.REMATCH_ACCEPTED)
    assert not lookups(scene)


@pytest.mark.parametrize("game", [GEISTER, WOOD])
async def test_board_says_so_for_as_long_as_the_channels_board_is_forbidden(scene, game):
    await scene.lobby(game)
    scene.faults.script("POST", scene.path(), Fault.error(403, code=50013), times=None)
    await scene.say(scene.alice, "start")
    await scene.stored(lambda table: channel_board(table).forbidden)
    for user in (scene.carol, scene.alice):
        answer = await scene.say(user, "board")
        assert says(answer, Obstacle.NO_ACCESS, channel=f"<#{scene.channel.id}>")
    assert bool(answer.buttons) == (game == GEISTER)  # A private board still comes with it.
    from_dm = await scene.discord.slash(scene.bob, scene.world.dm(scene.bob), "board").answered()
    assert says(from_dm, Obstacle.NO_ACCESS)
    scene.faults.clear()
    await scene.converged()
    assert not says(await scene.say(scene.alice, "board"), Obstacle.NO_ACCESS)


async def test_board_blames_no_permission_for_another_failure(scene):
    await scene.lobby(with_bob=False)
    scene.faults.script("PATCH", scene.path(), Fault.error(503), times=None)
    await scene.say(scene.bob, "join")
    await scene.stored(lambda table: channel_board(table).failures)
    assert not says(await scene.say(scene.alice, "board"), Obstacle.NO_ACCESS)
