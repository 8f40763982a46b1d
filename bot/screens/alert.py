"""The mention that tells players with no DM board that it is their turn."""

from bot.locales import Translator
from bot.screens import words
from bot.screens.button_id import Verb, on_board
from bot.screens.screen import Button, Screen, Style, mention, relative_time
from engine.view import TableView


def your_turn(table: TableView, user_ids: tuple[int, ...], t: Translator, *, hurry: bool) -> Screen:
    who, game = " ".join(map(mention, user_ids)), words.title(table, t)
    if hurry and table.deadline and not table.overdue:
        when = relative_time(table.deadline)
        text = t("⏰ {who}, your turn in {game} ends {when}.", who=who, game=game, when=when)
    else:
        text = t("{who}, it is your turn in {game}.", who=who, game=game)
    label = t("My board") if table.rules.private_views else t("Bring the board here")
    button = Button(label, on_board(table.id, Verb.BOARD), "👻", Style.BLUE)
    return Screen(text, [[button]], pings=user_ids)
