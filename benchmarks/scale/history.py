"""One server's finished games with their logs, written in bulk at schema 0001."""

import sqlite3
import time
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from alembic.command import upgrade
from alembic.config import Config
from sqlalchemy import NullPool, create_engine

from benchmarks.load.population import LOCALE, GameIds
from benchmarks.load.prefilling import Row, insert
from benchmarks.load.scripts import SCRIPTS, moved
from benchmarks.scale.size import Size
from bot.delivery.messages import Messages
from engine.database import migrating
from engine.games.game import Pace
from engine.games.geister.arranging import READY
from engine.games.geister.state import State
from engine.results import Result
from engine.session import lobby, log
from engine.session.clock import DAY
from engine.session.commands import Act, Command, Join, Resign, Start

SERVER_ID = 1_200_000_000_000_000_000
CHANNEL_IDS = range(SERVER_ID + 1, SERVER_ID + 11)
REGULAR_ID = SERVER_ID + 1_000
"""The member with the most games. The others' ids follow."""
LONG_GAME_ID = SERVER_ID + (1 << 22)
"""The regular's. The other games follow, and are all older than those of `GameIds`."""
NEWER_THAN_HISTORY = GameIds(0).id

_LONG_MOVES = 299
_PLAYED_AT = time.time() - 7 * DAY
"""So that every player is on the leaderboard."""
_DELIVERED = Messages(format=2, done=True).text()


class _Played(NamedTuple):
    session: str
    entries: list[str]


def write_history(file: Path, size: Size) -> None:
    """The games are copies of a few, with players of their own."""
    _create_first_schema(file)
    played = [_played(seed, 40 + 2 * seed) for seed in range(SCRIPTS)] + [_played(0, _LONG_MOVES)]
    with closing(sqlite3.connect(file)) as db:
        db.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF")
        with db:
            _write_members(db, size)
            _write_games(db, size, played)
            _write_logs(db, played)
        db.execute("PRAGMA journal_mode=WAL")


def _create_first_schema(file: Path) -> None:
    with create_engine(f"sqlite:///{file}", poolclass=NullPool).begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(migrating.SCRIPTS).replace("%", "%%"))
        upgrade(config, "0001")


@cache
def _played(seed: int, moves: int) -> _Played:
    """Player 1 resigns at the end. No two lengths give logs of the same length."""
    chance, session, entries = Random(seed), lobby.new("geister", Pace.DAILY, _PLAYED_AT), []

    def send(by: int, command: Command) -> None:
        nonlocal session
        session, entry = log.record(session, by, [command], _PLAYED_AT, chance)
        entries.append(entry.model_dump_json())

    send(0, Join())
    send(1, Join())
    send(0, Start())
    for number in (0, 1):
        send(number, Act(action=READY, step=0))
    for _ in range(moves):
        state = moved(session, chance).state
        assert isinstance(state, State)
        send(session.awaited[0], Act(action=state.moves[-1], step=session.turn.step))
    send(1, Resign())
    return _Played(log.dump(session), entries)


def _write_members(db: sqlite3.Connection, size: Size) -> None:
    chance, user_ids = Random(0), range(REGULAR_ID, REGULAR_ID + size.players)
    rating = {"server_id": SERVER_ID, "game": "geister", "sigma": 3}
    insert(db, "servers", [{"id": SERVER_ID, "locale": LOCALE}])
    insert(db, "people", [{"id": one, "locale": LOCALE} for one in user_ids])
    # The regular comes last, since a place is found by counting those who are better.
    skills = [10, *(chance.uniform(15, 35) for _ in user_ids[1:])]
    rows = [rating | {"user_id": one, "mu": mu} for one, mu in zip(user_ids, skills, strict=True)]
    insert(db, "ratings", rows)


def _write_games(db: sqlite3.Connection, size: Size, played: list[_Played]) -> None:
    chance = Random(0)
    games: list[Row] = []
    players: list[Row] = []
    for number in range(size.games):
        game_id = LONG_GAME_ID + (number << 22)
        session, entries = played[number % SCRIPTS if number else -1]
        games.append(
            {
                "id": game_id,
                "game": "geister",
                "server_id": SERVER_ID,
                "channel_id": CHANNEL_IDS[number % len(CHANNEL_IDS)],
                "version": len(entries),
                "revision": len(entries),
                "session": session,
                "started": True,
                "ended_at": _PLAYED_AT,
                "rated": True,
                "boards": _DELIVERED,
            }
        )
        # Squared, so that a few members have thousands of games.
        winner = int(size.players * chance.random() ** 2) if number else 0
        loser = (winner + chance.randrange(1, size.players)) % size.players
        players += (
            {"game_id": game_id, "number": n, "user_id": REGULAR_ID + who, "result": result.value}
            for n, (who, result) in enumerate([(winner, Result.WIN), (loser, Result.LOSS)])
        )
    insert(db, "games", games)
    insert(db, "players", players)


def _write_logs(db: sqlite3.Connection, played: list[_Played]) -> None:
    """Each game finds its log by its length, so the millions of rows never pass through Python."""
    db.execute("CREATE TEMP TABLE logs (length INT, n INT, entry TEXT, PRIMARY KEY (length, n))")
    rows = [
        {"length": len(one.entries), "n": n, "entry": entry}
        for one in played
        for n, entry in enumerate(one.entries, 1)
    ]
    insert(db, "logs", rows)
    db.execute(
        "INSERT INTO log SELECT id, n, id + n, entry FROM games CROSS JOIN logs ON length = version"
    )
