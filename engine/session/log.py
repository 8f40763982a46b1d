"""A game's log: every accepted command with its time and its chance, enough to play it again."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

from engine.commands import Command
from engine.games.chance import Chance, Recorded, Replayed
from engine.games.game import Value
from engine.session import apply
from engine.session.state import Session, session_type


class Entry(Value):
    format: Literal[1] = 1
    at: float
    by: int | None
    commands: tuple[Command, ...]
    draws: tuple[int, ...] = ()
    snapshot: dict[str, Any] | None = None
    """The session afterwards, when it opens and when play starts.

    A replay thus keeps the defaults and the track that the game was played with.
    """


def record(
    session: Session, by: int | None, commands: Sequence[Command], now: float, chance: Chance
) -> tuple[Session, Entry]:
    """Applies all of the commands or, by raising `Refusal`, none."""
    recorded = Recorded(chance)
    after = _apply_all(session, by, commands, now, recorded)
    opening = not session.started and (after.started or not session.members)
    snapshot = after.model_dump(mode="json") if opening else None
    draws = tuple(recorded.draws)
    return after, Entry(at=now, by=by, commands=tuple(commands), draws=draws, snapshot=snapshot)


def replay(entries: Iterable[Entry]) -> Iterator[Session]:
    """The session as it was after each entry."""
    session = None
    for entry in entries:
        if entry.snapshot is not None:
            session = session_type(entry.snapshot["game"]).model_validate(entry.snapshot)
        else:
            assert session is not None
            session = _apply_all(session, entry.by, entry.commands, entry.at, Replayed(entry.draws))
        yield session


def _apply_all(
    session: Session, by: int | None, commands: Iterable[Command], now: float, chance: Chance
) -> Session:
    for command in commands:
        session = apply(session, by, command, now, chance)
    return session
