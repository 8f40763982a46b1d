"""Opening a lobby, and keeping the record of who sits there in step with its session."""

from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.commands import Closure
from engine.games import DEFAULT_GAME, GAMES
from engine.games.game import Refusal
from engine.reasons import Reason
from engine.session import lobby
from engine.session.state import Phase
from engine.store import club, tables
from engine.table import Caller, Place, Table

MOST_OPEN_GAMES = 25
"""For one player. The question which game they mean has room for this many buttons."""


async def open_lobby(
    db: AsyncConnection, place: Place, caller: Caller, game: str | None, now: float
) -> Table:
    game = game or DEFAULT_GAME
    pace, server = GAMES[game].pace, None
    if place.server_id is not None:
        server = await club.keep_server(db, place.server_id, place.locale, removed_at=None)
        pace = server.house_rules.paces.get(game, pace)
    session = lobby.new(game, pace, now)
    table = Table(caller.request_id, place.channel_id, place.parent_id, server, session, people={})
    return await _open(db, table)


async def open_rematch(db: AsyncConnection, previous: Table, caller: Caller, now: float) -> Table:
    server, people = previous.server, previous.people
    if previous.session.phase is not Phase.OVER or not previous.session.started:
        raise Refusal(Reason.NO_REMATCH)
    if previous.session.closure is Closure.CHANNEL_GONE:
        raise Refusal(Reason.NO_REMATCH)
    if server and await club.is_removed(db, server.id):
        raise Refusal(Reason.NO_REMATCH)
    session = lobby.rematch(previous.session, previous.id, people, now)
    return await _open(
        db,
        Table(caller.request_id, previous.channel_id, previous.parent_id, server, session, people),
    )


async def seat(db: AsyncConnection, table: Table, number: int, caller: Caller) -> Table:
    """Notes who the player is that has just joined."""
    if number not in table.people:
        await tables.add_player(db, table.id, number, caller.user_id)
    person = await club.keep_person(db, caller.user_id, caller.locale)
    if len(await tables.open_ids(db, tables.played_by(caller.user_id))) > MOST_OPEN_GAMES:
        raise Refusal(Reason.TOO_MANY_GAMES, most=MOST_OPEN_GAMES)
    return replace(table, people={**table.people, number: person})


async def follow_locale(db: AsyncConnection, table: Table, caller: Caller) -> Table:
    """Notes it if a player has changed the language of their Discord."""
    number = table.number_of(caller.user_id)
    if number is None or table.people[number].locale == caller.locale:
        return table
    person = await club.keep_person(db, caller.user_id, caller.locale)
    return replace(table, people={**table.people, number: person})


async def drop_leavers(db: AsyncConnection, table: Table) -> Table:
    people = {number: one for number, one in table.people.items() if table.session.player(number)}
    for number in table.people.keys() - people.keys():
        await tables.remove_player(db, table.id, number)
    return replace(table, people=people)


async def _open(db: AsyncConnection, table: Table) -> Table:
    allowed = table.server.house_rules.channels if table.server else ()
    if allowed and table.channel_id not in allowed and table.parent_id not in allowed:
        raise Refusal(Reason.CHANNEL_NOT_ALLOWED, channels=allowed)
    await tables.create(db, table)
    return table
