"""Looks for a win that holds whatever the hidden ghosts are and however the enemy defends.

It sees further than the search, since it drops every line in which no good ghost can get out in
the moves that are left.
"""

from contextlib import suppress

from engine.computer.budget import Budget, Exhausted
from engine.computer.geister.formation import Formation, Step
from engine.games.geister.state import ExitRule

_SHARE = 0.35
"""Of the budget; the rest is left to the search."""
_BATCH = 64
_COST = 4
"""Of one of its nodes, in nodes of the search."""


class Proof:
    """`own` has to carry the true kinds. A `length` counts the prover's own moves."""

    def __init__(self, rule: ExitRule, budget: Budget) -> None:
        self._stepping_off = int(rule is ExitRule.CLASSIC)
        self._budget = budget
        self._nodes = 0
        self._known: dict[tuple[Formation, Formation, int], bool] = {}
        self._refutations: dict[int, tuple[int, int]] = {}
        """For each length, the ghost and target of the latest reply that held."""

    def shortest(self, own: Formation, enemy: Formation, longest: int) -> Step | None:
        """The first step of the shortest sure win, if one is found in time."""
        with suppress(Exhausted):
            for length in range(1, longest + 1):
                if step := self._winning_step(own, enemy, length):
                    return step
        return None

    def _wins(self, own: Formation, enemy: Formation, length: int) -> bool:
        if own.nearest == 0:
            return True
        if self._slack(own, enemy, length) < 0:
            return False
        key = own, enemy, length
        if key not in self._known:
            self._known[key] = self._winning_step(own, enemy, length) is not None
        return self._known[key]

    def _winning_step(self, own: Formation, enemy: Formation, length: int) -> Step | None:
        self._count()
        must_run = self._slack(own, enemy, length) <= 0
        for step in own.steps():
            _, ghost, target, places = step
            if must_run and not own.team.escape[ghost]:
                continue
            left: Formation | None = enemy
            if target & enemy.mask:
                trap, _, left = enemy.captured_on(target)
                if trap:
                    continue
            if left is None or self._holds(own.team[places], left, length - 1):
                return step
        return None

    def _holds(self, own: Formation, enemy: Formation, length: int) -> bool:
        """Whether the prover wins against every reply of the enemy, who is on turn."""
        if own.nearest == 0 and not self._stepping_off:
            return True
        if enemy.nearest == 0 or self._slack(own, enemy, length) < 0:
            return False
        if own.nearest == 0 and not enemy.reach & own.mask:
            return True
        self._count()
        refutation = self._refutations.get(length)
        likely = [step for step in enemy.steps() if step[2] & own.mask or step[1:3] == refutation]
        for _, ghost, target, places in likely + enemy.steps():
            if not self._survives(own, enemy.team[places], target, length):
                self._refutations[length] = ghost, target
                return False
        return True

    def _survives(self, own: Formation, moved: Formation, target: int, length: int) -> bool:
        """Whether the prover still wins once the enemy has moved onto `target`."""
        if target & own.mask:
            won, _, left = own.captured_on(target)
            if left is None:
                return won > 0
            own = left
        escaped = moved.nearest == 0 and not self._stepping_off
        return not escaped and self._wins(own, moved, length)

    def _slack(self, own: Formation, enemy: Formation, length: int) -> int:
        """The moves to spare on the way out; all of them if capturing could win in time."""
        if enemy.team.suspects <= length:
            return length
        return length - own.nearest - self._stepping_off

    def _count(self) -> None:
        self._nodes += 1
        if self._nodes % _BATCH == 0:
            self._budget.spend(_COST * _BATCH, _SHARE)
