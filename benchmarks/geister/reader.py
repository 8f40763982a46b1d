"""Guesses a player's kinds from its ghosts' public conduct, by logistic regression."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from engine.computer.geister.model.games import MOVER
from engine.computer.geister.model.geometry import GONE, INSET, ROW, START, Flags, Floats
from engine.computer.geister.model.position import position
from engine.games.game import Action, Seat
from engine.games.geister import Geister
from engine.games.geister.state import GHOSTS_OF_A_KIND, Options
from engine.games.geister.view import View
from tools.play.match import play, seated
from tools.play.opponents import Player

FOLDS = 5
_RIDGE = 1.0
_NEWTON_STEPS = 8


class Sighting(NamedTuple):
    """One side's ghosts that are on the board, in one game."""

    conduct: Floats
    good: Flags


class Accuracy(NamedTuple):
    read: float
    counted: float
    """The accuracy of simply guessing whichever kind has lost fewer ghosts."""
    margin: float
    """Half the width of the 95% interval of `read`, taking games as the independent trials."""

    def __str__(self) -> str:
        return f"{self.read:.1%} (± {self.margin:.1%}); by counting alone {self.counted:.1%}"


def watch(
    player: Player, opponents: Sequence[Player], options: Options, seeds: range, moves: int
) -> list[Sighting]:
    """The player's ghosts after so many single moves, in each game that lasts so long."""
    sightings = []
    for seed in seeds:
        turn, seat = divmod(seed, 2)
        players = seated(player, opponents[turn % len(opponents)], seat)
        state = play(players, options, Random(seed), moves)
        if state.outcome is None:
            sightings.append(_sighting(Geister().view(state, seat), state.moves, seat))
    return sightings


def _sighting(view: View, history: Sequence[Action], seat: Seat) -> Sighting:
    """Describes a seat's ghosts from its own view, which also gives their true kinds."""
    game = position(view, history, seat)
    cells, tells = game.cells[0, MOVER], np.sqrt(game.tells[0, MOVER])
    present = cells != GONE
    good, bad = (GHOSTS_OF_A_KIND - lost[0] for lost in game.lost(MOVER))
    places = [ROW[cells], INSET[cells], ROW[START], INSET[START]]
    conduct = np.column_stack([np.full(len(cells), np.log(good / bad)), tells, *places])[present]
    # The number of good ghosts is known, so only the differences between ghosts tell more.
    conduct[:, 1:] -= conduct[:, 1:].mean(0)
    return Sighting(conduct, game.good[0, MOVER, present])


def accuracy(sightings: Sequence[Sighting]) -> Accuracy:
    """The share of right guesses, each by a fit to the other folds' games."""
    conduct, good = (np.concatenate(parts) for parts in zip(*sightings, strict=True))
    sizes = np.array([len(one.good) for one in sightings])
    games = np.arange(len(sightings)).repeat(sizes)
    right = np.zeros(len(good))
    for fold in range(FOLDS):
        unseen = games % FOLDS == fold
        right[unseen] = (conduct[unseen] @ _fitted(conduct[~unseen], good[~unseen]) > 0) == good[
            unseen
        ]
    spread = np.linalg.norm(np.bincount(games, right) - sizes * right.mean()) / len(good)
    counted = ((conduct[:, 0] > 0) == good).mean()
    return Accuracy(float(right.mean()), float(counted), float(1.96 * spread))


def _fitted(conduct: Floats, good: Flags) -> Floats:
    weights = np.zeros(conduct.shape[1], np.float32)
    for _ in range(_NEWTON_STEPS):
        chances = (1 + np.tanh(conduct @ weights / 2)) / 2
        slope = conduct.T @ (chances - good) + _RIDGE * weights
        curvature = (conduct.T * chances * (1 - chances)) @ conduct + _RIDGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, slope)
    return weights
