"""What the coach relies on when it asks the computer."""

from random import Random

import pytest

from engine.computer.geister import opinion
from engine.games.geister.moving import legal_moves
from engine.games.geister.state import ExitRule, Options
from tests.games.geister.boards import GAME
from tools.play.match import play
from tools.play.opponents import at_random


def game(rule, moves):
    state = play((at_random, at_random), Options(exit=rule), Random(4), moves)
    assert not state.outcome
    return state


@pytest.mark.parametrize("seat", [0, 1])
def test_the_preferred_move_is_one_of_those_given_and_always_the_same(seat):
    state = game(ExitRule.ARROW, 40 + seat)
    view = GAME.view(state, seat)
    moves = list(legal_moves(view, seat))
    for some in (moves[:2], moves[2:5], moves[-2:]):
        chosen = opinion.preferred(view, state.moves, some)
        assert chosen in some
    assert chosen == opinion.preferred(view, state.moves, some[::-1])


@pytest.mark.parametrize(("rule", "seat"), [(ExitRule.ARROW, 0), (ExitRule.CLASSIC, 1)])
def test_an_estimate_uses_nothing_that_the_viewer_learnt_later(rule, seat):
    played = 30 + seat
    early, late = game(rule, played), game(rule, 70)
    assert GAME.view(early, seat).graveyards != GAME.view(late, seat).graveyards

    (then,) = opinion.estimates(GAME.view(early, seat), early.moves, played, played)
    since = opinion.estimates(GAME.view(late, seat, disclosed=True), late.moves, 0, 70)

    assert since[played].chance == pytest.approx(then.chance, abs=1e-3)
    assert since[played].good == pytest.approx(then.good, abs=1e-3)
    assert set(then.good) == set(GAME.view(early, seat).letters)
    assert [one.chance is not None for one in since] == [n % 2 == seat for n in range(71)]
