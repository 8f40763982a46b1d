"""Improves on the policy by trying its likeliest moves in set-ups drawn from the belief.

In each trial both sides play on by the policy, and so without seeing the other's kinds.
"""

from contextlib import suppress

import numpy as np

from engine.budget import Budget, Exhausted
from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.geometry import BIT, MIRRORED, MOVES, TARGETS, Floats, Integers
from engine.computer.geister.model.layers import log_softmax
from engine.computer.geister.model.policy import DRAW, candidates, judge
from engine.computer.geister.model.reading import SET_UPS, read
from engine.computer.geister.model.weights import Model

_WIDTH = 5
_UNLIKELY = np.log(0.02)
"""A rarer move is not tried, unless it captures. Then it counts as this likely."""
_DEPTH = 6
"""A trial looks this many single moves ahead."""
_BATCH = 24
_MOST_BATCHES = 8
"""More trials of each move change little."""
_STEP = 0.02
"""A move that is better by this much becomes e times as likely."""
_NOISE = 0.2
"""Few trials are less reliable, so `_STEP` grows by this over the square root of their number."""
_SETTLED = 5
"""The trials stop once the best move leads by this much in log-odds."""
_COST = 3
"""Judging one position costs this many nodes of the budget."""


def improved(
    model: Model, game: Games, logits: Floats, rng: np.random.Generator, budget: Budget
) -> Floats:
    """Returns better logits for the moves of one game, or the given ones if there is no time."""
    logs = log_softmax(logits)[0]
    captures = BIT[TARGETS[game.cells[0, MOVER]]].ravel() & game.masks()[1] != 0
    likely = (logs >= np.sort(logs)[-_WIDTH]) & (logs >= _UNLIKELY)
    moves, priors = (
        np.flatnonzero((likely | captures) & np.isfinite(logits[0])),
        np.maximum(logs, _UNLIKELY),
    )
    if len(moves) == 1:
        return logits
    belief, totals = np.exp(read(model.reading, game).set_ups[0]), np.zeros(len(moves))
    with suppress(Exhausted):
        for batches in range(1, _MOST_BATCHES + 1):
            totals += _tried(model, game, moves, _drawn(belief, rng), rng, budget)
            step = _STEP + _NOISE / np.sqrt(batches * _BATCH)
            logits = np.full((1, MOVES), -np.inf, np.float32)
            logits[0, moves] = priors[moves] + totals / batches / step
            second, best = np.sort(logits[0])[-2:]
            if best - second > _SETTLED:
                break
    return logits


def _drawn(belief: Floats, rng: np.random.Generator) -> Integers:
    """Draws set-ups at even intervals, which follows the belief better than independent draws."""
    cumulative = np.cumsum(belief)
    marks = (np.arange(_BATCH) + rng.random()) / _BATCH * cumulative[-1]
    set_ups: Integers = np.searchsorted(cumulative, marks)
    return set_ups


def _tried(
    model: Model, game: Games, moves: Integers, set_ups: Integers,
    rng: np.random.Generator, budget: Budget,
) -> Floats:  # fmt: skip
    """Each move's value to the mover, averaged over the set-ups and over its next turns."""
    rows = np.arange(len(moves) * _BATCH)
    games, chosen = game[np.zeros_like(rows)], moves[rows // _BATCH]
    games.good[:, WAITER] = SET_UPS[set_ups[rows % _BATCH]]
    games.cells[::2] = MIRRORED[games.cells[::2]]
    values = np.zeros((_DEPTH // 2, len(rows)), np.float32)
    for ply in range(_DEPTH):
        games, (over, score) = games.play(chosen)
        values[ply // 2 :, rows[over]] = np.where(score, -score if ply % 2 else score, DRAW)[over]
        games, rows = games[~over], rows[~over]
        if not len(games):
            break
        budget.spend(_COST * len(games))
        games.suspicion[:, WAITER] = read(model.reading, games).good
        judgement = judge(model.policy, games)
        if ply % 2:
            values[ply // 2, rows] = judgement.value
        # Every move meets the same luck, so that less of it is left in their differences.
        luck = rng.gumbel(size=(_BATCH, MOVES))[rows % _BATCH]
        chosen = (judgement.among(candidates(games)) + luck).argmax(1)
    means: Floats = values.reshape(-1, len(moves), _BATCH).mean((0, 2))
    return means
