"""A hint on the board, and the words for a move and its reason, which reviews use too.

What the solver has proved is told as a fact, and the computer's choice as its opinion.
"""

from bot.art.overlay import Overlay
from bot.locales import Translator, phrase
from bot.screens import board, status
from bot.screens.board import Medium
from bot.screens.games import PRESENTERS
from bot.screens.presenter import acting, picking
from bot.screens.screen import Screen, Style, lines
from engine.games.geister.board import OUT, Direction, Move, neighbour
from engine.games.geister.view import View
from engine.learning import GAME
from engine.learning.advice import Advice, Finding, Purpose
from engine.learning.analysis import Odds
from engine.tables.view import TableView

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


def on_board(table: TableView, advice: Advice, t: Translator, *, ephemeral: bool) -> Screen:
    """The player's board with the ghost picked, so that one more tap makes the move."""
    view, move = table.board, advice.move
    assert isinstance(view, View)
    assert table.viewer
    above, _, _task = status.in_play(table, view, None, t).rpartition("\n")
    text = lines(above, f"💡 {_told(advice, view, t)}")
    marks = PRESENTERS[GAME].overlay(table, view, None).marks
    overlay, medium = showing(move)._replace(marks=marks), Medium.of(table.viewer.text_board)
    hinted = {acting(table, str(move)), picking(table, str(move))}
    rows = [
        [one._replace(style=Style.BLUE) if one.custom_id in hinted else one for one in row]
        for row in board.own(table, move.origin, ephemeral=ephemeral).rows
    ]
    return board.illustrated(text, GAME, view, overlay, medium, t).with_rows(rows)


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


def _told(advice: Advice, view: View, t: Translator) -> str:
    move = named(advice.move, view, t)
    if advice.finding is Finding.WIN:
        return t.plural(
            "**{move}** wins in {count} move, whatever the hidden ghosts are.",
            "**{move}** wins in {count} moves, whatever the hidden ghosts are.",
            advice.moves,
            move=move,
        )
    if advice.finding is Finding.DANGER:
        opening = t("Some moves can lose. I would play **{move}**.", move=move)
    elif advice.finding is Finding.GUESS:
        opening = t("You have to take a risk. I would play **{move}**.", move=move)
    else:
        opening = t("I would play **{move}**.", move=move)
    return f"{opening} {reason(advice.purpose, advice.move, view, t)}"
