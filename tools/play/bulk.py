"""Plays many games at once between players that work on arrays."""

from collections.abc import Callable

import numpy as np

from engine.computer.geister.model.games import Games
from engine.computer.geister.model.geometry import Flags, Floats, Integers
from engine.computer.geister.model.layers import Weights, sample
from engine.computer.geister.model.policy import candidates, judge
from engine.computer.geister.model.reading import SET_UPS, suspecting
from engine.games.geister.state import ExitRule, Options

Policy = Callable[[Games, Integers], Floats]
"""Gives the logit of each move, for the games that are still going and their numbers."""
Watch = Callable[[Games, Integers, Integers], None]
"""Is shown the games that are still going, their numbers, and the player's move in each."""


def duel(
    player: Policy, opponent: Policy, set_ups: Flags,
    reading: Weights, rule: ExitRule, rng: np.random.Generator,
    watch: Watch | None = None, longest: int = Options().limit,
) -> Floats:  # fmt: skip
    """The player's points in one game for each of its set-ups. Chance decides who begins.

    A game that is still going after `longest` single moves counts as a draw.
    """
    count = len(set_ups)
    good = np.stack([set_ups, any_set_ups(count, rng)], 1)
    arrow, limit = np.full(count, int(rule is ExitRule.ARROW)), np.full(count, Options().limit)
    start, begins = Games.start(good, arrow, limit), rng.random(count) < 0.5
    games, rows = start[begins], np.flatnonzero(begins)
    points = np.zeros(count, np.float32)
    for turn in range(longest + 1):
        if turn == 1:
            games = Games.joined([games, start.turned()[~begins]])
            rows = np.concatenate([rows, np.flatnonzero(~begins)])
        if len(games):
            games = suspecting(reading, games)
            moves = sample((opponent if turn % 2 else player)(games, rows), rng)
            if watch and not turn % 2:
                watch(games, rows, moves)
            games, (over, score) = games.play(moves)
            points[rows] = (1 + (-score if turn % 2 else score)) / 2
            games, rows = games[~over], rows[~over]
    return points


def any_set_ups(count: int, rng: np.random.Generator) -> Flags:
    return SET_UPS[rng.integers(len(SET_UPS), size=count)]


def sampling(weights: Weights) -> Policy:
    """The policy network as it is, with no search and no proof."""
    return lambda games, _: judge(weights, games).among(candidates(games))
