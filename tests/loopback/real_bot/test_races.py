"""Taps that arrive together act once, and every one of them is answered."""

import asyncio

import pytest

from bot.screens.geisterwaeldchen.children import SYMBOLS
from engine.refusal import Reason
from fake_discord import Callback
from tests import en
from tests.catalogue import says
from tests.loopback.real_bot.scene import LONG, WOOD

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def at_once(scene, message, label, *users):
    """How many commands the taps came to, and what those who were refused were told."""
    before = await scene.table()
    taps = [scene.discord.tap(user, message, label) for user in users]
    await asyncio.gather(*(tap.acknowledged(LONG) for tap in taps))
    await scene.until(lambda: any(tap.answer and tap.answer.ephemeral for tap in taps))
    after = await scene.converged()
    (refusal,) = (tap.answer for tap in taps if tap.answer and tap.answer.ephemeral)
    return after.version - before.version, refusal


async def test_a_double_tap_of_join_takes_one_seat(scene):
    await scene.lobby(WOOD, with_bob=False)
    commands, refusal = await at_once(scene, scene.board, en.JOIN, scene.bob, scene.bob)
    assert commands == 1
    assert "already" in refusal.content
    assert scene.board.content.count("bob") == 1


async def test_a_double_tap_of_start_starts_once(scene):
    await scene.lobby()
    commands, refusal = await at_once(scene, scene.board, en.START, scene.alice, scene.alice)
    assert commands == 1
    assert says(refusal, Reason.ALREADY_STARTED)
    assert [len(scene.writes(user.dm, "post")) for user in (scene.alice, scene.bob)] == [1, 1]


async def test_a_double_tap_of_roll_rolls_once(scene):
    await scene.start(WOOD)
    commands, refusal = await at_once(scene, scene.board, en.ROLL, scene.alice, scene.alice)
    assert commands == 1
    assert says(refusal, Reason.STALE)
    assert {choice.step for choice in scene.choices()} == {1}


async def test_a_double_tap_of_a_direction_moves_once(scene):
    await scene.first_move()
    picked = await scene.pick(scene.alice, "b2")
    commands, refusal = await at_once(scene, picked, en.UP, scene.alice, scene.alice)
    assert commands == 1
    assert "b2\xa0→\xa0b3" in refusal.content


async def test_of_two_who_take_the_last_seat_one_sits_and_the_other_is_told(scene):
    await scene.lobby(with_bob=False)
    commands, refusal = await at_once(scene, scene.board, en.JOIN, scene.bob, scene.carol)
    assert commands == 1
    assert says(refusal, en.ALL_SEATS_TAKEN)
    assert refusal.button(en.NEW_TABLE)
    assert refusal.ephemeral_for.name not in scene.board.content


async def test_two_who_open_a_lobby_at_once_share_it(scene):
    await asyncio.gather(scene.say(scene.alice, "join"), scene.say(scene.bob, "join"))
    await scene.until(lambda: scene.board and en.EVERYONE_IS_HERE in scene.board.content)
    assert len(scene.writes(scene.channel, "post")) == 1


async def test_a_redelivered_interaction_changes_nothing(scene):
    await scene.start()
    tap = scene.discord.tap(scene.alice, scene.dm(scene.alice), en.SHUFFLE)  # Never goes stale.
    await tap.acknowledged(LONG)  # One shuffle in 70 changes nothing that would be edited.
    before = await scene.converged()
    scene.discord.redeliver(tap)
    calls = scene.discord.traffic.calls
    await scene.until(lambda: any(c.code == 40060 and tap.token in c.path for c in calls))
    assert (await scene.converged()).version == before.version


async def test_the_refusal_of_a_redelivered_tap_never_lands_on_the_board(scene):
    await scene.lobby(WOOD, with_bob=False)
    tap = scene.discord.tap(scene.bob, scene.board, en.JOIN)
    scene.discord.redeliver(tap)
    await tap.acknowledged(LONG)
    await scene.stored(lambda table: len(table.people) == 2)
    await scene.converged()
    assert all(edit.buttons for edit in scene.writes(scene.channel, "edit"))


async def test_a_tap_during_a_delivery_is_deferred_and_the_board_ends_up_current(scene):
    await scene.lobby(WOOD, with_bob=False)
    card, hold = scene.board, scene.faults.hold("PATCH", scene.path())
    await scene.say(scene.bob, "join")
    await hold.arrived(LONG)
    tap = scene.discord.tap(scene.carol, card, en.JOIN)
    assert await tap.acknowledged(LONG) is Callback.DEFER_UPDATE
    hold.release()
    assert len((await scene.converged()).people) == 3


async def test_a_slow_answer_to_a_tap_does_not_overwrite_what_came_after_it(scene):
    await scene.lobby(WOOD, with_bob=False)
    tap = scene.discord.tap(scene.bob, scene.board, en.JOIN)
    hold = scene.faults.hold("POST", f"/interactions/{tap.id}/*")
    await hold.arrived(LONG)
    await scene.say(scene.carol, "join")
    hold.release()
    await tap.acknowledged(LONG)
    assert len((await scene.converged()).people) == 3


async def test_picking_a_ghost_does_not_bring_back_the_buttons_of_a_finished_game(scene):
    await scene.first_move()
    tap = scene.discord.tap(scene.alice, scene.dm(scene.alice), "A")
    hold = scene.faults.hold("POST", f"/interactions/{tap.id}/*")
    await hold.arrived(LONG)
    await scene.resign(scene.bob)
    await scene.converged()
    hold.release()
    await tap.acknowledged(LONG)
    await scene.converged()
    assert scene.dm(scene.alice).button(en.REMATCH)


async def test_a_burst_of_commands_collapses_into_one_edit(scene):
    await scene.lobby()
    edits, hold = len(scene.writes(scene.channel, "edit")), scene.faults.hold("PATCH", scene.path())
    await scene.say(scene.alice, "option limit", moves=100)
    await hold.arrived(LONG)
    for moves in (101, 102, 103):
        await scene.say(scene.alice, "option limit", moves=moves)
    hold.release()
    await scene.converged()
    _held, *later = scene.writes(scene.channel, "edit")[edits:]
    assert later
    assert all("103 moves" in edit.content for edit in later)


async def test_a_burst_of_computer_turns_does_not_skip_a_catch(scene):
    while not (catch := await play_until_a_catch(scene)):
        scene = scene.another()
    step, edits = catch.step, len(scene.writes(scene.channel, "edit"))
    tap = scene.discord.tap(scene.alice, scene.board, custom_id=str(catch))
    hold = scene.faults.hold("POST", f"/interactions/{tap.id}/*")
    await hold.arrived(LONG)
    await scene.stored(lambda table: table.session.turn.step > step and is_alices_turn(table))
    hold.release()
    await tap.acknowledged(LONG)
    await scene.converged()
    child = catch.argument.removeprefix("catch ")
    for edit in scene.writes(scene.channel, "edit")[edits:]:
        in_words = any(f"{child}!" in line and "caught" in line for line in lines(edit))
        is_free_again = f"👻{SYMBOLS[child]}" in edit.content  # Then the catch is told in signs.
        assert in_words or is_free_again, edit.content


def lines(message):
    return message.content.lower().splitlines()


def is_alices_turn(table):
    return table.session.awaited in ((), (0,))


async def play_until_a_catch(scene):
    """Alice's choice of a child to catch, or None if the game ends before she has one."""
    await scene.lobby(WOOD, with_bob=False)
    for _ in range(2):
        await scene.say(scene.alice, "computer", level="easy")
    await scene.say(scene.alice, "start")
    while (table := await scene.converged()).session.ended_at is None:
        choice = next(iter(scene.choices()), None)
        if choice and choice.step == table.session.turn.step and is_alices_turn(table):
            if choice.argument.startswith("catch"):
                return choice
            await scene.discord.tap(scene.alice, scene.board, custom_id=str(choice)).acknowledged(
                LONG
            )
            await scene.stored(
                lambda now, was=table: now.version > was.version and is_alices_turn(now)
            )
    return None


async def test_a_pick_that_crosses_an_edit_gets_the_whole_current_board(scene):
    await scene.first_move()
    seen = scene.dm(scene.alice)
    await scene.say(scene.bob, "draw")
    await scene.converged()
    answer = await scene.press(scene.alice, seen, "A")
    assert says(answer, en.OFFERS_A_DRAW)
    assert answer.attachments
    assert not answer.button(en.UP).disabled
