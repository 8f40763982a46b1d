"""Inviting one member. A challenge takes no channel until it is accepted."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.games import DEFAULT_GAME
from engine.refusal import Reason, Refusal
from engine.session import commands, lobby
from engine.session.clock import DAY, HOUR
from engine.store import challenges, moderation, people, sessions
from engine.store.challenges import Issued, Origin
from engine.store.table import Table
from engine.tables import access, aside, callers, requests, seating
from engine.tables.access import Caller
from engine.tables.threads import Threads
from engine.tables.transactions import Transactions
from engine.tables.view import TableView, view_for
from engine.venue import Channel, Dm

# For each span of time, how many challenges may go unaccepted.
MOST_BETWEEN_TWO = {HOUR: 1, DAY: 3}
MOST_RECEIVED = {HOUR: 3, DAY: 10}
MOST_ISSUED = {HOUR: 5, DAY: 20}


class Challenges:
    def __init__(self, transactions: Transactions, threads: Threads) -> None:
        self._transactions, self._threads = transactions, threads

    async def issue(
        self, caller: Caller, rival: Caller, game: str | None, *, threads: bool = False
    ) -> TableView:
        """Challenges a rival. It takes the place and options of a lobby of the caller alone.

        `threads` tells whether a thread can be opened here, in case the rival accepts from a DM.
        """
        here, transactions = access.channel(caller), self._transactions
        if rival.user_id == caller.user_id:
            raise Refusal(Reason.CHALLENGING_ONESELF)
        alone = await self._own_lobby(caller, game)

        async def work(db: AsyncConnection) -> Table:
            now, name = transactions.now(), alone.session.game if alone else game or DEFAULT_GAME
            table = await seating.new_lobby(db, here, name, now, caller.server_locale)
            await _require_willing(db, here, caller.user_id, rival.user_id, now)
            if alone:
                table = replace(table, session=lobby.like(alone.session, now))
            table = await seating.open_table(db, table, under=here.id)
            asked = [commands.Join(), *(_own_choices(alone) if alone else ()), commands.Challenge()]
            table = await requests.carry_out(transactions, db, table, caller, asked)
            origin = Origin(here.parent_id, threads)
            await challenges.add(db, table.id, caller.user_id, rival.user_id, origin, now)
            return await _invite(db, table, rival)

        table = await transactions.commit(work, caller)
        if alone:
            await self._threads.leave_lobby(alone.id, caller.user_id)
        return view_for(table, caller.user_id)

    async def accept(
        self, caller: Caller, table_id: int, answer: commands.AcceptChallenge, *, threads: bool
    ) -> TableView:
        """Starts the game in its channel or, if that is busy and `threads` is set, in a thread.

        For a caller in a DM, `threads` is what it was when the challenge was issued.
        """
        transactions = self._transactions

        async def work(db: AsyncConnection) -> Table:
            table = access.visible(await sessions.load(db, table_id), caller)
            here, has_threads = await _answered_at(db, table, caller, threads)
            assert table.server
            seating.require_allowed(table.server, here)
            table = await requests.carry_out(transactions, db, table, caller, [answer])
            await challenges.drop(db, table.id)
            for other in await sessions.load_where(db, sessions.IS_OPEN, sessions.at(here.id)):
                if other.session.paused and not has_threads:
                    await aside.set_aside(db, other, transactions.now())
            if not await sessions.open_ids(db, sessions.at(here.id)):
                return await seating.move(db, table, here, transactions.now())
            if not has_threads:
                raise Refusal(Reason.CHANNEL_BUSY)
            return table

        table = await transactions.commit(work, caller)
        await self._threads.close_spare_lobbies(table)
        return view_for(table, caller.user_id)

    async def _own_lobby(self, caller: Caller, game: str | None) -> Table | None:
        async with self._transactions.database.read() as db:
            found = await sessions.load_where(db, sessions.IS_OPEN, sessions.at(caller.venue.id))
        for table in found:
            alone = len(table.session.players) == 1 and table.seats_of(caller.user_id)
            if alone and game in (None, table.session.game):
                return table
        return None


async def _answered_at(
    db: AsyncConnection, table: Table, caller: Caller, threads: bool
) -> tuple[Channel, bool]:
    """Gives the challenge's channel, and whether a thread can be opened in it."""
    venue, here = table.venue, caller.venue
    if isinstance(venue, Channel) and venue.parent_id:
        if isinstance(here, Channel) and here.id == venue.parent_id:
            return here, threads
        if isinstance(here, Dm) and (origin := await challenges.origin_of(db, table.id)):
            return Channel(venue.parent_id, venue.server_id, origin.parent_id), origin.threads
    raise Refusal(Reason.ALREADY_STARTED)


def _own_choices(alone: Table) -> list[commands.PlayerCommand]:
    """Lists the commands that copy what `lobby.like` does not: who begins, and the consent."""
    (player,) = alone.session.players
    first = [commands.SetFirst(number=0)] if alone.session.first is not None else []
    return [*first, *([commands.Consent(given=True)] if player.discloses else [])]


async def _require_willing(
    db: AsyncConnection, here: Channel, from_id: int, to_id: int, now: float
) -> None:
    rival = await people.person(db, to_id, None)
    # A ban is told in the same words, since it is not the challenger's business.
    if (rival and not rival.challenges) or await moderation.is_banned(db, here.server_id, to_id):
        raise Refusal(Reason.TAKES_NO_CHALLENGES)
    earlier = await challenges.concerning(db, from_id, to_id)
    received = [one for one in earlier if one.to_id == to_id]
    between = [one for one in received if one.from_id == from_id]
    if (
        any(one.ended_at is None for one in between)
        or _exceeds(between, MOST_BETWEEN_TWO, now)
        or _exceeds(received, MOST_RECEIVED, now)
        or _exceeds([one for one in earlier if one.from_id == from_id], MOST_ISSUED, now)
    ):
        raise Refusal(Reason.CHALLENGED_LATELY)


def _exceeds(issued: Sequence[Issued], limits: dict[int, int], now: float) -> bool:
    return any(sum(one.at > now - span for one in issued) >= most for span, most in limits.items())


async def _invite(db: AsyncConnection, table: Table, rival: Caller) -> Table:
    number = table.session.players[-1].number
    await sessions.add_player(db, table.id, number, rival.user_id)
    person = await callers.keep(db, rival, table.server.id if table.server else None)
    return replace(table, people={**table.people, number: person})
