"""Each ghost's letter. It comes from the starting square, and so says nothing of the kind."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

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
    """Gives the letter on each square after these moves. It follows from public moves alone."""
    letters = dict(start)
    for move in moves:
        origin, target = move[:2], move[2:]  # Every view runs this, and `Move.of` is slower.
        if target != OUT and origin in letters:
            letters[target] = letters.pop(origin)
    return dict(sorted(letters.items()))


@lru_cache(maxsize=8)  # One screen asks several times, and both players' pages ask the same.
def lettered(history: tuple[object, ...]) -> tuple[LetteredMove, ...]:
    """Follows the letters through a game's moves."""
    letters, moves = dict(_AT_THE_START), []
    for move in map(str, history):
        origin, target = move[:2], move[2:]
        captured, letters[target] = letters.get(target), letters.pop(origin)
        moves.append((letters[target], origin, target, captured))
    return tuple(moves)


def captures(history: tuple[object, ...]) -> dict[int, str]:
    """Maps the number of each capturing move, counted from 1, to the captured ghost's letter."""
    return {step: lost for step, (_, _, _, lost) in enumerate(lettered(history), 1) if lost}
