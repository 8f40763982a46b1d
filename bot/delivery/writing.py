"""Carries out one job, and works out from Discord's answer what the message now shows."""

import logging
from hashlib import blake2b

import discord

from bot import metrics
from bot.delivery import strays
from bot.delivery.boards import Board, Kind
from bot.delivery.depot import Depot
from bot.delivery.plan import Chore, Job, Tap
from bot.delivery.transport import FAILURES, STRAGGLING, TimedOut, cause
from bot.screens.screen import Screen
from engine.session.clock import DAY, HOUR, MINUTE
from engine.store.database import DATABASE_ERRORS
from engine.table import Table

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
TOO_OLD_TO_EDIT = 30046
ARCHIVED_THREAD = 50083
MISSING_ACCESS = 50001
FIRST_WAIT_FOR_CLOSED_DMS = {50007: HOUR, 50278: HOUR} | dict.fromkeys(
    (40003, MISSING_ACCESS, UNKNOWN_CHANNEL), MINUTE
)

FIRST_WAIT = 0.5
LONGEST_WAIT = 5 * MINUTE

logger = logging.getLogger(__name__)


class Writing:
    def __init__(self, table: Table, job: Job, depot: Depot) -> None:
        self._table, self._job = table, job
        self._transport, self._club, self._now = depot.transport, depot.club, depot.host.now
        self._board = job.board
        """Updated after each call, so that a failure loses nothing that was achieved."""

    async def run(self) -> Board:
        try:
            await self._write()
        except FAILURES + DATABASE_ERRORS as error:
            metrics.delivered("failed")
            return await self._failed(error)
        metrics.delivered("written")
        return self._board.but(failures=0, retry_at=0)

    async def _write(self) -> None:
        screen = self._job.want.screen
        if screen and self._job.chore is Chore.POST:
            await self._post(screen)
        elif screen and self._job.chore is Chore.EDIT:
            await self._edit(screen)
        elif self._board.posting:
            await self._post(strays.probe(self._table.id))
            self._board = self._board.discarded()
        # An old board stays until its successor is there.
        while self._board.litter and (self._board.message or not screen):
            await self._transport.delete(await self._channel_id(), self._board.litter[0])
            self._board = self._board.but(litter=self._board.litter[1:])

    async def _post(self, screen: Screen) -> None:
        channel_id = await self._channel_id()
        if self._board.posting:
            recent = await self._transport.recent(channel_id)
            found = set(strays.among(recent, self._table.id, self._job.spot))
            litter = found.union(self._board.litter) - {self._board.message}
            self._board = self._board.but(litter=tuple(sorted(litter)))
        before = self._board
        self._board = before.trying(self._job.want.edition)
        name = f"{self._table.id} {self._job.spot} {before.posts}"
        nonce = blake2b(name.encode(), digest_size=12).hexdigest()
        try:
            message = await self._transport.post(channel_id, screen, nonce)
        except discord.HTTPException as error:
            if error.status < 500:  # A refusal leaves no doubt.
                self._board = before
            raise
        self._board = Board(
            message=message,
            # Discord answers a repeated nonce with the earlier message, whatever that shows.
            shown=None if before.posting else screen.digest,
            edition=self._board.edition,
            posts=before.posts + 1,
            litter=tuple(old for old in before.discarded().litter if old != message),
        )

    async def _edit(self, screen: Screen) -> None:
        self._board = self._board.but(shown=None)
        if tap := self._job.tap:
            await self._answer(tap, screen)
        elif token := self._board.live_token(self._now()):
            await self._edit_by_token(token, screen)
        elif self._job.spot.kind is not Kind.EPHEMERAL:
            await self._edit_by_id(screen)

    async def _answer(self, tap: Tap, screen: Screen) -> None:
        await tap.update(screen)
        private = self._job.spot.number is not None
        self._board = self._showing(screen).but(token=tap.token if private else None)

    async def _edit_by_token(self, token: str, screen: Screen) -> None:
        try:
            await self._transport.edit_answer(token, screen)
            self._board = self._showing(screen)
        except FAILURES as error:
            refused = isinstance(error, discord.HTTPException) and error.status in (401, 403, 404)
            if not (refused or self._needs_new_message(error)):
                raise
            self._board = self._board.but(token=None)

    async def _edit_by_id(self, screen: Screen) -> None:
        message = self._board.message
        assert message
        try:
            await self._transport.edit(await self._channel_id(), message, screen)
            self._board = self._showing(screen)
        except FAILURES as error:
            if not self._needs_new_message(error):
                raise
            self._board = self._board.discarded()

    def _showing(self, screen: Screen) -> Board:
        return self._board.but(shown=screen.digest, closed=False)

    def _needs_new_message(self, error: Exception) -> bool:
        if _code(error) in (UNKNOWN_MESSAGE, TOO_OLD_TO_EDIT, ARCHIVED_THREAD):
            return True
        # discord.py drops the code of a 429 that is too long to wait out, or is still waiting.
        assert self._board.message
        old = self._now() - discord.utils.snowflake_time(self._board.message).timestamp() > HOUR
        return isinstance(error, discord.RateLimited) or (old and isinstance(error, TimeoutError))

    async def _channel_id(self) -> int:
        number = self._job.spot.number
        if number is None or self._table.server is None:
            return self._table.channel_id
        person = self._table.people[number]
        if person.dm_channel_id:
            return person.dm_channel_id
        channel_id = await self._transport.open_dm(person.id)
        await self._club.keep_dm_channel(person.id, channel_id)
        return channel_id

    async def _failed(self, error: Exception) -> Board:
        job, board, code = self._job, self._board, _code(error)
        wait = min(FIRST_WAIT * 4 ** min(board.failures, 10), LONGEST_WAIT)
        if isinstance(error, discord.RateLimited):
            wait = max(wait, error.retry_after)
        if isinstance(error, TimeoutError | TimedOut):
            board = board.but(recheck_at=self._now() + STRAGGLING)
        if job.spot.kind is Kind.DM and code in FIRST_WAIT_FOR_CLOSED_DMS:
            wait = min(FIRST_WAIT_FOR_CLOSED_DMS[code] * 2 ** min(board.failures, 10), DAY)
            board = board.but(closed=True, edition=job.want.edition or board.edition)
        elif code == UNKNOWN_CHANNEL and job.spot.number is None:
            await self._club.lose_channel(self._table.channel_id)
        else:
            what = f"the {job.spot} message of game {self._table.id}"
            logger.warning("Could not write %s, next try in %g s: %s", what, wait, cause(error))
        return board.but(failures=board.failures + 1, retry_at=self._now() + wait)


def _code(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0
