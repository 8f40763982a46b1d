"""Opening a table, and keeping the record of who sits there in step with its session."""

from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.games import GAMES
from engine.preferences import Notes, Person, Server
from engine.refusal import Reason, Refusal
from engine.session import lobby
from engine.session.commands import Closure
from engine.session.state import Phase
from engine.store import erasure, moderation, servers, sessions, tournaments
from engine.store.table import Table
from engine.tables import callers
from engine.tables.access import Caller
from engine.venue import Channel, Venue, server_of

MOST_OPEN_GAMES = 25
"""One player can have so many, which is how many buttons can ask them which game they mean."""


async def new_lobby(
    db: AsyncConnection, venue: Venue, game: str, now: float, server_locale: str = ""
) -> Table:
    """Makes an unstored lobby. It locks the server's row, so tables are opened one by one."""
    pace, server = GAMES[game].pace, None
    if isinstance(venue, Channel):
        server = await servers.keep(db, venue.server_id, server_locale, removed_at=None)
        pace = server.house_rules.paces.get(game, pace)
        require_allowed(server, venue)
    return Table(0, venue, server, lobby.new(game, pace, now), {})


async def open_table(db: AsyncConnection, table: Table, under: int | None = None) -> Table:
    """Stores a new table at its venue, or in a thread to be opened in the channel `under`."""
    table = replace(table, id=await sessions.new_id(db, table.session.active_at))
    if under is not None:
        assert table.server
        table = replace(table, venue=Channel.to_open_under(under, table.server.id, table.id))
    await sessions.create(db, table)
    return table


async def move(db: AsyncConnection, table: Table, venue: Venue, now: float) -> Table:
    table = table.revised(now, venue=venue)
    await sessions.save_venue(db, table)
    if table.tournament:  # Its card links to the table's thread.
        await tournaments.touch(db, table.tournament.tournament_id, now)
    return table


async def open_rematch(db: AsyncConnection, previous: Table, now: float) -> Table:
    session, server = previous.session, previous.server
    played = session.started and session.phase is Phase.OVER
    gone = session.closure is Closure.CHANNEL_GONE
    if not played or gone or (server and await servers.is_removed(db, server.id)):
        raise Refusal(Reason.NO_REMATCH)
    if server and isinstance(previous.venue, Channel):
        require_allowed(server, previous.venue)
    invited = await _unbanned(db, previous)
    again = lobby.rematch(session, previous.id, invited, now)
    guests = {
        number: Notes(guests=one.guests)
        for number, one in previous.notes.items()
        if one.guests and number in invited
    }
    return await open_table(db, Table(0, previous.venue, server, again, invited, notes=guests))


async def _unbanned(db: AsyncConnection, table: Table) -> Mapping[int, Person]:
    """Gives a table's people but for those whom its server has banned. Refuses if none is left."""
    if table.server is None:
        return table.people
    user_ids = [person.id for person in table.people.values()]
    banned = await moderation.banned_among(db, table.server.id, user_ids)
    if len(banned) == len(user_ids):
        raise Refusal(Reason.BANNED)
    return {number: one for number, one in table.people.items() if one.id not in banned}


async def is_rematch_of(db: AsyncConnection, table: Table, previous: Table) -> bool:
    """Tells whether a table is a rematch of any game of that kind among `previous`'s people."""
    if table.session.rematch_of is None or table.session.game != previous.session.game:
        return False
    played = await sessions.user_ids(db, table.session.rematch_of)
    return played == {person.id for person in previous.people.values()}


def number_for(table: Table, user_id: int) -> int:
    """Returns a member's player number, or the one that they would get on joining."""
    number = table.number_of(user_id)
    return table.session.next_number if number is None else number


async def seat(db: AsyncConnection, table: Table, number: int, caller: Caller) -> Table:
    """Records who has taken a seat. Refuses someone banned, kicked or in too many games."""
    if table.server:
        await require_not_banned(db, table.server.id, caller.user_id)
    if number not in table.people:
        if await moderation.is_kicked(db, table.id, caller.user_id):
            raise Refusal(Reason.KICKED)
        await sessions.add_player(db, table.id, number, caller.user_id)
    person = await callers.keep(db, caller, server_of(table.venue))
    if len(await sessions.open_ids(db, sessions.played_by(caller.user_id))) > MOST_OPEN_GAMES:
        raise Refusal(Reason.TOO_MANY_GAMES, most=MOST_OPEN_GAMES)
    return replace(table, people={**table.people, number: person})


async def update_caller(db: AsyncConnection, table: Table, number: int, caller: Caller) -> Table:
    """Stores a player's name and their client's language, if either has changed."""
    server_id = server_of(table.venue)
    if number not in table.people or callers.is_current(table.people[number], caller, server_id):
        return table
    person = await callers.keep(db, caller, server_id)
    return replace(table, people={**table.people, number: person})


async def drop_leavers(db: AsyncConnection, table: Table) -> Table:
    staying = {number: one for number, one in table.people.items() if table.session.player(number)}
    for number in table.people.keys() - staying.keys():
        await sessions.remove_player(db, table.id, number)
        await erasure.erase_if_unneeded(db, {table.people[number].id})
    return replace(table, people=staying)


def require_allowed(server: Server, venue: Channel) -> None:
    allowed = server.house_rules.channels
    if allowed and {venue.id, venue.parent_id}.isdisjoint(allowed):
        raise Refusal(Reason.CHANNEL_NOT_ALLOWED, channels=allowed)


async def require_not_banned(db: AsyncConnection, server_id: int, user_id: int) -> None:
    if await moderation.is_banned(db, server_id, user_id):
        raise Refusal(Reason.BANNED)
