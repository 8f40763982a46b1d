"""Finding games: a member's own, and those that they could join or watch."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.store import moderation, sessions
from engine.tables import access
from engine.tables.access import Caller
from engine.tables.view import TableView, view_for
from engine.venue import Channel

SEARCHED = 500
"""Only so many of a server's open tables, the newest, are searched."""
MOST_OF_OTHERS = 30


class Listing(NamedTuple):
    own: list[TableView]
    """Those that wait for the caller come first, the most urgent at the top."""
    open_seats: list[TableView]
    running: list[TableView]


async def listing(
    db: AsyncConnection, caller: Caller, can_see: Callable[[Channel], bool]
) -> Listing:
    """Lists the caller's tables, and those of others in the channels that `can_see` accepts."""
    user_id, others = caller.user_id, []
    played = await sessions.load_where(db, sessions.IS_OPEN, sessions.played_by(user_id))
    own = [view for table in played if (view := view_for(table, user_id)).me]
    if isinstance(caller.venue, Channel):
        venues = await sessions.open_in_server(db, caller.venue.server_id, SEARCHED)
        seen = {one for one, venue in venues.items() if can_see(venue)} - {one.id for one in own}
        newest = sorted(seen)[-MOST_OF_OTHERS:]
        found = await sessions.load_where(db, sessions.among(newest))
        others = [view_for(table, user_id) for table in found]
    return Listing(
        own=sorted((view for view in own if view.me and not view.me.withdrawn), key=_urgency),
        open_seats=await joinable(db, caller, others),
        running=[view for view in others if view.started],
    )


async def joinable(db: AsyncConnection, caller: Caller, tables: list[TableView]) -> list[TableView]:
    """Picks those of a server's tables at which the caller would be given a seat."""
    found = [view for view in tables if view.has_open_seat and view.me is None]
    if not found or await moderation.is_banned(
        db, access.channel(caller).server_id, caller.user_id
    ):
        return []
    return [view for view in found if not await moderation.is_kicked(db, view.id, caller.user_id)]


def _urgency(view: TableView) -> tuple[bool, float]:
    waited_for = view.awaits_me or bool(view.me and view.me.invited)
    return not waited_for, view.deadline or float("inf")
