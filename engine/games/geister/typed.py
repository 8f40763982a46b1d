"""Reads moves and squares as people type them."""

import re
import unicodedata

from engine.games.game import Action, Seat
from engine.games.geister.arranging import setup_action
from engine.games.geister.board import OUT, SQUARES, Direction, Move, Square, neighbour
from engine.games.geister.state import GHOSTS_OF_A_KIND, Reason
from engine.refusal import Refusal

_DIRECTIONS = {
    word: direction
    for direction, words in {
        Direction.UP: "up forward hoch oben vor 上 前 ↑ ⬆",
        Direction.DOWN: "down back runter unten zurück 下 後 ↓ ⬇",
        Direction.LEFT: "left links 左 ← ⬅",
        Direction.RIGHT: "right rechts 右 → ➡",
    }.items()
    for word in words.split()
}
_LEAVING = {OUT, "exit", "off", "raus", "脱出"}
_LINKS = {"to", "x", "and", "nach", "und", "から", "へ", "と"}

# Japanese input turns the keys A and E into kana, and leaves the other four files as letters.
_KANA_FILES = str.maketrans("あえ", "ae")

# Arrows that point back or aslant mean nothing here. They are kept as tokens, so that `b2<-b3`
# is refused rather than read as `b2b3`.
_ARROWS = "↑⬆↓⬇←⬅→➡" + "<⇐⇦⟵↔⇔⟷↖↗↘↙"

# Whatever is neither a square, a word nor an arrow only separates. Japanese input types the
# long-vowel mark for a dash, and Unicode counts that as a letter.
_TOKEN = re.compile(rf"[a-z]\d+|\d+|(?:(?![a-z]\d)[^\W\d_ー])+|[{_ARROWS}]")


def read_move(text: str, seat: Seat) -> Action:
    """The move that `text` names. Directions are as `seat` sees the board."""
    match _tokens(text):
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
    """The set-up whose four good squares `text` names, in any order."""
    tokens = [token for token in _tokens(text) if token not in _ARROWS]
    squares = [_square(token, Reason.UNREADABLE_SQUARES) for token in tokens]
    if len(set(squares)) != GHOSTS_OF_A_KIND:
        raise Refusal(Reason.NOT_FOUR_GOOD, count=len(set(squares)))
    if len(squares) != GHOSTS_OF_A_KIND:
        raise Refusal(Reason.UNREADABLE_SQUARES)
    return setup_action(squares)


def _tokens(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).casefold().translate(_KANA_FILES)
    plain = plain.lstrip("< ")  # An opening bracket, as in `<b2b3>`, is no arrow.
    return [token for token in _TOKEN.findall(plain) if token not in _LINKS]


def _square(token: str, otherwise: Reason) -> Square:
    if token in SQUARES:
        return token
    if re.fullmatch(r"[a-z][0-9]{1,2}", token):
        raise Refusal(Reason.NO_SUCH_SQUARE, square=token)
    raise Refusal(otherwise)
