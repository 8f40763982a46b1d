"""One page's socket: its viewer's view goes out whenever that changes, and requests come in."""

import asyncio
import json
import logging
import time
from collections.abc import MutableMapping
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from typing import NoReturn

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from bot import metrics
from bot.locales import SOURCE_LANGUAGE, language_of, translator
from bot.timing import Pacer
from bot.web import requests, state, words
from bot.web.messages import MESSAGE, Ask, Hello, Json, Mark, Message, Ping, Play
from bot.web.refusals import WebObstacle, refused
from engine.database.errors import DatabaseUnavailable
from engine.refusal import Refusal
from engine.store.grants import Grant
from engine.tables import Tables, TableView
from engine.tables.feed import Feed, Snapshot, Subscription

MOST_PAGES = 10
MESSAGES_PER_SECOND = 5
MESSAGE_BURST = 30
SECONDS_TO_SIGN_IN = 5

logger = logging.getLogger(__name__)


@dataclass
class PageQuota:
    """What all the pages of one member share."""

    pages: int = 0
    messages: Pacer = field(
        default_factory=lambda: Pacer(MESSAGES_PER_SECOND, MESSAGE_BURST, time.monotonic)
    )


class Connection:
    """Serves one page. A refusal that concerns the socket, not one request, also closes it."""

    def __init__(
        self, socket: web.WebSocketResponse, language: str, tables: Tables, feed: Feed
    ) -> None:
        self._socket, self._tables, self._feed = socket, tables, feed
        self._language, self._t = language, translator(language, "")
        self._quota = PageQuota()
        self._snapshot: Snapshot | None = None
        self._shown = ""
        self._busy = asyncio.Lock()
        """Keeps sends apart from requests.

        Otherwise a failed send could cancel a request between its commit and telling the others.
        """

    async def serve(
        self, quotas: MutableMapping[int, PageQuota], signed_in: AbstractContextManager[None]
    ) -> None:
        """Serves the page until its socket closes.

        `quotas` are by member. `signed_in` is entered once the page has shown a valid key.
        """
        try:
            grant = await self._tables.grants.of((await self._hello()).key)
            self._quota = quotas.setdefault(grant.user_id, self._quota)
            with signed_in:
                await self._follow(grant)
        except Refusal as refusal:
            await self._refuse(refusal)
        except DatabaseUnavailable as error:
            logger.warning("The database is not available: %s", error)
            await self._socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
        except OSError:  # The page has gone, or its connection has broken.
            await self._socket.close(code=WSCloseCode.TRY_AGAIN_LATER)

    async def _refuse(self, refusal: Refusal) -> None:
        await self._send(refused(refusal, self._t))
        await self._socket.close(code=WSCloseCode.POLICY_VIOLATION)

    async def _follow(self, grant: Grant) -> None:
        if self._quota.pages >= MOST_PAGES:
            raise Refusal(WebObstacle.TOO_MANY_PAGES, most=MOST_PAGES)
        self._quota.pages += 1
        try:
            async with self._feed.following(grant) as subscription:
                await self._send(self._pong())
                await self._show(subscription)
                async with asyncio.TaskGroup() as jobs:
                    jobs.create_task(self._keep_showing(subscription))
                    jobs.create_task(self._keep_answering(subscription))
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None
        finally:
            self._quota.pages -= 1

    async def _hello(self) -> Hello:
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_SIGN_IN):
                if isinstance(message := await self._receive(), Hello):
                    return message
        raise Refusal(WebObstacle.MALFORMED)

    async def _keep_showing(self, subscription: Subscription) -> NoReturn:
        """Sends each change. A page that reads slowly skips to the newest, so nothing queues up."""
        while True:
            await subscription.changed.wait()
            async with self._busy:
                subscription.changed.clear()
                await self._show(subscription)

    async def _keep_answering(self, subscription: Subscription) -> NoReturn:
        while True:
            match await self._receive():
                case Ping():
                    await self._send(self._pong())
                case Hello():
                    raise Refusal(WebObstacle.MALFORMED)
                case request:
                    async with self._busy:
                        await self._answer(subscription, request)

    async def _answer(self, subscription: Subscription, request: Play | Mark | Ask) -> None:
        before = await self._show(subscription)
        answer: Json = {"type": "done"}
        try:
            await requests.carry_out(self._tables, subscription.grant, before, request)
            metrics.commanded("done")
        except Refusal as refusal:
            metrics.commanded("refused")
            answer = refused(refusal, self._t, before.table)
        except DatabaseUnavailable as error:
            logger.warning("The database is not available: %s", error)
            metrics.commanded("not_saved")
            answer = refused(Refusal(WebObstacle.NOT_SAVED), self._t)
        # The state goes first, so that a page never drops a pending move before it has the result.
        after = await self._show(subscription)
        await self._send(answer | {"id": request.id})
        if after.table.turn.step > before.table.turn.step:
            self._quota.messages.book(-1)  # A move does not count against the rate limit.

    async def _show(self, subscription: Subscription) -> Snapshot:
        """Sends nothing unless the state differs: even a repeat would tell of a secret action."""
        snapshot = await self._feed.current(subscription)
        if snapshot is self._snapshot:
            return snapshot
        self._snapshot, viewer = snapshot, snapshot.table.viewer
        locale = (viewer.language or viewer.locale) if viewer else subscription.grant.locale
        language = language_of(locale) or SOURCE_LANGUAGE
        if language != self._language or not self._shown:
            self._language, self._t = language, translator(language, "")
            await self._send(words.message(language))
        if (text := _dumped(state.message(snapshot, self._t))) != self._shown:
            self._shown = text
            await self._socket.send_str(text)
            if _awaits_only(snapshot.table, subscription.grant.user_id):
                self._tables.timers.note_shown(snapshot.table)
        return snapshot

    async def _receive(self) -> Message:
        """Reads a message, or raises `ConnectionResetError` once the socket is closed."""
        frame = await self._socket.receive()
        if frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            raise ConnectionResetError
        if self._quota.messages.wait():
            raise Refusal(WebObstacle.TOO_FAST)
        self._quota.messages.book()
        if frame.type is WSMsgType.BINARY:
            raise Refusal(WebObstacle.MALFORMED)
        try:
            return MESSAGE.validate_json(frame.data)
        except ValidationError:
            raise Refusal(WebObstacle.MALFORMED) from None

    async def _send(self, message: Json) -> None:
        await self._socket.send_str(_dumped(message))

    def _pong(self) -> Json:
        return {"type": "pong", "now": self._tables.now()}


def _awaits_only(table: TableView, user_id: int) -> bool:
    return {table.players[seat].user_id for seat in table.turn.seats} == {user_id}


def _dumped(message: Json) -> str:
    return json.dumps(message, ensure_ascii=False, separators=(",", ":"))
