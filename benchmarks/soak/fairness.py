"""Checks each deadline that cost someone: had they been able to play for that long?

The log says whom it cost and when. What they had been shown by then, and for how long they could
be heard, comes from what Discord and the pages received.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise
from math import inf

from benchmarks.soak import outages, quick
from benchmarks.soak.downtime import Downtime
from benchmarks.soak.record import Record
from benchmarks.soak.tournament_record import TournamentRecord
from engine.games.game import TIME
from engine.session.commands import ClaimTimeout, Closure
from engine.session.log import Entry
from engine.session.state import Session
from engine.store.table import Table
from fake_discord import Channel, User
from fake_discord.snowflakes import shard_of

TOLERANCE = 0.75
"""In seconds. A page, or the end of an outage, is noted only when the soak next gets the CPU."""


class Deadline(StrEnum):
    TURN = "turn"
    CLOCK = "clock"
    SET_UP = "set-up"
    CHECK_IN = "check-in"
    LOBBY = "lobby"
    CHALLENGE = "challenge"


@dataclass
class Fairness:
    downtime: Downtime
    shard_count: int
    unfair: list[str] = field(default_factory=list)
    judged: Counter[Deadline] = field(default_factory=Counter)
    across_outages: int = 0
    """How many of those were pending for longer than an outage while nobody could play."""

    def check_game(
        self, record: Record, table: Table, entries: Sequence[Entry], history: Sequence[Session]
    ) -> None:
        users = {table.number_of(user.id): user for user in record.users}
        if not table.session.started:
            if table.session.closure is Closure.IDLE:
                self._check_lapse(record, table, entries, users)
            return
        shards = self._shards(record.channel, by_dm=table.session.rules.private_boards)
        began, spent = inf, defaultdict[int, float](float)
        for (before, after), entry in zip(pairwise(history), entries[1:], strict=True):
            ran_out = _ran_out(before, after, entry)
            if before.started and not ran_out and before.turn.number == after.turn.number:
                continue
            control = before.time_control
            has_clock = control.total is not None and before.turn.number > 0
            for number in (one for one in before.awaited if one in users):
                shown = record.first_call(users[number], since=began)
                had = spent[number] + self.downtime.playable(shards, shown, entry.at)
                if ran_out:
                    kind = Deadline.CLOCK if has_clock else Deadline.TURN
                    allowed = control.total if control.total and has_clock else control.turn
                    kind = Deadline.SET_UP if before.turn.number == 0 else kind
                    self._judge(f"game {table.id}: {users[number].name}", kind, had, allowed)
                    self._count_outage(shards, began, entry.at)
                elif has_clock:
                    spent[number] = had - control.increment
            began = entry.at

    def check_check_in(self, record: TournamentRecord, missed: Sequence[User]) -> None:
        shards = self._shards(record.channel)
        had = self.downtime.playable(shards, record.check_in_shown, record.check_in_ended)
        for user in missed:
            who = f"tournament {record.id}: {user.name}"
            self._judge(who, Deadline.CHECK_IN, had, quick.CHECK_IN)

    def _check_lapse(
        self, record: Record, table: Table, entries: Sequence[Entry], users: dict[int | None, User]
    ) -> None:
        host, session = record.users[0], table.session
        acted_at = max(entry.at for entry in entries[:-1] if users.get(entry.by) is host)
        since, shards = max(acted_at, record.opened_at), self._shards(record.channel)
        had = self.downtime.playable(shards, since, entries[-1].at)
        kind = Deadline.CHALLENGE if session.challenge else Deadline.LOBBY
        self._judge(f"game {table.id}: {host.name}", kind, had, session.time_control.idle_lobby)
        self._count_outage(shards, acted_at, entries[-1].at)

    def _judge(self, who: str, kind: Deadline, had: float, allowed: float) -> None:
        self.judged[kind] += 1
        if had < allowed - TOLERANCE:
            self.unfair.append(f"{who} had {had:.1f} of the {allowed:g} s of a {kind}")

    def _count_outage(self, shards: set[int], since: float, until: float) -> None:
        lost = until - since - self.downtime.playable(shards, since, until)
        self.across_outages += lost >= outages.SHORT[0]

    def _shards(self, channel: Channel, *, by_dm: bool = False) -> set[int]:
        servers = [channel.guild_id, None] if by_dm else [channel.guild_id]
        return {shard_of(server, self.shard_count) for server in servers}


def _ran_out(before: Session, after: Session, entry: Entry) -> bool:
    on_time = after.outcome is not None and after.outcome.ending == TIME
    ends = before.ended_at is None and (on_time or after.closure in (Closure.NO_SHOW, Closure.IDLE))
    return ends or ClaimTimeout() in entry.commands
