"""A game step by step and, once it is over, as an animation and as a text record."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from bot.art.animation import of_game
from bot.art.overlay import Overlay
from bot.locales import Translator
from bot.screens import board, names, results, words
from bot.screens.button_id import in_reply
from bot.screens.games import PRESENTERS
from bot.screens.presenter import Trace
from bot.screens.screen import Attachment, Button, Menu, MenuEntry, Screen, Style, lines
from engine.games.game import GameView
from engine.tables.view import TableView

GIF, RECORD = "gif", "record"
UNMARKED = "none"
_LONGEST_CHOICE = 100


def step(
    table: TableView,
    views: Sequence[GameView],
    index: int,
    piece: str | None,
    medium: board.Medium,
    t: Translator,
) -> Screen:
    """Shows one position of a replay, with the path of `piece`."""
    presenter, last = PRESENTERS[table.game], len(views) - 1
    index = min(index, last)
    view = views[index]
    trace = presenter.trace(table, view, piece, t)
    ended = table.over and index == last
    if table.over:
        heading = t("**Replay**, step {index} of {last}", index=index, last=last)
    else:
        heading = t("**History**, move {index} of {last}", index=index, last=last)
    text = lines(
        heading,
        *presenter.story(view, names.by_seat(table, t), t),
        results.summary(table, table.seat, t) if ended else None,
        trace.text if board.Medium.TEXT in medium else None,
        words.where_and_who(table, t) if index == 0 else None,
    )
    overlay = trace.overlay._replace(winners=table.winners if ended else ())
    screen = board.illustrated(text, table.game, view, overlay, medium, t)
    rows = [
        _steps(table, index, last, trace, t),
        [] if ended else _next_capture(table, index, trace, t),
        _files(table, t) if table.over else _guesses(table, index, trace),
    ]
    return replace(screen, rows=list(filter(None, rows)), menu=_menu(table, index, trace, t))


def piece_in(argument: str) -> str | None:
    """Reads the traced piece from a button's argument, where it follows what the button does."""
    return argument.partition(" ")[2] or None


def animation_job(table: TableView, views: Sequence[GameView]) -> Callable[[], bytes]:
    """Gives the work of drawing a game's GIF, for a worker.

    The job holds no screen or table: unpickling one would load discord.py and SQLAlchemy there.
    """
    return partial(of_game, PRESENTERS[table.game].draw, views, Overlay(winners=table.winners))


def animation(table: TableView, drawn: bytes, t: Translator) -> Screen:
    assert table.board
    end = PRESENTERS[table.game].position(table.board, t).replace("\n", " ")
    alt = t("The whole game, step by step. At the end: {position}", position=end)
    return Screen(_caption(table, t), attachment=Attachment(bytes, drawn, alt, f"{table.game}.gif"))


def record(table: TableView, views: Sequence[GameView], t: Translator) -> Screen:
    presenter, players = PRESENTERS[table.game], names.plain_by_seat(table, t)
    parts = [
        [words.title(table, t), _date(table)],
        [f"{presenter.colour(views[-1], seat, t)}: {name}" for seat, name in enumerate(players)],
        words.options(table, t),
        presenter.record(table, views, t),
        [
            results.headline(table, players, None, t),
            results.reason(table, players, None, t, names.plain),
        ],
    ]
    text = "\n\n".join("\n".join(part) for part in parts) + "\n"
    file = Attachment(str.encode, text, t("The game as text."), f"{table.game}.txt")
    return Screen(_caption(table, t), attachment=file)


def choice(table: TableView, t: Translator) -> str:
    """A game's line in the list that /replay offers."""
    players = names.plain_by_seat(table, t)
    others = names.opponents(table, players, t)
    who = others if table.seat is None else t("Against {opponent}", opponent=others)
    result = results.headline(table, players, table.seat, t)
    tail = f" · {_date(table)} · {words.title(table, t)}"
    return f"{who} · {result}"[: _LONGEST_CHOICE - len(tail)] + tail


def _step_id(table: TableView, name: str, to: int, piece: str | None) -> str:
    verb = "replay" if table.over else "history"
    return in_reply(table.id, verb, f"{name} {piece}" if piece else name, to)


def _steps(table: TableView, index: int, last: int, trace: Trace, t: Translator) -> list[Button]:
    targets = {"first": 0, "back": max(index - 1, 0), "next": min(index + 1, last), "last": last}
    labels = t("First"), t("Back"), t("Next"), t("Last")
    return [
        Button(label, _step_id(table, name, to, trace.piece), enabled=to != index)
        for label, (name, to) in zip(labels, targets.items(), strict=True)
    ]


def _next_capture(table: TableView, index: int, trace: Trace, t: Translator) -> list[Button]:
    """Gives the button that jumps to the next capture, or from the last one to the first."""
    captures = PRESENTERS[table.game].captures(table)
    if not captures:
        return []
    to = next((at for at in captures if at > index), captures[0])
    label = t("Next capture") if to > index else t("First capture")
    return [Button(label, _step_id(table, "capture", to, trace.piece), enabled=to != index)]


def _menu(table: TableView, index: int, trace: Trace, t: Translator) -> Menu | None:
    entries = tuple(
        MenuEntry(label, _step_id(table, "trace", index, piece), piece == trace.piece)
        for piece, label in trace.pieces.items()
    )
    return Menu(t("Show the path of a ghost"), entries) if entries else None


def _guesses(table: TableView, index: int, trace: Trace) -> list[Button]:
    """Gives a button for each mark. The one in force is blue, and a tap on it takes it off."""
    buttons = []
    for guess, label in trace.guesses.items():
        marked = table.marks.get(trace.piece or "") == guess
        argument = f"{UNMARKED if marked else guess} {trace.piece}"
        style = Style.BLUE if marked else Style.GREY
        buttons.append(Button(label, in_reply(table.id, "mark", argument, index), style=style))
    return buttons


def _files(table: TableView, t: Translator) -> list[Button]:
    return [
        Button(t("GIF"), in_reply(table.id, "replay", GIF), "🎞️"),
        Button(t("Text record"), in_reply(table.id, "replay", RECORD), "📄"),
    ]


def _date(table: TableView) -> str:
    return f"{datetime.fromtimestamp(table.ended_at or 0, UTC):%Y-%m-%d %H:%M} UTC"


def _caption(table: TableView, t: Translator) -> str:
    own_secrets = table.seat is not None and table.rules.private_views and not table.disclosed
    warning = t("This shows your own ghosts, which nobody else has seen.") if own_secrets else None
    return lines(results.summary(table, table.seat, t), warning, words.where_and_who(table, t))
