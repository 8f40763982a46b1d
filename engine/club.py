"""What outlasts a game: preferences, records, past games, and the right to be forgotten."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import ColumnElement, or_

from engine.commands import Closure, Leave, Resign
from engine.games.game import Refusal
from engine.host import Host
from engine.preferences import HouseRules, Person, Server
from engine.results import Record, Standing
from engine.session import clock
from engine.session.log import Entry
from engine.session.state import Phase
from engine.store import club, due, records, tables
from engine.store.schema import games
from engine.table import Caller, Place, Table

KEPT_AFTER_REMOVAL = 30 * clock.DAY

logger = logging.getLogger(__name__)


class Club:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._database = host.database
        self._absent: set[int] = set()
        """The servers that this process has itself seen to be without the bot."""

    async def person(self, caller: Caller) -> Person:
        """The caller's preferences. Asking stores nothing about a stranger.

        The boards of someone who is known follow the locale that their client now reports.
        """
        async with self._database.connect() as db:
            stored = await club.person(db, caller.user_id)
        if stored is None:
            return Person(caller.user_id, caller.locale)
        if stored.locale != caller.locale:
            async with self._database.begin() as db:
                await club.amend_person(db, caller.user_id, locale=caller.locale)
            await self._redeliver(tables.played_by(caller.user_id))
        return stored._replace(locale=caller.locale)

    async def set_preferences(self, caller: Caller, **changes: Any) -> Person:
        async with self._database.begin() as db:
            person = await club.keep_person(db, caller.user_id, caller.locale, **changes)
        await self._redeliver(tables.played_by(caller.user_id))
        return person

    async def keep_dm_channel(self, user_id: int, channel_id: int) -> None:
        async with self._database.begin() as db:
            await club.amend_person(db, user_id, dm_channel_id=channel_id)

    async def set_server(
        self, place: Place, amend: Callable[[HouseRules], HouseRules], **changes: Any
    ) -> Server:
        assert place.server_id is not None
        async with self._database.begin() as db:
            server = await club.keep_server(db, place.server_id, place.locale, **changes)
            rules = amend(server.house_rules).model_dump_json()
            server = await club.keep_server(db, server.id, server.locale, house_rules=rules)
        await self._redeliver(games.c.server_id == server.id)
        return server

    async def standings(self, server_id: int, game: str) -> list[Standing]:
        async with self._database.connect() as db:
            return await records.standings(db, server_id, game)

    async def record(self, server_id: int | None, game: str, user_id: int) -> Record:
        """With no server, the record of the games in the player's DM."""
        async with self._database.connect() as db:
            unrated = await records.unrated(db, server_id, game, user_id)
            if server_id is None:
                return Record([], {}, unrated)
            standings = await records.standings(db, server_id, game)
            head_to_head = await records.head_to_head(db, server_id, game, user_id)
        return Record(standings, head_to_head, unrated)

    async def past_games(self, channel_id: int, user_id: int, most: int) -> list[Table]:
        """The latest finished games that were played in a channel or by a person, newest first."""
        async with self._database.connect() as db:
            here = await tables.latest(db, games.c.channel_id == channel_id, most)
            own = await tables.latest(db, tables.played_by(user_id), most)
            return await tables.load_where(db, games.c.id.in_({*here, *own}))

    async def log(self, game_id: int) -> list[Entry]:
        async with self._database.connect() as db:
            return await tables.entries(db, game_id)

    async def forget(self, user_id: int, delivered: Callable[[list[int]], Awaitable[None]]) -> None:
        """Resigns a person's open games, then deletes whatever names them.

        In between it awaits `delivered` for those games: afterwards nobody knows their DM.
        """
        playing = await self._host.tables_of(user_id)
        game_ids = [table.id for table in playing]
        for table in playing:
            farewell = Leave() if table.session.phase is Phase.LOBBY else Resign()
            with suppress(Refusal):
                await self._host.submit(table.id, table.number_of(user_id), farewell)
        await delivered(game_ids)
        async with self._database.begin() as db:
            await club.forget(db, user_id)
        await self._redeliver(games.c.id.in_(game_ids))

    async def lose_channel(self, channel_id: int) -> None:
        await self._close_all(
            or_(games.c.channel_id == channel_id, games.c.parent_id == channel_id)
        )

    async def lose_server(self, server_id: int) -> None:
        logger.info("The bot is no longer in server %d", server_id)
        self._absent.add(server_id)
        await self._close_all(games.c.server_id == server_id)
        async with self._database.begin() as db:
            await club.mark_removed(db, server_id, self._host.now())

    async def regain_server(self, server_id: int) -> None:
        self._absent.discard(server_id)
        async with self._database.begin() as db:
            await club.mark_present(db, server_id)

    async def take_stock(
        self, is_present: Callable[[int], bool], is_ours: Callable[[int], bool]
    ) -> None:
        """Catches up on the servers that removed or added the bot while it was away."""
        async with self._database.connect() as db:
            stored = await club.server_presence(db)
        for server_id in filter(is_ours, stored):
            if not is_present(server_id):
                await self.lose_server(server_id)
            elif not stored[server_id]:
                await self.regain_server(server_id)

    async def purge(self) -> None:
        """Deletes the data of the servers that removed the bot long enough ago.

        The stored time is not enough: one may have invited it back while it was away.
        """
        async with self._database.begin() as db:
            expired = await club.removed_before(db, self._host.now() - KEPT_AFTER_REMOVAL)
            for server_id in self._absent.intersection(expired):
                await club.purge(db, server_id)

    async def _close_all(self, which: ColumnElement[bool]) -> None:
        async with self._database.connect() as db:
            open_ids = await tables.open_ids(db, which)
        for game_id in open_ids:
            await self._host.close(game_id, Closure.CHANNEL_GONE)

    async def _redeliver(self, which: ColumnElement[bool]) -> None:
        async with self._database.begin() as db:
            marked = await due.redeliver(db, which, self._host.now())
            changed = await tables.load_where(db, games.c.id.in_(marked))
        for table in changed:
            self._host.announce(table)
