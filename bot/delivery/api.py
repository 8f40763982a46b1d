"""The way into delivery: for a committed change, for a tap, and for the sweep."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from time import perf_counter
from typing import Any

from bot.delivery.backlog import Backlog
from bot.delivery.messages import (
    CHANNEL,
    Destination,
    DestinationKind,
    Messages,
    MessageState,
    Token,
)
from bot.delivery.plan import Process, Write
from bot.delivery.queues import Queues
from bot.delivery.sync import SOON, Source, TableSync, ViewsT
from bot.delivery.transport import CALLS_PER_SECOND, FAILURES, Transport
from bot.delivery.writer import Tap, Writer
from bot.screens.screen import Screen
from bot.timing import Pacer, Timing
from engine.background import Background
from engine.club import Club
from engine.club.cards import Card
from engine.preferences import Person
from engine.tables import Caller, Change, Tables, TableView, Views
from engine.tables.outbox import Worker

LONGEST_GIVING_WAY = 1
"""In seconds. Play can keep the rate limit full, and a backlog must still move."""
PAUSE_PER_BROWSER_MOVE = 0.009
"""In seconds; about the CPU time of such a move and of its share of the boards."""


class Delivery:
    """Watches the tables, and runs a `TableSync` for each that has something to write."""

    def __init__(
        self,
        tables: Tables,
        club: Club,
        transport: Transport,
        background: Background,
        worker: Worker,
        timing: Timing,
        *,
        web: bool = False,
    ) -> None:
        self._tables, self._outboxes, self._now = tables, tables.outboxes, tables.now
        self._club, self._transport, self._background = club, transport, background
        self._process, self._pacer = (
            Process(worker, timing, web),
            Pacer(CALLS_PER_SECOND, 10, perf_counter),
        )
        self._queues, self._backlog = Queues(), Backlog(self.take_from_backlog, background)
        self._syncs: dict[int, tuple[TableSync[Any], asyncio.Task[None]]] = {}
        self._expected: dict[Caller, Tap] = {}
        self._offered: dict[Caller, tuple[int, asyncio.Future[bool]]] = {}
        self._browser_moves = 0
        tables.watch(self._notice)

    @asynccontextmanager
    async def answering(self, caller: Caller, tap: Tap) -> AsyncIterator[None]:
        """Around a caller's command: if it commits, the tapped board's edit is the tap's answer.

        The tap is handed over first, so it reaches the table's loop together with the change.
        """
        self._expected[caller] = tap
        try:
            yield
        finally:
            self._expected.pop(caller, None)  # Discord may deliver an interaction twice.
            offered = self._offered.pop(caller, None)
        if offered:
            await self._await_answer(*offered, tap)

    async def answer(self, view: TableView, tap: Tap) -> None:
        """Answers a player's tap that has changed nothing with their board as it is."""
        assert view.me
        self.doubt(view.id, Destination(tap.kind, view.me.number))
        await self._await_answer(view.id, self._sync(view.id).offer(tap), tap)

    def follow(self, view: TableView, token: Token, shown: str) -> None:
        """Keeps an ephemeral board that was just sent up to date, in place of an earlier one."""
        assert view.me
        board = Destination(DestinationKind.EPHEMERAL, view.me.number)
        self._sync(view.id).amend(
            lambda messages: messages.putting(board, messages.at(board).following(token, shown))
        )

    def doubt(self, table_id: int, *destinations: Destination) -> None:
        """Has messages written again. One that turns out to be deleted is posted anew."""
        self._sync(table_id).amend(partial(_doubted, destinations))

    def refresh_card(self, tournament_id: int) -> None:
        self._running(tournament_id, self._club.cards).notice(None)

    def doubt_card(self, tournament_id: int) -> None:
        self._running(tournament_id, self._club.cards).amend(partial(_doubted, [CHANNEL]))

    async def publish(self, channel_id: int, screen: Screen, nonce: int) -> bool:
        """Posts a message that nothing keeps up to date. Tells whether Discord confirmed it."""
        try:
            await self._transport.post(channel_id, screen, str(nonce))
        except FAILURES:
            return False
        return True

    def bump(self, table_id: int) -> None:
        """Moves the channel's board to the bottom. Someone is waiting, so any back-off ends."""
        self._end_back_off(table_id)
        self._sync(table_id).amend(lambda messages: replace(messages, bumps=messages.bumps + 1))

    def bump_dm(self, table_id: int, number: int) -> None:
        """Moves a player's board to the bottom of their DM."""
        dm = Destination(DestinationKind.DM, number)
        self._sync(table_id).amend(
            lambda messages: messages.putting(dm, messages.at(dm).discarded())
        )

    async def retry_if_forbidden(self, table_id: int) -> bool:
        """Tells whether the channel's board is stuck on a 403. If so, it is soon tried again."""
        if forbidden := (await self._channel_state(table_id)).forbidden:
            self._end_back_off(table_id)
        return forbidden

    async def dm_of(self, person: Person) -> int | None:
        """The id of their DM, even if it is closed. None if Discord will not tell."""
        try:
            return person.dm_channel_id or await self._transport.open_dm(person.id)
        except FAILURES:
            return None

    async def is_hidden(self, channel_id: int) -> bool:
        """Asks Discord whether it denies the bot this channel."""
        return await self._transport.is_hidden(channel_id)

    async def channel_message(self, table_id: int) -> int | None:
        return (await self._channel_state(table_id)).message

    async def finish(self, table_ids: Sequence[int]) -> None:
        """Waits for a short while until these tables' messages have been written."""
        if tasks := [self._syncs[one][1] for one in table_ids if one in self._syncs]:
            await asyncio.wait(tasks, timeout=SOON)

    async def catch_up(self, table_id: int) -> None:
        """For a table that is due in the database. Returns once its writes have been started."""
        self._backlog.discard(table_id)
        sync = self._sync(table_id)
        sync.notice(None)
        await sync.planned.wait()

    async def give_way(self) -> None:
        """Lets a backlog wait until the rate limit has room, so that people at play go first."""
        await asyncio.sleep(min(self._pacer.wait(), LONGEST_GIVING_WAY))

    async def take_from_backlog(self, table_id: int) -> None:
        """Catches up, then gives way. The more the browsers move meanwhile, the longer that is."""
        counted, until = self._browser_moves, perf_counter() + LONGEST_GIVING_WAY
        await self.catch_up(table_id)
        await self.give_way()
        while (moves := self._browser_moves - counted) and perf_counter() < until:
            counted += moves
            await asyncio.sleep(min(moves * PAUSE_PER_BROWSER_MOVE, LONGEST_GIVING_WAY))

    async def _channel_state(self, table_id: int) -> MessageState:
        views = await self._outboxes.load(table_id, self._now())
        return Messages.read(views.outbox.messages if views else None).at(CHANNEL)

    def _end_back_off(self, table_id: int) -> None:
        """Not at once, so that a flood of commands makes no flood of refused calls."""
        soon = self._now() + SOON / 2

        def hurried(messages: Messages) -> Messages:
            state = messages.at(CHANNEL)
            return messages.putting(CHANNEL, replace(state, retry_at=min(state.retry_at, soon)))

        self._sync(table_id).amend(hurried)

    def _notice(self, change: Change) -> None:
        if change.views and change.caller and change.caller.in_browser:
            self._notice_from_browser(change.views, change.caller.user_id)
            return
        sync = self._sync(change.table_id)
        sync.notice(change.views)
        if change.caller in self._expected:
            answered = sync.offer(self._expected[change.caller])
            self._offered[change.caller] = change.table_id, answered

    def _notice_from_browser(self, views: Views, user_id: int) -> None:
        """Browsers can outrun the rate limit for good, so their tables get what room is left.

        Not so while a board has a live token: someone may be playing on it.
        """
        self._browser_moves += 1
        table_id, messages = views.public.id, Messages.read(views.outbox.messages)
        if not any(state.live_token(self._now()) for state in messages.states.values()):
            self._backlog.add(table_id)
            return
        sync = self._sync(table_id)
        sync.notice(views)
        for number, view in views.private.items():
            if view.viewer and view.viewer.id == user_id:  # They have left their DM.
                sync.amend(partial(_without_token, Destination(DestinationKind.DM, number)))

    async def _await_answer(self, table_id: int, answered: asyncio.Future[bool], tap: Tap) -> None:
        """A tap that no write could answer is deferred, and its token serves a later edit."""
        if (
            await answered
            or not await tap.responder.acknowledge()
            or tap.kind is DestinationKind.CHANNEL
        ):
            return

        def with_token(messages: Messages) -> Messages:
            states = {
                name: replace(state, token=tap.token)
                if state.message == tap.token.message
                else state
                for name, state in messages.states.items()
            }
            return replace(messages, states=states)

        self._sync(table_id).amend(with_token)

    def _sync(self, table_id: int) -> TableSync[Views]:
        return self._running(table_id, self._outboxes)

    def _running(self, sync_id: int, source: Source[ViewsT]) -> TableSync[ViewsT]:
        async def run(sync: TableSync[ViewsT]) -> None:
            try:
                await sync.run()
            finally:
                del self._syncs[sync_id]

        if sync_id not in self._syncs:
            sync = TableSync(
                sync_id, source, self._process, self._pacer, self._queues, self._writer, self._now
            )
            self._syncs[sync_id] = sync, self._background.start(run(sync))
        return self._syncs[sync_id][0]

    def _writer(self, write: Write, views: Views | Card) -> Writer:
        return Writer(write, views, self._transport, self._tables, self._club, self._process.timing)


def _without_token(destination: Destination, messages: Messages) -> Messages:
    return messages.putting(destination, replace(messages.at(destination), token=None))


def _doubted(destinations: Sequence[Destination], messages: Messages) -> Messages:
    for destination in destinations:
        messages = messages.putting(destination, messages.at(destination).doubted())
    return messages
