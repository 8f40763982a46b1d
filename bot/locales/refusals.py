"""Every refusal of the engine in words: what is wrong, and what to do instead.

The sentences have no markup. `{code[...]}` marks what is to be typed, and a front end's `Markup`
says how that, a time, a channel or a user's text is shown.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from bot.locales import Translator, phrase
from engine.games.geister import Geister
from engine.games.geister.state import Reason as GeisterReason
from engine.games.geisterwaeldchen import Geisterwaeldchen
from engine.games.geisterwaeldchen.state import Reason as GeisterwaeldchenReason
from engine.refusal import Reason, Refusal

_MOST_CHANNELS = 20

SENTENCES: dict[StrEnum, str] = {
    Reason.SERVERS_ONLY: phrase(
        "That works only in a server's channel. "
        "Here you can play against me with {code[/computer]}, "
        "or with your family: choose Geisterwäldchen as the game of {code[/join]}."
    ),
    Reason.MANAGERS_ONLY: phrase("That needs the Manage Server permission. Ask an admin."),
    Reason.NO_PAST_GAME: phrase(
        "I have no such finished game to show you here. "
        "Choose one from the list that {code[/replay]} offers, or play one with {code[/join]}."
    ),
    Reason.TOO_MANY_CHANNELS: phrase(
        "The list holds at most {most} channels. Remove one, or allow games anywhere."
    ),
    Reason.NO_GAME: phrase(
        "There is no game here. "
        "Open one with {code[/join]}, or look back at one with {code[/replay]}."
    ),
    Reason.GAME_OVER: phrase("This game is over. {code[/join]} opens a new one."),
    Reason.NOT_A_PLAYER: phrase(
        "You are not playing in this game. "
        "{code[/join]} takes a seat in a lobby, and {code[/board]} "
        "lets you watch."
    ),
    Reason.REPEATED: phrase(
        "I have done that already. {code[/board]} shows where the game stands."
    ),
    Reason.CHANNEL_BUSY: phrase(
        "Another game is going on in that channel: {link}\n"
        "Wait for it to end, or open a thread and {code[/join]} there."
    ),
    Reason.CHANNEL_NOT_ALLOWED: phrase("This server keeps its games to {channels}. Play there."),
    Reason.TOO_MANY_GAMES: phrase(
        "You are in {most} open games, which is the limit. Finish or leave one first."
    ),
    Reason.NO_REMATCH: phrase(
        "There can be no rematch of this game. {code[/join]} opens a new one."
    ),
    Reason.ALREADY_SEATED: phrase("You have a seat in this game already: {link}"),
    Reason.ALREADY_STARTED: phrase(
        "The game has started, so its players and options are fixed. {code[/board]} shows it."
    ),
    Reason.LOBBY_FULL: phrase(
        "Every seat is taken. Watch this game, or open a thread and {code[/join]} there."
    ),
    Reason.TOO_FEW_PLAYERS: phrase(
        "You need at least two players. "
        "Wait for someone to {code[/join]}, or add {code[/computer]}."
    ),
    Reason.NO_SHARED_SCREEN: phrase(
        "This game has secrets, so players cannot share a screen. Each needs to {code[/join]}."
    ),
    Reason.NOBODY_TO_UNSEAT: phrase(
        "You can remove only a computer or a guest of your own. {code[/leave]} gives up your seat."
    ),
    Reason.NOT_OF_THIS_GAME: phrase(
        "That belongs to another game, and this is {game}. {code[/help]} lists what works where."
    ),
    Reason.NOT_SEATED: phrase("They have no seat in this game. Name one of its players."),
    Reason.NOT_YOUR_SEAT: phrase("You can choose only for yourself and your own guests."),
    Reason.COLOUR_TAKEN: phrase("Someone else has that colour. Choose another."),
    Reason.NOT_YOUR_GUEST: phrase("You can name only a guest of your own."),
    Reason.NAME_TOO_LONG: phrase("That name is too long. Use at most {most} characters."),
    Reason.NO_HISTORY: phrase(
        "This is a game of memory, so there is no looking back until it is over. "
        "Then {code[/replay]} shows all of it."
    ),
    Reason.NO_HINTS: phrase("Hints are only for games against the computer."),
    Reason.NOT_YOUR_GEISTER: phrase(
        "I can review only a finished game of Geister that you have played. "
        "{code[/computer]} gets you one."
    ),
    Reason.STILL_RUNNING: phrase("That game is still running. Ask again when it is over."),
    Reason.TOO_DEEP: phrase("I ran out of time before I could judge that. Try another move."),
    Reason.BAD_LINK: phrase(
        "This link was opened in another browser, or has expired. "
        "Type {code[/web]} in Discord for a new one."
    ),
    Reason.SIGNED_OUT: phrase(
        "You are not signed in here. Type {code[/web]} in Discord for a new link."
    ),
    Reason.NOT_STARTED: phrase(
        "The game has not started yet. "
        "Use {code[/start]} to begin, or {code[/leave]} to give up your seat."
    ),
    Reason.NOT_YOUR_TURN: phrase("It is not your turn. The board says who is next."),
    Reason.ALREADY_READY: phrase("You are ready, and that is final. Wait for your opponent."),
    Reason.STALE: phrase(
        "The game has moved on since that button was shown. Use the current board."
    ),
    Reason.TOO_LATE_TO_LEAVE: phrase(
        "The game is under way. You can {code[/resign]}, or ask the others to {code[/abort]}."
    ),
    Reason.ALREADY_ASKED: phrase("You have asked for that already. Now it is up to the others."),
    Reason.COMPUTER_PLAYS_ON: phrase(
        "The computer plays on. You can {code[/resign]} or {code[/abort]}."
    ),
    Reason.NOTHING_TO_CLAIM: phrase(
        "There is nothing to claim: you are not waiting for another person's turn."
    ),
    Reason.TIME_NOT_UP: phrase("Their time is not up yet. You can claim {deadline}."),
    Reason.NO_PAUSE: phrase("Only a daily game outside a tournament can be paused."),
    Reason.PAUSED: phrase("The game is paused. Any of its players can resume it."),
    Reason.NOT_PAUSED: phrase("The game is not paused, so you can play on."),
    Reason.UNCONFIRMED: phrase(
        "My database did not confirm that. {code[/board]} shows whether it counted."
    ),
    Reason.UNREADABLE: phrase(
        "I cannot read what is stored of this game, so it cannot go on. "
        "{code[/join]} opens a new one."
    ),
    Reason.BAD_CLOCK: phrase(
        "A clock has 1 to {most} minutes, and adds up to {count} seconds a move. "
        "With 0 minutes there is none."
    ),
    Reason.SEAT_HELD: phrase("That seat is held for a rematch. It becomes free {deadline}."),
    Reason.HOST_ONLY: phrase("Only the lobby's host or a moderator can do that."),
    Reason.KICKING_ONESELF: phrase("That is you. {code[/leave]} gives up your seat."),
    Reason.KICKED: phrase(
        "You were removed from this lobby. {code[/games]} lists other open seats."
    ),
    Reason.NO_ROLE: phrase(
        "This server has no role to call. An admin names one with {code[/server]}."
    ),
    Reason.ROLE_CALLED_LATELY: phrase(
        "The role was called a short while ago. Try again {deadline}."
    ),
    Reason.EVERYONE_IS_NO_ROLE: phrase(
        "That would notify every member. Choose a role that people can opt into."
    ),
    Reason.CHALLENGING_ONESELF: phrase(
        "You cannot challenge yourself. Name another member, or use {code[/computer]}."
    ),
    Reason.TAKES_NO_CHALLENGES: phrase(
        "They take no challenges. {code[/join]} opens a seat for anyone."
    ),
    Reason.CHALLENGED_LATELY: phrase(
        "There have been enough challenges from you or to them for now. "
        "Try later, or open a seat with {code[/join]}."
    ),
    Reason.NOT_CHALLENGED: phrase(
        "Only the member who was challenged can answer that. {code[/join]} opens another game."
    ),
    Reason.TERMS_CHANGED: phrase("The options have just changed. Read them, and accept again."),
    Reason.AWAITING_ANSWER: phrase(
        "Your challenge starts when it is accepted. {code[/leave]} takes it back."
    ),
    Reason.BANNED: phrase("You are banned from this server's games. Its moderators can lift that."),
    Reason.ALREADY_BANNED: phrase("They are banned already."),
    Reason.BAN_UNFINISHED: phrase(
        "They are banned, but my database failed before they were out of all their games. "
        "Ban them again to finish that."
    ),
    Reason.NOT_BANNED: phrase("They are not banned."),
    Reason.NOTHING_TO_VOID: phrase(
        "This server has no such game with a result that counts. Choose one from the list."
    ),
    Reason.NO_SUCH_SEASON: phrase("There is no such season. The present one is number {count}."),
    Reason.SEASON_CHANGED: phrase("That season has ended already, so I have started no other."),
    Reason.RECOUNTING: phrase("I am still recounting after a voided game. Try again in a minute."),
    Reason.ANOTHERS_TOURNAMENT: phrase(
        "Someone else created this tournament, so that needs Manage Events or Manage Server."
    ),
    Reason.ORGANISERS_ONLY: phrase(
        "That needs one of these permissions: Create Events, Manage Events or Manage Server."
    ),
    Reason.NO_TOURNAMENT: phrase(
        "There is no tournament here. An organiser opens one with {code[/tournament create]}."
    ),
    Reason.TOURNAMENT_OPEN: phrase(
        "This channel has an open tournament. Use another channel, or {code[/tournament cancel]}."
    ),
    Reason.BAD_TOURNAMENT_NAME: phrase("Give it a name of 1 to {most} characters."),
    Reason.ROUNDS_OUT_OF_RANGE: phrase("Choose 1 to {most} rounds, or leave them out."),
    Reason.ROUNDS_ARE_FIXED: phrase(
        "In a round robin everyone meets everyone, so leave the rounds out."
    ),
    Reason.TOO_MANY_ROUNDS: phrase(
        "{count} entrants can play at most {most} rounds, and it has {rounds}. "
        "Wait for more, or cancel it and create it with fewer."
    ),
    Reason.TOO_FEW_ENTRANTS: phrase("It takes {fewest} entrants, and has {count}. Wait for more."),
    Reason.TOO_FEW_CHECKED_IN: phrase("It takes {fewest} who have checked in, and has {count}."),
    Reason.REMOVED: phrase("An organiser has removed you from this tournament."),
    Reason.NOBODY_TO_REMOVE: phrase("They are no longer in this tournament."),
    Reason.START_PAST: phrase("That start is in the past ({moment}). Choose a later one."),
    Reason.START_TOO_FAR: phrase(
        "That start is more than {most} days away ({moment}). "
        "A date without a year means the next time that it comes."
    ),
    Reason.BREAK_IS_LIVE: phrase(
        "Only live rounds have a break. Leave it out, or choose the live pace."
    ),
    Reason.BAD_BREAK: phrase("A break lasts 0 to {most} minutes."),
    Reason.BAD_LIVE_MINUTES: phrase("In a live game each player has {fewest} to {most} minutes."),
    Reason.BAD_DAILY_MINUTES: phrase(
        "In a daily game each player has {fewest} minutes (a day) to {most} in all. "
        "For a short game, choose the live pace."
    ),
    Reason.TOURNAMENT_FULL: phrase("It is full, with {most} entrants."),
    Reason.ALREADY_ENTERED: phrase("You have entered already."),
    Reason.NOT_ENTERED: phrase("You are not in this tournament."),
    Reason.ENTRY_CLOSED: phrase("It is too late to enter. {code[/games]} lists games to watch."),
    Reason.TOURNAMENT_STARTED: phrase("It has been started already, and runs by itself."),
    Reason.TOURNAMENT_OVER: phrase(
        "This tournament is over. {code[/tournament standings]} shows how it ended."
    ),
    GeisterReason.STILL_ARRANGING: phrase(
        "The ghosts are still being arranged. Tap Ready on your board, or use {code[/setup]}."
    ),
    GeisterReason.SETUP_OVER: phrase(
        "The set-up is over. Move a ghost with the buttons or {code[/move]}."
    ),
    GeisterReason.NOT_A_STARTING_SQUARE: phrase(
        "{square} is not one of your starting squares. Choose four of {squares}."
    ),
    GeisterReason.NOT_FOUR_GOOD: phrase(
        "You need exactly four good ghosts on four different squares, not {count}. "
        "For example: {code[/setup b1 c1 d2 e2]} for Blue, {code[/setup b6 c6 d5 e5]} for Orange."
    ),
    GeisterReason.UNREADABLE_SQUARES: phrase(
        "I could not read that as four squares. "
        "For example: {code[/setup b1 c1 d2 e2]} for Blue, {code[/setup b6 c6 d5 e5]} for Orange."
    ),
    GeisterReason.UNREADABLE_MOVE: phrase(
        "I could not read that as one move. Name a ghost and where it goes, "
        "as in {code[A up]} or {code[b2b3]}."
    ),
    GeisterReason.NO_SUCH_SQUARE: phrase(
        "There is no square {square}. They run from a1 to f6, as in {code[b2b3]}."
    ),
    GeisterReason.NO_SUCH_GHOST: phrase(
        "You have no ghost with the letter {letter}. {code[/board]} shows yours."
    ),
    GeisterReason.NO_GHOST_THERE: phrase(
        "You have no ghost on {square}. {code[/board]} shows where yours are."
    ),
    GeisterReason.NOT_ONE_STEP: phrase(
        "{origin} to {target} is not one step. A ghost moves one square up, down, left or right."
    ),
    GeisterReason.OFF_THE_BOARD: phrase(
        "From {square} that leads off the board. Choose another direction."
    ),
    GeisterReason.OWN_GHOST_IN_THE_WAY: phrase(
        "Your own ghost is on {square}. Choose another square."
    ),
    GeisterReason.NO_STEPPING_OFF: phrase(
        "Under the arrow rule no ghost steps off the board. Move a good ghost onto {exits} to win."
    ),
    GeisterReason.NOT_ON_AN_EXIT: phrase("A ghost can step off only from your exits, {exits}."),
    GeisterReason.BAD_GHOST_STAYS: phrase(
        "The ghost on {square} is bad. Only a good one can escape."
    ),
    GeisterwaeldchenReason.NOT_A_CHOICE: phrase(
        "That is not possible now. Use the buttons on the board."
    ),
}
_VALID_OPTIONS = {
    Geister.name: phrase(
        "The exit rule is {code[arrow]} or {code[classic]}, and the move limit is from 20 to 2000."
    ),
    Geisterwaeldchen.name: phrase("Jokers are either on or off."),
}


@dataclass(frozen=True)
class Markup:
    quote: str
    text: Callable[[str], str]
    time: Callable[[float], str]
    channel: Callable[[int], str]

    def __getitem__(self, code: str) -> str:
        return f"{self.quote}{code}{self.quote}"


def explain(
    refusal: Refusal, game: str | None, title: str, link: str, markup: Markup, t: Translator
) -> str:
    """Puts a refusal into words. `game`, `title` and `link` are its table's, if it has one."""
    bad_value = refusal.reason is Reason.BAD_VALUE
    sentence = _VALID_OPTIONS[game] if game and bad_value else SENTENCES[refusal.reason]
    details = {name: _shown(name, value, markup) for name, value in refusal.details.items()}
    return t(sentence, code=markup, game=title, link=link, **details)


def _shown(name: str, value: object, markup: Markup) -> str:
    match name, value:
        case "deadline" | "moment", float(time) | int(time):
            return markup.time(time)
        case "channels", tuple(channel_ids):
            return " ".join(map(markup.channel, channel_ids[:_MOST_CHANNELS]))
    return markup.text(str(value))
