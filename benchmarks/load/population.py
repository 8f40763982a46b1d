"""The open games that a run begins with. The same number always gives the same ids and position."""

import time
from dataclasses import replace
from typing import NamedTuple

from bot.delivery.boards import Board, Boards, Spot, Token
from bot.delivery.wants import Wants

from benchmarks.load.scripts import SCRIPTS, Script, script
from bot.delivery import alerts
from bot.interactions.request import TOKEN_LIFE
from bot.screens.screen import Screen
from engine.computer.level import Level
from engine.preferences import Person, Server
from engine.session.clock import HOUR, MINUTE
from engine.session.state import Session
from engine.store.table import Table

LOCALE = "en-US"
CHANNELS_PER_SERVER = 10
MOST_SERVERS = 1_000
"""Games beyond these servers' channels are in archived threads, of which Discord tells no bot."""

_FIRST_ID = 1_400_000_000_000_000_000
_TOKEN_LENGTH = 200


class Game(NamedTuple):
    """Ids of its own for the game, its channel, and each player and their DM."""

    number: int

    @property
    def id(self) -> int:
        return _FIRST_ID + (self.number << 22)

    @property
    def server_id(self) -> int:
        return Game(self.number // CHANNELS_PER_SERVER % MOST_SERVERS).id + 1

    @property
    def channel_id(self) -> int:
        return self.id + 2

    @property
    def parent_id(self) -> int | None:
        first = Game(self.number % (MOST_SERVERS * CHANNELS_PER_SERVER))
        return None if first == self else first.channel_id

    @property
    def people(self) -> dict[int, Person]:
        return {n: Person(self.id + 3 + n, LOCALE, dm_channel_id=self.id + 5 + n) for n in (0, 1)}

    @property
    def script(self) -> Script:
        return script(self.number % SCRIPTS)

    def message_id(self, spot: Spot) -> int:
        return self.id + (7 if spot.number is None else 8 + spot.number)

    def token(self, spot: Spot) -> str:
        return str(self.message_id(spot)).ljust(_TOKEN_LENGTH, "x")


class Delivered(NamedTuple):
    """A game whose three messages show what they should."""

    game: Game
    table: Table
    screens: dict[Spot, Screen]


def in_play(game: Game) -> Delivered:
    """Both players are watching, and their tokens live.

    Their last taps are dated ahead, so that no alert falls due while a run is being set up.
    """
    return _delivered(game, game.script.at(time.time() + 5 * MINUTE))


def against_the_computer(game: Game) -> Delivered:
    """The computer is on turn."""
    session = game.script.at(time.time())
    return _delivered(game, session.with_player(session.awaited[0], computer=Level.HARD))


def at_rest(game: Game) -> Delivered:
    """The player on turn has had their alert, and has most of the day left."""
    return _delivered(game, game.script.at(time.time() - HOUR))


def _delivered(game: Game, session: Session) -> Delivered:
    now, server = time.time(), Server(game.server_id, LOCALE)
    people = {member.number: game.people[member.number] for member in session.members}
    table = Table(game.id, game.channel_id, game.parent_id, server, session, people)
    boards, screens = Boards.read(None), {}
    for spot, (screen, edition) in Wants(table).given(boards, now).items():
        board = Board()
        if screen:
            message = game.message_id(spot)
            board = Board(message=message, shown=screen.digest, edition=edition, posts=1)
            if spot.number is not None:
                until = session.active_at + TOKEN_LIFE
                token = Token(secret=game.token(spot), message=message, until=until)
                board = replace(board, token=token)
            screens[spot] = screen
        boards = boards.putting(spot, board)
    table = replace(table, boards=boards.text(), deliver_at=alerts.next_alert(table, now))
    return Delivered(game, table, screens)
