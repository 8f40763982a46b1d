"""What all deliveries of one process share."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from bot.delivery.boards import Claim
from bot.delivery.transport import TIMEOUT, Transport, limited_calls
from bot.pacing import Pacer
from engine.background import Background
from engine.club import Club
from engine.host import Host

CLAIM_SECONDS = 3 * TIMEOUT


class Claims:
    def __init__(self, worker: str, now: Callable[[], float]) -> None:
        """`worker` names this process among those that share the database, across restarts."""
        self._worker, self._now = worker, now
        self._run = secrets.token_hex(4)
        self._serials = count()
        self._inherited_until = now() + CLAIM_SECONDS

    def new(self) -> Claim:
        until = self._now() + CLAIM_SECONDS
        return Claim(worker=self._worker, run=self._run, serial=next(self._serials), until=until)

    def is_live(self, claim: Claim) -> bool:
        other_run = claim.worker == self._worker and claim.run != self._run
        # If it has claimed since this run began, the two overlap, and must not rob each other.
        died = other_run and claim.until <= self._inherited_until
        return not died and self._now() < claim.until


@dataclass(frozen=True)
class Depot:
    host: Host
    club: Club
    transport: Transport
    background: Background
    claims: Claims
    # Waiting here, before a claim, lets a board skip ahead.
    pacer: Pacer = field(default_factory=limited_calls)
