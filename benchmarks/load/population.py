"""The open games that a run begins with. The same number always gives the same ids and position."""

import time
from dataclasses import replace
from typing import NamedTuple

from benchmarks.load.scripts import SCRIPTS, Script, script
from bot.delivery.messages import Destination, Messages, MessageState, Token
from bot.delivery.sources.table_screens import Screens
from bot.interactions.request import TOKEN_LIFE
from bot.screens.screen import Screen
from engine.computer.level import Level
from engine.preferences import Person, Server
from engine.session.clock import HOUR, MINUTE
from engine.session.state import Session
from engine.store.outbox import Outbox
from engine.store.table import Table
from engine.tables.view import views_of
from engine.venue import Channel

LOCALE = "en-US"
CHANNELS_PER_SERVER = 10
MOST_SERVERS = 1_000
"""Games beyond these servers' channels are in archived threads, of which Discord tells no bot."""

_FIRST_ID = 1_400_000_000_000_000_000
_TOKEN_LENGTH = 200


class GameIds(NamedTuple):
    """Ids of its own for the game, its channel, and each player and their DM."""

    number: int

    @property
    def id(self) -> int:
        return _FIRST_ID + (self.number << 22)

    @property
    def server_id(self) -> int:
        return GameIds(self.number // CHANNELS_PER_SERVER % MOST_SERVERS).id + 1

    @property
    def channel_id(self) -> int:
        return self.id + 2

    @property
    def parent_id(self) -> int | None:
        first = GameIds(self.number % (MOST_SERVERS * CHANNELS_PER_SERVER))
        return None if first == self else first.channel_id

    @property
    def people(self) -> dict[int, Person]:
        return {
            n: Person(self.id + 3 + n, LOCALE, dm_channel_id=self.id + 5 + n, name=f"player{n}")
            for n in (0, 1)
        }

    @property
    def script(self) -> Script:
        return script(self.number % SCRIPTS)

    def message_id(self, destination: Destination) -> int:
        return self.id + (7 if destination.number is None else 8 + destination.number)

    def token(self, destination: Destination) -> str:
        return str(self.message_id(destination)).ljust(_TOKEN_LENGTH, "x")


class Delivered(NamedTuple):
    """A game whose three messages show what they should."""

    game: GameIds
    table: Table
    screens: dict[Destination, Screen]


def in_play(game: GameIds) -> Delivered:
    """Both players are watching, and their tokens live.

    Their last taps are dated ahead, so that no alert falls due while a run is being set up.
    """
    return delivered(game, game.script.at(time.time() + 5 * MINUTE))


def in_a_browser(game: GameIds) -> Delivered:
    """Both players are watching, but have not tapped their DMs, which therefore have no tokens."""
    return delivered(game, in_play(game).table.session, tapped=False)


def against_the_computer(game: GameIds) -> Delivered:
    """The computer is on turn."""
    session = game.script.at(time.time())
    on_turn = session.players[session.turn.seats[0]]
    return delivered(game, session.with_player(replace(on_turn, computer=Level.HARD)))


def at_rest(game: GameIds) -> Delivered:
    """Both players have left, and their tokens are dead. The one on turn has had their alert."""
    return delivered(game, game.script.at(time.time() - HOUR))


def delivered(game: GameIds, session: Session, *, tapped: bool = True) -> Delivered:
    now, server = time.time(), Server(game.server_id, LOCALE)
    people = {member.number: game.people[member.number] for member in session.members}
    venue = Channel(game.channel_id, game.server_id, game.parent_id)
    table = Table(game.id, venue, server, session, people)
    messages, screens = Messages.read(None), {}
    desired = Screens(views_of(table)).desired(messages, now)
    for destination, (screen, post_key, *_) in desired.messages.items():
        if screen is None:
            continue
        message, token = game.message_id(destination), None
        if tapped and destination.number is not None:
            token = Token(game.token(destination), message, until=session.active_at + TOKEN_LIFE)
        state = MessageState(
            message=message, shown=screen.digest, post_key=post_key, posts=1, token=token
        )
        messages, screens[destination] = messages.putting(destination, state), screen
    outbox = Outbox(messages.text(), due_at=desired.changes_at, shown_at=0)
    return Delivered(game, replace(table, outbox=outbox), screens)
