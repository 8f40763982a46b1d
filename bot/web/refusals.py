"""Refusals as plain text: the engine's, and those of this front end."""

from datetime import UTC, datetime
from enum import StrEnum

from bot.locales import Translator, phrase, refusals
from bot.screens import words
from bot.web.messages import Json
from engine.refusal import Reason, Refusal
from engine.tables import TableView


class WebObstacle(StrEnum):
    """What only a page or its socket can be the cause of. Each value is its sentence."""

    FOREIGN_ORIGIN = phrase("This is not the board's address. Use the link from Discord.")
    SERVER_FULL = phrase("Too many boards are open just now. Play on in Discord.")
    TOO_MANY_PAGES = phrase("You have {most} boards open. Close one, and reload this.")
    MALFORMED = phrase("I could not read that. Reload the page.")
    TOO_FAST = phrase("That is too many commands at once. Wait a moment and try again.")
    OTHER_GAME = phrase("That was meant for another game.")
    NOT_SAVED = phrase("That was not saved: my database is not available. Try again.")


_FINAL = Reason.BAD_LINK, Reason.SIGNED_OUT, WebObstacle.FOREIGN_ORIGIN, WebObstacle.TOO_MANY_PAGES
"""After these, connecting again would not help."""
_REWORDED: dict[object, str] = {
    Reason.CHANNEL_BUSY: phrase("Another game is going on in that channel. Wait for it to end."),
    Reason.CHANNEL_NOT_ALLOWED: phrase("This server no longer allows games in that channel."),
}
"""In Discord these have links, which a page cannot show."""
_PLAIN = refusals.Markup(
    quote="",
    text=str,
    time=lambda time: f"({datetime.fromtimestamp(time, UTC):%H:%M} UTC)",
    channel=lambda channel_id: f"#{channel_id}",
)


def refused(refusal: Refusal, t: Translator, table: TableView | None = None) -> Json:
    if isinstance(refusal.reason, WebObstacle):
        text = t(refusal.reason, **refusal.details)
    elif refusal.reason in _REWORDED:
        text = t(_REWORDED[refusal.reason])
    else:
        game, title = (table.game, words.title(table, t)) if table else (None, "")
        text = refusals.explain(refusal, game, title, "/games", _PLAIN, t)
    code, final = refusal.reason.name.lower(), refusal.reason in _FINAL
    return {"type": "refused", "reason": code, "text": text, "final": final}
