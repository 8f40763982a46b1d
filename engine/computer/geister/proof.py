"""Looks for a win that holds whatever the hidden ghosts are and however the enemy defends.

A hidden ghost counts as bad when it is captured, and as good when it reaches an exit. Lines in
which the prover has no time to escape or to capture every good ghost are dropped.
"""

from contextlib import suppress
from typing import NamedTuple

from engine.computer.budget import Budget, Exhausted
from engine.computer.geister.grid import CELLS, EXITS, FAR, NEIGHBOURS, TO_EXIT, Cell, mask_of
from engine.games.game import Seat
from engine.games.geister.state import ExitRule

_SHARE = 0.35
"""Of the budget; the rest is left for looking ahead."""
_BATCH = 64
_COST = 4
"""Of one position, in nodes of the budget."""


class Side(NamedTuple):
    """One side's ghosts as the prover knows them, as masks of cells."""

    runners: int
    """Those that may be good."""
    bad: int
    hidden: int
    """The runners that may also be bad."""
    disguised: int
    """How many of these are."""

    def without(self, target: int) -> "Side":
        runners, bad, hidden, disguised = self
        disguised -= bool(hidden & target)
        return Side(
            runners & ~target, bad & ~target, hidden & ~target if disguised else 0, disguised
        )


class Step(NamedTuple):
    origin: Cell
    target: Cell
    mask: int
    """Of the target."""
    moved: Side


class Proof:
    """`own` has no hidden ghosts. A `length` counts the prover's own moves."""

    def __init__(self, seat: Seat, rule: ExitRule, budget: Budget) -> None:
        self._seat = seat
        self._stepping_off = int(rule is ExitRule.CLASSIC)
        self._exits, self._enemy_exits = mask_of(EXITS[seat]), mask_of(EXITS[1 - seat])
        self._in_range = [
            mask_of(
                cell for cell, far in enumerate(TO_EXIT[seat]) if far + self._stepping_off <= moves
            )
            for moves in range(FAR)
        ]
        """By length, the cells from which a good ghost can escape in time."""
        self._budget = budget
        self._nodes = 0
        self._steps: dict[Side, list[Step]] = {}
        self._known: dict[tuple[Side, Side, int], bool] = {}
        self._refutations: dict[int, tuple[Cell, Cell]] = {}
        """For each length, the latest reply that held. It often holds again."""

    def shortest(self, own: Side, enemy: Side, longest: int) -> Step | None:
        """The first step of the shortest sure win, if one is found in time."""
        with suppress(Exhausted):
            for length in range(1, longest + 1):
                if step := self._winning_step(own, enemy, length):
                    return step
        return None

    def _wins(self, own: Side, enemy: Side, length: int) -> bool:
        if own.runners & self._exits:
            return True
        if not self._in_time(own, enemy, length):
            return False
        key = own, enemy, length
        if key not in self._known:
            self._known[key] = self._winning_step(own, enemy, length) is not None
        return self._known[key]

    def _winning_step(self, own: Side, enemy: Side, length: int) -> Step | None:
        self._count()
        enemies = enemy.runners | enemy.bad
        for step in self._steps_of(own, self._seat):
            left = enemy
            if step.mask & enemies:
                left = enemy.without(step.mask)
                if not (left.bad or left.disguised):
                    continue
            if not left.runners or self._holds(step.moved, left, length - 1):
                return step
        return None

    def _holds(self, own: Side, enemy: Side, length: int) -> bool:
        """Whether the prover wins against every reply of the enemy, who is on turn."""
        if own.runners & self._exits and not self._stepping_off:
            return True
        if enemy.runners & self._enemy_exits or not self._in_time(own, enemy, length):
            return False
        self._count()
        ghosts, refutation = own.runners | own.bad, self._refutations.get(length)
        replies = self._steps_of(enemy, 1 - self._seat)
        likely = [reply for reply in replies if reply.mask & ghosts or reply[:2] == refutation]
        # Only a capture stops a ghost that stands on an exit.
        for reply in likely if own.runners & self._exits else likely + replies:
            if not self._survives(own, reply, length):
                self._refutations[length] = reply.origin, reply.target
                return False
        return True

    def _survives(self, own: Side, reply: Step, length: int) -> bool:
        if reply.mask & (own.runners | own.bad):
            own = own.without(reply.mask)
            if not (own.runners and own.bad):
                return not own.bad
        escaped = reply.moved.runners & self._enemy_exits and not self._stepping_off
        return not escaped and self._wins(own, reply.moved, length)

    def _in_time(self, own: Side, enemy: Side, length: int) -> bool:
        if own.runners & self._in_range[length]:
            return True
        return enemy.bad != 0 and enemy.runners.bit_count() <= length

    def _steps_of(self, side: Side, seat: Seat) -> list[Step]:
        if side not in self._steps:
            self._steps[side] = _steps(side, TO_EXIT[seat])
        return self._steps[side]

    def _count(self) -> None:
        self._nodes += 1
        if self._nodes % _BATCH == 0:
            self._budget.spend(_COST * _BATCH, _SHARE)


def _steps(side: Side, to_exit: list[int]) -> list[Step]:
    """Every move on the board. Those that end nearest to an exit come first."""
    runners, bad, hidden, disguised = side
    ghosts, steps = runners | bad, []
    for origin in (cell for cell in CELLS.values() if ghosts >> cell & 1):
        for target in NEIGHBOURS[origin]:
            if not ghosts >> target & 1:
                start, both = 1 << origin, 1 << origin | 1 << target
                if bad & start:
                    moved = Side(runners, bad ^ both, hidden, disguised)
                else:
                    moved = Side(
                        runners ^ both, bad, hidden ^ both if hidden & start else hidden, disguised
                    )
                steps.append(Step(origin, target, 1 << target, moved))
    return sorted(steps, key=lambda step: to_exit[step.target])
