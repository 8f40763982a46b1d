"""The computer's part of a review: the chances, their falls, and what gave ghosts away."""

from itertools import cycle, islice, pairwise

import pytest

from engine.games.geister.state import Kind
from engine.learning import tells
from engine.learning.deeds import Deed
from engine.learning.hindsight import Hindsight
from engine.learning.review import LEAST_FALL, review
from tests.games.geister.boards import GAME, opening, play

GREED = "c2c3 c5c4 c3c4 d5d4 c4d4 e5d5 d4d5 b5a5 b2b3 a5a4".split()  # noqa: SIM905
"""The first player's ghost B captures three ghosts by move 7, and all of them are bad."""
GOOD = ("b1", "c1", "d2", "e2"), ("b5", "b6", "c6", "e6")
FLIGHT = "c2c3 c5c4 d2d3 c4c5 d3d4 b5a5 d4d3 a5a4 b2a2 a4a3".split()  # noqa: SIM905
"""The bad U flees at move 4, the good C flees at move 7, and the good V walks up to A."""


def resigned(moves, **options):
    return GAME.withdraw(play(opening(GOOD, **options), *moves), 0)


def reviewed(state, seat=0, *, disclosed=False):
    return review(GAME.view(state, seat, disclosed=disclosed), state.moves)


def test_three_bad_captures_are_told_and_the_deepest_fall_is_a_turning_point():
    found = reviewed(resigned(GREED))
    falls = {one: before - after for (one, before), (_, after) in pairwise(found.chances)}
    points = {point.view.moves_played: point for point in found.points}
    deepest = points[max(falls, key=falls.get)]

    assert found.third_bad == 7
    assert list(dict(found.chances)) == [0, 2, 4, 6, 8, 10]
    assert deepest.captured is Kind.BAD
    assert deepest.fall.size == max(falls.values()) >= LEAST_FALL
    assert str(deepest.verdict.move) in GAME.actions(deepest.view, 0)


@pytest.mark.parametrize(("seat", "result"), [(0, 0), (1, 1)])
def test_the_chances_end_with_the_result(seat, result):
    found = reviewed(play(opening(GOOD), *GREED, "d5d6"), seat)
    assert found.chances[-1] == (11, result)


def test_disclosure_changes_neither_the_chances_nor_the_guesses():
    hidden, shown = (reviewed(resigned(FLIGHT), disclosed=one) for one in (False, True))

    assert (hidden.chances, hidden.readability) == (shown.chances, shown.readability)
    assert hidden.disclosure is None
    assert [one for one, kind in shown.disclosure.kinds.items() if kind is Kind.GOOD] == [*"VWYZ"]
    bluffs = {(one.moves_played + 1, one.letter, one.deed) for one in shown.disclosure.bluffs}
    assert bluffs == {(4, "U", Deed.FLED), (10, "V", Deed.APPROACHED)}


def test_the_giveaway_is_the_move_that_most_raised_a_true_guess():
    state = resigned(FLIGHT)
    past = Hindsight(GAME.view(state, 0), state.moves)
    readings = [dict.fromkeys(board, 0.5) for board in past.boards]
    for reading in readings[7:]:
        reading |= {"d3": 0.8, "c3": 0.95}  # C is good, but B is bad and has fooled the reader.

    found = tells.readability(past, readings)

    guesses = {one.letter: one.right for one in found.guesses if one.right != 0.5}
    assert guesses == pytest.approx({"B": 0.05, "C": 0.8})
    assert (found.giveaway.letter, found.giveaway.deed) == ("C", Deed.FLED)
    assert found.view.moves_played == found.giveaway.moves_played == 6


def test_a_game_that_reached_its_limit_has_no_result_and_no_estimate_of_its_end():
    moves = islice(cycle(["b2a2", "e5f5", "a2b2", "f5e5"]), 20)
    found = reviewed(play(opening(GOOD, limit=20, exit="classic"), *moves))
    assert found.chances[-1][0] == 18


def test_whoever_never_moved_has_no_review():
    state = resigned(GREED[:1])
    assert reviewed(state, 1) is None
    assert len(reviewed(state, 0).chances) == 1
