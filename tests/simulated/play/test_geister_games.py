"""Whole games of Geister, to each of its endings."""

import pytest

from engine.database.backup import back_up, open_existing
from engine.database.url import sqlite_file
from engine.games.geister.state import Reason as GeisterReason
from tests import en
from tests.catalogue import says
from tests.simulated.play.scenes import (
    ESCAPE,
    GOOD,
    alt,
    arrange_by_taps,
    first_line,
    tap_moves,
    task,
    turns,
    type_moves,
)
from tests.simulated.world import labels

RAID = ["b2b3", "b5b4", "b3b4", "c5b5", "b4b5", "d5c5", "b5c5", "e5d5", "c5d5"]
"""Blue captures Orange's whole front row."""
ESCAPED = en.ESCAPED, "Your good ghost has escaped", "Ann’s good ghost has escaped"
ALL_GOOD = (
    "Ann captured all four good ghosts",
    "You captured all four good ghosts",
    "Ann captured all four of your good ghosts",
)
ALL_BAD = (
    "Ann captured all four bad ghosts",
    "Ann captured all four of your bad ghosts",
    "You captured all four bad ghosts",
)


def assert_result(world, winner, reasons):
    """`reasons` are told to the channel, the winner and the loser."""
    loser = world.bob if winner is world.ann else world.ann
    results = {f"{winner.name} wins": world.board(), en.YOU_WIN: winner.dm, en.YOU_LOST: loser.dm}
    for (result, message), reason in zip(results.items(), reasons, strict=True):
        assert first_line(message) == f"## {result}"
        assert reason in message.content
        assert en.MORE not in labels(message)


async def test_a_game_by_dm_buttons_alone(world):
    ann, bob = world.ann, world.bob
    await world.start_geister()
    await arrange_by_taps(bob, GOOD[1])
    await arrange_by_taps(ann, GOOD[0])

    await tap_moves(world, ESCAPE)

    assert_result(world, ann, ESCAPED)
    assert (
        f"Blue: {en.GOOD_ON(squares='a6')}, {en.HIDDEN_ON(squares='b1 c1 c2 d1 d2 e1 e2')}"
        in alt(world.board())
    )
    assert "Orange: hidden" in alt(ann.dm)
    assert len(world.public()) == len(ann.dms) == len(bob.dms) == 1


async def test_a_game_by_slash_commands_alone_with_the_moves_that_autocomplete_offers(world):
    await world.start_geister(good=("E1, d1;C1  b2", "ｂ６ ｃ６ ｄ６ ｅ６"))

    for player, move in turns(world, ESCAPE):
        offered = await player.member.autocomplete(world.channel, "move", "move", move[:2])
        assert move in [choice["value"] for choice in offered]
        reply = await player.slash("move", move=move)
        assert f"{move[:2]}\xa0→\xa0{move[2:]}" in reply.content or move == ESCAPE[-1]
    assert first_line(reply) == f"## {en.YOU_WIN}"

    assert_result(world, world.ann, ESCAPED)


async def test_under_the_classic_rule_a_good_ghost_has_to_step_off(world):
    ann = world.ann
    await world.start_geister(options=[(ann, "option exit", {"rule": "classic"})], good=GOOD)
    await type_moves(world, [*ESCAPE, "f4f5"])
    assert en.TAP_A_GHOST in task(ann.dm)

    assert says(await ann.slash("move", move="c1out"), GeisterReason.NOT_ON_AN_EXIT)
    assert en.EXIT not in labels(await ann.tap_ghost(ann.dm, "c2"))
    await ann.tap_ghost(ann.dm, "a6")
    await ann.tap(ann.dm, en.EXIT)

    assert_result(world, ann, ESCAPED)
    assert (
        "stepped off the board at a6" in (await ann.tap(await ann.slash("replay"), en.LAST)).content
    )


@pytest.mark.parametrize(
    ("good", "winner", "reason", "graveyard"),
    [
        ("b5 c5 d5 e5", "ann", ALL_GOOD, "4 good, 0 bad"),
        ("b6 c6 d6 e6", "bob", ALL_BAD, "0 good, 4 bad"),
    ],
    ids=["good", "bad"],
)
async def test_the_fourth_capture_of_a_kind_decides(world, good, winner, reason, graveyard):
    await world.start_geister(good=(GOOD[0], good))

    await type_moves(world, RAID)

    assert_result(world, getattr(world, winner), reason)
    assert f"Lost: {graveyard}" in alt(world.board()).partition("Orange")[2]


async def test_the_game_is_drawn_at_the_move_limit(world):
    await world.start_geister(options=[(world.bob, "option limit", {"moves": 20})], good=GOOD)

    for player, move in turns(world, ["b2b3", "b5b4", "b3b2", "b4b5"] * 5):
        assert en.TAP_A_GHOST in task(player.dm)
        await player.slash_in_dm("move", move=move)

    assert first_line(world.board()) == f"## {en.DRAW}"
    assert "move limit" in world.board().content


@pytest.mark.parametrize(("consents", "shown"), [(1, False), (2, True)])
async def test_the_survivors_are_disclosed_only_if_both_agreed(world, consents, shown):
    ann, bob = world.ann, world.bob
    options = [(player, "option disclose", {}) for player in (ann, bob)[:consents]]
    await world.start_geister(options=options, good=GOOD)
    assert not says(alt(world.board()), en.GOOD_ON)

    await bob.tap(await bob.slash("resign"), en.YES_RESIGN)

    for message in (world.board(), bob.dm):
        assert (f"Blue: {en.GOOD_ON(squares=GOOD[0])}" in alt(message)) is shown
        assert ("stay secret" in message.content) is not shown


async def test_a_game_goes_on_with_its_old_buttons_after_restarts(world):
    ann, bob = world.ann, world.bob
    await ann.slash("join")
    await ann.slash("option first", player=ann.member)
    await world.restart()
    await bob.tap(world.board(), en.JOIN)
    await bob.tap(world.board(), en.START)

    await arrange_by_taps(ann, GOOD[0])
    await world.restart()
    await arrange_by_taps(bob, GOOD[1])
    await tap_moves(world, ESCAPE[:4])

    await ann.tap_ghost(ann.dm, "a3")
    await world.restart()
    await ann.tap(ann.dm, en.UP)
    await tap_moves(world, ESCAPE[5:], played=5)

    assert_result(world, ann, ESCAPED)
    assert len(world.public()) == len(ann.dms) == len(bob.dms) == 1


async def test_after_a_restore_a_tap_on_a_later_board_brings_all_boards_back(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    file = sqlite_file(world.bot.database.url)
    back_up(file, backup := file.with_name("backup.db"))
    await ann.move_by_taps("b2b3")
    with open_existing(backup) as source, open_existing(file) as target:
        source.backup(target)
    await world.restart()

    await bob.tap_ghost(bob.dm, "b5")

    assert task(ann.dm) == en.TAP_A_GHOST
    for board in (bob.dm, world.board()):
        assert task(board) == en.WAITING_FOR(who="Ann")
    assert not any("b3" in alt(board) for board in (ann.dm, bob.dm, world.board()))
