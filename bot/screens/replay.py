"""A finished game: step by step, as an animation, and as a text record."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.art.animation import gif
from bot.locales import Translator
from bot.screens import board, words
from bot.screens.button_id import Verb, in_reply
from bot.screens.games import PRESENTERS
from bot.screens.screen import Attachment, Button, Screen, lines, small
from engine.games.game import GameView
from engine.tables.view import TableView

GIF, RECORD = "gif", "record"


def step(
    table: TableView, views: Sequence[GameView], index: int, medium: board.Medium, t: Translator
) -> Screen:
    last = len(views) - 1
    index = min(index, last)
    text = lines(
        t("**Replay**, step {index} of {last}", index=index, last=last),
        *PRESENTERS[table.game].story(views[index], t),
        _result(table, t) if index == last else None,
        _players(table, t),
    )
    targets = {"first": 0, "back": max(index - 1, 0), "next": min(index + 1, last), "last": last}
    labels = t("First"), t("Back"), t("Next"), t("Last")
    steps = [
        Button(label, in_reply(table.id, Verb.REPLAY, name, to), enabled=to != index)
        for label, (name, to) in zip(labels, targets.items(), strict=True)
    ]
    files = [
        Button(t("GIF"), in_reply(table.id, Verb.REPLAY, GIF), "🎞️"),
        Button(t("Text record"), in_reply(table.id, Verb.REPLAY, RECORD), "📄"),
    ]
    screen = board.illustrated(text, table.game, views[index], medium, t)
    return screen.with_rows([steps, files])


def animation(table: TableView, views: Sequence[GameView], t: Translator) -> Screen:
    """Unlike any other screen, this takes long enough to need a thread."""
    presenter = PRESENTERS[table.game]
    end = presenter.position(views[-1], t).replace("\n", " ")
    alt = t("The whole game, step by step. At the end: {position}", position=end)
    file = Attachment(bytes, gif(map(presenter.draw, views)), alt, f"{table.game}.gif")
    return Screen(_caption(table, t), attachment=file)


def record(table: TableView, views: Sequence[GameView], t: Translator) -> Screen:
    presenter = PRESENTERS[table.game]
    marks = [presenter.mark(seat, t) for seat in range(len(table.players))]
    heading = [words.title(table, t), *presenter.options(table.options, t), ""]
    text = "\n".join(
        [*heading, *presenter.record(views, t), "", *words.result(table, marks, t), ""]
    )
    file = Attachment(str.encode, text, t("The game as text."), f"{table.game}.txt")
    return Screen(_caption(table, t), attachment=file)


def choice(table: TableView, t: Translator) -> str:
    """A game's line in the list that /replay offers, where mentions would not work."""
    players = [PRESENTERS[table.game].mark(seat, t) for seat in range(len(table.players))]
    if table.seat is not None:
        players[table.seat] = t("{side} (you)", side=players[table.seat])
    result, _ = words.result(table, players, t)
    when = f"{datetime.fromtimestamp(table.ended_at or 0, UTC):%Y-%m-%d %H:%M} UTC"
    return f"{words.title(table, t)} · {when} · {result}"[:100]


def _caption(table: TableView, t: Translator) -> str:
    own_secrets = table.seat is not None and table.rules.private_views and not table.disclosed
    warning = t("This shows your own ghosts, which nobody else has seen.") if own_secrets else None
    return lines(_result(table, t), warning, _players(table, t))


def _result(table: TableView, t: Translator) -> str:
    result, reason = words.result(table, words.names(table, t), t)
    return f"**{result}** · {reason}"


def _players(table: TableView, t: Translator) -> str:
    return small(f"{words.whereabouts(table, t)} · {words.roster(table, t)}")
