"""Alpha-beta search over beliefs. A value is the mover's chance to win less its chance to lose.

`depth` counts the single moves still to look at, and `ply` those made since the root.
"""

from collections import defaultdict
from contextlib import suppress

from engine.budget import Budget, Exhausted
from engine.computer.geister.search.estimate import estimate
from engine.computer.geister.search.formation import Fate, Formation, Step

_BEYOND = 9.0
"""This is more than any value."""
_THIN = 1e-6
"""A window of this width only asks whether a move is better."""
_HASTE = 0.004
"""An ending counts this much less for each move before it, so a quick win is preferred."""
_DRAW = -0.1
"""A draw is worth this to the computer, which would rather take a slightly uneven risk."""

_DEEPEST = 20
_DEEPEST_THREAT = -2
_DEEPEST_CAPTURE = -4
_LATE = 3
_VERY_LATE = 8
"""Quiet steps this far down the order get less and less of a look."""
_FEW = 3
"""With no more ghosts than this, having to move can be a burden."""

_BATCH = 128
"""The budget is checked after every so many nodes."""
_LAST_START = 0.7
"""With this share of the budget spent, a deeper round would not get far."""


class Search:
    def __init__(self, arrow: int, moves_left: int, budget: Budget) -> None:
        self._arrow = bool(arrow)
        self._last_step = arrow
        """A good ghost that is this far from an exit wins with its next move."""
        self._moves_left = moves_left
        self._budget = budget
        self._nodes = 0
        self._stoppable = False
        self._table: dict[tuple[Formation, Formation], tuple[int, float, float, Step | None]] = {}
        """It keeps the depth of an earlier visit, its lower and upper bound, and its best step."""
        self._killers: defaultdict[int, tuple[int, int]] = defaultdict(lambda: (0, 0))
        """For each ply, it keeps the ghost and target of the latest quiet step to cut off."""

    def best(self, own: Formation, enemy: Formation, liking: dict[Step, float]) -> Step:
        """Returns the step whose value plus `liking` is highest, as deep as the budget allows."""
        steps = sorted(liking, key=lambda step: -liking[step])
        with suppress(Exhausted):
            for ahead in range(min(_DEEPEST, self._moves_left)):
                self._rank(own, enemy, steps, liking, ahead)
                self._stoppable = True
                self._budget.spend(0, _LAST_START)
        return steps[0]

    def _rank(
        self, own: Formation, enemy: Formation,
        steps: list[Step], liking: dict[Step, float], depth: int,
    ) -> None:  # fmt: skip
        """Moves each new best step to the front at once, so that an unfinished round counts."""
        first, *others = steps
        top = liking[first] + self._after(own, enemy, first, depth, 0, -_BEYOND, _BEYOND)
        for step in others:
            floor = top - liking[step]
            if self._after(own, enemy, step, depth, 0, floor, floor + _THIN) <= floor:
                continue
            value = self._after(own, enemy, step, depth, 0, floor, _BEYOND)
            if value > floor:
                top = value + liking[step]
                steps.remove(step)
                steps.insert(0, step)

    def _after(
        self, mover: Formation, other: Formation, step: Step,
        depth: int, ply: int, alpha: float, beta: float,
    ) -> float:  # fmt: skip
        """Returns the value of a step to the side that takes it."""
        _, _, target, places = step
        moved = mover.team[places]
        if target & other.mask:
            fate = other.captured_on(target)
            return -self._gamble(fate, moved, True, depth, ply + 1, -beta, -alpha)
        return -self._value(other, moved, depth, ply + 1, -beta, -alpha)

    def _gamble(
        self, fate: Fate, rival: Formation, on_turn: bool,
        depth: int, ply: int, alpha: float, beta: float,
    ) -> float:  # fmt: skip
        """Values a fate for its owner: its endings, plus a share of the game that goes on."""
        won, lost, after = fate
        settled, going = (won - lost) * (1 - _HASTE * ply), 1 - won - lost
        if after is None or going < _THIN:
            return settled
        if settled + going <= alpha:
            return settled + going
        if settled - going >= beta:
            return settled - going
        alpha, beta = (alpha - settled) / going, (beta - settled) / going
        if on_turn:
            return settled + going * self._value(after, rival, depth, ply, alpha, beta)
        return settled - going * self._value(rival, after, depth, ply, -beta, -alpha)

    def _value(
        self, mover: Formation, other: Formation, depth: int, ply: int, alpha: float, beta: float
    ) -> float:
        self._nodes += 1
        if self._nodes >= _BATCH and self._stoppable:
            nodes, self._nodes = self._nodes, 0
            self._budget.spend(nodes)
        # The order is the rules': an arrival counts on the last move, but stepping off needs one.
        if other.nearest == 0 and self._arrow:
            return -self._gamble(other.escaping(), mover, False, depth, ply, -beta, -alpha)
        if ply >= self._moves_left:
            return -_DRAW if ply % 2 else _DRAW
        if mover.nearest == 0:
            return self._gamble(mover.escaping(), other, True, depth, ply, alpha, beta)
        if depth > 0 or (other.nearest == self._last_step and depth > _DEEPEST_THREAT):
            return self._recalled(mover, other, depth, ply, alpha, beta)

        # At the horizon, only captures and entering an exit are played out.
        best = estimate(mover, other)
        if best >= beta or depth <= _DEEPEST_CAPTURE:
            return best
        targets = mover.reach & other.mask
        if mover.nearest == self._last_step:
            targets |= mover.team.side.terrain.exits
        for step in mover.steps() if targets else ():
            if step[2] & targets:
                value = self._after(mover, other, step, depth - 1, ply, max(alpha, best), beta)
                if value >= beta:
                    return value
                best = max(best, value)
        return best

    def _recalled(
        self, mover: Formation, other: Formation, depth: int, ply: int, alpha: float, beta: float
    ) -> float:
        """Answers from an earlier visit or by passing if it can, and otherwise tries the steps."""
        first = None
        if entry := self._table.get((mover, other)):
            searched, lowest, highest, first = entry
            if searched >= depth and (lowest >= beta or lowest == highest):
                return lowest
            if searched >= depth and highest <= alpha:
                return highest
        if (
            depth >= 2
            and beta - alpha < 0.01
            and mover.size > _FEW
            and other.nearest > self._last_step
            and estimate(mover, other) >= beta
        ):
            passing = -self._value(other, mover, max(depth - 3, 0), ply + 1, -beta, -alpha)
            if passing >= beta:
                return passing
        steps = self._ordered(mover, other, first, ply)
        best, step = self._best_of(mover, other, steps, depth, ply, alpha, beta)
        lowest, highest = best if best > alpha else -_BEYOND, best if best < beta else _BEYOND
        self._table[mover, other] = depth, lowest, highest, step or first
        return best

    def _best_of(
        self, mover: Formation, other: Formation, steps: list[Step],
        depth: int, ply: int, alpha: float, beta: float,
    ) -> tuple[float, Step | None]:  # fmt: skip
        calm = other.nearest > self._last_step
        best, chosen = -_BEYOND, None
        for number, step in enumerate(steps):
            quiet = not step[2] & other.mask
            if number >= _LATE and calm and quiet:
                if depth == 1 and number >= _VERY_LATE and not mover.mask & other.reach:
                    break
                if depth > 1:
                    glance = depth - (3 if number >= _VERY_LATE and depth > 3 else 2)
                    value = self._after(mover, other, step, glance, ply, alpha, alpha + _THIN)
                    if value <= alpha:
                        best = max(best, value)
                        continue
            value = self._after(mover, other, step, depth - 1, ply, alpha, beta)
            if value > best:
                best = value
            if value > alpha:
                alpha, chosen = value, step
            if value >= beta:
                if quiet:
                    self._killers[ply] = step[1], step[2]
                break
        return best, chosen

    def _ordered(
        self, mover: Formation, other: Formation, first: Step | None, ply: int
    ) -> list[Step]:
        """Puts first the best step of an earlier visit, then captures and the killer step."""
        ghost, target = self._killers[ply]
        early, late = [first] if first else [], []
        for step in mover.steps():
            if step is first:
                continue
            if step[2] & other.mask or (step[2] == target and step[1] == ghost):
                early.append(step)
            else:
                late.append(step)
        return early + late
