"""A table's boards: the channel's, each player's private one, and the mention of a turn."""

from collections.abc import Collection
from enum import Flag, auto

from bot.locales import Translator, translator
from bot.screens import lobby, words
from bot.screens.button_id import YES, Verb, on_board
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
from engine.games.game import GameView
from engine.session.commands import Closure
from engine.tables.view import TableView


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
    if table.board is None:
        return lobby.closed(table, t) if table.over else lobby.card(table, t)
    note = None
    if closed_dms and not table.over:
        who = t(" and ").join(map(mention, closed_dms))
        note = t("I cannot send a DM to {who}. Tap **My board** to play right here.", who=who)
    screen = _board(table, table.board, words.title(table, t), note, medium, t)
    rows = _after_game(table, t) if table.over else _public_rows(table, table.board, t)
    return screen.with_rows(rows)


def own(table: TableView, picked: str | None = None) -> Screen:
    """A player's private board, in their language and medium."""
    person = table.viewer
    assert person
    t = translator(person.language, person.locale)
    return private(table, Medium.of(person.text_board), t, picked)


def private(table: TableView, medium: Medium, t: Translator, picked: str | None = None) -> Screen:
    """All that a player needs, as a DM or an ephemeral message."""
    if table.board is None or not table.rules.private_boards:
        return lobby.closed(table, t)
    screen = _board(table, table.board, words.whereabouts(table, t), None, medium, t)
    if table.awaits_me and table.viewer and table.viewer.alerts and (when := _ends(table)):
        screen = screen.headed(t("⏰ **Your turn ends {when}.**", when=when))
    if table.over:
        return screen.with_rows(_after_game(table, t))
    controls = PRESENTERS[table.game].controls(table, table.board, picked, t)
    return screen.with_rows([*controls, _ways_out(table, t)])


def your_turn(table: TableView, user_ids: tuple[int, ...], t: Translator) -> Screen:
    """The mention for players who have no board by DM."""
    who, game = " ".join(map(mention, user_ids)), words.title(table, t)
    if when := _ends(table):
        text = t("⏰ {who}, your turn in {game} ends {when}.", who=who, game=game, when=when)
    else:
        text = t("{who}, it is your turn in {game}.", who=who, game=game)
    label = t("My board") if table.rules.private_boards else t("Bring the board here")
    button = Button(label, on_board(table.id, Verb.BOARD), "👻", Style.BLUE)
    return Screen(text, [[button]], pings=user_ids)


def illustrated(text: str, game: str, view: GameView, medium: Medium, t: Translator) -> Screen:
    """A text with the position as a picture, as text, or both."""
    presenter = PRESENTERS[game]
    if Medium.TEXT in medium:
        text = lines(text, presenter.text_board(view, t))
    if Medium.PICTURE not in medium:
        return Screen(text)
    alt = presenter.position(view, t).replace("\n", " ")
    return Screen(text, attachment=Attachment(presenter.draw, view, alt))


def _ends(table: TableView) -> str | None:
    """When the turn ends, if that is soon."""
    soon = table.warned and not table.overdue
    return relative_time(table.deadline) if soon and table.deadline else None


def _board(
    table: TableView, view: GameView, title: str, note: str | None, medium: Medium, t: Translator
) -> Screen:
    presenter = PRESENTERS[table.game]
    names = words.names(table, t)
    if table.over:
        result, reason = words.result(table, names, t)
        heading, footer = f"## {result}\n{reason}", _secrecy(table, t)
    else:
        heading = presenter.task(table, view, names, t)
        footer = " · ".join([*presenter.options(table.options, t), *_clock(table, t)])
    text = lines(
        heading,
        *presenter.story(view, t),
        *([] if table.over else _requests(table, names, t)),
        note,
        small(f"{title} · {words.roster(table, t)}"),
        footer and small(footer),
    )
    return illustrated(text, table.game, view, medium, t)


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
    if not table.rules.needs_consent:
        return None
    if table.disclosed:
        return t("Both agreed to disclose, so the survivors are shown.")
    return t("The survivors stay secret.")


def _public_rows(table: TableView, view: GameView, t: Translator) -> Rows:
    last = [Button(t("Rules"), on_board(table.id, Verb.RULES, table.game))]
    if table.rules.private_boards:
        last.insert(0, Button(t("My board"), on_board(table.id, Verb.BOARD), "👻", Style.BLUE))
    if _claimable(table):
        last.append(_claim(table, t))
    return [*PRESENTERS[table.game].controls(table, view, None, t), last]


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
    if offers - {table.seat}:
        return Button(t("Accept draw"), on_board(table.id, Verb.DRAW, YES), style=Style.BLUE)
    return Button(t.within("offer", "Draw"), on_board(table.id, Verb.DRAW), enabled=not offers)


def _claim(table: TableView, t: Translator) -> Button:
    return Button(t("Claim"), on_board(table.id, Verb.CLAIM), "⌛", Style.RED)


def _after_game(table: TableView, t: Translator) -> Rows:
    replay = Button(t("Replay"), on_board(table.id, Verb.REPLAY), "⏪")
    if table.closure is Closure.CHANNEL_GONE:
        return [[replay]]
    return [lobby.rematch_buttons(table, table.id, t), [replay]]
