"""Private questions, answered with a tap."""

from collections.abc import Sequence

from bot.locales import Translator
from bot.screens import names, words
from bot.screens.button_id import NO, YES, in_reply
from bot.screens.screen import LONGEST_TEXT, Button, Screen, Style, fitting, lines, rows_of, small
from engine.tables.view import TableView

_MOST_BUTTONS = 25


def which_game(tables: Sequence[TableView], verb: str, argument: str, t: Translator) -> Screen:
    question = t("Which game do you mean?")
    entries = [f"{place}. {_named(one, t)}" for place, one in enumerate(tables[:_MOST_BUTTONS], 1)]
    shown = fitting(entries, LONGEST_TEXT - len(question))
    buttons = (
        Button(str(place), in_reply(table.id, verb, argument, table.turn.step))
        for place, table in enumerate(tables[: len(shown)], 1)
    )
    return Screen(lines(question, *shown), rows_of(5, buttons))


def abort(table: TableView, t: Translator) -> Screen:
    text = lines(_named(table, t), t("End their game at once, with no result?"))
    return confirmation(text, t("Yes, end it"), in_reply(table.id, "abort", YES), t)


def resign(table: TableView, t: Translator) -> Screen:
    text = lines(about_resigning(table, words.whereabouts(table, t), t), small(_others(table, t)))
    return confirmation(text, t("Yes, resign"), in_reply(table.id, "resign", YES), t)


def about_resigning(table: TableView, game: str, t: Translator) -> str:
    assert table.me
    member = table.me.user_id
    if any(player.user_id != member and not player.withdrawn for player in table.players):
        text = t("Resign {game}? That is a loss.", game=game)
    else:
        text = t("Resign {game}? It ends with no result.", game=game)
    if any(player.guest and player.user_id == member for player in table.players):
        text = lines(text, t("Your guests leave the game with you."))
    return text


def withdraw_consent(table: TableView, t: Translator) -> Screen:
    text = t("You have agreed to disclose already. Do you want to take that back?")
    return confirmation(text, t("Take it back"), in_reply(table.id, "disclose", NO), t)


def forget(t: Translator) -> Screen:
    text = t(
        "This resigns your open games, withdraws you from tournaments, and deletes your id, name, "
        "settings, puzzles, ratings and records from this bot, on every server. Your opponents "
        "keep their results. It cannot be undone.\n"
        "Your id stays only where a limit needs it, and only until that runs out: a ban, a kick, "
        "the last day's challenges and rated games, and your place in a tournament that can still "
        "be entered."
    )
    return confirmation(text, t("Yes, forget me"), in_reply(0, "forget", YES), t)


def confirmation(text: str, label: str, custom_id: str, t: Translator) -> Screen:
    cancel = Button(t("Cancel"), in_reply(0, "cancel"))
    return Screen(text, [[Button(label, custom_id, style=Style.RED), cancel]])


def _named(table: TableView, t: Translator) -> str:
    return " · ".join(filter(None, [words.whereabouts(table, t), _others(table, t)]))


def _others(table: TableView, t: Translator) -> str:
    """Names the players but for the reader."""
    others = [names.of(player, t) for player in table.players if player != table.me]
    if table.challenge and not table.started and table.me:
        if table.me.invited:
            return t("Challenge from {player}", player=others[0])
        return t("Challenge to {player}", player=others[0])
    if table.me and others:
        return t("Against {opponent}", opponent=t(", ").join(others))
    return " – ".join(others)
