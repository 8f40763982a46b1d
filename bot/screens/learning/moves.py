"""A move as hints, reviews and exercises tell it: its name, its reason, its odds and its arrow."""

from bot.art.overlay import Overlay
from bot.locales import Translator, phrase
from engine.games.geister.board import OUT, Direction, Move, neighbour
from engine.games.geister.view import View
from engine.learning.advice import Purpose
from engine.learning.analysis import Odds

_MOVES = {
    Direction.LEFT: phrase("{letter} left"),
    Direction.UP: phrase("{letter} up"),
    Direction.DOWN: phrase("{letter} down"),
    Direction.RIGHT: phrase("{letter} right"),
}
_PURPOSES = {
    Purpose.STOP: phrase("It stops {enemy} short of the exit."),
    Purpose.PROTECT: phrase("It takes {enemy}, which threatens a good ghost."),
    Purpose.CAPTURE: phrase("Taking {enemy} seems worth the risk."),
    Purpose.RESCUE: phrase("It gets a good ghost out of reach."),
    Purpose.BAIT: phrase("It offers a bad ghost as bait."),
    Purpose.DARE: phrase("A bluff: it could be your last bad ghost."),
    Purpose.THREATEN: phrase("It attacks, with a friend to capture back."),
    Purpose.SACRIFICE: phrase("It risks a good ghost, to hold on."),
    Purpose.RUN: phrase("A good ghost runs for the exit."),
    Purpose.FEINT: phrase("A bluff: a bad ghost acts like a good one."),
    Purpose.GUARD: phrase("It guards your corner."),
    Purpose.COVER: phrase("It backs up a ghost under attack."),
    Purpose.ADVANCE: phrase("It brings a good ghost forward."),
    Purpose.SCOUT: phrase("A bad ghost can gain ground cheaply."),
    Purpose.WAIT: phrase("It waits, and lets your opponent come."),
}


def showing(move: Move) -> Overlay:
    return Overlay(picked=move.origin, path=() if move.target == OUT else move)


def named(move: Move, view: View, t: Translator) -> str:
    """A move by its ghost's letter and its direction, as the buttons and `/move` take it."""
    letter, seat = view.letters[move.origin], view.seat or 0
    ways = (way for way in Direction if neighbour(move.origin, way, seat) == move.target)
    text = next((t(_MOVES[way], letter=letter) for way in ways), t("{letter} out", letter=letter))
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def reason(purpose: Purpose, move: Move, view: View, t: Translator) -> str:
    return t(_PURPOSES[purpose], enemy=view.letters.get(move.target))


def odds(move: str, chances: Odds, moves: int, t: Translator) -> str:
    """Tells how often a move can lose, counted as far as the enemy's move number `moves`."""
    if not chances.losing:
        return t("**{move}** puts the guess off.", move=move)
    return t.plural(
        "**{move}** can lose within {count} move in {losing} of {all} arrangements.",
        "**{move}** can lose within {count} moves in {losing} of {all} arrangements.",
        moves,
        move=move,
        losing=chances.losing,
        all=chances.arrangements,
    )
