"""The way from Discord to the board in a browser."""

from bot.locales import Translator
from bot.screens.button_id import in_reply
from bot.screens.screen import Button, Screen, lines, small
from engine.session.clock import MINUTE
from engine.tables.grants import SECRET_LIFE, SPECTATOR_KEY_LIFE
from engine.tables.view import TableView


def asking(table: TableView, t: Translator) -> Button:
    return Button(t("Open board"), in_reply(table.id, "web"))


def to_the_board(table: TableView, url: str, t: Translator) -> Screen:
    """The address is spelt out, so that it can be copied to another device."""
    text = t("Play in your browser:") if table.me else t("Watch in your browser:")
    terms = t("It works once, for {count} minutes.", count=round(SECRET_LIFE / MINUTE))
    if not table.me:
        minutes = round(SPECTATOR_KEY_LIFE / MINUTE)
        terms += " " + t("You can then watch this game for {count} minutes.", count=minutes)
    # A spectator's link would hold a seat too, if they took one in this lobby or in a rematch.
    warning = t("Whoever opens it plays as you, so do not share it.")
    # The brackets keep Discord from adding a preview.
    return Screen(lines(f"**{text}**", f"<{url}>", small(f"{terms} {warning}")))
