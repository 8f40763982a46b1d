"""What a server's managers can decide. Each decision is recorded in its own transaction."""

from collections.abc import Iterable

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club import departures
from engine.club.tournaments import Tournaments
from engine.database.errors import DatabaseUnavailable
from engine.games import GAMES
from engine.notices import Notice, NoticeKind
from engine.refusal import Reason, Refusal
from engine.store import ladders, moderation, notices, servers, sessions
from engine.store.moderation import Decision, Measure
from engine.store.table import Table
from engine.tables import access, endings
from engine.tables.access import Caller, Right
from engine.tables.transactions import Transactions
from engine.tables.view import TableView, view_of

SHOWN = 5


class Moderation:
    def __init__(self, transactions: Transactions, events: Tournaments) -> None:
        self._database, self._now = transactions.database, transactions.now
        self._transactions, self._events = transactions, events

    async def latest(self, caller: Caller) -> list[Decision]:
        server_id = access.channel(caller, Right.MANAGE).server_id
        return await self._database.query(moderation.latest, server_id, SHOWN)

    async def voided(self, decisions: Iterable[Decision]) -> dict[int, TableView]:
        """Gives the games that these decisions are about, as far as they can be read."""
        table_ids = {one.game_id for one in decisions if one.game_id}
        found = await self._database.query(sessions.load_where, sessions.among(table_ids))
        return {table.id: view_of(table, None) for table in found}

    async def season(self, caller: Caller) -> int:
        return await self._database.query(moderation.season, access.channel(caller).server_id)

    async def voidable(self, caller: Caller, table_id: int) -> TableView:
        server_id = access.channel(caller, Right.MANAGE).server_id
        return view_of(await self._database.query(_voidable, server_id, table_id), None)

    async def void(self, caller: Caller, table_id: int) -> None:
        """Takes a result out of all totals. The ratings follow when `Recount` has run."""
        async with self._database.write() as db:
            server_id = await self._decide(db, caller, Measure.VOID, game_id=table_id)
            table = await _voidable(db, server_id, table_id)
            await endings.void(db, table, self._now())
        self._transactions.refresh([table_id])
        if table.tournament:
            self._events.announce(table.tournament.tournament_id)

    async def ban(self, caller: Caller, user_id: int) -> None:
        """Bans a member, who thereby gives up their games and tournaments in that server."""
        try:
            async with self._database.write() as db:
                server_id = await self._decide(db, caller, Measure.BAN, user_id=user_id)
                if not await moderation.ban(db, server_id, user_id):
                    raise Refusal(Reason.ALREADY_BANNED)
                await self._tell(db, NoticeKind.BANNED, server_id, user_id)
        except Refusal as refusal:
            if refusal.reason is Reason.ALREADY_BANNED:  # A crash may have cut the first one short.
                await self._withdraw(user_id, server_id)
            raise
        await self._withdraw(user_id, server_id)

    async def unban(self, caller: Caller, user_id: int) -> None:
        async with self._database.write() as db:
            server_id = await self._decide(db, caller, Measure.UNBAN, user_id=user_id)
            if not await moderation.unban(db, server_id, user_id):
                raise Refusal(Reason.NOT_BANNED)
            await self._tell(db, NoticeKind.UNBANNED, server_id, user_id)

    async def end_season(self, caller: Caller, season: int) -> None:
        """Ends `season` only if it is the present one, so that asking twice ends only one."""
        async with self._database.write() as db:
            server_id = await self._decide(db, caller, Measure.SEASON)
            if await moderation.season(db, server_id) != season + 1:
                raise Refusal(Reason.SEASON_CHANGED)
            for game in GAMES:
                if (ladder := await ladders.lock(db, server_id, game)).pending_void:
                    raise Refusal(Reason.RECOUNTING)
                await ladders.end_season(db, ladder, season, self._now())

    async def _withdraw(self, user_id: int, server_id: int) -> None:
        """The ban is saved by now, so a failure must not be reported as if nothing had changed."""
        try:
            await departures.withdraw(self._transactions, self._events, user_id, server_id)
        except DatabaseUnavailable:
            raise Refusal(Reason.BAN_UNFINISHED) from None

    async def _tell(
        self, db: AsyncConnection, kind: NoticeKind, server_id: int, user_id: int
    ) -> None:
        """Tells only someone who has played there, or any server could have anyone sent DMs."""
        if await moderation.has_taken_part(db, server_id, user_id):
            await notices.add(db, Notice(kind, server_id), [user_id], self._now())

    async def _decide(
        self, db: AsyncConnection, caller: Caller, measure: Measure, **subject: int
    ) -> int:
        """Records a decision, and gives the server's id.

        The server's row stays locked, so its decisions come one by one.
        """
        server_id = access.channel(caller, Right.MANAGE).server_id
        await servers.keep(db, server_id, caller.server_locale)
        decision = Decision(self._now(), measure, caller.user_id, **subject)
        if not await moderation.note(db, server_id, caller.request_id, decision):
            raise Refusal(Reason.REPEATED)
        return server_id


async def _voidable(db: AsyncConnection, server_id: int, table_id: int) -> Table:
    table = await sessions.load(db, table_id)
    ours = table and table.server and table.server.id == server_id
    if not (table and ours and table.session.outcome) or table.voided:
        raise Refusal(Reason.NOTHING_TO_VOID)
    return table
