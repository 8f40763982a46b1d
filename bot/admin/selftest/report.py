"""What a self-test prints, and the file that it leaves. The file names nobody and no place."""

import platform
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

import discord

from bot.admin.problem import Problem, cause
from bot.admin.selftest.assumption import CheckResult, Status
from bot.admin.selftest.trial import Trial
from bot.settings import Settings
from bot.version import installed_version

FILE = Path("geisterbot-selftest.txt")

_CLEAN = "The test has deleted its messages, and archived any thread that it opened."
_NOT_CLEAN = "The test could not clean up: delete its messages and its thread by hand."


class Report:
    def __init__(self, settings: Settings, trial: Trial) -> None:
        self._settings, self._trial = settings, trial
        self._statuses: Counter[Status] = Counter()
        self._lines: list[str] = []
        self.is_sound, self.stopped = True, False

    def add(self, result: CheckResult) -> None:
        statement, status, seen, remedy = result
        self._statuses[status] += 1
        self.is_sound &= status in (Status.HELD, Status.SKIPPED)
        self._say(f"{status:<8} {statement}{seen and ': '}{seen}.")
        if remedy:
            self._say(f"{'':<8} {remedy}")

    def finish(self, *, is_clean: bool) -> None:
        counts = ", ".join(f"{self._statuses[one]} {one.lower()}" for one in Status)
        self._say(f"\n{'Stopped early: ' if self.stopped else ''}{counts}.")
        self.is_sound &= is_clean
        self._say(_CLEAN if is_clean else _NOT_CLEAN)
        calls = "Calls:", *map(str, self._trial.calls.made)
        text = "\n\n".join(map("\n".join, (self._heading(), self._lines, calls)))
        try:
            FILE.write_text(f"{text}\n", encoding="utf-8")
        except OSError as error:
            raise Problem(
                f"Cannot save the report as {FILE.absolute()} ({cause(error)}): "
                "run the test in a folder that you can write to."
            ) from None
        print(f"The report is in {FILE.absolute()}. It holds no secret, name or id.")

    def _say(self, line: str) -> None:
        self._lines.append(line)
        print(line, flush=True)

    def _heading(self) -> tuple[str, ...]:
        settings = self._settings
        relayed = settings.discord_api_url != Settings.model_fields["discord_api_url"].default
        return (
            f"Self-test of geisterbot {installed_version()} on {datetime.now(UTC):%Y-%m-%d}",
            f"discord.py {discord.__version__}, Python {platform.python_version()}, "
            f"{platform.system()} on {platform.machine()}",
            f"Kind of channel: {self._trial.channel.type.name}",
            f"DISCORD_PROXY: {'set' if settings.discord_proxy else 'not set'}",
            f"DISCORD_API_URL: {'set' if relayed else 'not set'}",
        )
