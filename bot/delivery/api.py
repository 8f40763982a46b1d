"""What the rest of the bot asks of delivery, for tables and for tournaments."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from dataclasses import replace

from bot.delivery.limiter import Priority, Route
from bot.delivery.messages import (
    CHANNEL,
    Destination,
    DestinationKind,
    Messages,
    MessageState,
    Token,
)
from bot.delivery.service import Syncs
from bot.delivery.sources.cards import CardSource
from bot.delivery.sources.tables import TableProjection, TableSource
from bot.delivery.sync import SOON, Sync
from bot.delivery.transport import FAILURES
from bot.delivery.writer import Tap
from bot.screens.screen import Screen
from bot.timing import Timing, sleep_until
from engine.database.errors import DatabaseUnavailable
from engine.preferences import Person
from engine.tables import Caller, Change, TableView, Views


class Delivery:
    def __init__(self, syncs: Syncs, tables: TableSource, cards: CardSource) -> None:
        self._syncs, self._tables, self._cards, self._now = syncs, tables, cards, syncs.now
        self._transport, self._limiter = syncs.transport, syncs.transport.limiter
        self._expected: dict[Caller, Tap] = {}
        self._offered: dict[Caller, tuple[int, asyncio.Future[bool]]] = {}

    def submitting(self) -> AbstractContextManager[object]:
        """Counts a command at a table towards an overload, and never makes it wait."""
        return self._limiter.queued(self._limiter.taps, 1, Priority.CALL)

    @asynccontextmanager
    async def picking(self) -> AsyncIterator[bool]:
        """Wraps the read for the tap that picks a piece, and tells whether it has had to wait.

        In an overload, picks wait behind commands, so that the moves which are begun get finished.
        """
        with self._limiter.queued(self._limiter.taps, 1, Priority.PLAY) as ticket:
            is_overloaded = not ticket.granted.done()
            await sleep_until(ticket.granted)
            yield is_overloaded

    def notice(self, change: Change) -> None:
        """Starts to deliver a change that this process has committed."""
        table_id, views, caller = change
        if views and caller and caller.in_browser:
            self._notice_from_browser(views, caller.user_id)
            return
        self._sync(table_id).notice(self._tables.project(views) if views else None)
        if views and caller in self._expected:
            answered = self._offer(table_id, _number(views, caller.user_id), self._expected[caller])
            self._offered[caller] = table_id, answered

    @asynccontextmanager
    async def answering(self, caller: Caller, tap: Tap) -> AsyncIterator[None]:
        """Wraps a caller's command. If that commits, the tapped board's edit answers the tap.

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
        await self._await_answer(view.id, self._offer(view.id, view.me.number, tap), tap)

    def follow(self, view: TableView, token: Token, shown: str) -> None:
        """Keeps an ephemeral board that was just sent up to date, in place of an earlier one."""
        assert view.me
        board = Destination.ephemeral(view.me.number)
        self._sync(view.id).amend_at(board, lambda state: state.following(token, shown))

    def doubt(self, table_id: int, *destinations: Destination) -> None:
        """Has messages written again. One that turns out to be deleted is posted anew."""
        for destination in destinations:
            self._sync(table_id).amend_at(destination, MessageState.doubted)

    def refresh_card(self, tournament_id: int) -> None:
        self._syncs.of(self._cards, tournament_id).notice(None)

    def doubt_card(self, tournament_id: int) -> None:
        self._syncs.of(self._cards, tournament_id).amend_at(CHANNEL, MessageState.doubted)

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
        self._sync(table_id).amend_at(Destination.dm(number), MessageState.discarded)

    async def retry_if_forbidden(self, table_id: int) -> bool:
        """Tells whether the channel's board is stuck on a 403. If so, it is soon tried again."""
        if forbidden := (await self._state_at(table_id, CHANNEL)).forbidden:
            self._end_back_off(table_id)
        return forbidden

    async def dm_of(self, person: Person) -> int | None:
        """Gives the id of a person's DM, even if it is closed, or None if Discord fails."""
        if person.dm_channel_id:
            return person.dm_channel_id
        try:
            channel_id = await self._transport.open_dm(person.id)
        except FAILURES:
            return None
        with suppress(DatabaseUnavailable):  # Discord is then asked again.
            await self._tables.dm_opened(person.id, channel_id)
        return channel_id

    async def is_hidden(self, channel_id: int) -> bool:
        """Asks Discord whether it denies the bot this channel."""
        return await self._transport.is_hidden(channel_id)

    async def channel_message(self, table_id: int) -> int | None:
        return (await self._state_at(table_id, CHANNEL)).message

    async def has_dm_board(self, view: TableView) -> bool:
        """Tells whether the viewer's DM has a board that is up to date."""
        assert view.me
        state = await self._state_at(view.id, Destination.dm(view.me.number))
        return bool(state.message and state.shown)

    async def is_dm_closed(self, view: TableView) -> bool:
        """Tells whether Discord has refused the viewer's board by DM."""
        assert view.me
        return (await self._state_at(view.id, Destination.dm(view.me.number))).closed

    async def finish(self, table_ids: Sequence[int]) -> None:
        """Waits until these tables' messages have been written, but only for a few seconds."""
        await self._syncs.finish(self._tables, table_ids)

    async def catch_up(self, table_id: int) -> None:
        """Starts the writes of a table that nobody waits for, and then gives way to play."""
        await self._syncs.catch_up(self._tables, table_id)

    async def _state_at(self, table_id: int, destination: Destination) -> MessageState:
        table = await self._tables.load(table_id, self._now())
        return Messages.read(table.outbox.messages if table else None).at(destination)

    def _end_back_off(self, table_id: int) -> None:
        """Has the channel's board tried again soon. The short wait gathers repeated requests."""
        soon = self._now() + SOON / 2
        sync = self._sync(table_id)
        sync.amend_at(CHANNEL, lambda state: replace(state, retry_at=min(state.retry_at, soon)))

    def _notice_from_browser(self, views: Views, user_id: int) -> None:
        """Has the table wait for spare room, since browsers can outrun the rate limit for good.

        It does not wait while one of its boards has a live token, as someone may be playing there.
        """
        self._limiter.count(Route(Timing.browser_moves))
        table_id, messages = views.public.id, Messages.read(views.outbox.messages)
        if not any(state.live_token(self._now()) for state in messages.states.values()):
            self._syncs.put_off(self._tables, table_id)
            return
        sync = self._sync(table_id)
        sync.notice(self._tables.project(views))
        if (number := _number(views, user_id)) is not None:  # They have left their DM.
            sync.amend_at(Destination.dm(number), lambda state: replace(state, token=None))

    def _offer(self, table_id: int, number: int | None, tap: Tap) -> asyncio.Future[bool]:
        board = CHANNEL if tap.kind is DestinationKind.CHANNEL else Destination(tap.kind, number)
        return self._sync(table_id).offer(board, tap)

    async def _await_answer(self, table_id: int, answered: asyncio.Future[bool], tap: Tap) -> None:
        """Waits for the edit that answers a tap. If none does, it defers and keeps the token."""
        await sleep_until(answered)
        is_deferred = not answered.result() and await tap.responder.acknowledge()
        if not is_deferred or tap.kind is DestinationKind.CHANNEL:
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

    def _sync(self, table_id: int) -> Sync[TableProjection]:
        return self._syncs.of(self._tables, table_id)


def _number(views: Views, user_id: int) -> int | None:
    seated = views.private.items()
    return next((n for n, view in seated if view.viewer and view.viewer.id == user_id), None)
