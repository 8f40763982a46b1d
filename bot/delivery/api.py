"""What the rest of the bot asks of delivery, for tables and for tournaments."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from bot.delivery.limiter import Limiter, Route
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
from bot.delivery.transport import FAILURES, Transport
from bot.delivery.writer import Tap
from bot.screens.screen import Screen
from bot.timing import Timing, sleep_until
from engine.background import Background, Runner
from engine.preferences import Person
from engine.tables import Caller, Change, TableView, Views


class Delivery:
    def __init__(
        self,
        syncs: Syncs,
        tables: TableSource,
        cards: CardSource,
        transport: Transport,
        limiter: Limiter,
        background: Background,
        now: Callable[[], float],
    ) -> None:
        self._syncs, self._tables, self._cards = syncs, tables, cards
        self._transport, self._limiter, self._now = transport, limiter, now
        self._browsed = Runner(background)
        self._expected: dict[Caller, Tap] = {}
        self._offered: dict[Caller, tuple[int, asyncio.Future[bool] | None]] = {}

    def notice(self, change: Change) -> None:
        """Starts to deliver a change that this process has committed."""
        table_id, views, caller = change
        if views and caller and caller.in_browser:
            self._notice_from_browser(views, caller.user_id)
            return
        self._sync(table_id).notice(self._tables.project(views) if views else None)
        if views and caller in self._expected:
            tap = self._expected[caller]
            self._offered[caller] = (
                table_id,
                self._offer(table_id, _number(views, tap.user_id), tap),
            )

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
        board = Destination(DestinationKind.EPHEMERAL, view.me.number)
        self._sync(view.id).amend(
            lambda messages: messages.putting(board, messages.at(board).following(token, shown))
        )

    def doubt(self, table_id: int, *destinations: Destination) -> None:
        """Has messages written again. One that turns out to be deleted is posted anew."""
        self._sync(table_id).amend(partial(_doubted, destinations))

    def refresh_card(self, tournament_id: int) -> None:
        self._syncs.of(self._cards, tournament_id).notice(None)

    def doubt_card(self, tournament_id: int) -> None:
        self._syncs.of(self._cards, tournament_id).amend(partial(_doubted, [CHANNEL]))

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
        """Gives the id of a person's DM, even if it is closed, or None if Discord fails."""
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
        """Waits until these tables' messages have been written, but only for a few seconds."""
        await self._syncs.finish(self._tables, table_ids)

    async def catch_up(self, table_id: int) -> None:
        """Starts the writes of a table that nobody waits for, and then gives way to play."""
        await self._syncs.catch_up(self._tables, table_id)

    async def _channel_state(self, table_id: int) -> MessageState:
        table = await self._tables.load(table_id, self._now())
        return Messages.read(table.outbox.messages if table else None).at(CHANNEL)

    def _end_back_off(self, table_id: int) -> None:
        """Has the channel's board tried again soon. The short wait gathers repeated requests."""
        soon = self._now() + SOON / 2

        def hurried(messages: Messages) -> Messages:
            state = messages.at(CHANNEL)
            return messages.putting(CHANNEL, replace(state, retry_at=min(state.retry_at, soon)))

        self._sync(table_id).amend(hurried)

    def _notice_from_browser(self, views: Views, user_id: int) -> None:
        """Has the table wait for spare room, since browsers can outrun the rate limit for good.

        It does not wait while one of its boards has a live token, as someone may be playing there.
        """
        self._limiter.count(Route(Timing.browser_moves))
        table_id, messages = views.public.id, Messages.read(views.outbox.messages)
        if not any(state.live_token(self._now()) for state in messages.states.values()):
            self._browsed.start(table_id, partial(self._catch_up_in_turn, table_id), repeat=True)
            return
        sync = self._sync(table_id)
        sync.notice(self._tables.project(views))
        if (number := _number(views, user_id)) is not None:  # They have left their DM.
            sync.amend(partial(_without_token, Destination(DestinationKind.DM, number)))

    async def _catch_up_in_turn(self, table_id: int) -> None:
        ticket = self._limiter.request(Route(Timing.browser_tables))
        try:
            await sleep_until(ticket.granted)
            await self.catch_up(table_id)
            await self._limiter.give_way(Route(Timing.browser_moves))
        finally:
            self._limiter.release(ticket, used=True)

    def _offer(self, table_id: int, number: int | None, tap: Tap) -> asyncio.Future[bool] | None:
        """Offers a tap to the table's loop, unless it is on the private board of no player."""
        if tap.kind is DestinationKind.CHANNEL:
            return self._sync(table_id).offer(CHANNEL, tap)
        if number is None:
            return None
        return self._sync(table_id).offer(Destination(tap.kind, number), tap)

    async def _await_answer(
        self, table_id: int, answered: asyncio.Future[bool] | None, tap: Tap
    ) -> None:
        """Waits for the edit that answers a tap. If none does, it defers and keeps the token."""
        if answered:
            await sleep_until(answered)
            if answered.result():
                return
        if not await tap.responder.acknowledge() or tap.kind is DestinationKind.CHANNEL:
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


def _without_token(destination: Destination, messages: Messages) -> Messages:
    return messages.putting(destination, replace(messages.at(destination), token=None))


def _doubted(destinations: Sequence[Destination], messages: Messages) -> Messages:
    for destination in destinations:
        messages = messages.putting(destination, messages.at(destination).doubted())
    return messages
