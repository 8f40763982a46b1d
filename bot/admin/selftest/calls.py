"""Records a self-test's calls: their routes, statuses, durations and rate limits, but no ids."""

import re
import time
from contextlib import suppress
from dataclasses import dataclass
from types import SimpleNamespace
from typing import NamedTuple

import aiohttp
import yarl


class RateLimit(NamedTuple):
    calls: int
    remaining: int
    resets_in: float


@dataclass
class Call:
    route: str
    """The method and the path without its ids, as in "POST /channels/ID/messages"."""
    began: float
    status: int | None = None
    seconds: float = 0
    limit: RateLimit | None = None

    def __str__(self) -> str:
        if self.status is None:
            return f"{self.route}: no answer"
        answer = f"{self.route}: {self.status} in {self.seconds * 1000:.0f} ms"
        if not (limit := self.limit):
            return answer
        return f"{answer}; {limit.remaining} of {limit.calls} left for {limit.resets_in:g} s"


class Calls:
    """Records the calls of a client that is given `trace`, discord.py's own retries included."""

    def __init__(self, api_url: str) -> None:
        self._base = yarl.URL(api_url).path.rstrip("/")
        self.made: list[Call] = []
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._begin)
        self.trace.on_request_end.append(self._end)

    async def _begin(
        self, _: object, context: SimpleNamespace, request: aiohttp.TraceRequestStartParams
    ) -> None:
        path = re.sub(r"/[0-9]+", "/ID", request.url.path.removeprefix(self._base))
        context.call = Call(f"{request.method} {path}", time.monotonic())
        self.made.append(context.call)

    async def _end(
        self, _: object, context: SimpleNamespace, request: aiohttp.TraceRequestEndParams
    ) -> None:
        call, headers = context.call, request.response.headers
        call.status, call.seconds = request.response.status, time.monotonic() - call.began
        with suppress(KeyError, ValueError):
            call.limit = RateLimit(
                int(headers["X-RateLimit-Limit"]),
                int(headers["X-RateLimit-Remaining"]),
                float(headers["X-RateLimit-Reset-After"]),
            )
