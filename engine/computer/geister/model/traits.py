"""What anybody can see about each move. A style of play is a liking for each of these traits."""

from dataclasses import replace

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
    xp, cells = namespace(earlier), games.cells[:, MOVER, :, None]
    targets = at(geometry.TARGETS, games.cells[:, MOVER])
    own, enemy = (mask[:, None, None] for mask in games.masks())
    good_lost, bad_lost = (lost[:, None, None] for lost in games.lost(MOVER))
    steps, lead = at(TO_EXIT, cells), games.head_starts(MOVER)[..., None]
    row, new_row, wing = at(ROW, cells), at(ROW, targets), at(WING, cells)
    advances, captures = at(TO_EXIT, targets) < steps, at(BIT, targets) & enemy != 0
    attacked, exposed = at(AROUND, cells) & enemy != 0, at(AROUND, targets) & enemy != 0
    approaches, flees = exposed & ~captures, attacked & ~exposed & ~captures
    backed = at(AROUND, targets) & own & ~at(BIT, cells) != 0
    saves = attacked.astype(np.int8) - exposed
    again = (cells != earlier[..., None]) & (cells != GONE)
    arrives = (at(TO_EXIT, targets) == 0) & ~captures & (games.arrow[:, None, None] == 1)
    columns = [
        xp.ones_like(advances),
        # Where the ghost goes.
        advances,
        advances & (steps == steps.min(1, keepdims=True)),
        advances & (new_row >= 3),
        advances & (steps <= 2),
        advances & (bad_lost >= 2),
        advances & (games.played[:, None, None] < _FIRST_MOVES),
        new_row > row,
        new_row < row,
        at(INSET, targets) > at(INSET, cells),
        row / 3,
        # How the move follows from the previous one.
        again,
        again & (targets == earlier[..., None]),
        (wing == (wing * again).sum(1, keepdims=True)) & again.any(1, keepdims=True),
        # What it risks.
        approaches & ~backed,
        approaches & backed,
        approaches & (bad_lost >= 2),
        flees,
        flees & (at(AROUND, cells) & own != 0),
        saves * (good_lost == _LAST),
        saves * (bad_lost == _LAST),
        # What it captures.
        captures,
        captures & exposed,
        captures & (games.lost(WAITER)[1][:, None, None] == _LAST),
        captures & (at(TO_EXIT, at(TURNED, targets)) <= 2),
        of_prey(games, 2 * games.suspicion[:, WAITER] - 1),
        # What it does in the races to the exits.
        guarding(games).clip(-2, 2),
        advances & (lead > 0),
        advances & (lead == 0),
        arrives | stepping_off(games),
        *_soundness(policy, games),
    ]
    stacked: Floats = xp.stack(xp.broadcast_arrays(*columns), -1, dtype=np.float32)
    return stacked.reshape(len(games), geometry.MOVES, len(columns))


def stepping_off(games: Games) -> Flags:
    """By ghost and way, the moves off the board that would be legal for a good ghost."""
    on_exit = (at(TO_EXIT, games.cells[:, MOVER]) == 0) & (games.arrow[:, None] == 0)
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


def of_prey(games: Games, values: Floats) -> Floats:
    """By ghost and way, the value that is given for the enemy whom the move captures, or 0."""
    targets = at(BIT, at(geometry.TARGETS, games.cells[:, MOVER]))[..., None]
    enemies = at(BIT, at(TURNED, games.cells[:, WAITER]))[:, None, None]
    captured: Floats = (values[:, None, None] * (targets & enemies != 0)).sum(3)
    return captured


def _soundness(policy: Weights, games: Games) -> list[Floats]:
    """How well the policy likes each move if its ghost is good, and if it is bad."""
    xp = namespace(games.cells)
    probed = games[xp.arange(len(games)).repeat(len(_PROBES))]
    good = xp.where(
        probed.cells[:, MOVER] == GONE, probed.good[:, MOVER], xp.tile(_PROBES, (len(games), 1))
    )
    probed = replace(probed, good=xp.stack([good, probed.good[:, WAITER]], 1))
    steps = probed.steps().reshape(-1, geometry.MOVES)
    logs = log_softmax(judge(policy, probed).among(steps)).clip(-8)
    by_probe = logs.reshape(len(games), *_PROBES.shape, -1) / len(_PROBES)
    return [(by_probe * kind[..., None]).sum(1) for kind in (_PROBES, ~_PROBES)]
