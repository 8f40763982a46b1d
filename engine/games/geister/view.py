"""What one viewer may know of a game of Geister."""

from collections.abc import Container
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from engine.games.game import GameView, Seat
from engine.games.geister.board import Move, Square
from engine.games.geister.letters import letters_after
from engine.games.geister.state import Ending, ExitRule, Kind, State

_letters_after = lru_cache(maxsize=16)(letters_after)
"""It goes through the whole game, and one request makes several views of the same position."""


class Ghost(NamedTuple):
    square: Square
    seat: Seat
    kind: Kind | None
    """This is None if the viewer may not know the ghost's kind."""


@dataclass(frozen=True)
class View(GameView):
    seat: Seat | None
    """The viewer; None for a spectator."""
    exit_rule: ExitRule
    limit: int
    ghosts: tuple[Ghost, ...]
    """They are sorted by square, so that the order tells nothing."""
    graveyards: tuple[tuple[Kind, ...], ...]
    """What each seat has lost, in the order of capture."""
    arranging: bool
    on_turn: tuple[Seat, ...]
    moves_played: int
    last_move: Move | None
    last_capture: Kind | None
    escaped: Square | None
    """The exit where a ghost has escaped. It is still listed there, as good."""
    letters: dict[Square, str] = field(default_factory=dict)
    """The letter of the ghost on each square."""
    previous_capture: Kind | None = None
    """What the move before the last one captured."""

    def kinds_of(self, seat: Seat) -> dict[Square, Kind | None]:
        return {ghost.square: ghost.kind for ghost in self.ghosts if ghost.seat == seat}

    def letters_of(self, seat: Seat) -> list[str]:
        return [self.letters[ghost.square] for ghost in self.ghosts if ghost.seat == seat]

    def square_of(self, letter: str) -> Square | None:
        """Finds the ghost with this letter. Gives None once it has been captured."""
        return next((square for square, one in self.letters.items() if one == letter), None)


def view_of(state: State, viewer: Seat | None, *, disclosed: bool) -> View:
    last_move = Move.of(state.moves[-1]) if state.moves else None
    escaped = None
    if last_move and state.outcome and state.outcome.ending == Ending.ESCAPE:
        stepped_off = state.options.exit is ExitRule.CLASSIC
        escaped = last_move.origin if stepped_off else last_move.target
    ghosts = (
        Ghost(square, seat, kind if disclosed or seat == viewer or square == escaped else None)
        for seat, side in enumerate(state.sides)
        for square, kind in side.ghosts.items()
    )
    earlier, latest = _letters_after(state.moves[:-2]), state.moves[-2:]
    return View(
        seat=viewer,
        exit_rule=state.options.exit,
        limit=state.options.limit,
        ghosts=tuple(sorted(ghosts)),
        letters=letters_after(latest, earlier),
        graveyards=tuple(side.graveyard for side in state.sides),
        arranging=state.arranging,
        on_turn=state.on_turn,
        moves_played=len(state.moves),
        last_move=last_move,
        last_capture=state.last_capture,
        escaped=escaped,
        previous_capture=_previous_capture(state, occupied=earlier),
    )


def _previous_capture(state: State, occupied: Container[Square]) -> Kind | None:
    """Tells what the move before the last captured. `occupied` held the ghosts before it."""
    lost = state.sides[(len(state.moves) - 1) % 2].graveyard
    captured = lost and len(state.moves) > 1 and Move.of(state.moves[-2]).target in occupied
    return lost[-1] if captured else None
