from dataclasses import replace
from random import Random

import pytest

from engine.computer.level import Level
from engine.computer.players import choose
from engine.games import GAMES
from engine.games.geister.state import ExitRule, Kind, Options, Side, State
from tools.play.opponents import at_random

GEISTER = GAMES["geister"]
SEEDS = range(3)


def position(drawing, rule=ExitRule.ARROW, **options):
    """From a6 to f1. Capitals are the first player's, who is on turn: G is good and B is bad."""
    squares = [file + rank for rank in "654321" for file in "abcdef"]
    board = dict(zip(squares, drawing.split(), strict=True))
    sides = []
    for kinds in ({"G": Kind.GOOD, "B": Kind.BAD}, {"g": Kind.GOOD, "b": Kind.BAD}):
        ghosts = {square: kinds[letter] for square, letter in board.items() if letter in kinds}
        lost = [kind for kind in Kind for _ in range(4 - list(ghosts.values()).count(kind))]
        sides.append(Side(ghosts=ghosts, graveyard=tuple(lost), ready=True))
    return State(options=Options(exit=rule, **options), sides=tuple(sides))


def choice(state, level=Level.HARD, seed=0, nodes=1500):
    seat = state.on_turn[0]
    view, history = GEISTER.view(state, seat), GEISTER.history(state)
    return choose("geister", view, history, seat, level, seed, nodes=nodes)


def choices(state, level):
    return {choice(state, level, seed) for seed in SEEDS}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rule", ExitRule)
def test_the_choice_is_the_same_whatever_the_hidden_kinds_are(rule, level):
    rng = Random(5)
    state = GEISTER.start([False, False], Options(exit=rule), rng)
    for number in range(40):
        seat = state.on_turn[0]
        if number % 13 == 0:
            hidden = state.sides[1 - seat]
            kinds = rng.sample(list(hidden.ghosts.values()), len(hidden.ghosts))
            other = replace(hidden, ghosts=dict(zip(hidden.ghosts, kinds, strict=True)))
            assert choice(state.with_side(1 - seat, other), level) == choice(state, level)
        action = at_random(GEISTER.view(state, seat), state.moves, seat, rng)
        state = GEISTER.apply(state, seat, action, rng)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("rule", "win"), [(ExitRule.ARROW, "f5f6"), (ExitRule.CLASSIC, "a6out")])
def test_it_takes_a_win_in_one(rule, win, level):
    corner = "G" if rule is ExitRule.CLASSIC else "."
    drawing = f"""
        {corner} . b b . .
        . . . . g G
        . . . . . .
        . . B B . .
        g . . . . .
        . G . . . ."""
    assert choices(position(drawing, rule), level) == {win}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("rule", "ranks", "capture"),
    [
        (ExitRule.ARROW, "g B . . . .  . . . . G .", "b2a2"),
        (ExitRule.CLASSIC, ". . . . . .  g B . . G .", "b1a1"),
    ],
)
def test_it_captures_a_ghost_that_is_about_to_escape(rule, ranks, capture, level):
    drawing = f"""
        . b g g b .
        . . . b . .
        . . . . . .
        . . . G B .
        {ranks}"""
    assert choices(position(drawing, rule), level) == {capture}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rule", ExitRule)
def test_it_saves_its_last_good_ghost(rule, level):
    drawing = """
        . b . . g .
        . . . . . .
        . . g . . .
        . . b . . .
        . . G . . .
        B . . . . B"""
    assert choices(position(drawing, rule), level) <= {"c2b2", "c2d2", "c2c1"}


@pytest.mark.parametrize("level", Level)
def test_it_does_not_gamble_on_the_last_bad_ghost_without_need(level):
    drawing = """
        . . . . g .
        . . . b . .
        . . . B . .
        . . . . . .
        . G . . G .
        . B G . G ."""
    assert "d4d5" not in choices(position(drawing), level)


def test_it_gambles_on_the_last_move_before_the_limit_only_with_the_odds():
    drawing = """
        . . . . b .
        . . . g . .
        . . . B . .
        . . . . . .
        . . . . . .
        . G . . G b"""
    state = position(drawing, limit=20)
    view = GEISTER.view(replace(state, moves=("a1a2",) * 19), 0)
    assert choose("geister", view, (), 0, Level.HARD, 0, nodes=500) == "d4d5"


def test_it_finds_a_win_behind_a_shield():
    """The last bad ghost cannot be captured, and the hidden ones are too far from home."""
    drawing = """
        . . . . . .
        . . . g . .
        G . . . . .
        . . . . . b
        . . . . . .
        . . B . . ."""
    assert choices(position(drawing, ExitRule.CLASSIC), Level.HARD) == {"a4a5"}


@pytest.mark.parametrize("level", Level)
def test_an_empty_budget_still_gives_a_legal_move(level):
    state = position(". g b . . .  " + ". " * 24 + ". G B . . .")
    assert choice(state, level, nodes=0) in GEISTER.actions(GEISTER.view(state, 0), 0)


def test_set_ups_and_openings_vary():
    state = GEISTER.start([False, False], Options(), Random(0))
    assert len({choice(state, seed=seed) for seed in range(40)}) > 20
    for seat in (0, 1):
        state = GEISTER.apply(state, seat, "ready", Random(0))
    assert len({choice(state, seed=seed, nodes=300) for seed in range(12)}) > 1
