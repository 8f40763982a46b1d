"""What the policy network is shown: the mover's own kinds, and only a belief about the enemy's."""

import numpy as np

from engine.computer.geister.model import geometry
from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.layers import PLACES, one_hot, pooled, squashed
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
    planes = _planes(games)
    counts = np.concatenate(
        [one_hot(lost, GHOSTS_OF_A_KIND) for side in (MOVER, WAITER) for lost in games.lost(side)]
        + [one_hot(games.arrow, 2)],
        1,
    )
    own_leads, enemy_leads = games.head_starts(MOVER), games.head_starts(WAITER)
    nearby = planes.reshape(-1, 4).take(
        _NEARBY.take(cells, 0) + (geometry.GONE + 1) * each[..., None], 0
    )
    sprint = (
        geometry.TO_EXIT[games.cells[:, WAITER]].min(1, keepdims=True) - geometry.TO_EXIT[cells]
    )
    threats = _nearest(games, WAITER, games.suspicion[:, WAITER] > 0)
    danger = np.take_along_axis(games.guard_times(WAITER) - threats, 1 - geometry.WING[cells], 1)
    scalars = [
        2 * games.suspicion[:, MOVER] - 1,
        own_leads > 0,
        own_leads == 0,
        sprint >= 0,
        danger >= 0,
        danger == -1,
    ]
    ghosts = np.concatenate(
        [
            nearby.reshape(len(games), geometry.GHOSTS, -1),
            PLACES.take(cells, 0),
            np.stack(scalars, 2, dtype=np.float32),
            np.repeat(counts[:, None], geometry.GHOSTS, 1),
        ],
        2,
    )
    ghosts[cells == geometry.GONE] = 0
    board = [
        planes[:, : geometry.GONE].reshape(len(games), -1),
        counts,
        _races(games, threats),
        np.stack(
            [(games.suspicion[:, WAITER] * (enemy_leads > lead)).max(1) for lead in (0, 1)], 1
        ),
        pooled(squashed(games.tells[:, WAITER])) / 2,
        _clock(games),
    ]
    return ghosts, np.concatenate(board, 1, dtype=np.float32)


def _planes(games: Games) -> geometry.Floats:
    """For each cell: an own good ghost, an own bad one, and the chances of an enemy's."""
    each = np.arange(len(games))[:, None]
    own, enemy = games.cells[:, MOVER], geometry.TURNED[games.cells[:, WAITER]]
    planes = np.zeros((len(games), geometry.GONE + 1, 4), np.float32)
    planes[each, own, 1 - games.good[:, MOVER]] = 1
    planes[each, enemy, 2] = games.suspicion[:, WAITER]
    planes[each, enemy, 3] = 1 - games.suspicion[:, WAITER]
    planes[:, geometry.GONE] = 0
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
    return _CLOSENESS.take(np.concatenate(distances, 1), 0).reshape(len(games), -1)


def _nearest(games: Games, side: int, among: geometry.Flags) -> geometry.Integers:
    steps: geometry.Integers = geometry.TO_EXITS.take(
        np.where(among, games.cells[:, side], geometry.GONE).T, 0
    ).min(0)
    return steps


def _clock(games: Games) -> geometry.Floats:
    left = games.limit - games.played
    shares = [4 / (4 + left), 40 / (40 + left), np.minimum(games.played, 60) / 60]
    return np.stack(shares, 1, dtype=np.float32)
