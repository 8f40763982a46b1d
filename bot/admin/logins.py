"""Backing off before a restart loop uses up the day's logins, at which Discord resets the token.

Discord's own count decides. It outlives restarts and lost volumes, and all processes share it.
"""

import asyncio
import logging
from dataclasses import dataclass

import discord

logger = logging.getLogger(__name__)

FREE_SHARE = 0.5
RESERVED_SHARE = 0.1


@dataclass(frozen=True)
class Allowance:
    total: int
    remaining: int
    seconds_to_reset: float

    def pause(self, shard_count: int) -> float:
        """Gives the seconds to wait before a start, supposing that every shard starts as often.

        The first half of the logins need no wait. The rest are spread over what is left of the
        day, except for a reserve that running shards may need to reconnect.
        """
        if self.remaining > self.total * FREE_SHARE:
            return 0
        starts = (self.remaining - self.total * RESERVED_SHARE) // shard_count
        return self.seconds_to_reset / max(starts, 1)


async def fetch_allowance(client: discord.AutoShardedClient) -> Allowance:
    limits = await client.fetch_session_start_limits()
    return Allowance(limits.total, limits.remaining, limits.reset_after / 1000)


async def wait_for_login(allowance: Allowance, shard_count: int) -> None:
    if pause := allowance.pause(shard_count):
        logger.warning(
            "Only %d of today's %d Discord logins are left, so this one waits %.0f s: "
            "find out why the bot keeps restarting",
            allowance.remaining,
            allowance.total,
            pause,
        )
        await asyncio.sleep(pause)
