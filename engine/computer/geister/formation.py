"""Where one side's ghosts stand.

A search meets few formations of each side, in very many pairings. So all that depends on one side
alone, its moves and most of its worth, is worked out once and kept.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engine.computer.geister.belief import Belief
from engine.computer.geister.grid import AROUND, FAR, FLANKS, NEIGHBOURS, Cell
from engine.computer.geister.worth import Terrain, Weights

Places = int
"""The cell of ghost i, in bits 6i to 6i + 5."""

Step = tuple[float, int, int, Places]
"""A move: its rank in the order of trying, the ghost, its target as a mask, and the new places."""

_BITS = 6
_CELL = (1 << _BITS) - 1
_BAIT = 0.3
"""A ghost that is less likely than this to be good serves as bait."""


class Side(NamedTuple):
    terrain: Terrain
    weights: Weights
    teams: dict[tuple[int, int], "Team"]
    """By who is present and who is unmasked, so that the order of events does not matter."""


class Fate(NamedTuple):
    """An event that may end the game, as the ghost's owner sees it."""

    won: float
    lost: float
    after: "Formation | None"
    """None if the game is sure to be over."""


@contextmanager
def formed(
    cells: Iterable[Cell], belief: Belief, terrain: Terrain, weights: Weights
) -> Iterator["Formation"]:
    """The formation where a search begins. All that it leads to is freed afterwards."""
    side = Side(terrain, weights, {})
    team = side.teams[belief.present, 0] = Team(side, belief, 0)
    try:
        yield team[sum(cell << _BITS * ghost for ghost, cell in enumerate(cells))]
    finally:
        while side.teams:
            side.teams.popitem()[1].clear()


class Team(dict[Places, "Formation"]):
    """A side's ghosts under one belief. Looking up places gives their formation."""

    def __init__(self, side: Side, belief: Belief, unmasked: int) -> None:
        weights = side.weights
        self.side = side
        self.belief = belief
        self.escape = {
            ghost: _sharpened(good, weights.escape_odds) for ghost, good in belief.good.items()
        }
        """For each ghost, the chance that it wins the game by getting through."""
        self.suspects = sum(chance > 0 for chance in self.escape.values())
        """How many ghosts may be good."""
        self.worth = weights.lead
        zeal = 1.0
        for world, chance in belief.chances.items():
            good = (world & belief.present).bit_count()
            bad = len(belief.ghosts) - good
            self.worth += chance * (weights.good_left[good] + weights.bad_left[bad])
            zeal += chance * weights.last_bad_pressure * (bad == 1)
        self.members = [
            (
                _BITS * ghost,
                _between(weights.bad_drive, weights.good_drive, belief.good[ghost]),
                _between(weights.bad_pressure, 1, escape) * zeal,
                escape,
            )
            for ghost, escape in self.escape.items()
        ]
        """For each ghost: where its cell is in the places, its drive, pressure and escape."""
        self._unmasked = unmasked
        self._captures: dict[int, tuple[float, float, Team | None]] = {}
        self._unmaskings: dict[int, Team | None] = {}

    def __missing__(self, places: Places) -> "Formation":
        formation = self[places] = Formation(self, places)
        return formation

    def without(self, ghost: int) -> "tuple[float, float, Team | None]":
        """The chances that its capture wins and loses the game for this side, and who plays on."""
        if ghost not in self._captures:
            won, lost, belief = self.belief.captured(ghost)
            trap = _sharpened(won, self.side.weights.trap_odds)
            lost *= (1 - trap) / (1 - won) if won < 1 else 0
            self._captures[ghost] = trap, lost, self._under(belief, self._unmasked)
        return self._captures[ghost]

    def unmasking(self, ghost: int) -> "Team | None":
        if ghost not in self._unmaskings:
            belief = self.belief.unmasked(ghost)
            self._unmaskings[ghost] = self._under(belief, self._unmasked | 1 << ghost)
        return self._unmaskings[ghost]

    def _under(self, belief: Belief | None, unmasked: int) -> "Team | None":
        if belief is None:
            return None
        key = belief.present, unmasked
        if key not in self.side.teams:
            self.side.teams[key] = Team(self.side, belief, unmasked)
        return self.side.teams[key]


class Formation:
    """Left is the a-file and right the f-file, for both seats."""

    __slots__ = (
        "_fates", "_steps", "baits", "gaps", "late_gaps", "left_pressure", "left_weakness", "mask",
        "nearest", "places", "reach", "right_pressure", "right_weakness", "size", "team", "worth",
    )  # fmt: skip

    def __init__(self, team: Team, places: Places) -> None:
        # One flat loop, because a third of the thinking time is spent here.
        terrain, weights, _ = team.side
        mask = reach = baits = 0
        nearest = left_guard = right_guard = FAR
        left_pressure = right_pressure = left_cover = right_cover = 0.0
        worth = team.worth
        for shift, drive, pressure, escape in team.members:
            cell = places >> shift & _CELL
            mask |= 1 << cell
            reach |= AROUND[cell]
            worth += drive * terrain.advance[cell]
            presses_left, presses_right, covers_left, covers_right = terrain.posts[cell]
            left_pressure += pressure * presses_left
            right_pressure += pressure * presses_right
            left_cover += covers_left
            right_cover += covers_right
            left_time, right_time = terrain.guard_times[cell]
            if left_time < left_guard:
                left_guard = left_time
            if right_time < right_guard:
                right_guard = right_time
            if escape < _BAIT:
                baits |= 1 << cell
            if terrain.to_exit[cell] < nearest and escape > 0:
                nearest = terrain.to_exit[cell]
        worth -= weights.flank * (mask & FLANKS).bit_count()

        self.team = team
        self.places = places
        self.size = len(team.members)
        self.mask = mask
        self.baits = baits
        self.reach = reach
        """The cells on which this side could capture."""
        self.nearest = nearest
        """The fewest steps to an exit for a ghost that may be good."""
        self.worth = worth - terrain.unguarded[left_guard] - terrain.unguarded[right_guard]
        self.left_pressure = left_pressure
        self.right_pressure = right_pressure
        self.left_weakness = weights.weakness / (1 + left_cover * left_cover)
        self.right_weakness = weights.weakness / (1 + right_cover * right_cover)
        left, right = terrain.gaps
        self.gaps = left[left_guard] | right[right_guard]
        """The cells from which an enemy on turn outruns the guards."""
        self.late_gaps = (
            left[left_guard and left_guard - 1] | right[right_guard and right_guard - 1]
        )
        """The same when the guards move first."""
        self._steps: list[Step] = []
        self._fates: dict[int, Fate] = {}

    def cell_of(self, ghost: int) -> Cell:
        return self.places >> _BITS * ghost & _CELL

    def steps(self) -> list[Step]:
        """Every move on the board. Those that advance, and those near an exit, come first."""
        if not self._steps:
            advance = self.team.side.terrain.advance
            for shift, drive, _, _ in self.team.members:
                origin = self.places >> shift & _CELL
                for target in NEIGHBOURS[origin]:
                    if not self.mask >> target & 1:
                        rank = drive * (advance[origin] - advance[target]) - advance[target] / 5
                        places = self.places ^ (origin ^ target) << shift
                        self._steps.append((rank, shift // _BITS, 1 << target, places))
            self._steps.sort()
        return self._steps

    def captured_on(self, target: int) -> Fate:
        """What comes of a capture on the cell whose mask is `target`."""
        if target not in self._fates:
            ghost = next(one for one in self.team.escape if 1 << self.cell_of(one) == target)
            won, lost, team = self.team.without(ghost)
            places = self.places & ~(_CELL << _BITS * ghost)
            self._fates[target] = Fate(won, lost, None if team is None else team[places])
        return self._fates[target]

    def escaping(self) -> Fate:
        """What comes of it when a ghost on an exit, which may be good, has to show its kind."""
        exits = self.team.side.terrain.exits
        ghost, escape = next(
            (ghost, escape)
            for ghost, escape in self.team.escape.items()
            if escape > 0 and exits >> self.cell_of(ghost) & 1
        )
        team = self.team.unmasking(ghost)
        return Fate(1, 0, None) if team is None else Fate(escape, 0, team[self.places])

    def runner(self, gaps: int) -> tuple[int, float]:
        """Of the ghosts in `gaps`, the likeliest to escape: its steps to go, and its chance."""
        steps, chance = FAR, 0.0
        if self.mask & gaps:
            for shift, _, _, escape in self.team.members:
                cell = self.places >> shift & _CELL
                if escape > chance and gaps >> cell & 1:
                    steps, chance = self.team.side.terrain.to_exit[cell], escape
        return steps, chance


def _between(low: float, high: float, share: float) -> float:
    return low + (high - low) * share


def _sharpened(chance: float, odds: float) -> float:
    return chance * odds / (chance * odds + 1 - chance)
