"""Discord's ids: milliseconds since 2015, above 22 bits that tell apart ids of one millisecond."""

import time
from datetime import UTC, datetime

EPOCH_MS = 1_420_070_400_000
TIME_SHIFT = 22


class Snowflakes:
    """Issues ids that carry the present time and always increase."""

    def __init__(self) -> None:
        self.seconds_ahead = 0  # Of this machine's clock.
        self._last = 0

    def next(self) -> int:
        now = (time.time_ns() // 1_000_000 + self.seconds_ahead * 1000 - EPOCH_MS) << TIME_SHIFT
        self._last = max(now, self._last + 1)
        return self._last

    def next_on_shard(self, shard: int, shard_count: int) -> int:
        """A guild id that belongs to `shard`, at most `shard_count` milliseconds ahead."""
        milliseconds_ahead = (shard - shard_of(self.next(), shard_count)) % shard_count
        self._last += milliseconds_ahead << TIME_SHIFT
        return self._last


def shard_of(guild_id: int | None, shard_count: int) -> int:
    """The shard that hears of a guild. Whatever has no guild goes to shard 0."""
    return 0 if guild_id is None else (guild_id >> TIME_SHIFT) % shard_count


def created_at(snowflake: int) -> datetime:
    return datetime.fromtimestamp(((snowflake >> TIME_SHIFT) + EPOCH_MS) / 1000, UTC)
