"""Replays the public history, and notes what each ghost's conduct may tell about its kind."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from engine.computer.geister.grid import (
    AROUND,
    CELLS,
    EXITS,
    GUARD_TIMES,
    LAST_STEP,
    TO_EXIT,
    Cell,
    distance,
    mask_of,
)
from engine.games.game import Action, Seat
from engine.games.geister.board import STARTING_SQUARES, Move
from engine.games.geister.state import GHOSTS_OF_A_KIND, ExitRule, Kind
from engine.games.geister.view import View


class Tell(Enum):
    APPROACHED = auto()
    """Stepped next to an enemy."""
    LURED = auto()
    """Did so with a friend at hand to capture back."""
    DARED = auto()
    """Did so when its side had one bad ghost left, so that any capture was a gamble."""
    STAYED = auto()
    """Was left where an enemy could capture it."""
    FLED = auto()
    CAPTURED_SAFELY = auto()
    ADVANCED = auto()
    """Counts the steps towards an exit, less those away from it."""
    INVADED = auto()
    """Has been in the enemy's half."""
    RAN = auto()
    """Headed for an exit that no guard could reach in time."""
    DAWDLED = auto()
    """Could have done that, and did not."""
    DECLINED = auto()
    """Could have won at once if it were good."""
    UNMASKED = auto()
    """Entered an exit under the arrow rule, and the game went on."""


Tells = Counter[Tell]

_OPENING = 24
"""In single moves."""


class Replay:
    """Both sides' ghosts, followed from their starting squares."""

    def __init__(self, view: View, history: Sequence[Action]) -> None:
        self.ghosts = [{CELLS[square]: Tells() for square in side} for side in STARTING_SQUARES]
        self.graveyards: list[list[Tells]] = [[], []]
        self.quiet = 0
        """Single moves since the latest capture."""
        self.seen: Counter[tuple[Seat, int]] = Counter()
        """How often each seat has moved into each mask of cells since then."""
        self.retreats = [0, 0]
        """How often each seat has stepped back in the opening, with nobody near."""
        self._view = view
        for number, move in enumerate(map(Move.of, history)):
            seat, origin, target = number % 2, CELLS[move.origin], CELLS[move.target]
            # A composed position has moves that do not follow from the opening.
            if origin not in self.ghosts[seat]:
                break
            if number < _OPENING and not AROUND[origin] & mask_of(self.ghosts[1 - seat]):
                self.retreats[seat] += TO_EXIT[seat][target] > TO_EXIT[seat][origin]
            self._note_contact(seat, origin, target)
            self._note_progress(seat, origin, target)
            self._note_runs(seat, origin, target)
            self._move(seat, origin, target)

    def _note_contact(self, seat: Seat, origin: Cell, target: Cell) -> None:
        own, enemies = self.ghosts[seat], mask_of(self.ghosts[1 - seat])
        exposed = bool(AROUND[target] & enemies)
        lost = self._view.graveyards[seat][: len(self.graveyards[seat])]
        if enemies >> target & 1:
            own[origin][Tell.CAPTURED_SAFELY] += not exposed
        elif lost.count(Kind.BAD) == GHOSTS_OF_A_KIND - 1:
            own[origin][Tell.DARED] += exposed
        elif not exposed and AROUND[origin] & enemies:
            own[origin][Tell.FLED] += 1
        else:
            backed = AROUND[target] & mask_of(own) & ~(1 << origin)
            own[origin][Tell.LURED if backed else Tell.APPROACHED] += exposed
            for cell, tells in own.items():
                if cell != origin and AROUND[cell] & enemies:
                    tells[Tell.STAYED] += 1

    def _note_progress(self, seat: Seat, origin: Cell, target: Cell) -> None:
        tells = self.ghosts[seat][origin]
        tells[Tell.ADVANCED] += TO_EXIT[seat][origin] - TO_EXIT[seat][target]
        if target // (len(CELLS) // 2) != seat:
            tells[Tell.INVADED] = 1
        if target in EXITS[seat] and self._view.exit_rule is ExitRule.ARROW:
            tells[Tell.UNMASKED] = 1

    def _note_runs(self, seat: Seat, origin: Cell, target: Cell) -> None:
        own, enemies, rule = self.ghosts[seat], self.ghosts[1 - seat], self._view.exit_rule
        for corner in EXITS[seat]:
            guard = min(map(GUARD_TIMES[corner, rule].__getitem__, enemies), default=0)
            for cell, tells in own.items():
                steps = TO_EXIT[seat][cell]
                if steps >= guard or steps < distance(cell, corner) or (steps and corner in own):
                    continue
                if steps == LAST_STEP[rule]:
                    tells[Tell.DECLINED] = 1
                elif cell == origin and distance(target, corner) < steps:
                    tells[Tell.RAN] += 1
                elif target not in enemies:
                    tells[Tell.DAWDLED] += 1

    def _move(self, seat: Seat, origin: Cell, target: Cell) -> None:
        self.ghosts[seat][target] = self.ghosts[seat].pop(origin)
        self.quiet += 1
        if target in self.ghosts[1 - seat]:
            self.graveyards[1 - seat].append(self.ghosts[1 - seat].pop(target))
            self.quiet = 0
            self.seen.clear()
        self.seen[seat, mask_of(self.ghosts[seat])] += 1
