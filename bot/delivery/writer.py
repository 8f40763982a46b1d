"""Carries out one write, and works out from Discord's answers what the message now shows."""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Generic

import discord

from bot import metrics
from bot.delivery.health import is_ban, is_outage
from bot.delivery.messages import DestinationKind, MessageState, ThreadChange, Token
from bot.delivery.plan import Operation, Write
from bot.delivery.responder import Responder
from bot.delivery.source import P, Source
from bot.delivery.transport import FAILURES, TimedOut, Transport, Unanswered, redacted
from bot.screens.screen import Button, Screen
from bot.timing import Now, Timing
from engine.database.errors import DatabaseUnavailable
from engine.session.clock import DAY, HOUR, MINUTE

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
TOO_OLD_TO_EDIT = 30046
ARCHIVED_THREAD = 50083
MISSING_ACCESS = 50001
DMS_CLOSED = 50007
NO_MUTUAL_SERVER = 50278
OPENING_DMS_TOO_FAST = 40003
FIRST_WAIT_FOR_CLOSED_DMS = {
    DMS_CLOSED: HOUR,
    NO_MUTUAL_SERVER: HOUR,
    OPENING_DMS_TOO_FAST: MINUTE,
    MISSING_ACCESS: MINUTE,
    UNKNOWN_CHANNEL: MINUTE,
}
LONGEST_WAIT = 5 * MINUTE
LONGEST_WAIT_IN_AN_OUTAGE = 4
"""In seconds. Only the sweep goes by it, as `Syncs.retry_one` finds out when the outage is over."""
WAIT_IN_A_BAN = MINUTE
"""This is longer than in other outages, since each call that is refused counts against the bot."""

logger = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Tap:
    """A tap on a board, which delivery may answer by editing that board."""

    kind: DestinationKind
    token: Token
    responder: Responder
    notice: str = ""
    """A sentence to show above the board."""


class Writer(Generic[P]):
    def __init__(
        self,
        write: Write,
        projection: P,
        source: Source[P],
        transport: Transport,
        timing: Timing,
        now: Now,
    ) -> None:
        self._write, self._projection, self._source = write, projection, source
        self._transport, self._timing, self._now = transport, timing, now
        self._address = projection.address(write.destination)
        self._state = write.before
        """Updated after each call, so that a failure loses nothing that was achieved."""

    async def run(self, tap: Tap | None) -> MessageState:
        """Gives the message's new state, which after a failure says when to try again."""
        try:
            await self._carry_out(tap)
        except (*FAILURES, DatabaseUnavailable) as error:
            metrics.delivered("failed")
            return await self._failed(error)
        metrics.delivered("written")
        return replace(
            self._state, failures=0, failed_at=0, retry_at=0, forbidden=False, unreachable=False
        )

    async def _carry_out(self, tap: Tap | None) -> None:
        screen, operation = self._write.desired.screen, self._write.operation
        if screen and operation is Operation.POST:
            await self._post(screen)
        elif screen and operation is Operation.EDIT:
            await self._edit(screen, tap)
        elif operation is Operation.OPEN_THREAD:
            await self._open_thread()
        elif change := self._write.desired.change:
            await self._change_thread(change)
        elif self._state.posting:
            # An unconfirmed post is no longer wanted. Only the answer to a repeated nonce tells its
            # id, so a placeholder is posted, and whichever message Discord names is deleted.
            custom_id = self._projection.mark(self._write.destination)
            await self._post(Screen("👻", [[Button("👻", custom_id)]]))
            self._state = self._state.discarded()
        # An old board stays until its successor is there.
        while self._state.to_delete and (self._state.message or not screen):
            await self._transport.delete(await self._channel_id(), self._state.to_delete[0])
            self._state = replace(self._state, to_delete=self._state.to_delete[1:])
        while self._state.to_disable:
            await self._disable(self._state.to_disable[0])
            self._state = replace(self._state, to_disable=self._state.to_disable[1:])

    async def _post(self, screen: Screen) -> None:
        channel_id, destination = await self._channel_id(), self._write.destination
        if self._state.posting:
            # A nonce lasts only minutes. After that, a message is known by its buttons.
            recent = await self._transport.recent(channel_id)
            ours = {one for one in recent if self._projection.recognises(destination, recent[one])}
            if ours and self._projection.posts_once:
                self._state = MessageState(message=min(ours), posts=self._state.posts + 1)
                return
            to_delete = sorted({*self._state.to_delete, *ours} - {self._state.message})
            self._state = replace(self._state, to_delete=tuple(to_delete))
        before = self._state
        self._state = before.with_post_begun(self._write.desired.post_key)
        name = f"{self._projection.id} {destination} {before.posts}"
        nonce = blake2b(name.encode(), digest_size=12).hexdigest()
        try:
            message = await self._transport.post(channel_id, screen, nonce)
        except discord.HTTPException as error:
            if error.status < 500:  # Discord has refused, so there is no such post.
                self._state = before
            raise
        self._state = MessageState(
            message=message,
            # Discord answers a repeated nonce with the earlier message, whatever that shows.
            shown=None if before.posting else screen.digest,
            post_key=self._state.post_key,
            posts=before.posts + 1,
            to_delete=tuple(old for old in before.discarded().to_delete if old != message),
        )

    async def _open_thread(self) -> None:
        message, name, before = self._state.message, self._write.desired.thread, self._state
        assert message
        assert name
        self._state = replace(before, threading=True)
        try:
            await self._transport.open_thread(await self._channel_id(), message, name)
        except discord.RateLimited as error:
            self._state = replace(before, thread_at=self._now() + error.retry_after)
            return
        except discord.HTTPException as error:
            if error.code != UNKNOWN_MESSAGE:
                if error.status < 500:  # Discord has refused, so this try opened no thread.
                    self._state = before
                raise
            # The thread of an earlier try outlives its message.
            if not (before.threading and await self._transport.has_thread(message)):
                self._state = self._state.discarded()
                return
        if not await self._source.thread_opened(self._projection.id, message):
            raise Unanswered("the thread is taken")

    async def _change_thread(self, change: ThreadChange) -> None:
        """Makes the change. A refusal counts as done, since the game does not depend on it."""
        try:
            await self._transport.change_thread(await self._channel_id(), change)
        except discord.HTTPException as error:
            if not (_is_refusal(error) or error.status == 400):
                raise
        self._state = replace(self._state, post_key=self._write.desired.post_key)

    async def _edit(self, screen: Screen, tap: Tap | None) -> None:
        self._state = replace(self._state, shown=None)
        if tap:
            await tap.responder.update(screen.headed(tap.notice))
            private = self._write.destination.is_private
            self._state = replace(self._showing(screen), token=tap.token if private else None)
        elif token := self._state.live_token(self._now()):
            await self._edit_by_token(token, screen)
        elif self._write.destination.kind is not DestinationKind.EPHEMERAL:
            await self._edit_by_id(screen)

    async def _edit_by_token(self, token: str, screen: Screen) -> None:
        try:
            await self._transport.edit_by_token(token, screen)
            self._state = self._showing(screen)
        except FAILURES as error:
            if not (_is_refusal(error) or self._needs_new_message(error)):
                raise
            self._state = replace(self._with_recheck_after(error), token=None)

    async def _edit_by_id(self, screen: Screen) -> None:
        message = self._state.message
        assert message
        try:
            await self._transport.edit(await self._channel_id(), message, screen)
            self._state = self._showing(screen)
        except FAILURES as error:
            if not self._needs_new_message(error):
                raise
            self._state = self._state.discarded()

    async def _disable(self, token: Token) -> None:
        try:
            if self._now() < token.until:
                await self._transport.remove_buttons(token.secret)
        except discord.HTTPException as error:
            if not _is_refusal(error):
                raise

    def _showing(self, screen: Screen) -> MessageState:
        return replace(self._state, shown=screen.digest, closed=False)

    def _with_recheck_after(self, error: Exception) -> MessageState:
        """Plans another write after a timeout, because that call may still take effect."""
        if isinstance(error, TimeoutError | TimedOut):
            return replace(self._state, recheck_at=self._now() + self._timing.late_write)
        return self._state

    def _needs_new_message(self, error: Exception) -> bool:
        if _code(error) in (UNKNOWN_MESSAGE, TOO_OLD_TO_EDIT, ARCHIVED_THREAD):
            return True
        # discord.py drops the code of a 429 that is too long to wait out, or is still waiting.
        assert self._state.message
        old = self._now() - discord.utils.snowflake_time(self._state.message).timestamp() > HOUR
        return isinstance(error, discord.RateLimited) or (old and isinstance(error, TimeoutError))

    async def _channel_id(self) -> int:
        channel_id, user_id, _ = self._address
        if channel_id is None:
            assert user_id
            channel_id = await self._transport.open_dm(user_id)
            await self._source.dm_opened(user_id, channel_id)
        return channel_id

    async def _failed(self, error: Exception) -> MessageState:
        destination, code = self._write.destination, _code(error)
        forbidden = isinstance(error, discord.Forbidden)
        state = replace(
            self._with_recheck_after(error), forbidden=forbidden, unreachable=is_outage(error)
        )
        now, doublings = self._now(), min(state.failures, 10)
        wait = min(self._timing.first_retry * 4**doublings, LONGEST_WAIT)
        if isinstance(error, discord.RateLimited):
            wait = max(wait, error.retry_after)
        if is_ban(error):
            return replace(state, failed_at=now, retry_at=now + WAIT_IN_A_BAN)
        if state.unreachable:
            wait = min(wait, LONGEST_WAIT_IN_AN_OUTAGE)
            if wait == LONGEST_WAIT_IN_AN_OUTAGE:  # It is neither logged nor counted again.
                return replace(state, failed_at=now, retry_at=now + wait)
        is_dm = destination.kind is DestinationKind.DM
        if is_dm and (forbidden or code in FIRST_WAIT_FOR_CLOSED_DMS):
            wait = min(FIRST_WAIT_FOR_CLOSED_DMS.get(code, HOUR) * 2**doublings, DAY)
            if code not in FIRST_WAIT_FOR_CLOSED_DMS:  # Discord may take the bot for a spammer.
                logger.warning("Discord forbids a DM, which counts as closed: %s", redacted(error))
            post_key = self._write.desired.post_key or state.post_key
            state = replace(state, closed=True, post_key=post_key)
        elif code == UNKNOWN_CHANNEL and not destination.is_private:
            with suppress(DatabaseUnavailable):  # The next try finds the channel gone again.
                await self._source.channel_gone(await self._channel_id())
        else:
            what = f"the {destination} message of {self._projection.id}"
            logger.warning("Could not write %s, next try in %g s: %s", what, wait, redacted(error))
        return replace(state, failures=state.failures + 1, failed_at=now, retry_at=now + wait)


def _is_refusal(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.status in (401, 403, 404)


def _code(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0
