"""Compares the database with the record: every deed once, every result once, no leak."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from itertools import pairwise
from math import isclose

from openskill.models import PlackettLuce
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from benchmarks.soak import pictures
from benchmarks.soak.fairness import Fairness
from benchmarks.soak.record import NO_RESULT, Deed, Record
from engine.database import schema
from engine.results import Rating
from engine.session.commands import Act, ClaimTimeout, Resign, Tick
from engine.session.log import Entry, replay
from engine.session.state import Session
from engine.store import records, sessions
from engine.store.table import Table


@dataclass
class Ledger:
    fairness: Fairness
    lost: list[str] = field(default_factory=list)
    doubled: list[str] = field(default_factory=list)
    leaks: list[str] = field(default_factory=list)
    computer_moves: Counter[str] = field(default_factory=Counter)
    """By game, and without the set-up."""
    claims: int = 0
    rated_games: int = 0
    page_moves: int = 0
    private_pictures: int = 0
    """How many were checked for leaks."""

    async def check(self, db: AsyncConnection, record: Record) -> None:
        if record.id is None:
            return
        table = await sessions.load(db, record.id)
        if table is None:
            self.lost.append(f"game {record.id} is missing")
            return
        log = select(schema.log).filter_by(game_id=table.id).order_by(schema.log.c.version)
        rows = (await db.execute(log)).all()
        entries = [Entry.model_validate_json(row.entry) for row in rows]
        # The clock's ticks and the computer's actions are nobody's deed.
        computers = {player.number for player in table.session.players if player.computer}
        asked = {
            row.request_id or row.version: entry
            for row, entry in zip(rows, entries, strict=True)
            if entry.by is not None
            and entry.by not in computers
            and (row.request_id or not _is_the_bots_own(record, table, row.version, entry))
        }
        found = len(self.lost) + len(self.doubled)
        self._check_deeds(record, table, asked)
        if found == len(self.lost) + len(self.doubled):
            history = list(replay(entries))
            if differing := _differences(history[-1], table.session):
                self.lost.append(f"game {table.id} is not what its log leads to, in {differing}")
            await self._check_result(db, record, table)
            self._check_rated(record, table, entries, history)
            self._count(entries, history)
            self.fairness.check_game(record, table, entries, history)
            self._check_pictures(record, table, history)

    def _count(self, entries: Sequence[Entry], history: Sequence[Session]) -> None:
        for before, entry in zip(history, entries[1:], strict=False):
            player = before.player(entry.by)
            if player and player.computer and before.turn.number > 0:
                self.computer_moves[before.game] += 1
            self.claims += ClaimTimeout() in entry.commands

    def _check_pictures(self, record: Record, table: Table, history: Sequence[Session]) -> None:
        self.leaks += record.page_leaks
        if record.game == "geister":
            for viewer, received in record.pictures.items():
                self.leaks += pictures.leaks(table, history, viewer, received, record.picks)
                self.private_pictures += len(received) if viewer else 0

    def _check_deeds(self, record: Record, table: Table, asked: dict[int, Entry]) -> None:
        for deed in record.deeds:
            requests = deed.requests
            if deed.in_browser:  # The bot gives these negative ids.
                requests = [one for one in asked if one < 0 and _is(asked[one], deed, table)]
                self.page_moves += len(requests)
            entries = [asked.pop(request) for request in requests if request in asked]
            name = f"game {table.id}: {deed.what}"
            if deed.acknowledged and not any(_is(entry, deed, table) for entry in entries):
                self.lost.append(name)
            if not deed.repeatable:
                self.doubled += [name] * (len(entries) - 1)
        self.doubled += (f"game {table.id}: entry {one}, which was no deed" for one in asked)

    async def _check_result(self, db: AsyncConnection, record: Record, table: Table) -> None:
        rows = await db.execute(select(schema.players).filter_by(game_id=table.id))
        results = {row.user_id: row.result for row in rows if row.result}
        shown = _results_shown(record)
        if shown.items() - results.items():
            self.lost.append(f"game {table.id}: the result, {record.result}")
        elif results.keys() != shown.keys():
            self.doubled.append(f"game {table.id}: a result that nobody was shown")
        elif not record.in_tournament:  # There, each player's totals are checked as a whole.
            await self._check_ratings(db, record, table)
            await self._check_unrated(db, record, table)

    async def _check_ratings(self, db: AsyncConnection, record: Record, table: Table) -> None:
        theirs = schema.ratings.c.user_id.in_([user.id for user in record.users])
        rows = await db.execute(select(schema.ratings).where(theirs))
        sigmas = {row.user_id: row.sigma for row in rows}
        rated = _results_shown(record) if record.rated else {}
        if rated.keys() - sigmas.keys():
            self.lost.append(f"game {table.id}: the ratings")
        elif sigmas.keys() != rated.keys():
            self.doubled.append(f"game {table.id}: a rating that nobody was shown")
        elif not all(isclose(sigmas[user], sigma) for user, sigma in _sigmas_after_one(rated)):
            self.doubled.append(f"game {table.id}: the ratings are not those of one game")
        self.rated_games += record.rated

    async def _check_unrated(self, db: AsyncConnection, record: Record, table: Table) -> None:
        assert table.server
        shown = int(record.result not in (None, NO_RESULT) and not record.rated)
        for user in record.users:
            totals = await records.record(db, table.server.id, record.game, user.id, 0, time.time())
            if (counted := totals.unrated.total()) != shown:
                findings = self.lost if counted < shown else self.doubled
                findings.append(f"game {table.id}: counted {counted} times in the totals")

    def _check_rated(
        self, record: Record, table: Table, entries: Sequence[Entry], history: Sequence[Session]
    ) -> None:
        """A game between people is rated once each has taken two turns."""
        turns = Counter(
            entry.by
            for (before, after), entry in zip(pairwise(history), entries[1:], strict=True)
            if before.turn.number > 0
            and any(isinstance(command, Act) for command in entry.commands)
            and (after.turn.number != before.turn.number or after.outcome)
        )
        due = not record.computer and all(turns[number] >= 2 for number in table.people)
        if record.result and record.rated != due:
            findings = self.lost if due else self.doubled
            findings.append(f"game {table.id}: it is {'not ' * due}rated, after turns {turns}")


def _is_the_bots_own(record: Record, table: Table, version: int, entry: Entry) -> bool:
    """The bot joins and starts for a tournament's players, and resigns for one who withdraws."""
    withdrawing = {table.number_of(user.id) for user in record.withdrawing}
    is_forfeit = entry.by in withdrawing and Resign() in entry.commands
    return record.in_tournament and (version <= 3 or is_forfeit)


def _differences(one: Session, other: Session) -> list[str]:
    names = (part.name for part in fields(Session))
    return [name for name in names if getattr(one, name) != getattr(other, name)]


def _is(entry: Entry, deed: Deed, table: Table) -> bool:
    *_, command = (one for one in entry.commands if not isinstance(one, Tick))
    what = f"{command.step} {command.action}" if isinstance(command, Act) else command.type
    return what == deed.what and entry.by == table.number_of(deed.user.id)


def _results_shown(record: Record) -> dict[int, str]:
    if record.result is None or record.result == NO_RESULT:
        return {}
    others = "draw" if record.result == "Draw" else "loss"
    return {one.id: "win" if one.name in record.result else others for one in record.users}


def _sigmas_after_one(results: Mapping[int, str]) -> Iterator[tuple[int, float]]:
    """Every rated game lowers a player's sigma, unless the ghosts have won it."""
    if set(results.values()) == {"loss"}:
        yield from ((user, Rating().sigma) for user in results)
    elif results:
        model, users = PlackettLuce(), sorted(results)
        ranks = [float(results[user] == "loss") for user in users]
        teams = model.rate([[model.rating()] for _ in users], ranks=ranks)
        yield from ((user, rating.sigma) for user, (rating,) in zip(users, teams, strict=True))
