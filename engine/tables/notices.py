"""Which changes at a table are told in a notice, and to whom."""

from collections.abc import Iterable, Iterator, Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.notices import Notice, NoticeKind
from engine.session.commands import Closure, Command, DeclineRematch, Kick, Remove
from engine.session.state import Session
from engine.store import notices, sessions
from engine.store.table import Table
from engine.venue import Aside, Channel, Dm, Venue, server_of

_LOBBY_ENDS = {Closure.IDLE: NoticeKind.LOBBY_LAPSED, Closure.ABORTED: NoticeKind.LOBBY_ABORTED}
_CHALLENGE_ENDS = {
    Closure.DECLINED: NoticeKind.CHALLENGE_DECLINED,
    Closure.IDLE: NoticeKind.CHALLENGE_LAPSED,
    Closure.LEFT: NoticeKind.CHALLENGE_OFF,
    Closure.ABORTED: NoticeKind.CHALLENGE_OFF,
}

_News = tuple[NoticeKind, set[int]]
"""What has happened, and the numbers of the players to whom."""


async def tell_of_change(
    db: AsyncConnection,
    before: Table,
    after: Session,
    commands: Sequence[Command],
    by: int | None,
    now: float,
) -> None:
    """Tells everyone but the player numbered `by` what these commands have done to them."""
    if after.closure is Closure.CHANNEL_GONE:  # Each player's DM shows that.
        return
    for kind, numbers in _of_a_pause(before.session, after, by):
        await tell(db, before, kind, numbers - {by}, now)
    # In a DM, the board shows everything else.
    if isinstance(before.venue, Dm) and (after.started or not before.server):
        return
    news = _in_play(before.session, after) if after.started else _in_lobby(after, commands)
    for kind, numbers in news:
        await tell(db, before, kind, numbers - {by}, now)


async def tell(
    db: AsyncConnection, table: Table, kind: NoticeKind, numbers: Iterable[int], now: float
) -> None:
    notice = Notice(kind, server_of(table.venue), _channel_for(table.venue), table.id)
    user_ids = [table.people[number].id for number in numbers if number in table.people]
    await notices.add(db, notice, user_ids, now)


async def tell_of_damage(db: AsyncConnection, table_id: int, now: float) -> None:
    """Tells the players of an open table that cannot be read that it is being closed."""
    if venue := await sessions.venue_if_open(db, table_id):
        notice = Notice(NoticeKind.GAME_DAMAGED, server_of(venue), _channel_for(venue))
        await notices.add(db, notice, await sessions.user_ids(db, table_id), now)


def _channel_for(venue: Venue) -> int | None:
    """Gives the channel in which a table's players can be mentioned.

    A table's own thread may be gone or archived, so its parent is used, which may see it too.
    """
    if not isinstance(venue, Channel):
        return venue.left_id if isinstance(venue, Aside) else None
    return venue.parent_id if venue.own else venue.id


def _in_lobby(after: Session, commands: Sequence[Command]) -> Iterator[_News]:
    seated = {one.number for one in after.players if not one.invited} - set(after.abort_votes)
    ends = _CHALLENGE_ENDS if after.challenge else _LOBBY_ENDS
    if after.closure in ends:
        yield ends[after.closure], seated
    for command in () if after.challenge else commands:
        if isinstance(command, Kick | Remove):
            yield NoticeKind.KICKED, {command.number}
        elif isinstance(command, DeclineRematch) and not any(p.invited for p in after.players):
            yield NoticeKind.REMATCH_DECLINED, seated


def _of_a_pause(before: Session, after: Session, by: int | None) -> Iterator[_News]:
    members = {one.number for one in after.members}
    if after.paused and not before.paused:
        yield NoticeKind.PAUSED, members
    elif after.resumptions > before.resumptions:
        yield NoticeKind.PAUSE_OVER if by is None else NoticeKind.RESUMED, members
    elif after.pause_votes and not before.pause_votes:
        yield NoticeKind.PAUSE_ASKED, members


def _in_play(before: Session, after: Session) -> Iterator[_News]:
    """Yields the news of a game on a shared board.

    A private board tells its player all this, but a board in the channel notifies nobody.
    """
    if after.rules.private_boards or not before.started:
        return
    playing = {one.number for one in before.players if not one.withdrawn}
    if after.closure in (Closure.IDLE, Closure.TAKEN_OVER, Closure.ABORTED):
        yield NoticeKind.GAME_CLOSED, playing - set(after.abort_votes)
    elif dropped := playing & {one.number for one in after.players if one.withdrawn}:
        yield NoticeKind.DROPPED, dropped
