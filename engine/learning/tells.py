"""What the conduct of the ghosts told the computer, which reads it as an opponent would."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.games.game import Seat
from engine.games.geister.board import Move, Square
from engine.games.geister.letters import LETTERS
from engine.games.geister.state import Kind
from engine.games.geister.view import View
from engine.learning.deeds import Deed
from engine.learning.hindsight import Hindsight

Readings = Sequence[Mapping[Square, float]]
"""For each position in which the game went on, the chance that the ghost on a square is good."""

SURE = 0.6
"""From this chance on, the computer would guess a kind."""
_LEAST_SHIFT = 0.05
"""A move gave a ghost away only if it made the true kind at least this much likelier."""
_STRIKING = {Deed.CAPTURED, Deed.ARRIVED, Deed.APPROACHED, Deed.FLED, Deed.RAN, Deed.STAYED}
"""A person would notice these too, so as giveaways they go before the other deeds."""
_MOST_BLUFFS = 3
_BLUFFS = {Kind.GOOD: {Deed.APPROACHED, Deed.STAYED, Deed.WAITED}, Kind.BAD: {Deed.FLED, Deed.RAN}}
"""For each kind, the deeds that one would expect of the other."""


class Guess(NamedTuple):
    letter: str
    kind: Kind
    right: float
    """The chance that the computer gave the true kind, when it last saw the ghost in play."""


class Tell(NamedTuple):
    """What one ghost did in one move."""

    moves_played: int
    move: Move
    square: Square
    letter: str
    kind: Kind
    deed: Deed
    before: float
    after: float
    """The chance that the computer gave the true kind."""

    @property
    def shift(self) -> float:
        return self.after - self.before


class Readability(NamedTuple):
    guesses: tuple[Guess, ...]
    giveaway: Tell | None
    view: View
    """The position before the giveaway, or else the last one."""


class Disclosure(NamedTuple):
    kinds: dict[str, Kind]
    """What the opponent's ghosts were, by letter."""
    bluffs: tuple[Tell, ...]
    """There is at most one for each ghost. The one that misled the computer most comes first."""
    view: View
    """The position before the first of them, or else the last one, with every kind shown."""


def readability(past: Hindsight, readings: Readings) -> Readability:
    last_seen = {
        letter: reading[square]
        for board, reading in zip(past.boards, readings, strict=False)
        for square, letter in board.items()
    }
    guesses = tuple(
        Guess(letter, past.kinds[letter], _chance_of(past.kinds[letter], last_seen[letter]))
        for letter in LETTERS[past.seat]
    )
    seen_through = {guess.letter for guess in guesses if guess.right >= SURE}
    telling = (
        tell
        for tell in _tells(past, readings, past.seat)
        if tell.letter in seen_through and tell.after >= SURE and tell.shift >= _LEAST_SHIFT
    )
    giveaway = max(telling, key=lambda tell: (tell.deed in _STRIKING, tell.shift), default=None)
    played = giveaway.moves_played if giveaway else len(readings) - 1
    return Readability(guesses, giveaway, past.view_after(played))


def disclosure(past: Hindsight, readings: Readings) -> Disclosure | None:
    """Tells what the opponent's ghosts were, if the viewer's last view shows them all."""
    if not all(ghost.kind for ghost in past.view.ghosts):
        return None
    opponent = 1 - past.seat
    kinds = {letter: past.kinds[letter] for letter in LETTERS[opponent]}
    best: dict[str, Tell] = {}
    for tell in sorted(_tells(past, readings, opponent), key=lambda tell: tell.shift):
        if tell.deed in _BLUFFS[tell.kind]:
            best.setdefault(tell.letter, tell)
    bluffs = tuple(best.values())[:_MOST_BLUFFS]
    view = past.view_after(bluffs[0].moves_played, disclosed=True) if bluffs else past.view
    return Disclosure(kinds, bluffs, view)


def _tells(past: Hindsight, readings: Readings, seat: Seat) -> Iterator[Tell]:
    for played in range(seat, len(readings) - 1, 2):
        move = Move.of(past.history[played])
        for square, deed in past.deeds_in(played).items():
            letter = past.boards[played][square]
            kind, then = past.kinds[letter], move.target if square == move.origin else square
            before = _chance_of(kind, readings[played][square])
            after = _chance_of(kind, readings[played + 1][then])
            yield Tell(played, move, square, letter, kind, deed, before, after)


def _chance_of(kind: Kind, good: float) -> float:
    return good if kind is Kind.GOOD else 1 - good
