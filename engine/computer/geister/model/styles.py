"""Reads one opponent in one game: which style it plays, and so which set-up it has.

A style gives each move a chance, by its traits and the kind of its ghost. Each move that the
opponent makes then updates, by Bayes' rule, a chance for every pair of a style and a set-up. Its
captured ghosts rule out set-ups, and with them the styles that needed those. The opponent may
change its style on any turn, so this is a hidden Markov model.
"""

from typing import NamedTuple

import numpy as np

from engine.computer.geister.model.games import MOVER, Games
from engine.computer.geister.model.geometry import (
    GHOSTS,
    GONE,
    INSET,
    MOVES,
    ROW,
    START,
    Flags,
    Floats,
    Integers,
    at,
    namespace,
)
from engine.computer.geister.model.layers import Weights, linear, log_softmax
from engine.computer.geister.model.reading import SET_UPS, Reading
from engine.computer.geister.model.traits import stepping_off, traits

_KINDS = np.stack([SET_UPS, ~SET_UPS], 2, dtype=np.float32).reshape(len(SET_UPS), -1)
"""For each set-up and ghost, whether it is good and whether it is bad."""
_HOMES = SET_UPS.astype(np.float32) @ np.eye(4, dtype=np.float32)[2 * ROW[START] + INSET[START] - 1]
"""For each set-up, how many good ghosts start in each row, at its ends and in its middle."""
_SLIP = 0.003
"""Any move has at least this chance in any style, so that one surprise settles nothing."""
_TINY = 1e-12


class Turns(NamedTuple):
    """Moves of an opponent, one in each row, with all that the styles need to judge them."""

    moves: Integers
    traits: Floats
    legal: Flags
    """By move, this says whether it is legal for a good ghost and for a bad one."""
    loss: Integers
    """This is 1 if the opponent has just lost a good ghost, 2 if a bad one, and otherwise 0."""

    @classmethod
    def of(cls, policy: Weights, games: Games, earlier: Integers, moves: Integers) -> "Turns":
        """`earlier` has the mover's cells on its previous turn."""
        cells, steps = games.cells[:, MOVER], games.steps()
        legal = namespace(moves).stack([steps | stepping_off(games), steps], 3)
        loss = (((cells == GONE) & (earlier != GONE)) * (2 - games.good[:, MOVER])).sum(1)
        return cls(moves, traits(policy, games, earlier), legal.reshape(-1, MOVES, 2), loss)


def prior(weights: Weights) -> Floats:
    """Returns the chance of each style with each set-up, before the first move."""
    logs = log_softmax(weights["styles"])[:, None] + log_softmax(weights["homes"] @ _HOMES.T)
    chances: Floats = namespace(logs).exp(logs)
    return chances


def likelihoods(weights: Weights, turns: Turns) -> Floats:
    """Returns the chance of each move that was made, by turn, style and set-up."""
    xp, count = namespace(turns.traits), len(turns.moves)
    likings = weights["likings"] + weights["common"]
    logits = linear(turns.traits, likings.reshape(len(likings), -1)).reshape(count, MOVES, 2, -1)
    odds = xp.exp(logits.clip(-25, 25)) * turns.legal[..., None]
    moved = turns.moves[:, None] // (MOVES // GHOSTS) == np.arange(GHOSTS)
    made = odds[np.arange(count), turns.moves][:, None] * moved[..., None, None]
    every = odds.reshape(count, GHOSTS, MOVES // GHOSTS, -1).sum(2)
    made, every = (
        linear(part.reshape(count, 2 * GHOSTS, -1).mT, _KINDS.T) for part in (made, every)
    )
    chances: Floats = (made / (every + _TINY) + _SLIP).astype(np.float32)
    return chances


def updated(weights: Weights, chances: Floats, likelihood: Floats, loss: Integers) -> Floats:
    """Takes in one turn of each game. The result, by game, style and set-up, does not sum to 1."""
    xp = namespace(chances)
    switching: Floats = chances / (1 + xp.exp(-at(weights["switching"], loss)))[..., None]
    switched: Floats = xp.exp(log_softmax(weights["successors"])).T @ switching
    after: Floats = (chances - switching + switched) * likelihood
    return after


def normalised(chances: Floats, possible: Flags) -> Floats:
    """Rules out the set-ups that are not possible, and makes each game's chances sum to 1."""
    chances = chances * possible[:, None]
    total: Floats = chances.sum((1, 2), keepdims=True)
    return chances / total + _TINY


def concluded(weights: Weights, chances: Floats, possible: Flags, by_tells: Reading) -> Reading:
    """Combines the styles' reading with that of the belief network.

    How far each is trusted depends on the style, as some describe their players better than others.
    """
    xp, chances = namespace(chances), normalised(chances, possible)
    trust = chances.sum(2) @ weights["trust"]
    logits = trust[:, :1] * xp.log(chances.sum(1)) + trust[:, 1:] * by_tells.set_ups
    return Reading.of(xp.where(possible, logits, -np.inf))
