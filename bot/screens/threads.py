"""A table in a thread of its own, as its parent channel sees it."""

from collections.abc import Sequence

from bot.locales import Translator
from bot.screens import names, results, words
from bot.screens.button_id import Tag, in_reply, on_board
from bot.screens.screen import Button, Screen, Style, lines
from engine.tables.view import TableView

LONGEST_NAME = 100
_MOST_SEATS = 3


def offer(text: str, game: str, waiting: Sequence[TableView], t: Translator) -> Screen:
    """Offers a new table, and the open seats, to someone who has found none in the channel."""
    waiting = waiting[:_MOST_SEATS]
    joins = [
        Button(t("Join {number}", number=number), in_reply(table.id, "join"), style=Style.GREEN)
        for number, table in enumerate(waiting, 1)
    ]
    seats = (f"`{n}` {_who_plays(table, t)}" for n, table in enumerate(waiting, 1))
    text = lines(
        text,
        t("Tap **New table** to play in a thread beside it."),
        t("Or take an open seat:") if waiting else None,
        *seats,
    )
    new = Button(t("New table"), in_reply(0, "table", game), style=Style.BLUE)
    return Screen(text, [[new], *([one] for one in joins)])


def anchor(table: TableView, t: Translator) -> Screen:
    """The message from which the thread is opened. It stays as it is while the game is played."""
    if table.started:
        button = Button(words.board_label(table, t), on_board(table.id, "board", Tag.ANCHOR), "👻")
    else:
        button = Button(t("Join"), in_reply(table.id, "join", Tag.ANCHOR), style=Style.BLUE)
    return Screen(f"👻 {_who_plays(table, t)}", [[button]])


def name(table: TableView, t: Translator) -> str:
    return f"{_heading(table, t)}: {' – '.join(names.plain_by_seat(table, t))}"[:LONGEST_NAME]


def result(table: TableView, t: Translator) -> Screen:
    text = lines(results.summary(table, None, t), words.where_and_who(table, t))
    return Screen(text, [[Button(t("Replay"), on_board(table.id, "replay", Tag.RESULT), "⏪")]])


def _heading(table: TableView, t: Translator) -> str:
    if game := table.tournament:
        return t("Round {round}, board {board}", round=game.round, board=game.board)
    return words.title(table, t)


def _who_plays(table: TableView, t: Translator) -> str:
    return f"**{_heading(table, t)}:** {' – '.join(names.by_seat(table, t))}"
