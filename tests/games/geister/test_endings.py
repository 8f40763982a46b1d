"""Every way in which a game of Geister ends, and what is shown then."""

import pytest
from pydantic import ValidationError

from engine.games.game import Outcome
from engine.games.geister.state import Ending, ExitRule, Options
from tests.games.geister.boards import GAME, legal, new_game, play, position, result, seen

both_rules = pytest.mark.parametrize("rule", ExitRule)
each_exit = pytest.mark.parametrize(
    ("seat", "move"), [(0, "a5a6"), (0, "f5f6"), (1, "a2a1"), (1, "f2f1")]
)

GOOD_AT_THE_DOORS = """
    . . . . . .
    G . . . . G
    . . b . . .
    . . . B . .
    g . . . . g
    . . . . . .
"""
BAD_AT_THE_DOORS = """
    . . . . . .
    B . . . . B
    . . g . . .
    . . . G . .
    b . . . . b
    . . . . . .
"""
LAST_OF_EACH_KIND = """
    . . . . . .
    . . . . . .
    . . g G . .
    . . B b . .
    . . . . . .
    . . . . . .
"""
GUARDED_EXITS = """
    b . . . . g
    G . . . . G
    . . . . . .
    . . . B . .
    . . . . . .
    . . . . . .
"""
WAITING_MOVE = ("d3d2", "c4c5")


@both_rules
@pytest.mark.parametrize(("seat", "move"), [(0, "c3c4"), (1, "d3d4")])
def test_capturing_the_fourth_good_ghost_wins(rule, seat, move):
    state = play(position(LAST_OF_EACH_KIND, exit=rule, played=seat), move)
    assert result(state) == ((seat,), Ending.GOOD_CAPTURED)


@both_rules
@pytest.mark.parametrize(("seat", "move"), [(0, "c3d3"), (1, "c4c3")])
def test_capturing_the_fourth_bad_ghost_loses(rule, seat, move):
    state = play(position(LAST_OF_EACH_KIND, exit=rule, played=seat), move)
    assert result(state) == ((1 - seat,), Ending.BAD_CAPTURED)


@pytest.mark.parametrize("move", ["c3c4", "c3d3"])
def test_capturing_the_third_ghost_of_a_kind_ends_nothing(move):
    board = """
        . g b . . .
        . . . . . .
        . . g G . .
        . . B b . .
        . . . . . .
        . . . . . .
    """
    assert result(play(position(board), move)) is None


def test_the_defaults_are_the_arrow_rule_and_300_moves():
    assert Options() == Options(exit="arrow", limit=300)


@each_exit
def test_under_the_arrow_rule_a_good_ghost_wins_by_entering_an_exit(seat, move):
    state = play(position(GOOD_AT_THE_DOORS, played=seat), move)
    assert result(state) == ((seat,), Ending.ESCAPE)
    assert GAME.turn(state).seats == ()


@each_exit
def test_under_the_classic_rule_stepping_off_is_a_move_of_its_own(seat, move):
    state = play(position(GOOD_AT_THE_DOORS, exit="classic", played=seat), move)
    assert result(state) is None
    state = play(state, WAITING_MOVE[1 - seat], move[2:] + "out")
    assert result(state) == ((seat,), Ending.ESCAPE)


def test_under_the_classic_rule_the_opponent_has_one_turn_to_capture_on_the_exit():
    board = """
        . b . . . .
        G . . . . .
        . . g . . .
        . . . B G .
        . . . . . .
        . . . . . .
    """
    state = play(position(board, exit="classic"), "a5a6", "b6a6")
    assert result(state) is None
    assert "a6out" not in legal(state, 0)


@both_rules
@each_exit
def test_a_bad_ghost_may_stand_on_an_exit_but_never_steps_off(rule, seat, move):
    state = position(BAD_AT_THE_DOORS, exit=rule, played=seat)
    state = play(state, move, WAITING_MOVE[1 - seat])
    assert result(state) is None
    assert move[2:] + "out" not in legal(state, seat)
    assert move[2:] + move[:2] in legal(state, seat)


@both_rules
def test_a_players_own_back_corners_are_ordinary_squares(rule):
    board = """
        . g . . g .
        . . . . . .
        . . b . . .
        . . . B . .
        . . . . . .
        . G . . G .
    """
    state = play(position(board, exit=rule), "b1a1", "b6a6", "e1f1", "e6f6")
    assert result(state) is None
    assert not {"a1out", "f1out"} & legal(state, 0)


@both_rules
def test_a_good_ghost_that_enters_an_exit_by_capturing_the_fourth_bad_ghost_loses(rule):
    state = play(position(GUARDED_EXITS, exit=rule), "a5a6")
    assert result(state) == ((1,), Ending.BAD_CAPTURED)
    assert GAME.view(state, None).escaped is None
    assert "G" not in seen(state, None)


def test_entering_an_exit_by_capturing_the_fourth_good_ghost_wins_by_the_capture():
    assert result(play(position(GUARDED_EXITS), "f5f6")) == ((0,), Ending.GOOD_CAPTURED)


def test_entering_an_exit_by_any_other_capture_is_an_escape():
    board = """
        b . . b . g
        G . . . . .
        . . . . . .
        . . . B . .
        . . . . . .
        . . . . . .
    """
    assert result(play(position(board), "a5a6")) == ((0,), Ending.ESCAPE)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("state", [new_game(), position(GUARDED_EXITS)], ids=["set-up", "play"])
def test_a_player_who_resigns_loses(state, seat):
    state = GAME.withdraw(state, seat)
    assert result(state) == ((1 - seat,), Ending.WITHDRAWAL)
    assert GAME.turn(state).seats == ()


@pytest.mark.parametrize("limit", [20, 300, 2000])
def test_the_game_is_drawn_after_the_limit_of_single_moves(limit):
    state = play(position(GOOD_AT_THE_DOORS, limit=limit, played=limit - 2), "d3d2")
    assert result(state) is None
    assert play(state, "c4c5").outcome == Outcome(winners=(), ending="move_limit", drawn=True)


@pytest.mark.parametrize("limit", [19, 2001])
def test_the_limit_lies_between_20_and_2000(limit):
    with pytest.raises(ValidationError, match="limit"):
        Options(limit=limit)


@pytest.mark.parametrize(
    ("board", "move", "expected"),
    [
        (GOOD_AT_THE_DOORS, "a2a1", ((1,), Ending.ESCAPE)),
        (LAST_OF_EACH_KIND, "d3d4", ((1,), Ending.GOOD_CAPTURED)),
        (LAST_OF_EACH_KIND, "c4c3", ((0,), Ending.BAD_CAPTURED)),
    ],
    ids=["escape", "good", "bad"],
)
def test_a_win_on_the_last_move_counts(board, move, expected):
    assert result(play(position(board, limit=20, played=19), move)) == expected


def test_under_the_classic_rule_reaching_an_exit_on_the_last_move_is_too_late():
    state = play(position(GOOD_AT_THE_DOORS, exit="classic", limit=20, played=19), "a2a1")
    assert result(state) == ((), Ending.MOVE_LIMIT)


@pytest.mark.parametrize(
    ("rule", "moves"), [("arrow", ["a5a6"]), ("classic", ["a5a6", "c4b4", "a6out"])]
)
def test_without_disclosure_only_the_ghost_that_escaped_is_shown(rule, moves):
    state = play(position(GOOD_AT_THE_DOORS, exit=rule), *moves)
    assert GAME.view(state, None).escaped == "a6"
    assert "".join(seen(state, None)).replace(".", "") == "GXxXxx"
    assert "".join(seen(state, 1)).replace(".", "") == "GXbXgg"


def test_under_the_classic_rule_a_ghost_on_an_exit_is_not_shown_yet():
    state = play(position(GOOD_AT_THE_DOORS, exit="classic"), "a5a6")
    assert seen(state, None)[0] == seen(state, 1)[0] == "X"


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_disclosure_shows_every_remaining_ghost_to_everyone(viewer):
    state = GAME.withdraw(position(GUARDED_EXITS), 0)
    assert seen(state, viewer, disclosed=True) == GUARDED_EXITS.split()
    assert seen(state, viewer) != GUARDED_EXITS.split()
