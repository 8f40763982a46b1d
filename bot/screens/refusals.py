"""Every refusal says what is wrong, and what to do instead."""

from enum import StrEnum

from discord.utils import escape_markdown, escape_mentions

from bot.locales import Translator, phrase
from bot.screens.games import PRESENTERS
from bot.screens.screen import channel_link, relative_time
from engine.games.game import Refusal
from engine.reasons import Reason


class Obstacle(StrEnum):
    """What the bot refuses before the engine is asked."""

    UNKNOWN_BUTTON = "unknown_button"
    UNKNOWN_COMMAND = "unknown_command"
    TOO_FAST = "too_fast"
    TOO_LONG = "too_long"
    MISSING_PERMISSIONS = "missing_permissions"
    SERVERS_ONLY = "servers_only"
    MANAGERS_ONLY = "managers_only"
    NO_GAME_OF_YOURS = "no_game_of_yours"
    ONE_SEAT_LEFT = "one_seat_left"
    PLAYING_HERE = "playing_here"
    NO_PAST_GAME = "no_past_game"
    TOO_MANY_CHANNELS = "too_many_channels"
    NOT_SAVED = "not_saved"
    BROKEN = "broken"


_MOST_CHANNELS = 20
_TEXTS: dict[StrEnum, str] = {
    Obstacle.UNKNOWN_BUTTON: phrase("I do not know that button. `/board` shows the current game."),
    Obstacle.UNKNOWN_COMMAND: phrase(
        "I do not know that command in this form. Reload Discord, or see `/help`."
    ),
    Obstacle.TOO_FAST: phrase("That is too many commands at once. Wait a moment and try again."),
    Obstacle.TOO_LONG: phrase("That is too long. Type at most {most} characters, as in `b2b3`."),
    Obstacle.MISSING_PERMISSIONS: phrase(
        "I cannot host a game here without these permissions: {missing}. "
        "Ask an admin to grant them, or use another channel."
    ),
    Obstacle.SERVERS_ONLY: phrase(
        "That works only in a server's channel. Here you can play against me with `/computer`."
    ),
    Obstacle.MANAGERS_ONLY: phrase("That needs the Manage Server permission. Ask an admin."),
    Obstacle.NO_GAME_OF_YOURS: phrase(
        "You have no open game. Use `/join` in a server's channel, or `/computer` here."
    ),
    Obstacle.ONE_SEAT_LEFT: phrase(
        "There is only one seat left here. Take it with `/join`, or use `/computer` in my DMs."
    ),
    Obstacle.PLAYING_HERE: phrase(
        "You are playing me here already. `/board` shows the game, and `/abort` ends it."
    ),
    Obstacle.NO_PAST_GAME: phrase(
        "I have no such finished game to show you here. "
        "Choose one from the list that `/replay` offers, or play one with `/join`."
    ),
    Obstacle.TOO_MANY_CHANNELS: phrase(
        "The list holds at most {most} channels. Remove one, or allow games anywhere."
    ),
    Obstacle.NOT_SAVED: phrase("That was not saved: my database is not available. Try again."),
    Obstacle.BROKEN: phrase(
        "Something went wrong on my side. `/board` shows where the game stands; try again."
    ),
    Reason.NO_GAME: phrase(
        "There is no game here. Open one with `/join`, or look back at one with `/replay`."
    ),
    Reason.GAME_OVER: phrase("This game is over. `/join` opens a new one."),
    Reason.NOT_A_PLAYER: phrase(
        "You are not playing in this game. `/join` takes a seat in a lobby, and `/board` "
        "lets you watch."
    ),
    Reason.REPEATED: phrase("I have done that already. `/board` shows where the game stands."),
    Reason.CHANNEL_BUSY: phrase(
        "Another game is going on in that channel: {link}\n"
        "Wait for it to end, or open a thread and `/join` there."
    ),
    Reason.CHANNEL_NOT_ALLOWED: phrase("This server keeps its games to {channels}. Play there."),
    Reason.TOO_MANY_GAMES: phrase(
        "You are in {most} open games, which is the limit. Finish or leave one first."
    ),
    Reason.NO_REMATCH: phrase("There can be no rematch of this game. `/join` opens a new one."),
    Reason.ALREADY_SEATED: phrase("You have a seat in this game already: {link}"),
    Reason.ALREADY_STARTED: phrase(
        "The game has started, so its players and options are fixed. `/board` shows it."
    ),
    Reason.LOBBY_FULL: phrase(
        "Every seat is taken. Watch this game, or open a thread and `/join` there."
    ),
    Reason.TOO_FEW_PLAYERS: phrase(
        "You need at least two players. Wait for someone to `/join`, or add `/computer`."
    ),
    Reason.NO_SHARED_SCREEN: phrase(
        "This game has secrets, so players cannot share a screen. Each needs to `/join`."
    ),
    Reason.NOBODY_TO_UNSEAT: phrase(
        "You can remove only a computer or a guest of your own. `/leave` gives up your seat."
    ),
    Reason.NOT_OF_THIS_GAME: phrase(
        "That belongs to another game, and this is {game}. `/help` lists what works where."
    ),
    Reason.FIRST_NOT_SEATED: phrase("They have no seat in this game. Name one of its players."),
    Reason.NOT_STARTED: phrase(
        "The game has not started yet. Use `/start` to begin, or `/leave` to give up your seat."
    ),
    Reason.NOT_YOUR_TURN: phrase("It is not your turn. The board says who is next."),
    Reason.ALREADY_READY: phrase("You are ready, and that is final. Wait for your opponent."),
    Reason.STALE: phrase(
        "The game has moved on since that button was shown. Use the current board."
    ),
    Reason.TOO_LATE_TO_LEAVE: phrase(
        "The game is under way. You can `/resign`, or ask the others to `/abort`."
    ),
    Reason.ALREADY_ASKED: phrase("You have asked for that already. Now it is up to the others."),
    Reason.COMPUTER_PLAYS_ON: phrase("The computer plays on. You can `/resign` or `/abort`."),
    Reason.NOTHING_TO_CLAIM: phrase(
        "There is nothing to claim: you are not waiting for another person's turn."
    ),
    Reason.TIME_NOT_UP: phrase("Their time is not up yet. You can claim {deadline}."),
}


def explain(refusal: Refusal, game: str | None, link: str, t: Translator) -> str:
    """`game` and `link` belong to the game that the refusal is about, if there is one."""
    texts, title = _TEXTS, ""
    if game:
        presenter = PRESENTERS[game]
        texts = {**texts, **presenter.refusals, Reason.BAD_VALUE: presenter.bad_value}
        title = t(presenter.title)
    details = {name: _shown(name, value) for name, value in refusal.details.items()}
    return t(texts[refusal.reason], game=title, link=link, **details)


def _shown(name: str, value: object) -> str:
    match name, value:
        case "deadline", float(time):
            return relative_time(time)
        case "channels", tuple(channel_ids):
            return " ".join(map(channel_link, channel_ids[:_MOST_CHANNELS]))
    return escape_mentions(escape_markdown(str(value), ignore_links=False))
