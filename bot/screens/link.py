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
    """Offers the link. Its address is spelt out, so that it can be copied to another device."""
    minutes = round(SECRET_LIFE / MINUTE)
    terms = [
        t("Open it within {count} minutes. It then works in that browser only.", count=minutes)
    ]
    if table.me:
        text = t("Play in your browser:")
        terms.append(t("Whoever opens it plays as you, so do not share it."))
    else:
        text, minutes = t("Watch in your browser:"), round(SPECTATOR_KEY_LIFE / MINUTE)
        terms.append(t("You can watch this game for {count} minutes.", count=minutes))
        # That can be a seat in this lobby, or in that of a rematch.
        terms.append(t("If you take a seat, it holds that too, so do not share it."))
    # The brackets keep Discord from adding a preview.
    return Screen(lines(f"**{text}**", f"<{url}>", small(" ".join(terms))))
