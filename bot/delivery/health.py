"""What the bot's own calls tell about whether Discord's API is up."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import aiohttp
import discord

from bot.timing import Now


def is_outage(error: BaseException) -> bool:
    """Tells whether a call failed for a reason that has nothing to do with the call."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or is_ban(error)
    return isinstance(error, aiohttp.ClientError | OSError)


def is_ban(error: BaseException) -> bool:
    """Tells whether Discord turns away all of the bot's calls. discord.py waits out other 429s."""
    return isinstance(error, discord.HTTPException) and error.status == 429 and not error.code


def shows_life(error: BaseException) -> bool:
    """Tells whether Discord has looked at a call that failed. It does not while it bans the bot."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


class Health:
    def __init__(self, now: Now) -> None:
        self._now = now
        self.on_failure: Callable[[], None] = lambda: None
        self.reached_at = 0.0
        """When Discord last took or refused a call of any kind."""
        self.answered_at = 0.0
        """When it last took or refused an answer to an interaction."""
        self.lost_answers = 0
        """How many answers in a row have failed because of an outage."""
        self._repeatable: dict[asyncio.Timeout, float] = {}
        """The calls under way that can be made again, unlike an answer, and when each began."""

    @asynccontextmanager
    async def calling(self, seconds: float, *, is_answer: bool = False) -> AsyncIterator[None]:
        """Wraps one call, gives it up after `seconds`, and notes how it went."""
        timeout, began = asyncio.timeout(seconds), self._now()
        try:
            async with timeout:
                if not is_answer:
                    self._repeatable[timeout] = began
                yield
        except Exception as error:
            if is_outage(error):
                self.lost_answers += is_answer
                self.on_failure()
            elif shows_life(error):
                self._reached(began, is_answer)
            raise
        else:
            self._reached(began, is_answer)
        finally:
            self._repeatable.pop(timeout, None)

    def give_up_calls(self, before: float) -> None:
        """Ends the calls that began before a time. Those made in an outage may wait in vain."""
        for timeout, began in self._repeatable.items():
            if began < before and not timeout.expired():
                timeout.reschedule(0)

    def _reached(self, began: float, is_answer: bool) -> None:
        """Counts from the start of the call, because its answer may arrive in an outage."""
        self.reached_at = min(max(self.reached_at, began), self._now())
        if is_answer:
            self.answered_at, self.lost_answers = self.reached_at, 0
