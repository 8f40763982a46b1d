"""Refusals in Discord's markup: the engine's, and those of this front end."""

from enum import StrEnum

from bot.locales import Translator, phrase, refusals
from bot.screens import names
from bot.screens.games import PRESENTERS
from bot.screens.screen import channel_link, relative_time
from engine.refusal import Refusal


class Obstacle(StrEnum):
    """What only Discord or this process can be the cause of. Each value is its sentence."""

    UNKNOWN_BUTTON = phrase("I do not know that button. `/board` shows the current game.")
    UNKNOWN_COMMAND = phrase(
        "I do not know that command in this form. Reload Discord, or see `/help`."
    )
    TOO_FAST = phrase("That is too many commands at once. Wait a moment and try again.")
    SLIP = phrase(
        "That looked like half of a double tap, so I did nothing. If you meant it, tap again."
    )
    TOO_LONG = phrase("That is too long. Type at most {most} characters, as in `b2b3`.")
    MISSING_PERMISSIONS = phrase(
        "I cannot host a game here without these permissions: {missing}. "
        "Ask an admin to grant them, or use another channel."
    )
    NOT_IN_SERVER = phrase(
        "Only my commands were added to this server, so I cannot post a board. "
        "Ask an admin to invite me with this link: <{link}>"
    )
    NOT_IN_THREAD = phrase(
        "I am not in this private thread, so I cannot post a board. "
        "Mention me in a message here to add me, and try again."
    )
    NO_ACCESS = phrase(
        "Discord refused my last try to show the board in {channel}. If that is a private thread, "
        "mention me there to add me. Otherwise ask an admin for these permissions: View Channel, "
        "Send Messages (in threads too), Attach Files and, in voice chat, Connect. Then try again."
    )
    NO_GAME_OF_YOURS = phrase(
        "You have no open game. Use `/join` in a server's channel, or `/computer` here."
    )
    ONE_SEAT_LEFT = phrase(
        "There is only one seat left here. Take it with `/join`, or use `/computer` in my DMs."
    )
    PLAYING_HERE = phrase(
        "You are playing me here already. `/board` shows the game, and `/abort` ends it."
    )
    BUSY_HERE = phrase("You have a game here already. `/board` shows it, and `/abort` ends it.")
    NAME_FORGOTTEN = phrase("I no longer remember that name. **Options** lets you type it again.")
    GIF_UNDER_WAY = phrase("Your GIF is being made. Wait for it before you ask for another.")
    NOT_SAVED = phrase("That was not saved: my database is not available. Try again.")
    NOT_YET_FORGOTTEN = phrase(
        "You are out of your games, but my database failed before all was deleted. "
        "Use `/forget` again."
    )
    NO_THREADS_HERE = phrase(
        "That needs a new thread, and I cannot open one from here. Use a text channel."
    )
    NO_THREAD_PERMISSIONS = phrase(
        "That needs a new thread. Ask an admin to grant me these permissions here: {missing}."
    )
    CHALLENGING_A_BOT = phrase("A bot cannot accept that. To play me, use `/computer`.")
    RIVAL_NOT_HERE = phrase("They cannot see this channel. Challenge them in one that they can.")
    NOT_YOUR_CHALLENGE = phrase("Only the member who made a challenge can take it back.")
    MAY_NOT_POST = phrase("You may not write in this channel. Post it in another.")
    NOT_POSTED = phrase("Discord did not confirm the post. If it is not there, try again.")
    NO_DM = phrase("I cannot open a DM with you just now. `/computer` plays right here.")
    NO_PUZZLES_THERE = phrase(
        "I could not post the puzzle there. Grant me these permissions first: {missing}."
    )
    ROLE_NOT_NOTIFIED = phrase(
        "Discord would notify nobody in that role. In its settings, an admin has to turn on "
        "**Allow anyone to @mention this role**."
    )
    ROLE_GONE = phrase("The role for that has been deleted. An admin can set another in `/server`.")
    UNKNOWN_ZONE = phrase(
        "I cannot tell which time zone that is, so nothing has changed. Type your capital or a "
        "large city, as in `/settings timezone:Berlin`, and pick a suggestion."
    )
    NO_WEB = phrase(
        "This bot has no board for the browser. Its admin can turn that on with `WEB_URL`."
    )
    TIME_UNREADABLE = phrase(
        "I cannot read that as a time. Try `20:00`, `fri 8pm`, `in 2h` or `2027-03-05 19:30`."
    )
    TIME_OF_DAY_MISSING = phrase("That has no clear time of day. Add one, as in `fri 20:00`.")
    TIME_AM_OR_PM = phrase("That could be morning or evening. Write `8:30pm`, `20:30` or `08:30`.")
    TIME_DAY_OR_MONTH = phrase(
        "I cannot tell the day from the month. Write the date as in `2027-03-05 19:30`."
    )
    TIME_NEEDS_A_ZONE = phrase(
        "That depends on your time zone, which I do not know. Set it with `/settings timezone`, "
        "or write the start as in `in 2h` or `20:00 UTC`."
    )
    TIME_NAMES_A_ZONE = phrase(
        "A time zone's short name can mean several things. Leave it out, and I use yours from "
        "`/settings timezone`. Or give the time in UTC, as in `20:00 UTC`."
    )
    TIME_SKIPPED = phrase(
        "That time does not exist in your time zone, because the clocks go forward then. "
        "Choose another."
    )
    TIME_REPEATED = phrase(
        "That time comes twice in your time zone, because the clocks go back then. "
        "Choose another, or give it in UTC, as in `20:00 UTC`."
    )
    BROKEN = phrase(
        "Something went wrong on my side. `/board` shows where the game stands; try again."
    )


_MARKDOWN = refusals.Markup("`", names.escaped, relative_time, channel_link)


def explain(refusal: Refusal, game: str | None, link: str, t: Translator) -> str:
    """Puts a refusal into words. `game` and `link` are its table's, if it has one."""
    if isinstance(refusal.reason, Obstacle):
        return t(refusal.reason, **refusal.details)
    title = t(PRESENTERS[game].title) if game else ""
    return refusals.explain(refusal, game, title, link, _MARKDOWN, t)
