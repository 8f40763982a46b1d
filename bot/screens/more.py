"""What a board keeps behind its More button.

This message is never updated, so it tells no moves: in a game of memory it would be a reminder.
"""

from bot.locales import Translator
from bot.screens import link, names, status, words
from bot.screens.button_id import NO, YES, in_reply
from bot.screens.games import PRESENTERS
from bot.screens.screen import Button, Rows, Screen, Style, lines, rows_of, small
from engine.tables.view import TableView


def details(table: TableView, t: Translator, *, web: bool = False) -> Screen:
    assert table.board
    presenter = PRESENTERS[table.game]
    players = (
        f"{presenter.symbol(table.board, seat)} {presenter.colour(table.board, seat, t)}: "
        + (f"~~{names.of(player, t)}~~" if player.withdrawn else names.of(player, t))
        for seat, player in enumerate(table.players)
    )
    text = lines(
        f"**{words.whereabouts(table, t)}**",
        *players,
        *presenter.legend(table.board, t),
        small(t("Turn {number}", number=table.turn.number)) if table.turn.number else None,
        *map(small, words.options(table, t)),
        small(_disclosure(table, t)) if table.rules.needs_consent else None,
    )
    rows = [*rows_of(2, [*_reading(table, t), *_ways_out(table, t)]), *_pausing(table, t)]
    return Screen(text, [[link.asking(table, t)], *rows] if web else rows)


def _disclosure(table: TableView, t: Translator) -> str:
    if all(player.discloses for player in table.players):
        return t("The survivors will be disclosed at the end")
    return t("The survivors will stay secret")


def _reading(table: TableView, t: Translator) -> list[Button]:
    buttons = [Button(t("Rules"), in_reply(table.id, "rules", table.game))]
    if table.terms_open:
        buttons.append(Button(t("Options"), in_reply(table.id, "options")))
    elif table.rules.open_history and table.turn.number > 0:
        buttons.append(Button(t("History"), in_reply(table.id, "history")))
    return buttons


def _pausing(table: TableView, t: Translator) -> Rows:
    if table.me is None or table.me.withdrawn or not table.allows_pause:
        return []
    if table.paused_until:
        return [[Button(t("Resume"), in_reply(table.id, "resume"), style=Style.GREEN)]]
    if table.is_asked_to_pause:
        return [[Button(t("Pause"), in_reply(table.id, "pause", YES), style=Style.BLUE)]]
    return [[Button(t("Pause"), in_reply(table.id, "pause"), enabled=not table.me.votes_pause)]]


def _ways_out(table: TableView, t: Translator) -> list[Button]:
    if table.me is None or table.me.withdrawn:
        return []
    if table.may_walk_away:
        return [Button(t("Leave"), in_reply(table.id, "leave"), style=Style.RED)]
    resign = Button(t("Resign"), in_reply(table.id, "resign"), style=Style.RED)
    if not table.allows_draws:
        return [resign]
    if table.me.offers_draw:
        return [Button(t("Take back draw"), in_reply(table.id, "draw", NO)), resign]
    if status.is_offered_draw(table):
        return [Button(t("Accept draw"), in_reply(table.id, "draw", YES)), resign]
    return [Button(t("Offer draw"), in_reply(table.id, "draw")), resign]
