"""How `hard` reads an opponent, and what its search makes of the reading."""

from random import Random

import numpy as np
import pytest

from engine.budget import Budget
from engine.computer.geister.model.games import MOVER, WAITER
from engine.computer.geister.model.geometry import GONE
from engine.computer.geister.model.policy import candidates
from engine.computer.geister.model.position import move_of, past, square_of
from engine.computer.geister.model.reading import SET_UPS, both_suspecting, possible, read
from engine.computer.geister.model.weights import load
from engine.computer.geister.opponent import REMEMBERED, reading_of
from engine.computer.geister.search.root import searched
from engine.computer.geister.search.worth import ENEMY, OWN
from engine.games.geister.state import ExitRule, Options
from tests.computer.test_geister import GEISTER, position
from tests.computer.test_model import after, seen
from tools.play.bulk import any_set_ups, duel
from tools.play.impression import Impression
from tools.play.match import play
from tools.play.opponents import at_random
from tools.play.searchers import searchers
from tools.play.stand_in import StandIn


def best(state, nodes, good=(), dislikes=()):
    """The search's move if it is sure that the enemies on the squares in `good` are good."""
    game = seen(state)
    suspects = [square_of(cell, 1) in good for cell in game.cells[0, WAITER] if cell != GONE]
    enemy = possible(game)[0] & SET_UPS[:, np.flatnonzero(suspects)].all(1)
    own = (game.good[0, MOVER] == SET_UPS).all(1)
    moves = {str(move_of(game, move, 0)): move for move in np.flatnonzero(candidates(game))}
    likings = np.full(candidates(game).size, -np.inf)
    for name, move in moves.items():
        likings[move] = dict(dislikes).get(name, 0)
    chosen = searched(game, 1.0 * own, 1.0 * enemy, likings, (OWN, ENEMY), Budget(0, nodes))
    return str(move_of(game, chosen, 0))


GAMBLE = """
    . . . . b .
    . . . g . .
    . . . B . .
    . . . . . .
    . . . . . .
    . G . . G ."""


def test_the_search_captures_or_not_as_it_believes():
    assert best(position(GAMBLE), 300, good=["d5"]) == "d4d5"
    assert best(position(GAMBLE), 300, good=["e6"]) != "d4d5"


def test_a_move_is_taken_only_if_it_gains_more_than_it_is_disliked():
    assert best(position(GAMBLE), 300, ["d5"], {"d4d5": -0.01}) == "d4d5"
    assert best(position(GAMBLE), 300, ["d5"], {"d4d5": -2}) != "d4d5"


@pytest.mark.parametrize(
    ("rule", "home", "guard"),
    [
        (ExitRule.CLASSIC, ". . . . . .  . . . . B .", "e1d1"),
        (ExitRule.ARROW, ". . . B . .  . . . . . .", "d2c2"),
    ],
)
def test_the_search_sends_a_guard_in_time(rule, home, guard):
    drawing = f"""
        b . b . b b
        . . . . . .
        g . . . . .
        . . . . G .
        {home}"""
    assert best(position(drawing, rule), 3000, good=["a4"]) == guard


def test_the_styles_read_searching_players_better_than_the_tells_do():
    model, rng, losses = load(), np.random.default_rng(0), []
    hard, players = StandIn(model, 20), searchers(model.reading, 20, rng)

    def logits(games, rows):
        good = hard.believed(games, rows).suspicion[:, WAITER], read(model.reading, games).good
        losses.append(
            -np.log(np.where(games.good[:, WAITER], good, 1 - np.array(good))).sum((1, 2))
        )
        return hard.logits(games, rows)

    good = any_set_ups(20, rng)
    duel(players, logits, good, model.reading, ExitRule.ARROW, rng, hard.watch, longest=40)
    by_styles, by_tells = np.sum(losses, 0)
    assert by_styles < 0.95 * by_tells


def test_reading_from_the_history_agrees_with_reading_move_by_move():
    state = after("b2b3 b5b4 b3b4 c5b5 c2c3 b5b4 c3b3 b4b3 d2d3 e5e4")
    model, game = load(), seen(state)
    games, moves = past(GEISTER.view(state, 0), state.moves, 0)
    hard, row = StandIn(model, 1), np.zeros(1, int)
    for turn in range(1, len(games), 2):
        hard.watch(both_suspecting(model.reading, games[[turn]]), row, moves[[turn]])
    good = reading_of(model, game, games[1::2], moves[1::2]).good
    assert good == pytest.approx(hard.believed(game, row).suspicion[:, WAITER], abs=1e-3)
    assert good != pytest.approx(read(model.reading, game).good, abs=0.02)


@pytest.mark.parametrize(("rule", "seat"), [(ExitRule.ARROW, 0), (ExitRule.CLASSIC, 1)])
def test_an_impression_agrees_with_hards_reading_after_every_move(rule, seat):
    state = play((at_random, at_random), Options(exit=rule), Random(4), 70 + seat)
    model, (games, moves) = load(), past(GEISTER.view(state, seat), state.moves, seat)
    impression, turns = Impression.first(model, 1), np.arange(1 - seat, len(games) - 1, 2)
    assert len(turns) <= REMEMBERED
    assert (games.cells[turns[-1]] == GONE).any(1).all()
    for count, turn in enumerate(turns, 1):
        before, game = both_suspecting(model.reading, games[[turn]]), games[[turn + 1]]
        impression = impression.after(model, before, moves[[turn]])
        good = reading_of(model, game, games[turns[:count]], moves[turns[:count]]).good
        assert impression.believed(model, game).suspicion[:, WAITER] == pytest.approx(
            good, abs=1e-3
        )
