"""A server's settings, and whether the bot still has the server and its channels."""

import logging
from collections.abc import Callable
from typing import TypedDict, Unpack

from sqlalchemy import ColumnElement

from engine.club.tournaments import Tournaments
from engine.games import DEFAULT_GAME
from engine.games.game import Pace
from engine.preferences import HouseRules, Server
from engine.refusal import Reason, Refusal
from engine.session.commands import Close, Closure
from engine.store import due, puzzle_posts, servers, sessions, tournaments
from engine.tables import access, aside
from engine.tables.access import Caller, Right
from engine.tables.transactions import Transactions

MOST_CHANNELS = 50
REFRESHED_AT_ONCE = 25
"""The boards of a server's further tables follow a new language at the next sweep."""
_ON_BOARDS = "language", "role"
"""The settings that the messages of an open table show."""

logger = logging.getLogger(__name__)


class ServerSettings(TypedDict, total=False):
    language: str | None
    pace: Pace | None
    allow: int | None
    disallow: int | None
    anywhere: bool
    role: int | None
    puzzle_channel: int | None


class Servers:
    def __init__(self, transactions: Transactions, events: Tournaments) -> None:
        self._events = events
        self._transactions, self._database = transactions, transactions.database
        self.absent: set[int] = set()
        """The servers that this process has itself seen to be without the bot."""

    async def get(self, caller: Caller) -> Server:
        server_id = access.channel(caller).server_id
        async with self._database.read() as db:
            return await servers.load(db, server_id) or Server(server_id, caller.server_locale)

    async def update(self, caller: Caller, **changes: Unpack[ServerSettings]) -> Server:
        server_id, locale = access.channel(caller, Right.MANAGE).server_id, caller.server_locale
        if changes.get("role") == server_id:  # That is the role which every member has.
            raise Refusal(Reason.EVERYONE_IS_NO_ROLE)
        async with self._database.write() as db:
            server = await servers.keep(db, server_id, locale)
            rules, now = _amended(server.house_rules, changes), self._transactions.now()
            if rules.puzzle_channel != server.house_rules.puzzle_channel:
                await puzzle_posts.set_puzzle_time(db, server_id, rules.puzzle_channel and now)
            language = changes.get("language", server.language)
            server = await servers.keep(
                db, server_id, locale, language=language, house_rules=rules.model_dump_json()
            )
            if changes.keys().isdisjoint(_ON_BOARDS):
                return server
            changed = await due.redeliver(db, sessions.in_server(server_id), now)
        self._transactions.refresh(changed[:REFRESHED_AT_ONCE])
        if "language" in changes:
            await self._events.redeliver(tournaments.in_server(server_id))
        return server

    async def meet(self, server_id: int, locale: str) -> bool:
        """Stores a new server. Returns False if it is known already."""
        return await self._database.commit(servers.add, server_id, locale)

    async def lose_channel(self, channel_id: int) -> None:
        await self._events.cancel_all(tournaments.at(channel_id))
        await aside.if_thread_deleted(self._transactions, channel_id)
        await self._close(sessions.within(channel_id))

    async def lose(self, server_id: int) -> None:
        logger.info("The bot is no longer in server %d", server_id)
        self.absent.add(server_id)
        await self._events.cancel_all(tournaments.in_server(server_id))
        await self._close(sessions.in_server(server_id))
        await self._database.commit(servers.mark_removed, server_id, self._transactions.now())

    async def regain(self, server_id: int) -> None:
        self.absent.discard(server_id)
        await self._database.commit(servers.mark_present, server_id)

    async def reconcile(
        self, is_present: Callable[[int], bool], is_ours: Callable[[int], bool]
    ) -> None:
        """Catches up on the servers that removed or added the bot while it was away."""
        stored = await self._database.query(servers.presence)
        for server_id in filter(is_ours, stored):
            if not is_present(server_id):
                await self.lose(server_id)
            elif not stored[server_id]:
                await self.regain(server_id)

    async def _close(self, which: ColumnElement[bool]) -> None:
        table_ids = await self._database.query(sessions.open_ids, which)
        for table_id in table_ids:
            closing = self._transactions.sending(table_id, None, Close(why=Closure.CHANNEL_GONE))
            await self._transactions.commit_or_close(closing)


def _amended(rules: HouseRules, changes: ServerSettings) -> HouseRules:
    listed = (*(() if changes.get("anywhere") else rules.channels), changes.get("allow"))
    channels = tuple(dict.fromkeys(one for one in listed if one and one != changes.get("disallow")))
    if len(channels) > MOST_CHANNELS:
        raise Refusal(Reason.TOO_MANY_CHANNELS, most=MOST_CHANNELS)
    paces = {**rules.paces, DEFAULT_GAME: pace} if (pace := changes.get("pace")) else rules.paces
    return HouseRules(
        channels=channels,
        paces=paces,
        role=changes.get("role", rules.role),
        puzzle_channel=changes.get("puzzle_channel", rules.puzzle_channel),
    )
