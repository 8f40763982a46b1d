"""Exact facts about the position after each move: attacks, races to the exits, and guards.

Sets of cells are masks, as the mover counts them. Arrays end with the game, because numpy is slow
along short axes.
"""

from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np

from engine.computer.geister.model import geometry
from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.geometry import at, namespace
from engine.solver import grid

_GRADES = np.array([0.1, 0.35, 0.65], np.float32)
"""A fact about an enemy weighs more for each of these that its chance to be good exceeds."""
_ZONE = 3
"""A ghost is near a corner if it is at most this many steps away."""


def _masks(cells: geometry.Flags) -> geometry.Integers:
    masks: geometry.Integers = cells @ geometry.BIT
    return masks


_TIMES = np.arange(grid.FAR + 2)[:, None]
_RUNNERS = _masks(geometry.TO_EXITS[geometry.TURNED].T[:, None] < _TIMES)
"""By the enemy's wing and a number of steps, the cells from which it needs fewer."""
_SPRINTERS = _RUNNERS[0] | _RUNNERS[1]
_GUARDS = _masks(
    geometry.GUARD_TIMES[:, geometry.TURNED][..., geometry.WING].transpose(0, 2, 1)
    <= geometry.TO_EXIT[:, None] + 1
)
"""By rule and a runner's cell, the cells from which an enemy on turn still stops it."""
_HOME_ZONES = _RUNNERS[:, _ZONE + 1]
_EXIT_ZONES = _masks(geometry.TO_EXITS.T <= _ZONE)
_NOT_LEFT, _NOT_RIGHT = (_masks(np.arange(geometry.GONE + 1) % 6 != column) for column in (0, 5))
_ITSELF = (grid.FAR * np.eye(geometry.GHOSTS, dtype=np.int8))[:, :, None]
_GUARD_TIMES = geometry.GUARD_TIMES.reshape(-1, 2).T.astype(np.int8)


class Fact(IntEnum):
    """What a move does, or how things stand after it."""

    PREY = 0
    """It captures a ghost that may be good."""
    CAPTURES = auto()
    THREATENS = auto()
    LOOSE = auto()
    """The ghost can be captured, with no friend at hand to capture back."""
    GOOD_ATTACKED = auto()
    GOOD_LOOSE = auto()
    BAD_ATTACKED = auto()
    ENEMY_LEAVING = auto()
    """An enemy can win with its next move."""
    ENEMY_ARRIVING = auto()
    """An enemy is at most one step from being able to win with its next move."""
    ENEMY_THROUGH = auto()
    """An enemy outruns the guards."""
    ENEMY_PRESSING = auto()
    """An enemy would outrun the guards if it were one step further on."""
    OUTNUMBERED = auto()
    """The enemy has more ghosts than the mover near one of the mover's home corners."""
    OUTNUMBERS = auto()
    """The mover has more ghosts than the enemy near one of the mover's exits."""
    ADVANCES = auto()
    THROUGH = auto()
    """No guard can stop the ghost."""
    ONE_GUARD = auto()
    GOOD_THROUGH = auto()
    WINS_RACE = auto()
    """It is good and through, and no enemy that is through is faster."""
    WINS_ANY_RACE = auto()
    GOOD_CLOSE = auto()
    """It is good, within two steps of an exit, and has at most one guard to pass."""


class Tactics(NamedTuple):
    moves: geometry.Floats
    """By fact, way, ghost and game, from 0 to 1. All are 0 for a move that is no step."""
    outlook: geometry.Floats
    """By game, the most and the least of each fact that a move can bring about."""


def tactics(games: Games) -> Tactics:
    xp = namespace(games.cells)
    cells, good = games.cells[:, MOVER].T.copy(), games.good[:, MOVER].T.copy()
    targets = xp.take(geometry.TARGETS.T, cells, axis=1)
    origin, target = at(geometry.BIT, cells), at(geometry.BIT, targets)
    enemies = at(geometry.BIT, at(geometry.TURNED, games.cells[:, WAITER].T))
    suspects = (enemies * (_GRADES[:, None, None] < games.suspicion[:, WAITER].T)).sum(1)

    def graded(mask: geometry.Integers) -> geometry.Floats:
        grades = sum((mask & some != 0).astype(np.int8) for some in suspects)
        share: geometry.Floats = xp.asarray(grades, np.float32) / len(_GRADES)
        return share

    own_before, enemy_before = origin.sum(0), enemies.sum(0)
    own, enemy = own_before ^ origin | target, enemy_before & ~target
    own_good = (origin * good).sum(0) ^ (origin | target) * good
    attacked, near = own & _spread(enemy), at(geometry.AROUND, targets) & enemy
    loose = attacked & ~_spread(own)
    through, pressing = (mask & enemy for mask in _unguarded(games, cells, targets))
    guards = xp.bitwise_count(
        at(_GUARDS.ravel(), targets + (geometry.GONE + 1) * games.arrow) & enemy
    )
    steps = at(geometry.TO_EXIT, targets)
    faster = at(_SPRINTERS, xp.minimum(steps + 2, grid.FAR)) & enemy
    facts = {
        Fact.PREY: graded(target),
        Fact.CAPTURES: target & enemy_before != 0,
        Fact.THREATENS: graded(near),
        Fact.LOOSE: loose & target != 0,
        Fact.GOOD_ATTACKED: attacked & own_good != 0,
        Fact.GOOD_LOOSE: loose & own_good != 0,
        Fact.BAD_ATTACKED: attacked & ~own_good != 0,
        Fact.ENEMY_LEAVING: graded(at(_SPRINTERS, games.arrow + 1) & enemy),
        Fact.ENEMY_ARRIVING: graded(at(_SPRINTERS, games.arrow + 2) & enemy),
        Fact.ENEMY_THROUGH: graded(through),
        Fact.ENEMY_PRESSING: graded(pressing),
        Fact.OUTNUMBERED: _surplus(enemy, own, _HOME_ZONES),
        Fact.OUTNUMBERS: _surplus(own, enemy, _EXIT_ZONES),
        Fact.ADVANCES: steps < at(geometry.TO_EXIT, cells),
        Fact.THROUGH: guards == 0,
        Fact.ONE_GUARD: guards == 1,
        Fact.GOOD_THROUGH: good & (guards == 0),
        Fact.WINS_RACE: good & (guards == 0) & (faster & through & suspects[0] == 0),
        Fact.WINS_ANY_RACE: good & (guards == 0) & (faster & suspects[0] == 0),
        Fact.GOOD_CLOSE: good & (guards <= 1) & (steps <= 2),
    }
    legal = target & ~own_before != 0
    moves = xp.stack([facts[fact] for fact in Fact], dtype=np.float32)
    moves *= legal.astype(np.float32)
    flat = moves.reshape(len(Fact), geometry.MOVES, -1)
    barred = (~legal).reshape(geometry.MOVES, -1).astype(np.float32)
    return Tactics(moves, xp.concatenate([flat.max(1), (flat + barred).min(1)]).T)


def _spread(mask: geometry.Integers) -> geometry.Integers:
    """The cells next to these. Bits beyond the board may be set."""
    around: geometry.Integers = (
        mask << 6 | mask >> 6 | (mask & _NOT_LEFT) >> 1 | (mask & _NOT_RIGHT) << 1
    )
    return around


def _unguarded(
    games: Games, cells: geometry.Integers, targets: geometry.Integers
) -> tuple[geometry.Integers, geometry.Integers]:
    """For each move, the cells from which an enemy then outruns the guards, and nearly does."""
    xp, rule = namespace(cells), (geometry.GONE + 1) * games.arrow
    through, pressing = xp.zeros((2, *targets.shape), np.int64)
    for times, runners in zip(_GUARD_TIMES, _RUNNERS, strict=True):
        others = (at(times, cells + rule) + _ITSELF).min(1)
        soonest = xp.minimum(at(times, targets + rule), others).astype(np.int64)
        through |= at(runners, soonest)
        pressing |= at(runners[1:], soonest)
    return through, pressing


def _surplus(
    attackers: geometry.Integers, defenders: geometry.Integers, zones: geometry.Integers
) -> geometry.Flags:
    """Whether the attackers have the greater number near either corner."""
    count = namespace(attackers).bitwise_count
    left, right = (count(attackers & zone) > count(defenders & zone) for zone in zones)
    outnumbered: geometry.Flags = left | right
    return outnumbered
