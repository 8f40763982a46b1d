"""A table's boards: the channel's, each player's private one, and the mention of a turn."""

from collections.abc import Collection
from enum import Flag, auto

from bot.art.overlay import Overlay
from bot.locales import Translator, translator
from bot.screens import link, lobby, names, status, words
from bot.screens.button_id import YES, on_board
from bot.screens.games import PRESENTERS
from bot.screens.screen import Attachment, Button, Rows, Screen, Style, lines, mention
from engine.games.game import GameView
from engine.learning import GAME
from engine.session.commands import Closure
from engine.tables.view import TableView

_ABREAST = 3
"""More buttons with words do not fit into one row on a phone."""


class Medium(Flag):
    PICTURE = auto()
    TEXT = auto()

    @classmethod
    def of(cls, *text_boards: bool) -> "Medium":
        """Picks what serves all who look at one board, given whether each prefers text."""
        if not any(text_boards):
            return cls.PICTURE
        return cls.TEXT if all(text_boards) else cls.PICTURE | cls.TEXT


def public(
    table: TableView,
    medium: Medium,
    t: Translator,
    closed_dms: Collection[int] = (),
    *,
    web: bool = False,
) -> Screen:
    """The channel's one message: the lobby card, then the spectator's board, then the result."""
    assert table.seat is None
    if table.board is None:
        return lobby.closed(table, t) if table.over else lobby.card(table, t)
    screen = _board(table, table.board, None, medium, t, closed_dms)
    *rows, last = screen.rows
    if web and not table.over and len(last) < _ABREAST:  # Otherwise it is only under More.
        *others, more = last
        if table.rules.private_boards:  # With My board's picture, the row would wrap in German.
            others = [one._replace(emoji=None) for one in others]
        return screen.with_rows([*rows, [*others, link.asking(table, t), more]])
    return screen


def own(table: TableView, picked: str | None = None, *, ephemeral: bool = False) -> Screen:
    """A player's private board, in their language and medium."""
    person = table.viewer
    assert person
    t = translator(person.language, person.locale)
    screen = private(table, Medium.of(person.text_board), t, picked)
    if ephemeral and table.board and table.on_private_boards and not table.over:
        return screen.with_rows(_in_play(table, table.board, picked, t, ephemeral=True))
    return screen


def refreshed_result(table: TableView) -> Screen:
    """Shows the result without Rematch, on which a second tap on Refresh could land."""
    assert table.viewer
    t = translator(table.viewer.language, table.viewer.locale)
    return own(table).with_rows([[_replay(table, t)]])


def private(table: TableView, medium: Medium, t: Translator, picked: str | None = None) -> Screen:
    """All that a player needs, as a DM or an ephemeral message."""
    if table.board is None or not table.on_private_boards:
        return lobby.closed(table, t) if table.over else lobby.card(table, t)
    return _board(table, table.board, picked, medium, t)


def your_turn(table: TableView, user_ids: tuple[int, ...], t: Translator, tag: str = "") -> Screen:
    """The mention for players who have no board by DM."""
    who, game = " ".join(map(mention, user_ids)), words.title(table, t)
    on_turn = (table.players[seat] for seat in table.turn.seats)
    guest = next((names.of(player, t) for player in on_turn if player.guest), None)
    when = status.ends_soon(table)
    if guest and when:
        text = t("⏰ {who}, the turn of {guest} ends {when}.", who=who, guest=guest, when=when)
    elif guest:
        text = t("{who}, it is the turn of {guest} in {game}.", who=who, guest=guest, game=game)
    elif when:
        text = t("⏰ {who}, your turn in {game} ends {when}.", who=who, game=game, when=when)
    else:
        text = t("{who}, it is your turn in {game}.", who=who, game=game)
    button = Button(words.board_label(table, t), on_board(table.id, "board", tag), "👻", Style.BLUE)
    return Screen(text, [[button]], pings=user_ids)


def illustrated(
    text: str, game: str, view: GameView, overlay: Overlay, medium: Medium, t: Translator
) -> Screen:
    """A text with the position as a picture, as text, or both."""
    presenter = PRESENTERS[game]
    if Medium.TEXT in medium:
        text = lines(text, presenter.text_board(view, overlay, t))
    if Medium.PICTURE not in medium:
        return Screen(text)
    alt = presenter.position(view, t).replace("\n", " ")
    return Screen(text, attachment=Attachment(_draw, (game, view, overlay), alt))


def _draw(subject: tuple[str, GameView, Overlay]) -> bytes:
    game, view, overlay = subject
    return PRESENTERS[game].draw(view, overlay)


def _board(
    table: TableView,
    view: GameView,
    picked: str | None,
    medium: Medium,
    t: Translator,
    closed_dms: Collection[int] = (),
) -> Screen:
    overlay = PRESENTERS[table.game].overlay(table, view, picked)
    if table.over:
        text, rows = status.at_the_end(table, view, t), _after_game(table, t)
        overlay = overlay._replace(winners=table.winners)
    else:
        text = status.in_play(table, view, picked, t, closed_dms)
        rows = _in_play(table, view, picked, t)
    return illustrated(text, table.game, view, overlay, medium, t).with_rows(rows)


def _in_play(
    table: TableView, view: GameView, picked: str | None, t: Translator, *, ephemeral: bool = False
) -> Rows:
    controls = PRESENTERS[table.game].controls
    *rows, last = [[]] if table.paused_until else controls(table, view, picked, t)
    offers_refresh = ephemeral and not last
    if table.rules.private_boards and table.seat is None:
        last = [Button(t("My board"), on_board(table.id, "board"), "👻", Style.BLUE)]
    more, urgent = Button(t("More"), on_board(table.id, "more")), _urgent(table, t)
    # In German, a channel's board has no room for Claim beside a button with a picture.
    if len(last) + len(urgent) >= _ABREAST or (urgent and last and table.seat is None):
        return [*rows, urgent, [*last, more]]
    if table.rules.open_history and table.turn.number > 0 and not (last or urgent):
        last = [Button(t("History"), on_board(table.id, "history"))]
        if table.allows_hints and table.awaits_me:
            last.append(Button(t("Hint"), on_board(table.id, "hint", step=table.turn.step)))
    if offers_refresh:
        # The bot can edit an ephemeral board only for 15 minutes after a tap. Refresh keeps its
        # place whoever is on turn, so a double tap cannot hit another button.
        refresh = Button(t("Refresh"), on_board(table.id, "refresh"))
        return [*rows, [refresh, *[*last, *urgent][-1:], more]]
    return [*rows, [*last, *urgent, more]]


def _urgent(table: TableView, t: Translator) -> list[Button]:
    buttons = []
    if status.is_offered_draw(table):
        buttons.append(Button(t("Accept draw"), on_board(table.id, "draw", YES)))
    if status.is_claimable(table):
        buttons.append(Button(t("Claim"), on_board(table.id, "claim"), style=Style.RED))
    return buttons


def _after_game(table: TableView, t: Translator) -> Rows:
    replay = _replay(table, t)
    if table.closure is Closure.CHANNEL_GONE:
        return [[replay]]
    rematch, *disclosing = lobby.rematch_buttons(table, table.id, t)
    review = Button(t("Review"), on_board(table.id, "review"))
    learning = [
        *([review] if table.game == GAME and table.turn.step else []),
        *_next_level(table, t),
    ]
    return list(filter(None, [[rematch, replay], learning, disclosing]))


def _replay(table: TableView, t: Translator) -> Button:
    return Button(t("Replay"), on_board(table.id, "replay"), "⏪")


def _next_level(table: TableView, t: Translator) -> list[Button]:
    if (level := table.next_level) is None:
        return []
    label = t("Play level {level}", level=t(names.LEVELS[level]))
    return [Button(label, on_board(table.id, "rematch", level))]
