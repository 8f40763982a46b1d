"""Each ghost's letter. It comes from the starting square, and so says nothing of the kind."""

from collections.abc import Iterable, Iterator, Mapping

from engine.games.game import Action
from engine.games.geister.board import OUT, STARTING_SQUARES, Square

LETTERS = ("ABCDEFGH", "STUVWXYZ")
"""The letters of each seat's ghosts, in the order of its starting squares."""

LetteredMove = tuple[str, Square, Square, str | None]
"""Who moved, from where, to where, and whom they captured."""

_AT_THE_START = {
    square: letter
    for squares, letters in zip(STARTING_SQUARES, LETTERS, strict=True)
    for square, letter in zip(squares, letters, strict=True)
}


def letters_after(
    moves: Iterable[Action], start: Mapping[Square, str] = _AT_THE_START
) -> dict[Square, str]:
    """The letter on each square after these moves. It follows from public moves alone."""
    letters = dict(start)
    for move in moves:
        origin, target = move[:2], move[2:]  # Every view runs this, and `Move.of` is slower.
        if target != OUT and origin in letters:
            letters[target] = letters.pop(origin)
    return dict(sorted(letters.items()))


def lettered(moves: Iterable[Action]) -> Iterator[LetteredMove]:
    """Follows the letters through a game's moves."""
    letters = dict(_AT_THE_START)
    for move in moves:
        origin, target = move[:2], move[2:]
        captured, letters[target] = letters.get(target), letters.pop(origin)
        yield letters[target], origin, target, captured


def captures(moves: Iterable[Action]) -> dict[int, str]:
    """Maps the number of each capturing move, counted from 1, to the captured ghost's letter."""
    return {step: lost for step, (_, _, _, lost) in enumerate(lettered(moves), 1) if lost}
