"""A game's boards: the channel's, and each player's private one."""

from collections.abc import Collection
from enum import Flag, auto

from bot.locales import Translator
from bot.screens import lobby, words
from bot.screens.button_id import Verb, on_board
from bot.screens.games import PRESENTERS
from bot.screens.screen import (
    Attachment,
    Button,
    Rows,
    Screen,
    Style,
    lines,
    mention,
    relative_time,
    small,
)
from engine.commands import Closure
from engine.view import TableView


class Medium(Flag):
    PICTURE = auto()
    TEXT = auto()

    @classmethod
    def of(cls, *text_boards: bool) -> "Medium":
        """What serves everyone who looks at one board, given whether each prefers text."""
        medium = cls(0)
        for text_board in text_boards:
            medium |= cls.TEXT if text_board else cls.PICTURE
        return medium or cls.PICTURE


def public(
    table: TableView, medium: Medium, t: Translator, closed_dms: Collection[int] = ()
) -> Screen:
    """The channel's one message: the lobby card, then the spectator's board, then the result."""
    assert table.seat is None
    if not table.started:
        return lobby.closed(table, t) if table.over else lobby.card(table, t)
    note = None
    if closed_dms and not table.over:
        who = t(" and ").join(map(mention, closed_dms))
        note = t("I cannot send a DM to {who}. Tap **My board** to play right here.", who=who)
    screen = _board(table, words.title(table, t), note, medium, t)
    return screen.with_rows(_after_game(table, t) if table.over else _public_rows(table, t))


def private(
    table: TableView,
    medium: Medium,
    t: Translator,
    picked: str | None = None,
    *,
    hurry: bool = False,
) -> Screen:
    """All that a player needs, as a DM or an ephemeral message."""
    if not (table.started and table.rules.private_views):
        return lobby.closed(table, t)
    screen = _board(table, words.whereabouts(table, t), None, medium, t)
    if hurry and table.deadline and not table.overdue:
        when = relative_time(table.deadline)
        screen = screen.headed(t("⏰ **Your turn ends {when}.**", when=when))
    return screen.with_rows(private_rows(table, picked, t))


def private_rows(table: TableView, picked: str | None, t: Translator) -> Rows:
    if table.over:
        return _after_game(table, t)
    return [*PRESENTERS[table.game].controls(table, picked, t), _ways_out(table, t)]


def illustrated(text: str, table: TableView, medium: Medium, t: Translator) -> Screen:
    """A text with the position as a picture, as text, or both."""
    presenter = PRESENTERS[table.game]
    if Medium.TEXT in medium:
        text = lines(text, presenter.text_board(table.board, t))
    if Medium.PICTURE not in medium:
        return Screen(text)
    alt = presenter.position(table.board, t).replace("\n", " ")
    return Screen(text, attachment=Attachment(presenter.draw, table.board, alt))


def _board(table: TableView, title: str, note: str | None, medium: Medium, t: Translator) -> Screen:
    presenter = PRESENTERS[table.game]
    names = words.names(table, t)
    if table.over:
        result, reason = words.result(table, names, t)
        heading, footer = f"## {result}\n{reason}", _secrecy(table, t)
    else:
        heading = presenter.task(table, names, t)
        footer = " · ".join([*presenter.options(table.options, t), *_clock(table, t)])
    text = lines(
        heading,
        *presenter.story(table.board, t),
        *([] if table.over else _requests(table, names, t)),
        note,
        small(f"{title} · {words.roster(table, t)}"),
        footer and small(footer),
    )
    return illustrated(text, table, medium, t)


def _clock(table: TableView, t: Translator) -> list[str]:
    """The deadline; during a set-up, when a player can still leave, also the terms."""
    parts = []
    if table.turn.number == 0:
        if table.deadline:
            parts.append(words.pace(table, t))
        agreed = all(player.discloses for player in table.players)
        parts.append(t("Disclose is on") if agreed else t("Disclose is off"))
    if table.deadline and not table.overdue:
        parts.append(t("Time is up {when}", when=relative_time(table.deadline)))
    return parts


def _requests(table: TableView, names: list[str], t: Translator) -> list[str]:
    told = []
    if table.overdue and table.seat in table.turn.seats:
        told.append(t("⌛ Your time is up. You can still move, until the win is claimed."))
    elif _claimable(table):
        late = t(" and ").join(names[seat] for seat in table.turn.seats)
        if table.seat is None:
            told.append(t("⌛ Time is up for {late}. Another player may now Claim.", late=late))
        else:
            told.append(t("⌛ Time is up for {late}. You may Claim the win, or wait.", late=late))
    for name, player in zip(names, table.players, strict=True):
        if player.offers_draw:
            told.append(t("🤝 {player} offers a draw.", player=name))
    if voters := [name for name, p in zip(names, table.players, strict=True) if p.votes_abort]:
        told.append(t("🛑 For aborting: {who}. `/abort` agrees.", who=t(", ").join(voters)))
    return told


def _claimable(table: TableView) -> bool:
    """Whether the time is up, and someone who is not late themselves is there to claim."""
    late = {table.players[seat].user_id for seat in table.turn.seats}
    present = {player.user_id for player in table.players if not player.withdrawn}
    return table.overdue and bool(present - late - {None})


def _secrecy(table: TableView, t: Translator) -> str | None:
    if not table.rules.private_views:
        return None
    if table.disclosed:
        return t("Both agreed to disclose, so the survivors are shown.")
    return t("The survivors stay secret.")


def _public_rows(table: TableView, t: Translator) -> Rows:
    last = [Button(t("Rules"), on_board(table.id, Verb.RULES, table.game))]
    if table.rules.private_views:
        last.insert(0, Button(t("My board"), on_board(table.id, Verb.BOARD), "👻", Style.BLUE))
    if _claimable(table):
        last.append(_claim(table, t))
    return [*PRESENTERS[table.game].controls(table, None, t), last]


def _ways_out(table: TableView, t: Translator) -> list[Button]:
    on_turn = table.seat in table.turn.seats
    if table.turn.number == 0 and on_turn:
        return [Button(t("Leave"), on_board(table.id, Verb.LEAVE))]
    buttons = [Button(t("Resign"), on_board(table.id, Verb.RESIGN))]
    if table.rules.draws and not any(player.computer for player in table.players):
        buttons.insert(0, _draw(table, t))
    return [*buttons, _claim(table, t)] if table.overdue and not on_turn else buttons


def _draw(table: TableView, t: Translator) -> Button:
    offers = {seat for seat, player in enumerate(table.players) if player.offers_draw}
    custom_id = on_board(table.id, Verb.DRAW)
    if offers - {table.seat}:
        return Button(t("Accept draw"), custom_id, style=Style.BLUE)
    return Button(t("Draw"), custom_id, enabled=not offers)


def _claim(table: TableView, t: Translator) -> Button:
    return Button(t("Claim"), on_board(table.id, Verb.CLAIM), "⌛", Style.RED)


def _after_game(table: TableView, t: Translator) -> Rows:
    replay = Button(t("Replay"), on_board(table.id, Verb.REPLAY), "⏪")
    if table.closure is Closure.CHANNEL_GONE:
        return [[replay]]
    return [lobby.rematch_buttons(table, table.id, t), [replay]]
