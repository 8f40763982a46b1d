"""Reads moves and squares as people type them."""

import re
import unicodedata

from engine.games.game import Action
from engine.games.geister.arranging import setup_action
from engine.games.geister.board import OUT, SQUARES, Direction, Move, Square, neighbour
from engine.games.geister.state import GHOSTS_OF_A_KIND, Reason
from engine.games.geister.view import View
from engine.refusal import Refusal

_DIRECTIONS = {
    word: direction
    for direction, words in {
        Direction.UP: "up forward auf hoch oben vor 上 前 ↑ ⬆",
        Direction.DOWN: "down back ab runter unten zurück 下 後 ↓ ⬇",
        Direction.LEFT: "left links 左 ← ⬅",
        Direction.RIGHT: "right rechts 右 → ➡",
    }.items()
    for word in words.split()
}
_LEAVING = {OUT, "exit", "off", "hinaus", "raus", "脱出"}
_LINKS = {"to", "x", "and", "nach", "und", "から", "へ", "と"}

# Japanese input turns the keys A and E into kana, and leaves the other four files as letters.
_KANA_FILES = str.maketrans("あえ", "ae")

# Arrows that point back or aslant mean nothing here. They are kept as tokens, so that `b2<-b3`
# is refused rather than read as `b2b3`.
_ARROWS = "↑⬆↓⬇←⬅→➡" + "<⇐⇦⟵↔⇔⟷↖↗↘↙"

# Whatever is neither a square, a word nor an arrow only separates. Japanese input types the
# long-vowel mark for a dash, and Unicode counts that as a letter.
_TOKEN = re.compile(rf"[a-z]\d+|\d+|(?:(?![a-z]\d)[^\W\d_ー])+|[{_ARROWS}]")

# A letter that stands alone at the start names a ghost, even an X, which elsewhere links squares.
_LETTER = re.compile(r"\W*([a-hs-z])(?![a-z]|\W*\d)")


def read_move(text: str, view: View) -> Action:
    """Returns the move that `text` names, by its ghost's square or letter.

    Directions are as the viewer, who has to be a player, sees the board.
    """
    seat, plain = view.seat, _plain(text)
    assert seat is not None
    if found := _LETTER.match(plain):
        plain = f"{_own_square(found[1].upper(), view)} {plain[found.end() :]}"
    match _tokens(plain):
        case [origin, word] | [origin, "→" | "➡", word] if word in _LEAVING:
            return str(Move(_square(origin, Reason.UNREADABLE_MOVE), OUT))
        case [origin, word] if word in _DIRECTIONS:
            origin = _square(origin, Reason.UNREADABLE_MOVE)
            target = neighbour(origin, _DIRECTIONS[word], seat)
            if target is None:
                raise Refusal(Reason.OFF_THE_BOARD, square=origin)
            return str(Move(origin, target))
        case [origin, target] | [origin, "→" | "➡", target]:
            return "".join(_square(token, Reason.UNREADABLE_MOVE) for token in (origin, target))
    raise Refusal(Reason.UNREADABLE_MOVE)


def read_setup(text: str) -> Action:
    """Returns the set-up whose four good squares `text` names, in any order."""
    tokens = [token for token in _tokens(_plain(text)) if token not in _ARROWS]
    squares = [_square(token, Reason.UNREADABLE_SQUARES) for token in tokens]
    if len(set(squares)) != GHOSTS_OF_A_KIND:
        raise Refusal(Reason.NOT_FOUR_GOOD, count=len(set(squares)))
    if len(squares) != GHOSTS_OF_A_KIND:
        raise Refusal(Reason.UNREADABLE_SQUARES)
    return setup_action(squares)


def _plain(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).casefold().translate(_KANA_FILES)
    return plain.lstrip("< ")  # An opening bracket, as in `<b2b3>`, is no arrow.


def _own_square(letter: str, view: View) -> Square:
    square = view.square_of(letter)
    if square is None or square not in view.kinds_of(view.seat or 0):
        raise Refusal(Reason.NO_SUCH_GHOST, letter=letter)
    return square


def _tokens(plain: str) -> list[str]:
    return [token for token in _TOKEN.findall(plain) if token not in _LINKS]


def _square(token: str, otherwise: Reason) -> Square:
    if token in SQUARES:
        return token
    if re.fullmatch(r"[a-z][0-9]{1,2}", token):
        raise Refusal(Reason.NO_SUCH_SQUARE, square=token)
    raise Refusal(otherwise)
