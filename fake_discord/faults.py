"""What can go wrong with a call, and the choice of which call it happens to."""

import asyncio
import random
from collections import Counter, deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Self

from fake_discord.errors import ApiError, RateLimited
from fake_discord.traffic import Bucket, Call


@dataclass(frozen=True, slots=True)
class Fault:
    """Made by the class methods. `after=True` lets the write take effect before the failure."""

    name: str
    delay: float = 0.0  # Before the write.
    hangs_until: asyncio.Event | None = None  # Before the write.
    overtaken: bool = False  # The delay ends early once another call has been answered.
    takes_effect: bool = True
    silence: float = 0.0  # After the write.
    refusal: ApiError | None = None
    cuts: bool = False

    @classmethod
    def error(cls, status: int, code: int = 0, *, after: bool = False) -> Self:
        refusal = ApiError(status, code, "Injected error")
        return cls(_named(str(status), after), takes_effect=after, refusal=refusal)

    @classmethod
    def rate_limit(cls, retry_after: float = 0.1, code: int = 0) -> Self:
        return cls("429", takes_effect=False, refusal=RateLimited(retry_after, code=code))

    @classmethod
    def reset(cls, *, after: bool = False) -> Self:
        return cls(_named("reset", after), takes_effect=after, cuts=True)

    @classmethod
    def timeout(cls, seconds: float = 1.0, *, after: bool = False) -> Self:
        """No answer for that long, and then the connection is cut."""
        return cls(_named("timeout", after), takes_effect=after, silence=seconds, cuts=True)

    @classmethod
    def latency(cls, seconds: float = 0.2, *, after: bool = False) -> Self:
        name = _named("latency", after)
        return cls(name, silence=seconds) if after else cls(name, delay=seconds)

    @classmethod
    def reorder(cls, at_most: float = 0.5) -> Self:
        """Lets another call go first, if one comes in time."""
        return cls("reorder", delay=at_most, overtaken=True)


def _named(name: str, after: bool) -> str:
    return f"{name} after" if after else name


EVERY_FAULT = (
    Fault.rate_limit(),
    Fault.reorder(),
    *(Fault.error(status, after=after) for status in (500, 502, 503) for after in (False, True)),
    *(
        make(after=after)
        for make in (Fault.reset, Fault.timeout, Fault.latency)
        for after in (False, True)
    ),
)
START_UP_CALLS = ("get_me", "get_application", "get_gateway", "get_commands", "put_commands")


class Hold:
    """Keeps one request waiting, before its write or `after` it, until it is released."""

    def __init__(self, *, after: bool) -> None:
        self.after = after
        self._arrived = asyncio.Event()
        self._released = asyncio.Event()

    async def arrived(self, within: float = 10.0) -> None:
        await asyncio.wait_for(self._arrived.wait(), within)

    def release(self) -> None:
        self._released.set()

    async def keep(self) -> None:
        self._arrived.set()
        await self._released.wait()


@dataclass(slots=True)
class Script:
    method: str
    pattern: str
    effect: Fault | Hold
    times: int | None

    def claims(self, call: Call) -> bool:
        if self.times == 0 or self.method not in ("*", call.method):
            return False
        return fnmatchcase(call.path, self.pattern)


class Faults:
    """Patterns are globs on the path below the API's base, as in `/channels/*/messages`."""

    def __init__(self) -> None:
        self.global_limit: int | None = None  # Calls a second. Discord's is 50.
        self.post_limit: tuple[int, float] | None = None  # In each channel: how many, in how long.
        self.thread_limit: tuple[int, float] | None = None  # For the whole bot: 50 in 300 s.
        self.announces_limits = True  # A relay may drop the X-RateLimit headers.
        self.injected: Counter[str] = Counter()
        self._scripts: list[Script] = []
        self._holds: list[Hold] = []
        self._admitted: deque[float] = deque()
        self._buckets: dict[tuple[str, tuple[int, float]], Bucket] = {}
        self._outage: Fault | None = None
        self.at_random(0.0, seed=0)

    def script(self, method: str, pattern: str, fault: Fault, times: int | None = 1) -> None:
        """The next `times` matching calls meet the fault; with None, all of them."""
        self._scripts.append(Script(method, pattern, fault, times))

    def hold(self, method: str, pattern: str, *, after: bool = False) -> Hold:
        hold = Hold(after=after)
        self._holds.append(hold)
        self._scripts.append(Script(method, pattern, hold, times=1))
        return hold

    def at_random(
        self,
        share: float,
        *,
        seed: int,
        among: Sequence[Fault] = EVERY_FAULT,
        spare: Collection[str] = START_UP_CALLS,
    ) -> None:
        """A share of all calls, except those of the kinds in `spare`, meets one of the faults."""
        self._share, self._among, self._spare = share, among, spare
        self._random = random.Random(seed)

    @property
    def is_down(self) -> bool:
        return self._outage is not None

    def begin_outage(self, *, hang: bool = False) -> None:
        """Every route answers 503 and does nothing. With `hang`, it answers only at the end."""
        self.end_outage()
        until = asyncio.Event() if hang else None
        self._outage = replace(Fault.error(503), name="outage", hangs_until=until)

    def end_outage(self) -> None:
        if self._outage and self._outage.hangs_until:
            self._outage.hangs_until.set()
        self._outage = None

    def clear(self) -> None:
        """Ends the outage, scripted and random faults, and every hold. The rate limits stay."""
        self.end_outage()
        self._share = 0.0
        self._scripts.clear()
        while self._holds:
            self._holds.pop().release()

    def choose(self, call: Call) -> Fault | Hold | None:
        refusal = self._outage or self._over_the_limit(call) or self._over_the_route_limit(call)
        effect = refusal or self._scripted(call) or self._by_chance(call)
        if effect:
            call.fault = effect.name if isinstance(effect, Fault) else "hold"
            self.injected[call.fault] += 1
        return effect

    def _over_the_limit(self, call: Call) -> Fault | None:
        if self.global_limit is None or not call.limited:
            return None
        while self._admitted and self._admitted[0] <= call.at - 1:
            self._admitted.popleft()
        if len(self._admitted) < self.global_limit:
            self._admitted.append(call.at)
            return None
        refusal = RateLimited(self._admitted[0] + 1 - call.at, is_global=True)
        return Fault("global limit", takes_effect=False, refusal=refusal)

    def _over_the_route_limit(self, call: Call) -> Fault | None:
        limit, key = {
            "post_message": (self.post_limit, call.path),
            "open_thread": (self.thread_limit, call.kind),
        }.get(call.kind, (None, ""))
        if limit is None:
            return None
        (most, seconds), bucket = limit, self._buckets.get((key, limit))
        if bucket is None or bucket.resets_at <= call.at:
            bucket = Bucket(most, most, call.at + seconds)
        call.bucket = bucket._replace(remaining=max(0, bucket.remaining - 1))
        self._buckets[key, limit] = call.bucket
        if bucket.remaining:
            return None
        refusal = RateLimited(bucket.resets_at - call.at)
        return Fault("route limit", takes_effect=False, refusal=refusal)

    def _scripted(self, call: Call) -> Fault | Hold | None:
        for script in self._scripts:
            if script.claims(call):
                if script.times is not None:
                    script.times -= 1
                return script.effect
        return None

    def _by_chance(self, call: Call) -> Fault | None:
        if call.kind in self._spare or self._random.random() >= self._share:
            return None
        return self._random.choice(self._among)
