"""A rate limit: so many a second, with room for a burst."""

from time import perf_counter


class Pacer:
    def __init__(self, per_second: float, burst: int) -> None:
        self._interval = 1 / per_second
        self._slack = (burst - 1) * self._interval
        self._booked_until = 0.0

    def wait(self) -> float:
        """The seconds until one more is allowed."""
        return max(0, self._booked_until - self._slack - perf_counter())

    def book(self, count: int = 1) -> None:
        self._booked_until = max(self._booked_until, perf_counter()) + count * self._interval

    def is_idle(self) -> bool:
        return self._booked_until <= perf_counter()
