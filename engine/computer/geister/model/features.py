"""What the policy network is shown: the mover's own kinds, and only a belief about the enemy's."""

import numpy as np

from engine.computer.geister.model import geometry
from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.geometry import at, namespace
from engine.computer.geister.model.layers import ON_BOARD, PLACES, one_hot, pooled, squashed
from engine.games.geister.state import GHOSTS_OF_A_KIND
from engine.solver.grid import FAR

_NEARBY = geometry.cells_at(
    tuple((row, column) for row in range(-2, 3) for column in range(abs(row) - 2, 3 - abs(row)))
)
_CLOSENESS = (np.arange(FAR + 1)[:, None] <= np.arange(6)).astype(np.float32)
_LIKELY = 0.25


def features(games: Games) -> tuple[geometry.Floats, geometry.Floats]:
    """The inputs for each of the mover's ghosts, all 0 for a captured one, and for the board."""
    each, cells = np.arange(len(games))[:, None], games.cells[:, MOVER]
    xp, planes = namespace(cells), _planes(games)
    counts = xp.concatenate(
        [one_hot(lost, GHOSTS_OF_A_KIND) for side in (MOVER, WAITER) for lost in games.lost(side)]
        + [one_hot(games.arrow, 2)],
        1,
    )
    own_leads, enemy_leads = games.head_starts(MOVER), games.head_starts(WAITER)
    nearby = at(planes.reshape(-1, 4), at(_NEARBY, cells) + (geometry.GONE + 1) * each[..., None])
    sprint = at(geometry.TO_EXIT, games.cells[:, WAITER]).min(1, keepdims=True) - at(
        geometry.TO_EXIT, cells
    )
    threats = _nearest(games, WAITER, games.suspicion[:, WAITER] > 0)
    danger = xp.take_along_axis(
        games.guard_times(WAITER) - threats, 1 - at(geometry.WING, cells), 1
    )
    scalars = [
        2 * games.suspicion[:, MOVER] - 1,
        own_leads > 0,
        own_leads == 0,
        sprint >= 0,
        danger >= 0,
        danger == -1,
    ]
    ghosts = xp.concatenate(
        [
            nearby.reshape(len(games), geometry.GHOSTS, -1),
            at(PLACES, cells),
            xp.stack(scalars, 2, dtype=np.float32),
            xp.repeat(counts[:, None], geometry.GHOSTS, 1),
        ],
        2,
    )
    ghosts *= (cells != geometry.GONE)[..., None]
    board = [
        planes[:, : geometry.GONE].reshape(len(games), -1),
        counts,
        _races(games, threats),
        xp.stack(
            [(games.suspicion[:, WAITER] * (enemy_leads > lead)).max(1) for lead in (0, 1)], 1
        ),
        pooled(squashed(games.tells[:, WAITER])) / 2,
        _clock(games),
    ]
    return ghosts, xp.concatenate(board, 1, dtype=np.float32)


def _planes(games: Games) -> geometry.Floats:
    """For each cell: an own good ghost, an own bad one, and the chances of an enemy's."""
    xp = namespace(games.cells)
    own, enemy = games.cells[:, MOVER], at(geometry.TURNED, games.cells[:, WAITER])
    sides = (own, games.good[:, MOVER].astype(np.float32)), (enemy, games.suspicion[:, WAITER])
    halves = [at(ON_BOARD, cells).mT @ xp.stack([good, 1 - good], 2) for cells, good in sides]
    planes: geometry.Floats = xp.concatenate(halves, 2)
    return planes


def _races(games: Games, threats: geometry.Integers) -> geometry.Floats:
    """How close runners and guards are to each corner."""
    distances = [
        _nearest(games, MOVER, games.good[:, MOVER]),
        games.guard_times(MOVER),
        threats,
        _nearest(games, WAITER, games.suspicion[:, WAITER] > _LIKELY),
        games.guard_times(WAITER),
    ]
    return at(_CLOSENESS, namespace(threats).concatenate(distances, 1)).reshape(len(games), -1)


def _nearest(games: Games, side: int, among: geometry.Flags) -> geometry.Integers:
    cells = namespace(among).where(among, games.cells[:, side], geometry.GONE)
    steps: geometry.Integers = at(geometry.TO_EXITS, cells.T).min(0)
    return steps


def _clock(games: Games) -> geometry.Floats:
    xp, left = namespace(games.played), games.limit - games.played
    shares = [4 / (4 + left), 40 / (40 + left), xp.minimum(games.played, 60) / 60]
    clock: geometry.Floats = xp.stack(shares, 1, dtype=np.float32)
    return clock
