"""How long the bot waits for things, and how fast it lets them happen."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Timing:
    """In seconds. Tests pass shorter ones, so that none waits out a real timeout."""

    sweep: float = 15
    call: float = 10
    """The timeout of a call to Discord."""
    first_retry: float = 0.5

    @property
    def late_write(self) -> float:
        """How long a call may still take effect after its caller has given up or died."""
        return 2 * self.call

    @property
    def lease(self) -> float:
        return 3 * self.call

    def clock(self) -> float:
        """The time by which every rate is measured. Unlike the time of day, it never jumps."""
        return time.monotonic()


class Pacer:
    """A rate limit: so many a second, with room for a burst."""

    def __init__(self, per_second: float, burst: int, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._interval = 1 / per_second
        self._slack = (burst - 1) * self._interval
        self._booked_until = 0.0

    def wait(self) -> float:
        """The seconds until one more is allowed."""
        return max(0, self._booked_until - self._slack - self._clock())

    def book(self, count: int = 1) -> None:
        self._booked_until = max(self._booked_until, self._clock()) + count * self._interval

    def is_idle(self) -> bool:
        return self._booked_until <= self._clock()
