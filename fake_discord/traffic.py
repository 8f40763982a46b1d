"""The record of the bot's REST calls."""

import time
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Bucket(NamedTuple):
    """What is left of a route's rate limit."""

    limit: int
    remaining: int
    resets_at: float  # By `time.monotonic`.


@dataclass(slots=True)
class Call:
    kind: str  # The name of the route's handler, such as "edit_message".
    method: str
    path: str  # Below the API's base, as in "/channels/1/messages".
    limited: bool  # Whether it counts against the global rate limit.
    at: float = field(default_factory=time.monotonic)
    fault: str | None = None
    status: int | None = None  # None while it is under way, and if the connection was cut.
    code: int | None = None
    problem: str | None = None
    bucket: Bucket | None = None  # Only where a route's limit is enforced.


class Request(NamedTuple):
    """All that a call has sent. It is too large to be kept for every call."""

    kind: str
    method: str
    path: str
    query: Mapping[str, str]
    json: Any  # Beside files, that of the part `payload_json`.


class Traffic:
    """Every attempt counts, also one that was refused or met a fault."""

    def __init__(self) -> None:
        self.calls: list[Call] = []
        self.limited: Counter[str] = Counter()
        self.exempt: Counter[str] = Counter()
        self.violations: list[Call] = []
        self.in_flight = 0
        self.on_request: list[Callable[[Request], object]] = []

    def record(self, call: Call) -> None:
        self.calls.append(call)
        (self.limited if call.limited else self.exempt)[call.kind] += 1

    def reset(self) -> None:
        """Starts counting afresh, as after a warm-up. Violations are kept."""
        self.calls.clear()
        self.limited.clear()
        self.exempt.clear()
