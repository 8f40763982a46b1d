"""Compares the notices that Discord received with what the stored games say has befallen people.

Everyone in a soak takes part in one game or one tournament, so a person and a kind of notice
say what it is about. The bot's own record of its notices is never read.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from benchmarks.soak.record import Record
from benchmarks.soak.tournament_record import Absence, TournamentRecord
from bot.screens.notices import WORDINGS
from engine.notices import NoticeKind
from engine.preferences import Person
from engine.session.commands import Closure
from engine.store.table import Table
from engine.tournament.state import Round, Tournament, TournamentEnding
from fake_discord import Message, User

_SENTENCES = {
    kind: re.compile(".*".join(map(re.escape, re.split(r"\{\w+\}", wording.sentence))))
    for kind, wording in WORDINGS.items()
}

_Told = tuple[int, NoticeKind]
"""A user's id, and what has happened to them."""


@dataclass
class Owed:
    """How many notices of each kind each person must get, and how many more they may."""

    required: Counter[_Told] = field(default_factory=Counter)
    allowed: Counter[_Told] = field(default_factory=Counter)


class Inbox:
    def __init__(self) -> None:
        self._messages: defaultdict[_Told, set[int]] = defaultdict(set)

    @property
    def kinds(self) -> Counter[NoticeKind]:
        return Counter(kind for (_, kind), ids in self._messages.items() for _ in ids)

    def receive(self, message: Message) -> None:
        """A notice counts even if it is deleted later, since it has notified its reader."""
        readers = [message.private_to.id] if message.private_to else message.pinged
        for kind in (kind for kind, one in _SENTENCES.items() if one.search(message.content)):
            for user_id in readers:
                self._messages[user_id, kind].add(message.id)

    def untold(self, users: Sequence[User], owed: Owed) -> Iterator[str]:
        for user in users:
            for kind in NoticeKind:
                told = user.id, kind
                count, required = len(self._messages.get(told, ())), owed.required[told]
                if not required <= count <= required + owed.allowed[told]:
                    yield f"{user.name} got {count} notices of {kind} instead of {required}"


def owed_at_a_table(record: Record, table: Table) -> Owed:
    session, owed = table.session, Owed()
    if not session.started and session.closure is Closure.IDLE:
        kind = NoticeKind.CHALLENGE_LAPSED if session.challenge else NoticeKind.LOBBY_LAPSED
        owed.required.update((table.people[one.number].id, kind) for one in session.members)
        owed.allowed[record.users[0].id, kind] = len(record.strays)
    elif not session.rules.private_boards:  # No DM shows the loser of a claim what has happened.
        resigning = {deed.user.id for deed in record.deeds if deed.what == "resign"}
        out = {table.people[one.number].id for one in session.players if one.withdrawn}
        owed.required.update((user_id, NoticeKind.DROPPED) for user_id in out - resigning)
    return owed


def owed_in_a_tournament(
    record: TournamentRecord,
    tournament: Tournament,
    people: Mapping[int, Person],
    missed_check_in: Collection[User],
) -> Owed:
    owed = Owed()
    if tournament.started:
        owed.required.update((user.id, NoticeKind.CHECK_IN_MISSED) for user in missed_check_in)
    if tournament.ending:
        is_whole = tournament.ending is TournamentEnding.COMPLETED
        kind = NoticeKind.TOURNAMENT_COMPLETED if is_whole else NoticeKind.TOURNAMENT_ENDED_EARLY
        owed.required.update((people[one.number].id, kind) for one in tournament.entrants)
    # Nothing stored says in which round they withdrew, and from then on they are told nothing.
    withdrawing = {user.id for user in record.who(Absence.WITHDRAWS)}
    last_with_a_game = max((number for number, _ in record.boards.values()), default=0)
    out: set[int] = set()
    for number, paired in enumerate(tournament.rounds, 1):
        # Rounds of nothing but forfeits are settled with the end, whose notice then tells all.
        is_the_end = tournament.ending and number > last_with_a_game
        for entrant, kind in _befallen(paired):
            if entrant not in out:
                is_optional = is_the_end or people[entrant].id in withdrawing
                (owed.allowed if is_optional else owed.required)[people[entrant].id, kind] += 1
        out.update(entrant for pairing in paired.pairings for entrant in pairing.absent)
    return owed


def _befallen(paired: Round) -> Iterator[tuple[int, NoticeKind]]:
    if paired.bye is not None:
        yield paired.bye, NoticeKind.BYE
    for pairing in (one for one in paired.pairings if one.absent):
        for entrant in pairing.first, pairing.second:
            is_absent = entrant in pairing.absent
            yield entrant, NoticeKind.NO_SHOW if is_absent else NoticeKind.FORFEIT_WON
