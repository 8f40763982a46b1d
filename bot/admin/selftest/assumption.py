"""How an assumption is declared, and how its check leads to a status."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import discord

from bot.admin.selftest.trial import MALFORMED, Trial
from bot.delivery.health import is_outage
from bot.delivery.transport import FAILURES, redacted

Check = Callable[[Trial], Awaitable[None]]

REPORT_IT = "Try without DISCORD_API_URL if you set one, or else report this as a bug."


class Status(StrEnum):
    HELD = "held"
    BROKEN = "BROKEN"
    UNCLEAR = "UNCLEAR"
    """Discord gave no answer, which says nothing about the assumption."""
    SKIPPED = "skipped"


class CheckResult(NamedTuple):
    statement: str
    status: Status
    seen: str = ""
    remedy: str = ""


class Broken(Exception):
    """A check has seen the opposite. The text goes into the report, so it quotes no answer."""

    def __init__(self, seen: str, remedy: str = REPORT_IT) -> None:
        self.seen, self.remedy = seen, remedy


class Skipped(Exception):
    """A check cannot be made here, for the reason given."""


def expect(condition: object, otherwise: str, remedy: str = REPORT_IT) -> None:
    if not condition:
        raise Broken(otherwise, remedy)


def grant(permissions: str) -> str:
    return f"Give the bot {permissions} in this channel."


@dataclass(frozen=True, eq=False)
class Assumption:
    check: Check
    statement: str
    harm: str
    """What players meet if it is broken."""
    needs: tuple["Assumption", ...]
    """These must have held for the check to mean anything."""
    if_forbidden: str
    """The remedy for a 403."""

    async def judge(self, trial: Trial) -> CheckResult:
        try:
            await self.check(trial)
        except Broken as broken:
            return self._broken(broken.seen, broken.remedy)
        except Skipped as reason:
            return CheckResult(self.statement, Status.SKIPPED, str(reason))
        except MALFORMED as error:
            return self._broken(f"the answer has an unknown form ({redacted(error)})", REPORT_IT)
        except FAILURES as error:
            return self._failed(error)
        return CheckResult(self.statement, Status.HELD)

    def _failed(self, error: Exception) -> CheckResult:
        if isinstance(error, discord.RateLimited):
            remedy = f"Run the test again in {error.retry_after:.0f} s."
            return CheckResult(self.statement, Status.UNCLEAR, "a rate limit is used up", remedy)
        if is_outage(error):
            remedy = "Check the network and discordstatus.com, then run the test again."
            return CheckResult(
                self.statement, Status.UNCLEAR, f"no answer ({redacted(error)})", remedy
            )
        remedy = self.if_forbidden if isinstance(error, discord.Forbidden) else REPORT_IT
        return self._broken(f"Discord refused ({redacted(error)})", remedy)

    def _broken(self, seen: str, remedy: str) -> CheckResult:
        return CheckResult(self.statement, Status.BROKEN, seen, f"{self.harm} {remedy}")


def assumption(
    statement: str, harm: str, *needs: Assumption, if_forbidden: str = REPORT_IT
) -> Callable[[Check], Assumption]:
    return lambda check: Assumption(check, statement, harm, needs, if_forbidden)
