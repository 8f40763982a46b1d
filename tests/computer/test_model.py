import subprocess
import sys
from dataclasses import replace
from itertools import count
from random import Random

import numpy as np
import pytest

from engine.computer.geister.model.games import MOVER, WAITER, Games, Tell
from engine.computer.geister.model.geometry import GONE, START
from engine.computer.geister.model.policy import judge
from engine.computer.geister.model.position import move_of, past, position, square_of
from engine.computer.geister.model.reading import read
from engine.computer.geister.model.traits import traits
from engine.computer.geister.model.weights import SHIPPED, load
from engine.games import GAMES
from engine.games.geister.arranging import setup_action
from engine.games.geister.state import Ending, ExitRule, Kind, Options
from engine.solver.position import Position, mask
from tools.play.match import play
from tools.play.opponents import at_random, rushing

GEISTER = GAMES["geister"]


def after(moves, rule=ExitRule.ARROW):
    """Both sides have their good ghosts in the back row."""
    state = GEISTER.start([False, False], Options(exit=rule), Random(0))
    for seat in (0, 1):
        good = [square_of(cell, seat) for cell in START[4:]]
        state = GEISTER.apply(state, seat, setup_action(good), Random(0))
    for move in moves.split():
        state = GEISTER.apply(state, state.on_turn[0], move, Random(0))
    return state


def seen(state):
    seat = state.on_turn[0]
    return position(GEISTER.view(state, seat), state.moves, seat)


def play_both_ways(rule, seed, legal, step):
    """Plays one game by the rules and on arrays, compares each move, and returns the ending."""
    rng = Random(seed)
    limit = rng.choice([30, 300])
    state = play((at_random, at_random), Options(exit=rule, limit=limit), rng, moves=1)
    game = seen(state)
    for ghost, cell in enumerate(game.cells[0, WAITER]):
        game.good[0, WAITER, ghost] = state.sides[0].ghosts[square_of(cell, 0)] is Kind.GOOD
    while not state.outcome:
        seat = state.on_turn[0]
        view = GEISTER.view(state, seat)
        moves = {str(move_of(game, move, seat)): move for move in np.flatnonzero(legal(game)[0])}
        assert moves.keys() == set(GEISTER.actions(view, seat))
        last = game, seen(state)
        action = (rushing if seed % 3 == seat else at_random)(view, state.moves, seat, rng)
        if seed % 2:
            enemies = view.kinds_of(1 - seat)
            action = next((move for move in moves if move[2:] in enemies), action)
        state = GEISTER.apply(state, seat, action, rng)
        game, (over, score) = step(game, np.array([moves[action]]))
        assert over[0] == bool(state.outcome)
    assert score[0] == (seat in state.outcome.winners) - (1 - seat in state.outcome.winners)
    played, replayed = last
    assert np.array_equal(played.cells, replayed.cells)
    assert np.array_equal(played.tells, replayed.tells)
    return state.outcome.ending


def assert_follows_the_rules(rule, legal, step):
    endings = set()
    for seed in count():
        endings.add(play_both_ways(rule, seed, legal, step))
        if endings == set(Ending) - {Ending.WITHDRAWAL}:
            break
        assert seed < 60


@pytest.mark.parametrize("rule", ExitRule)
def test_the_arrays_follow_the_rules_to_every_ending(rule):
    assert_follows_the_rules(rule, Games.moves, Games.play)


@pytest.mark.parametrize("played", [30, 31])
def test_the_past_has_each_position_as_it_was(played):
    state = play((at_random, at_random), Options(), Random(1), played)
    seat = state.on_turn[0]
    games, moves = past(GEISTER.view(state, seat), state.moves, seat)
    after, _ = games.play(moves)
    later = Games.joined([games[1:], seen(state)])
    assert len(games) == played
    assert (later.cells == GONE).any()
    for name in ("cells", "good", "tells", "played"):
        assert np.array_equal(getattr(after, name), getattr(later, name)), name


def test_conduct_is_counted_for_the_ghost_that_showed_it():
    game = seen(after("b2b3 b5b4 b3a3 e5e4 c2c3 b4b3 e2e3"))
    tells = {
        (square_of(cell, 1 - side), Tell(tell))
        for side in (MOVER, WAITER)
        for cell, counts in zip(game.cells[0, side], game.tells[0, side], strict=True)
        for tell in np.flatnonzero(counts)
        if tell > Tell.ADVANCED
    }
    assert tells == {
        ("b3", Tell.APPROACHED),
        ("a3", Tell.FLED),
        ("a3", Tell.STAYED),
        ("c3", Tell.STAYED),
        ("e3", Tell.APPROACHED),
    }


def test_a_ghost_that_enters_an_arrow_exit_in_vain_is_known_to_be_bad():
    state = after("b2a2 e5e4 a2a3 e4e5 a3a4 e5e4 a4a5 e4e5 a5a6")
    assert Position.of(state, 1).enemy.bad == mask(["a6"])
    good = read(load().reading, seen(state)).good[0]
    assert good[0] == 0
    assert good.sum() == pytest.approx(4, abs=0.01)


def test_the_networks_are_blind_to_the_kinds_of_enemies_on_the_board():
    """Training keeps both sides' kinds in the same arrays."""
    game = seen(after("b2b3 b5b4 b3b4 c5b5 c2c3"))
    games, model = Games.joined([game, game]), load()
    good = games.good.copy()
    good[1, WAITER] |= games.cells[1, WAITER] != GONE
    games = replace(games, good=good)
    judgements = *judge(model.policy, games), *judge(model.deep, games)
    visible = traits(model.policy, games.turned(), START[None])
    for first, second in (read(model.reading, games).good, *judgements, visible):
        assert first == pytest.approx(second, abs=1e-3)


def test_the_weights_are_under_five_megabytes():
    assert SHIPPED.stat().st_size < 5_000_000


def test_only_workers_import_numpy():
    code = "import sys, engine.tables.timers; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, timeout=60)
