"""Private questions, answered with a tap."""

from collections.abc import Sequence

from bot.locales import Translator
from bot.screens import words
from bot.screens.button_id import NO, YES, Verb, in_reply
from bot.screens.screen import Button, Screen, Style, lines, rows_of
from engine.tables.view import TableView

_MOST_BUTTONS = 25


def which_game(tables: Sequence[TableView], verb: Verb, argument: str, t: Translator) -> Screen:
    listed = list(enumerate(tables[:_MOST_BUTTONS], 1))
    buttons = (
        Button(str(place), in_reply(table.id, verb, argument, table.turn.step))
        for place, table in listed
    )
    games = (f"{place}. {words.whereabouts(table, t)}" for place, table in listed)
    return Screen(lines(t("Which game do you mean?"), *games), rows_of(5, buttons))


def resign(table: TableView, t: Translator) -> Screen:
    text = about_resigning(table, words.whereabouts(table, t), t)
    return confirmation(text, t("Yes, resign"), in_reply(table.id, Verb.RESIGN, YES), t)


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
    return confirmation(text, t("Take it back"), in_reply(table.id, Verb.DISCLOSE, NO), t)


def forget(t: Translator) -> Screen:
    text = t(
        "This resigns your open games and deletes your id, name, settings, puzzles, ratings and "
        "records from this bot, on every server. Your opponents keep their results. "
        "It cannot be undone."
    )
    return confirmation(text, t("Yes, forget me"), in_reply(0, Verb.FORGET, YES), t)


def confirmation(text: str, label: str, custom_id: str, t: Translator) -> Screen:
    cancel = Button(t("Cancel"), in_reply(0, Verb.CANCEL))
    return Screen(text, [[Button(label, custom_id, style=Style.RED), cancel]])
