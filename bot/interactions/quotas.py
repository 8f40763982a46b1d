"""How much one member may ask, so that nobody uses up what all share."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.screens.refusals import Obstacle
from bot.timing import Pacer
from engine.refusal import Refusal

REQUESTS_PER_SECOND = 20
REQUEST_BURST = 100
CALLS_PER_SECOND = 1
"""This limits only the calls that count against the bot's one rate limit at Discord."""
CALL_BURST = 60
"""This is enough to open as many lobbies as one may have, all at once."""

_TAPS_PER_MOVE = 2
_MOST_MEMBERS = 1000
"""After so many new members, the quotas that are full again are dropped."""


class TooFast(Exception):
    """A member has used up their quota for the moment."""


class Quota:
    """Every request costs CPU, and some cost calls as well."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._requests = Pacer(REQUESTS_PER_SECOND, REQUEST_BURST, clock)
        self._calls = Pacer(CALLS_PER_SECOND, CALL_BURST, clock)
        self.first_read = asyncio.Lock()
        """The member's requests first read the database one at a time, so others get their turn."""

    def take(self) -> bool:
        """Charges one request, or gives False if none is left."""
        if self._requests.wait():
            return False
        self._requests.book()
        return True

    def charge(self, calls: int) -> None:
        if calls and self._calls.wait():
            raise TooFast
        self._calls.book(calls)

    def refund(self, calls: int) -> None:
        self._calls.book(-calls)

    def refund_move(self) -> None:
        """Gives back a move's taps, since playing quickly is no flood."""
        self._requests.book(-_TAPS_PER_MOVE)

    def is_idle(self) -> bool:
        return self._requests.is_idle() and self._calls.is_idle()


class Quotas:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._by_member: dict[int, Quota] = {}
        self._tidy_at = _MOST_MEMBERS

    def of(self, user_id: int) -> Quota:
        if len(self._by_member) > self._tidy_at:
            self._by_member = {one: q for one, q in self._by_member.items() if not q.is_idle()}
            self._tidy_at = len(self._by_member) + _MOST_MEMBERS
        return self._by_member.setdefault(user_id, Quota(self._clock))


class GifQueue:
    """GIFs are made one after the other, so each member may wait for only one."""

    def __init__(self) -> None:
        self._waiting: set[int] = set()

    @contextmanager
    def place_for(self, user_id: int) -> Iterator[None]:
        """Holds the member's place in the queue. It is refused if they have one already."""
        if user_id in self._waiting:
            raise Refusal(Obstacle.GIF_UNDER_WAY)
        self._waiting.add(user_id)
        try:
            yield
        finally:
            self._waiting.remove(user_id)
