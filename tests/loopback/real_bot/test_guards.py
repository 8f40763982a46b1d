"""Stale, forged and hostile input gets a private answer, changes nothing and reveals nothing."""

import asyncio

import pytest

from benchmarks.soak.record import game_of
from bot.interactions.quotas import REQUEST_BURST as BURST
from bot.screens.refusals import Obstacle
from engine.refusal import Reason
from fake_discord import Permission
from tests import en
from tests.catalogue import says
from tests.loopback.real_bot.scene import LONG, WOOD, letter_on

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_tap_on_an_earlier_board_gets_the_current_one(scene):
    await scene.first_move()
    old = await scene.pick(scene.alice, "b2")
    await scene.say(scene.alice, "move", move="c2c3")
    await scene.say(scene.bob, "move", move="b5b4")
    before = await scene.converged()
    for label in (en.UP, "C"):
        answer = await scene.press(scene.alice, old, label)
        assert answer.ephemeral_for is scene.alice
        assert says(answer, Reason.STALE)
        assert "b5\xa0→\xa0b4" in answer.content
        assert letter_on(answer, "c3") == "B"
    assert (await scene.table()).version == before.version


async def test_the_buttons_of_a_finished_game_tell_its_result_and_spare_the_next_game(scene):
    await scene.lobby()
    card = scene.board
    await scene.say(scene.alice, "start")
    await scene.converged()
    setup = scene.dm(scene.alice)
    await scene.resign(scene.bob)
    await scene.converged()
    await scene.say(scene.bob, "join")
    for user, message, label in ((scene.alice, setup, en.READY), (scene.carol, card, en.JOIN)):
        answer = await scene.press(user, message, label)
        assert answer.ephemeral_for is user
        assert says(answer, Reason.GAME_OVER)
        assert (en.YOU_WIN if user is scene.alice else en.WINS(winner="alice")) in answer.content
    assert says(await scene.say(scene.carol, "join"), en.SEATED)


async def test_malformed_ids_are_refused(scene):
    await scene.start(WOOD)
    before = await scene.table()
    for custom_id in (
        "",
        "roll",
        "g1:::::",
        f"g2:{scene.id}:0:b:act:roll",
        f"g1:{scene.id}:-1:b:act:roll",
        f"g1:{scene.id}:0:b:cheat:",
        f"g1:{2**63}:0:b:act:roll",
        f"g1:{scene.id}:٠:b:act:roll",
        "\x00" * 100,
    ):
        answer = await scene.press(scene.alice, scene.board, custom_id=custom_id)
        assert answer.ephemeral
        assert says(answer, Obstacle.UNKNOWN_BUTTON)
    assert (await scene.converged()).version == before.version


async def test_forged_actions_are_refused_in_private(scene):
    await scene.first_move()
    before = await scene.table()
    for user, order in (
        (scene.carol, "act:b2b3"),
        (scene.carol, "resign:yes"),
        (scene.bob, "act:b2b3"),
        (scene.bob, "pick:b5"),
        (scene.alice, "pick:b2"),  # Or her ghosts would be the buttons of the channel's board.
        (scene.alice, "act:b5b4"),
        (scene.alice, "act:b2b4"),
        (scene.alice, "act:shuffle"),
        (scene.alice, "act:"),
        (scene.alice, "act:\x00 @everyone"),
        (scene.alice, "option:limit=20"),
    ):
        answer = await scene.press(user, scene.board, custom_id=f"g1:{scene.id}:0:b:{order}")
        assert answer.ephemeral_for is user, order
    assert (await scene.converged()).version == before.version


async def test_an_id_forged_as_a_private_button_cannot_replace_a_public_board(scene):
    await scene.first_move()
    for order in ("act:b2b3", "resign:", "cancel:", "replay:", "forget:"):
        forged = f"g1:{scene.id}:0:p:{order}"
        assert (await scene.press(scene.carol, scene.board, custom_id=forged)).ephemeral, order
    await scene.converged()


async def test_a_game_in_another_channel_is_refused_like_one_that_does_not_exist(scene):
    elsewhere = scene.another()
    await asyncio.gather(scene.lobby(), elsewhere.first_move())
    before = await elsewhere.table()
    for order in ("board:", "join:", "act:b2b3", "pick:b2", "abort:", "claim:", "rematch:"):
        real, unknown = [
            await scene.press(scene.alice, scene.board, custom_id=f"g1:{game}:0:b:{order}")
            for game in (elsewhere.id, 1)
        ]
        assert real.ephemeral
        assert (real.content, real.attachments) == (unknown.content, ()), order
    assert (await elsewhere.converged()).version == before.version


async def test_a_forged_tap_cannot_have_another_games_message_deleted(scene):
    await scene.start()
    await scene.resign(scene.bob)
    await scene.converged()
    result = scene.board
    await scene.say(scene.alice, "join")
    card = await scene.until(lambda: scene.board.id != result.id and scene.board)
    scene.id, join = game_of(card), card.button(en.JOIN).custom_id
    await scene.converged()
    await scene.discord.tap(scene.bob, result, custom_id=join).acknowledged(LONG)
    await scene.converged()
    assert scene.world.current(result) == result


async def test_nicknames_never_become_markup_and_only_a_player_on_turn_is_pinged(scene):
    name = "@everyone **x** [a](http://b.example) ` \u202e"
    for user in (scene.alice, scene.bob):
        user.name = scene.channel.guild.nicknames[user.id] = name
    scene.world.close_dms(scene.bob)
    await scene.first_move()
    await scene.resign(scene.alice)
    await scene.converged()
    messages = [
        *scene.channel.messages.values(),
        *(m for c in (scene.channel, scene.alice.dm) for m in scene.writes(c, "post")),
        *(m for c in (scene.channel, scene.alice.dm) for m in scene.writes(c, "edit")),
    ]
    assert {user for message in messages for user in message.pinged} == {scene.bob.id}
    for message in messages:
        assert message.loading or message.allowed_mentions["parse"] == []
        shown = f"{message.content} {message.components} {message.attachments}"
        assert not any(part in shown for part in ("@everyone", "**x", "//b.example", "\u202e"))
    assert r"\*\*x\*\* \[a\](http:\/\/b." in scene.board.content


@pytest.mark.parametrize(
    ("in_thread", "denied", "named"),
    [
        (False, Permission.ATTACH_FILES, "Attach Files"),
        (False, Permission.SEND_MESSAGES, "Send Messages"),
        (False, Permission.VIEW_CHANNEL | Permission.ATTACH_FILES, "View Channel, Attach Files"),
        (True, Permission.SEND_MESSAGES_IN_THREADS, "Send Messages in Threads"),
    ],
)
async def test_join_names_the_missing_permissions(scene, in_thread, denied, named):
    scene.channel.denied = denied
    if in_thread:
        scene.channel = scene.world.add_thread(scene.channel)
    assert f": {named}." in (await scene.say(scene.alice, "join")).content
    assert says(await scene.say(scene.alice, "start"), Reason.NO_GAME)
    assert not scene.calls()


async def test_a_flood_of_commands_is_refused_and_costs_nobody_else_their_turn(scene):
    message = scene.world.add_message(scene.channel)
    flood = (scene.press(scene.alice, message, custom_id="x") for _ in range(3 * BURST))
    answers = await asyncio.gather(*flood)
    assert any(says(answer, Obstacle.TOO_FAST) for answer in answers)
    assert all(not says(answer, Obstacle.TOO_FAST) for answer in answers[:BURST])
    assert says(await scene.say(scene.bob, "join"), en.SEATED)


async def test_a_burst_within_the_quota_lets_another_members_command_go_ahead(scene):
    burst = [asyncio.create_task(scene.say(scene.alice, "help")) for _ in range(BURST - 10)]
    await asyncio.create_task(scene.say(scene.bob, "help"))
    overtaken = sum(not one.done() for one in burst)
    assert not any(says(answer, Obstacle.TOO_FAST) for answer in await asyncio.gather(*burst))
    assert overtaken > len(burst) / 4


async def test_a_command_that_the_bot_no_longer_has_is_answered(scene):
    assert says(await scene.say(scene.alice, "old"), Obstacle.UNKNOWN_COMMAND)
