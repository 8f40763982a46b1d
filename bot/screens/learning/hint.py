"""A hint on the board.

What the solver has proved is told as a fact, and the computer's choice as its opinion.
"""

from bot.locales import Translator
from bot.screens import board, status
from bot.screens.board import Medium
from bot.screens.games import PRESENTERS
from bot.screens.learning.moves import named, reason, showing
from bot.screens.presenter import acting, picking
from bot.screens.screen import Screen, Style, lines
from engine.games.geister.view import View
from engine.learning import GAME
from engine.learning.advice import Advice, Finding
from engine.tables.view import TableView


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
