"""A server for each playing of a scene, with a member who has many games there."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from benchmarks.everything import games
from benchmarks.load.population import LOCALE, Delivered, GameIds, delivered
from benchmarks.load.prefilling import Row, ids_of, insert, seat
from benchmarks.load.scripts import Script
from benchmarks.load.stage import Stage
from bot.delivery.messages import Messages
from engine.computer.level import Level
from engine.database import schema
from engine.database.connection import Database
from engine.games.game import Pace
from engine.preferences import Person, Server
from engine.results import Result
from engine.session.clock import DAY, HOUR
from engine.session.state import Session
from engine.store import computer_games, totals, tournaments
from engine.store.outbox import Outbox
from engine.store.rows import row_of
from engine.store.table import Table
from engine.store.uptime import Stretch
from engine.tables import endings
from engine.tournament import entry, terms
from engine.tournament.state import System
from engine.venue import Channel

_NUMBERS_PER_CLUB = 1_000
_KINDS = 10
"""Of the games that a member has beside the one in hand. Each is a copy of one of so many."""
_THEIR_MOVES = 60
_DONE = Outbox(Messages(format=2, done=True).text())


class Size(NamedTuple):
    moves: int
    """Of the game in hand."""
    finished: int
    open: int
    entrants: int


USUAL = Size(moves=190, finished=20, open=2, entrants=12)
LARGE = Size(*(10 * one for one in USUAL))


class Start(Enum):
    """What a scene begins with. In each, the member is on turn in a game of Geister."""

    PLAYING = auto()
    OVERDUE = auto()
    COMPUTER = auto()
    """The computer is the opponent."""
    RATED = auto()
    """The finished games have been counted, so there are ratings."""
    TOURNAMENT = auto()
    """The member has created one, and others have entered."""
    WOOD = auto()
    """The latest finished game is a long one of Geisterwäldchen."""


class ClubGame(GameIds):
    """Player 0 is the member of the club that its number belongs to."""

    @property
    def server_id(self) -> int:
        return self._first.id + 1

    @property
    def parent_id(self) -> None:
        return None

    @property
    def people(self) -> dict[int, Person]:
        return {0: self._first.people[0], 1: super().people[1]}

    @property
    def _first(self) -> GameIds:
        return GameIds(self.number - self.number % _NUMBERS_PER_CLUB)


@dataclass(frozen=True)
class Club:
    number: int
    start: Start
    size: Size
    seed: int

    @property
    def finished(self) -> list[ClubGame]:
        return self._games(0, self.size.finished)

    @property
    def in_hand(self) -> GameIds:
        return self.open[-1].game

    @property
    def script(self) -> Script:
        return games.geister(self.seed, self.size.moves)

    @cached_property
    def open(self) -> list[Delivered]:
        """Their players left an hour ago. The last is the game in hand."""
        *others, last = self._games(self.size.finished, self.size.open)
        left_at = time.time() - HOUR
        session = self.script.at(left_at)
        if self.start is Start.OVERDUE:
            session = games.overdue(self.script, left_at)
        elif self.start is Start.COMPUTER:
            rival = session.player(1)
            assert rival
            session = session.with_player(replace(rival, computer=Level.EASY))
        resting = [delivered(game, self.usual_script(game).at(left_at)) for game in others]
        return [*resting, delivered(last, session)]

    def usual_script(self, game: GameIds) -> Script:
        return games.geister(self.seed + game.number % _KINDS, _THEIR_MOVES)

    def add_to(self, stage: Stage) -> None:
        for one in self.open:
            stage.add_place(one.game)
            stage.add_messages(one)
        if self.start in (Start.RATED, Start.TOURNAMENT):  # Their scenes write to former opponents.
            for game in self.finished:
                stage.add_place(game)
                rival = game.people[1]
                user = stage.world.add_user(str(rival.name), id=rival.id)
                stage.world.dm(user, id=rival.dm_channel_id)

    def _games(self, first: int, count: int) -> list[ClubGame]:
        return [ClubGame(self.number * _NUMBERS_PER_CLUB + first + n) for n in range(count)]


async def write(database: Database, clubs: Sequence[Club]) -> None:
    """Fills an empty database, which has its schema."""
    assert database.file
    ended_at = time.time() - DAY
    with closing(sqlite3.connect(database.file)) as db, db:
        _write_games(db, clubs, ended_at)
    async with database.write() as connection:
        for club in clubs:
            if club.start is Start.RATED:
                await _count_results(connection, club, ended_at)
            elif club.start is Start.TOURNAMENT:
                await _write_tournament(connection, club)
    await database.dispose()


def _write_games(db: sqlite3.Connection, clubs: Sequence[Club], ended_at: float) -> None:
    """Only Geisterwäldchen gets its log, since nothing reads Geister's."""
    rows: dict[GameIds, Row] = {}
    copies: dict[int, Row] = {}
    for club in clubs:
        for game in club.finished:
            if (kind := game.number % _KINDS) not in copies:
                session = games.resigned(club.usual_script(game), ended_at)
                copies[kind] = row_of(_table(game, session))
            rows[game] = copies[kind] | ids_of(game)
        if club.start is Start.WOOD:
            game = club.finished[-1]
            session, entries = games.geisterwaeldchen(club.seed, club.size.moves // 2, ended_at)
            rows[game] = row_of(replace(_table(game, session), version=len(entries)))
            log = [
                {"game_id": game.id, "version": version, "entry": one.model_dump_json()}
                for version, one in enumerate(entries, 1)
            ]
            insert(db, schema.log.name, log)
        rows |= {one.game: row_of(one.table) for one in club.open}
    servers = [{"id": club.in_hand.server_id, "locale": LOCALE} for club in clubs]
    insert(db, schema.servers.name, servers)
    insert(db, schema.uptime.name, [Stretch(0, ended_at - 7 * DAY, time.time())._asdict()])
    insert(db, schema.games.name, list(rows.values()))
    playing = {one.game.id: one.table.people for club in clubs for one in club.open}
    seat(db, {game.id: game.people for game in rows} | playing)


async def _count_results(db: AsyncConnection, club: Club, ended_at: float) -> None:
    """Each game also stands for one against the computer, so that `/stats` draws its chart."""
    for game in club.finished:
        session, member = games.resigned(club.usual_script(game), ended_at), game.people[0].id
        assert session.outcome
        await endings.record(db, _table(game, session), ended_at)
        result = Result.of(session.outcome, session.seat(0))
        played_at = ended_at - (club.in_hand.number - game.number) * HOUR
        await computer_games.add(db, member, game.id, Level.EASY, result, played_at)
        key = totals.PlayerKey(game.server_id, session.game, member)
        await totals.count_unrated(db, {key: result}, Level.EASY)


async def _write_tournament(db: AsyncConnection, club: Club) -> None:
    """Its entrants are the member's former opponents."""
    game, entrants = club.in_hand, club.finished[: club.size.entrants - 1]
    state = replace(entry.create(System.SWISS), terms=terms.chosen(Pace.DAILY))
    for number in range(len(entrants)):
        state = entry.enter(state, number)
    venue, server = Channel(game.channel_id, game.server_id), Server(game.server_id, LOCALE)
    event = tournaments.Event(game.id + 10, venue, server, "Open", Pace.DAILY, state, time.time())
    await tournaments.create(db, event)
    await tournaments.add_organiser(db, event, game.people[0].id)
    for number, one in enumerate(entrants):
        await tournaments.add_entrant(db, event, number, one.people[1].id)


def _table(game: GameIds, session: Session) -> Table:
    venue, server = Channel(game.channel_id, game.server_id), Server(game.server_id, LOCALE)
    return Table(game.id, venue, server, session, game.people, outbox=_DONE)
