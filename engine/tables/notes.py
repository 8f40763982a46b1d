"""Marks and guests' names. They change screens, but not the session, its clock or its log."""

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.preferences import Notes
from engine.refusal import Reason, Refusal
from engine.session import play
from engine.store import people, sessions
from engine.store.table import Table

LONGEST_NAME = 32
MOST_REMEMBERED = 12


def with_mark(table: Table, number: int, piece: str, guess: str | None) -> Notes:
    session, notes = table.session, table.notes_of(number)
    play.require_playing(session, number, None)
    seat = session.seat(number)
    assert seat is not None
    if not session.rules.may_guess(session.view(seat), seat, piece, guess):
        raise Refusal(Reason.NOT_OF_THIS_GAME)
    return notes.but(marks={k: v for k, v in {**notes.marks, piece: guess}.items() if v})


def with_guest_name(table: Table, number: int, guest: int, name: str) -> Notes:
    """Returns a member's notes with a guest's name set. An empty name removes it."""
    notes, player, name = table.notes_of(number), table.session.player(guest), name.strip()
    if table.session.ended_at is not None:
        raise Refusal(Reason.GAME_OVER)
    if player is None or player.guest_of != number:
        raise Refusal(Reason.NOT_YOUR_GUEST)
    if len(name) > LONGEST_NAME:
        raise Refusal(Reason.NAME_TOO_LONG, most=LONGEST_NAME)
    return notes.but(guests={k: v for k, v in {**notes.guests, guest: name}.items() if v})


async def save(db: AsyncConnection, table: Table, number: int, notes: Notes, now: float) -> Table:
    table = table.revised(now, notes={**table.notes, number: notes})
    await sessions.save_notes(db, table, number)
    return table


async def remember_guest(db: AsyncConnection, user_id: int, name: str) -> None:
    """Puts a name at the top of those that the member is offered for a guest."""
    if name and (person := await people.person(db, user_id, None)):
        latest = tuple(dict.fromkeys([name, *person.guests]))[:MOST_REMEMBERED]
        await people.keep_person(db, user_id, "", None, guests=latest)
