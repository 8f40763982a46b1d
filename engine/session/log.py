"""A session as stored: its JSON, and the log of accepted commands from which it replays."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from engine.games import GAMES
from engine.games.chance import Chance, Recorded, Replayed
from engine.games.game import Value
from engine.session import apply, format1, format2
from engine.session.commands import Command, SetClock, SetPace
from engine.session.state import Session

_Logged = Annotated[
    Command | format2.SetRated | format1.OldTick | format1.Vacate, Field(discriminator="type")
]


class Entry(Value):
    format: Literal[1, 2, 3] = 3
    at: float
    by: int | None
    commands: tuple[_Logged, ...]
    draws: tuple[int, ...] = ()
    snapshot: dict[str, Any] | None = None
    """The session afterwards, if the commands used defaults that a later version may change."""


def dump(session: Session) -> str:
    return _codec(session.game).dump_json(session).decode()


def load(stored: dict[str, Any]) -> Session:
    """Reads a session from its parsed JSON, in any format that a release has stored."""
    if stored["format"] == 1:
        stored = format1.upgraded(stored)
    if stored["format"] == 2:
        stored = format2.upgraded(stored)
    return _codec(stored["game"]).validate_python(stored)


def record(
    session: Session, by: int | None, commands: Sequence[Command], now: float, chance: Chance
) -> tuple[Session, Entry]:
    """Applies all of the commands or, by raising `Refusal`, none."""
    after, recorded = session, Recorded(chance)
    for command in commands:
        after = apply(after, by, command, now, recorded)
    opening = not session.started and (after.started or not session.members)
    snapshot = None
    if opening or any(isinstance(command, SetPace | SetClock) for command in commands):
        snapshot = _codec(after.game).dump_python(after, mode="json")
    draws = tuple(recorded.draws)
    return after, Entry(at=now, by=by, commands=tuple(commands), draws=draws, snapshot=snapshot)


def replay(entries: Iterable[Entry]) -> Iterator[Session]:
    """Yields the session as it was after each entry."""
    session = None
    for entry in entries:
        if entry.snapshot is not None:
            session = load(entry.snapshot)
        else:
            assert session is not None
            session = _replayed(session, entry)
        yield session


def _replayed(session: Session, entry: Entry) -> Session:
    chance = Replayed(entry.draws)
    for command in entry.commands:
        if isinstance(command, format1.OldTick | format1.Vacate):
            session = format1.replay(session, entry.by, command, entry.at, chance)
        elif entry.format == 2 or isinstance(command, format2.SetRated):
            session = format2.replay(session, entry.by, command, entry.at, chance)
        else:
            replayed = format1.replay if entry.format == 1 else apply
            session = replayed(session, entry.by, command, entry.at, chance)
    return session


@cache
def _codec(game: str) -> TypeAdapter[Session]:
    rules = GAMES[game]
    return TypeAdapter(Session[rules.options_type, rules.state_type])  # type: ignore[name-defined]
