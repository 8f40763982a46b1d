"""What anybody can see about each move. A style of play is a liking for each of these traits."""

import numpy as np

from engine.computer.geister.model import geometry
from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.geometry import (
    AROUND,
    BIT,
    GONE,
    INSET,
    ROW,
    TO_EXIT,
    TURNED,
    WING,
    Flags,
    Floats,
    Integers,
    at,
    namespace,
)
from engine.computer.geister.model.layers import Weights, log_softmax
from engine.computer.geister.model.policy import judge
from engine.games.geister.state import GHOSTS_OF_A_KIND

_LAST = GHOSTS_OF_A_KIND - 1
_FIRST_MOVES = 10
_PROBES = np.array([[1, 0, 1, 0, 0, 1, 0, 1], [1, 1, 0, 0, 0, 0, 1, 1]], bool)
_PROBES = np.concatenate([_PROBES, ~_PROBES])
"""The policy is asked about these four set-ups. Each ghost is good in two of them."""


def traits(policy: Weights, games: Games, earlier: Integers) -> Floats:
    """Describes each move, by game, move and trait. Nothing in it depends on a hidden kind.

    `earlier` has the mover's cells on its previous turn.
    """
    cells, targets = games.cells[:, MOVER, :, None], geometry.TARGETS[games.cells[:, MOVER]]
    own, enemy = (mask[:, None, None] for mask in games.masks())
    good_lost, bad_lost = (lost[:, None, None] for lost in games.lost(MOVER))
    steps, lead = TO_EXIT[cells], games.head_starts(MOVER)[..., None]
    advances, captures = TO_EXIT[targets] < steps, BIT[targets] & enemy != 0
    attacked, exposed = AROUND[cells] & enemy != 0, AROUND[targets] & enemy != 0
    approaches, flees = exposed & ~captures, attacked & ~exposed & ~captures
    backed, saves = AROUND[targets] & own & ~BIT[cells] != 0, attacked.astype(np.int8) - exposed
    again = (cells != earlier[..., None]) & (cells != GONE)
    arrives = (TO_EXIT[targets] == 0) & ~captures & (games.arrow[:, None, None] == 1)
    columns = [
        np.ones_like(advances),
        # Where the ghost goes.
        advances,
        advances & (steps == steps.min(1, keepdims=True)),
        advances & (ROW[targets] >= 3),
        advances & (steps <= 2),
        advances & (bad_lost >= 2),
        advances & (games.played[:, None, None] < _FIRST_MOVES),
        ROW[targets] > ROW[cells],
        ROW[targets] < ROW[cells],
        INSET[targets] > INSET[cells],
        ROW[cells] / 3,
        # How the move follows from the previous one.
        again,
        again & (targets == earlier[..., None]),
        (WING[cells] == (WING[cells] * again).sum(1, keepdims=True)) & again.any(1, keepdims=True),
        # What it risks.
        approaches & ~backed,
        approaches & backed,
        approaches & (bad_lost >= 2),
        flees,
        flees & (AROUND[cells] & own != 0),
        saves * (good_lost == _LAST),
        saves * (bad_lost == _LAST),
        # What it captures.
        captures,
        captures & exposed,
        captures & (games.lost(WAITER)[1][:, None, None] == _LAST),
        captures & (TO_EXIT[TURNED[targets]] <= 2),
        _prey(games, targets),
        # What it does in the races to the exits.
        guarding(games).clip(-2, 2),
        advances & (lead > 0),
        advances & (lead == 0),
        arrives | stepping_off(games),
        *_soundness(policy, games),
    ]
    stacked = np.stack(np.broadcast_arrays(*columns), -1, dtype=np.float32)
    return stacked.reshape(len(games), geometry.MOVES, len(columns))


def stepping_off(games: Games) -> Flags:
    """By ghost and way, the moves off the board that would be legal for a good ghost."""
    on_exit = (TO_EXIT[games.cells[:, MOVER]] == 0) & (games.arrow[:, None] == 0)
    moves: Flags = on_exit[..., None] & (np.arange(len(geometry.WAYS)) == geometry.FORWARD)
    return moves


def guarding(games: Games) -> Floats:
    """By how many steps each move shortens the enemy's lead in the races to the home corners."""
    xp, cells, rule = namespace(games.cells), games.cells[:, MOVER], (GONE + 1) * games.arrow
    safe = at(geometry.TO_EXITS, games.cells[:, WAITER].T).min(0)[:, None, None] - 1
    table = geometry.GUARD_TIMES.reshape(-1, 2)
    times = at(table, cells + rule[:, None])[:, :, None]
    best = times.min(1, keepdims=True)
    alone = (times == best) & ((times == best).sum(1, keepdims=True) == 1)
    others = xp.where(alone, xp.where(alone, GONE, times).min(1, keepdims=True), best)
    after = xp.minimum(at(table, at(geometry.TARGETS, cells) + rule[:, None, None]), others)
    gains = xp.maximum(best, safe) - xp.maximum(after, safe)
    total: Floats = (gains[..., 0] + gains[..., 1]).astype(np.float32)
    return total


def _soundness(policy: Weights, games: Games) -> list[Floats]:
    """How well the policy likes each move if its ghost is good, and if it is bad."""
    probed = games[np.arange(len(games)).repeat(len(_PROBES))]
    cells, good = probed.cells[:, MOVER], probed.good[:, MOVER]
    good[:] = np.where(cells == GONE, good, np.tile(_PROBES, (len(games), 1)))
    steps = BIT[geometry.TARGETS[cells]] & ~probed.masks()[0][:, None, None] != 0
    logs = log_softmax(judge(policy, probed).among(steps.reshape(-1, geometry.MOVES))).clip(-8)
    by_probe = logs.reshape(len(games), *_PROBES.shape, -1) / len(_PROBES)
    return [(by_probe * kind[..., None]).sum(1) for kind in (_PROBES, ~_PROBES)]


def _prey(games: Games, targets: Integers) -> Floats:
    """From -1 for capturing a ghost that looks bad, to 1 for one that looks good."""
    each = np.arange(len(games))[:, None]
    looks = np.zeros((len(games), GONE + 1), np.float32)
    looks[each, TURNED[games.cells[:, WAITER]]] = 2 * games.suspicion[:, WAITER] - 1
    looks[:, GONE] = 0
    return looks[each[..., None], targets]
