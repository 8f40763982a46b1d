"""Geister positions drawn as text, rank 6 at the top.

`G` and `B` are the first player's good and bad ghosts, `g` and `b` the second player's.
"""

from random import Random

from engine.games.geister import Geister
from engine.games.geister.arranging import setup_action
from engine.games.geister.board import FILES, RANKS
from engine.games.geister.state import GHOSTS_OF_A_KIND, Kind, Options, Side, State

GAME = Geister()
LETTERS = {"G": (0, Kind.GOOD), "B": (0, Kind.BAD), "g": (1, Kind.GOOD), "b": (1, Kind.BAD)}
READING_ORDER = [file + rank for rank in reversed(RANKS) for file in FILES]


def position(drawing, *, played=0, **options):
    """A game in play after `played` moves. Ghosts that are not drawn lie in the graveyard."""
    ghosts = ({}, {})
    for square, letter in zip(READING_ORDER, drawing.split(), strict=True):
        if letter != ".":
            seat, kind = LETTERS[letter]
            ghosts[seat][square] = kind
    sides = tuple(Side(ghosts=own, graveyard=_missing(own), ready=True) for own in ghosts)
    return State(options=Options(**options), sides=sides, moves=("c3c4",) * played)


def _missing(ghosts):
    left = list(ghosts.values())
    return tuple(kind for kind in Kind for _ in range(GHOSTS_OF_A_KIND - left.count(kind)))


def new_game(seed=0, **options):
    return GAME.start([True, True], Options(**options), Random(seed))


def opening(good=(("b1", "c1", "d2", "e2"), ("b5", "c5", "d6", "e6")), **options):
    state = new_game(**options)
    for seat, squares in enumerate(good):
        state = act(state, seat, setup_action(squares))
    return state


def act(state, seat, *actions):
    for action in actions:
        state = GAME.apply(state, seat, action, Random(0))
    return state


def play(state, *moves):
    """Each move is made by whoever is on turn."""
    for move in moves:
        (seat,) = GAME.turn(state).seats
        state = GAME.apply(state, seat, move, None)
    return state


def legal(state, seat):
    return set(GAME.actions(GAME.view(state, seat), seat))


def result(state):
    outcome = GAME.outcome(state)
    return outcome and (outcome.winners, outcome.ending)


def rows(view):
    """A view in the letters of a drawing. A hidden ghost is `X` or `x`."""
    letters = {ghost: letter for letter, ghost in LETTERS.items()}
    letters |= {(0, None): "X", (1, None): "x"}
    drawn = {ghost.square: letters[ghost.seat, ghost.kind] for ghost in view.ghosts}
    return [" ".join(drawn.get(file + rank, ".") for file in FILES) for rank in reversed(RANKS)]


def seen(state, viewer, *, disclosed=False):
    return " ".join(rows(GAME.view(state, viewer, disclosed=disclosed))).split()
