"""Refusals as plain text: the engine's, and those of this front end."""

from datetime import UTC, datetime
from enum import StrEnum

from bot.locales import Translator, phrase, refusals
from bot.screens import words
from bot.web.messages import Json
from engine.refusal import Reason, Refusal
from engine.tables import TableView


class WebObstacle(StrEnum):
    FOREIGN_ORIGIN = "foreign_origin"
    SERVER_FULL = "server_full"
    TOO_MANY_PAGES = "too_many_pages"
    MALFORMED = "malformed"
    TOO_FAST = "too_fast"
    OTHER_GAME = "other_game"
    NOT_SAVED = "not_saved"


OBSTACLES = {
    WebObstacle.FOREIGN_ORIGIN: phrase(
        "This is not the board's address. Use the link from Discord."
    ),
    WebObstacle.SERVER_FULL: phrase("Too many boards are open just now. Play on in Discord."),
    WebObstacle.TOO_MANY_PAGES: phrase("You have {most} boards open. Close one, and reload this."),
    WebObstacle.MALFORMED: phrase("I could not read that. Reload the page."),
    WebObstacle.TOO_FAST: phrase("That is too many commands at once. Wait a moment and try again."),
    WebObstacle.OTHER_GAME: phrase("That was meant for another game."),
    WebObstacle.NOT_SAVED: phrase("That was not saved: my database is not available. Try again."),
}
_FINAL = Reason.BAD_LINK, Reason.SIGNED_OUT, WebObstacle.FOREIGN_ORIGIN, WebObstacle.TOO_MANY_PAGES
"""After these, connecting again would not help."""


class _Plain:
    def __getitem__(self, code: str) -> str:
        return code

    def text(self, text: str) -> str:
        return text

    def time(self, time: float) -> str:
        return f"({datetime.fromtimestamp(time, UTC):%H:%M} UTC)"

    def channel(self, channel_id: int) -> str:
        return f"#{channel_id}"


def refused(refusal: Refusal, t: Translator, table: TableView | None = None) -> Json:
    if isinstance(refusal.reason, WebObstacle):
        text = t(OBSTACLES[refusal.reason], **refusal.details)
    else:
        game, title = (table.game, words.title(table, t)) if table else (None, "")
        text = refusals.explain(refusal, game, title, "/games", _Plain(), t)
    final = refusal.reason in _FINAL
    return {"type": "refused", "reason": refusal.reason, "text": text, "final": final}
