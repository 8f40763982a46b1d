"""Where one side's ghosts stand.

A search meets few formations of each side, in very many pairings. So all that depends on one side
alone, its moves and most of its worth, is worked out once and kept.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from engine.computer.geister.search.belief import Belief
from engine.computer.geister.search.worth import Terrain, Worths
from engine.solver.grid import AROUND, FAR, NEIGHBOURS, Cell

Places = int
"""Bits 6i to 6i + 5 hold the cell of ghost i."""

Step = tuple[float, int, int, Places]
"""A move: its rank in the order of trying, the ghost, its target as a mask, and the new places."""

_BITS = 6
_CELL = (1 << _BITS) - 1
_FLANKS = sum(1 << cell for cell in range(36) if cell % 6 in (0, 5))
_BAIT = 0.3
"""A ghost that is less likely than this to be good serves as bait."""


class Side(NamedTuple):
    terrain: Terrain
    worths: Worths
    teams: dict[tuple[int, int], "Team"]
    """The key is who is present and who is unmasked, so the order of events does not matter."""


class Fate(NamedTuple):
    """An event that may end the game, as the ghost's owner sees it."""

    won: float
    lost: float
    after: "Formation | None"
    """This is None if the game is sure to be over."""


@contextmanager
def formed(
    cells: Sequence[Cell], belief: Belief, terrain: Terrain, worths: Worths
) -> Iterator["Formation"]:
    """Yields the formation where a search begins, and then frees all that it has led to."""
    side = Side(terrain, worths, {})
    team = side.teams[belief.present, 0] = Team(side, belief, 0)
    try:
        yield team[sum(cells[ghost] << _BITS * ghost for ghost in belief.ghosts)]
    finally:
        while side.teams:
            side.teams.popitem()[1].clear()


class Team(dict[Places, "Formation"]):
    """A side's ghosts under one belief. Looking up places gives their formation."""

    def __init__(self, side: Side, belief: Belief, unmasked: int) -> None:
        worths = side.worths
        self.side = side
        self.belief = belief
        self.escape = {
            ghost: _sharpened(good, worths.escape_odds) for ghost, good in belief.good.items()
        }
        """For each ghost, this is the chance that it wins the game by getting through."""
        self.worth = worths.lead
        zeal = 1.0
        for set_up, chance in belief.chances.items():
            good = (set_up & belief.present).bit_count()
            bad = len(belief.ghosts) - good
            self.worth += chance * (worths.good_left[good] + worths.bad_left[bad])
            zeal += chance * worths.last_bad_pressure * (bad == 1)
        self.members = [
            (
                _BITS * ghost,
                _between(worths.bad_drive, worths.good_drive, belief.good[ghost]),
                _between(worths.bad_pressure, 1, escape) * zeal,
                escape,
            )
            for ghost, escape in self.escape.items()
        ]
        """Each ghost has its first bit in the places, its drive, its pressure and its escape."""
        self._unmasked = unmasked
        self._captures: dict[int, tuple[float, float, Team | None]] = {}
        self._unmaskings: dict[int, Team | None] = {}

    def __missing__(self, places: Places) -> "Formation":
        formation = self[places] = Formation(self, places)
        return formation

    def without(self, ghost: int) -> "tuple[float, float, Team | None]":
        """Returns the chances that its capture wins and loses for this side, and who plays on."""
        if ghost not in self._captures:
            won, lost, belief = self.belief.captured(ghost)
            trap = _sharpened(won, self.side.worths.trap_odds)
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
    """A team in certain places. Left is the a-file and right the f-file, for both seats."""

    __slots__ = (
        "_fates", "_steps", "baits", "gaps", "late_gaps", "left_pressure", "left_weakness", "mask",
        "nearest", "places", "reach", "right_pressure", "right_weakness", "size", "team", "worth",
    )  # fmt: skip

    def __init__(self, team: Team, places: Places) -> None:
        # This is one flat loop, because a third of the thinking time is spent here.
        terrain, worths, _ = team.side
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
        worth -= worths.flank * (mask & _FLANKS).bit_count()

        self.team = team
        self.places = places
        self.size = len(team.members)
        self.mask = mask
        self.baits = baits
        self.reach = reach
        """This side could capture on these cells."""
        self.nearest = nearest
        """No ghost that may be good is fewer steps than this from an exit."""
        self.worth = worth - terrain.unguarded[left_guard] - terrain.unguarded[right_guard]
        self.left_pressure = left_pressure
        self.right_pressure = right_pressure
        self.left_weakness = worths.weakness / (1 + left_cover * left_cover)
        self.right_weakness = worths.weakness / (1 + right_cover * right_cover)
        left, right = terrain.gaps
        self.gaps = left[left_guard] | right[right_guard]
        """From these cells an enemy on turn outruns the guards."""
        self.late_gaps = (
            left[left_guard and left_guard - 1] | right[right_guard and right_guard - 1]
        )
        """From these it does so even if the guards move first."""
        self._steps: list[Step] = []
        self._fates: dict[int, Fate] = {}

    def cell_of(self, ghost: int) -> Cell:
        return self.places >> _BITS * ghost & _CELL

    def steps(self) -> list[Step]:
        """Lists every move on the board. Advances and moves near an exit come first."""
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
        """Says what comes of a capture on the cell whose mask is `target`."""
        if target not in self._fates:
            ghost = next(one for one in self.team.escape if 1 << self.cell_of(one) == target)
            won, lost, team = self.team.without(ghost)
            places = self.places & ~(_CELL << _BITS * ghost)
            self._fates[target] = Fate(won, lost, None if team is None else team[places])
        return self._fates[target]

    def escaping(self) -> Fate:
        """Says what comes of it when a ghost on an exit has to show whether it is good."""
        exits = self.team.side.terrain.exits
        ghost, escape = next(
            (ghost, escape)
            for ghost, escape in self.team.escape.items()
            if escape > 0 and exits >> self.cell_of(ghost) & 1
        )
        team = self.team.unmasking(ghost)
        return Fate(1, 0, None) if team is None else Fate(escape, 0, team[self.places])

    def runner(self, gaps: int) -> tuple[int, float]:
        """Returns the steps to go and the chance of the likeliest runner in `gaps`."""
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
