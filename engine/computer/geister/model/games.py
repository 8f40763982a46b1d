"""The rules of Geister for many games at once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np

from engine.computer.geister.model.geometry import (
    AROUND,
    BIT,
    FORWARD,
    GHOSTS,
    GONE,
    GUARD_TIMES,
    START,
    TARGETS,
    TO_EXIT,
    TURNED,
    WAYS,
    WING,
    Flags,
    Floats,
    Integers,
    at,
    namespace,
)
from engine.games.geister.state import GHOSTS_OF_A_KIND

MOVER, WAITER = 0, 1


class Tell(IntEnum):
    """A way in which a ghost has behaved. Anybody can count these, and they hint at its kind."""

    MOVED = 0
    OPENED = auto()
    """Moved before its side had lost a ghost."""
    FOLLOWED = auto()
    """Moved after its side had lost two bad ghosts."""
    ADVANCED = auto()
    APPROACHED = auto()
    """Stepped next to an enemy, with no friend at hand to capture back."""
    LURED = auto()
    """Stepped next to an enemy, with a friend at hand to capture back."""
    STAYED = auto()
    """Was left where an enemy could capture it."""
    DARED = auto()
    """Was open to capture when its side had one bad ghost left."""
    RISKED = auto()
    """Was open to capture when its side had one good ghost left."""
    FLED = auto()
    CAPTURED = auto()
    RAN = auto()
    """Headed for an exit that no guard could reach in time."""
    DAWDLED = auto()
    """Could have headed for an exit that no guard could reach in time, and did not."""
    DECLINED = auto()
    """Could have won at once if it were good."""
    UNMASKED = auto()
    """Entered an exit under the arrow rule, and the game went on."""


class Results(NamedTuple):
    over: Flags
    score: Floats
    """1 if the side that has just moved has won, -1 if it has lost, and otherwise 0."""


@dataclass
class Games:
    """Arrays are indexed by game, then by side with the mover first, then by ghost."""

    cells: Integers
    good: Flags
    tells: Floats
    suspicion: Floats
    """The chance that a ghost is good, as its enemy last judged it."""
    arrow: Integers
    """1 under the arrow rule and 0 under the classic one."""
    played: Integers
    limit: Integers

    @classmethod
    def start(cls, good: Flags, arrow: Integers, limit: Integers) -> "Games":
        return cls(
            cells=np.tile(START, (len(good), 2, 1)),
            good=good,
            tells=np.zeros((*good.shape, len(Tell)), np.float32),
            suspicion=np.full(good.shape, 0.5, np.float32),
            arrow=arrow,
            played=np.zeros_like(limit),
            limit=limit,
        )

    @classmethod
    def joined(cls, parts: Sequence["Games"]) -> "Games":
        return cls(*map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True)))

    def __len__(self) -> int:
        return len(self.cells)

    def __getitem__(self, index: slice | Integers | Flags) -> "Games":
        return Games(*(array[index] for array in vars(self).values()))

    def turned(self) -> "Games":
        """The same games with the other side on turn. They share their arrays with these."""
        return Games(
            *(array[:, ::-1] if array.ndim > 1 else array for array in vars(self).values())
        )

    def lost(self, side: int) -> tuple[Integers, Integers]:
        """How many good and how many bad ghosts a side has lost."""
        gone, good = self.cells[:, side] == GONE, self.good[:, side]
        return (gone & good).sum(1), (gone & ~good).sum(1)

    def masks(self) -> tuple[Integers, Integers]:
        """The mover's cells and its enemy's as bits, both as the mover counts them."""
        own, enemy = self.cells[:, MOVER], at(TURNED, self.cells[:, WAITER])
        return at(BIT, own).sum(1), at(BIT, enemy).sum(1)

    def guard_times(self, side: int) -> Integers:
        """For each of that side's exits, how soon its enemy can guard it."""
        rows = self.cells[:, 1 - side].T.copy() + (GONE + 1) * self.arrow
        times: Integers = at(GUARD_TIMES.reshape(-1, 2), rows).min(0)
        return times

    def head_starts(self, side: int) -> Integers:
        """Each ghost's lead over the guards of its nearer exit. On turn, a lead of 1 is enough."""
        cells, times = self.cells[:, side], self.guard_times(side)
        guard: Integers = namespace(cells).where(at(WING, cells), times[:, 1:], times[:, :1])
        return guard - at(TO_EXIT, cells)

    def steps(self) -> Flags:
        """By ghost and way, the legal moves that stay on the board."""
        targets = at(BIT, at(TARGETS, self.cells[:, MOVER]))
        steps: Flags = targets & ~self.masks()[0][:, None, None] != 0
        return steps

    def moves(self) -> tuple[Flags, Flags]:
        """By ghost and way: which moves are legal, and which of them are sure to be an escape."""
        cells, good = self.cells[:, MOVER], self.good[:, MOVER, :, None]
        own, enemy = (mask[:, None, None] for mask in self.masks())
        targets = at(TARGETS, cells)
        bits = at(BIT, targets)
        entering = (at(TO_EXIT, targets) == 0) & (bits & ~(own | enemy) != 0)
        leaving = (at(TO_EXIT, cells) == 0)[..., None] & (np.arange(len(WAYS)) == FORWARD)
        escapes = good & (leaving | entering & (self.arrow[:, None, None] == 1))
        return self.steps() | escapes, escapes

    def play(self, moves: Integers) -> tuple["Games", Results]:
        """The games after one legal move each. Those that are over must not be played on."""
        xp, each = namespace(moves), np.arange(len(self))
        ghosts, ways = divmod(moves, len(WAYS))
        targets = at(TARGETS, self.cells[each, MOVER, ghosts])[each, ways]
        own, enemy = self.cells[:, MOVER], self.cells[:, WAITER]
        own = xp.where(ghosts[:, None] == np.arange(GHOSTS), targets[:, None], own)
        enemy = xp.where(enemy == at(TURNED, targets)[:, None], GONE, enemy)
        tells = self.tells[:, MOVER] + self.conduct(ghosts, targets)
        after = replace(
            self.turned(),
            cells=xp.stack([enemy, own], 1),
            tells=xp.stack([self.tells[:, WAITER], tells], 1),
            played=self.played + 1,
        )
        good_lost, bad_lost = after.lost(MOVER)
        arrived = (at(TO_EXIT, targets) == 0) & (self.arrow == 1) & self.good[each, MOVER, ghosts]
        won = (good_lost == GHOSTS_OF_A_KIND) | arrived | (targets == GONE)
        score = xp.where(bad_lost == GHOSTS_OF_A_KIND, -1, won).astype(np.float32)
        return after, Results((score != 0) | (after.played >= after.limit), score)

    def conduct(self, ghosts: Integers, targets: Integers) -> Floats:
        """The tells that a move adds to the mover's ghosts. They depend on nothing hidden."""
        xp, cells, arrow = namespace(ghosts), self.cells[:, MOVER], self.arrow[:, None]
        own, enemy = (mask[:, None] for mask in self.masks())
        good_lost, bad_lost = (lost[:, None] for lost in self.lost(MOVER))
        moved, target = ghosts[:, None] == np.arange(GHOSTS), targets[:, None]
        capturing = at(BIT, target) & enemy != 0
        attacked = at(AROUND, cells) & enemy != 0
        exposed = at(AROUND, xp.where(moved, target, cells)) & enemy & ~at(BIT, target) != 0
        approached = moved & exposed & ~capturing
        backed = at(AROUND, target) & own & ~at(BIT, cells) != 0
        steps = at(TO_EXIT, cells)
        advanced = moved & (at(TO_EXIT, target) < steps)
        corner = xp.where(at(WING, cells), BIT[35], BIT[30])
        exit_free = corner & (own | enemy) & ~at(BIT, cells) == 0
        ahead = (self.head_starts(MOVER) > 0) & exit_free
        tells = {
            Tell.MOVED: moved,
            Tell.OPENED: moved & (good_lost + bad_lost == 0),
            Tell.FOLLOWED: moved & (bad_lost >= 2),
            Tell.ADVANCED: advanced,
            Tell.APPROACHED: approached & ~backed,
            Tell.LURED: approached & backed,
            Tell.STAYED: exposed & ~moved,
            Tell.DARED: exposed & (bad_lost == GHOSTS_OF_A_KIND - 1),
            Tell.RISKED: exposed & (good_lost == GHOSTS_OF_A_KIND - 1),
            Tell.FLED: attacked & ~exposed & moved & ~capturing,
            Tell.CAPTURED: moved & capturing,
            Tell.RAN: ahead & advanced,
            Tell.DAWDLED: ahead & ~advanced & ~capturing,
            Tell.DECLINED: (steps == arrow) & exit_free,
            Tell.UNMASKED: moved & (at(TO_EXIT, target) == 0) & (arrow == 1),
        }
        counts: Floats = xp.stack([tells[tell] for tell in Tell], 2, dtype=np.float32)
        return counts
