"""Moves, captures, and the reason for each refused move."""

import pytest

from engine.games.geister.board import as_seen
from engine.games.geister.state import Kind, Reason
from tests.games.geister.boards import GAME, legal, opening, play, position, seen
from tests.games.refusals import refusal

MELEE = """
    B . . . . g
    . . . . . b
    . . g . . .
    . b G B . .
    . . . . . .
    G . . . . .
"""


def test_players_take_turns_and_the_first_player_begins():
    states = [opening(), play(opening(), "b2b3"), play(opening(), "b2b3", "b5b4")]
    assert [GAME.turn(state) for state in states] == [(1, 0, (0,)), (2, 1, (1,)), (3, 2, (0,))]


def test_each_player_sees_their_own_side_at_the_bottom():
    assert [as_seen(square, 0) for square in ("a1", "f1", "a6")] == [(0, 5), (5, 5), (0, 0)]
    assert [as_seen(square, 1) for square in ("f6", "a6", "f1")] == [(0, 5), (5, 5), (0, 0)]


def test_a_ghost_moves_one_square_up_down_left_or_right_but_not_onto_an_own_ghost():
    assert legal(position(MELEE), 0) == {
        *("c3c4", "c3c2", "c3b3"),
        *("d3d4", "d3d2", "d3e3"),
        *("a1a2", "a1b1"),
        *("a6a5", "a6b6"),
    }


def test_a_move_changes_the_place_of_that_ghost_and_nothing_else():
    after = """
        B . . . . g
        . . . . . b
        . . g . . .
        . b G . B .
        . . . . . .
        G . . . . .
    """
    assert play(position(MELEE), "d3e3").sides == position(after).sides


def test_a_player_who_is_hemmed_in_can_still_move_by_capturing():
    board = """
        . . . . . .
        . . . . . .
        . . . . . .
        g . . . . .
        B b . . . .
        G g . . . .
    """
    assert legal(position(board), 0) == {"a1b1", "a2b2", "a2a3"}


@pytest.mark.parametrize("viewer", [0, 1, None])
@pytest.mark.parametrize(("move", "kind"), [("c3c4", Kind.GOOD), ("c3b3", Kind.BAD)])
def test_a_captured_ghost_is_shown_to_everyone_and_goes_to_the_graveyard(move, kind, viewer):
    before = position(MELEE)
    view = GAME.view(play(before, move), viewer)
    assert (str(view.last_move), view.last_capture) == (move, kind)
    assert view.graveyards == (before.sides[0].graveyard, (*before.sides[1].graveyard, kind))
    assert [ghost.seat for ghost in view.ghosts if ghost.square == move[2:]] == [0]


def test_the_capturing_ghost_stays_hidden():
    board = """
        X . . . . g
        . . . . . b
        . . X . . .
        . b . X . .
        . . . . . .
        X . . . . .
    """
    assert seen(play(position(MELEE), "c3c4"), 1) == board.split()


def test_a_quiet_move_reports_no_capture():
    assert GAME.view(play(position(MELEE), "c3c4", "f5f4"), None).last_capture is None


@pytest.mark.parametrize("action", ["pass", ""])
def test_there_is_no_pass(action):
    assert refusal(play, opening(), action) == (Reason.UNREADABLE_MOVE, {})


@pytest.mark.parametrize(
    ("rule", "move", "reason", "details"),
    [
        ("arrow", "a6a7", Reason.UNREADABLE_MOVE, {}),
        ("arrow", "g1f1", Reason.UNREADABLE_MOVE, {}),
        ("arrow", "c3c2c1", Reason.UNREADABLE_MOVE, {}),
        ("arrow", "e2e3", Reason.NO_GHOST_THERE, {"square": "e2"}),
        ("arrow", "c4c5", Reason.NO_GHOST_THERE, {"square": "c4"}),
        ("arrow", "c3d4", Reason.NOT_ONE_STEP, {"origin": "c3", "target": "d4"}),
        ("arrow", "c3c1", Reason.NOT_ONE_STEP, {"origin": "c3", "target": "c1"}),
        ("arrow", "c3c3", Reason.NOT_ONE_STEP, {"origin": "c3", "target": "c3"}),
        ("arrow", "a1f1", Reason.NOT_ONE_STEP, {"origin": "a1", "target": "f1"}),
        ("arrow", "c3d3", Reason.OWN_GHOST_IN_THE_WAY, {"square": "d3"}),
        ("arrow", "a6out", Reason.NO_STEPPING_OFF, {"exits": "a6 / f6"}),
        ("classic", "c3out", Reason.NOT_ON_AN_EXIT, {"exits": "a6 / f6"}),
        ("classic", "a1out", Reason.NOT_ON_AN_EXIT, {"exits": "a6 / f6"}),
        ("classic", "a6out", Reason.BAD_GHOST_STAYS, {"square": "a6"}),
        ("classic", "f6out", Reason.NO_GHOST_THERE, {"square": "f6"}),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(rule, move, reason, details):
    assert refusal(play, position(MELEE, exit=rule), move) == (reason, details)


def test_the_second_player_is_told_their_own_exits():
    state = position(MELEE, exit="classic", played=1)
    assert refusal(play, state, "f6out") == (Reason.NOT_ON_AN_EXIT, {"exits": "a1 / f1"})
