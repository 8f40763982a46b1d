"""Finds out at the start whether the run before ended in a crash."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.admin.instance import Instance
from bot.admin.problem import Problem
from bot.troubles import Trouble, Troubles

logger = logging.getLogger(__name__)

CRASHES_IN_A_LOOP = 3


class Crashes:
    """Each start adds a byte to a file that an orderly stop deletes, so its size counts crashes."""

    def __init__(self, instance: Instance, troubles: Troubles) -> None:
        self._instance, self._file, self._troubles = instance, instance.starts, troubles
        self._settling: asyncio.TimerHandle | None = None

    @contextmanager
    def watched(self, seconds_to_settle: float) -> Iterator[None]:
        """Wraps the run. Being cancelled or ending on a `Problem` is no crash."""
        crashes = 0
        # A file that is still another process's, which this one is replacing, shows no crash.
        with (
            suppress(OSError),
            self._file.open("ab" if self._instance.is_claimed else "wb") as file,
        ):
            crashes = file.tell()
            file.write(b".")
        self._report(crashes)
        self._settling = asyncio.get_running_loop().call_later(seconds_to_settle, self._settle)
        try:
            yield
        except (asyncio.CancelledError, Problem):
            self.note_orderly_stop()
            raise

    def note_orderly_stop(self) -> None:
        if self._settling:
            self._settling.cancel()
        with suppress(OSError):
            self._file.unlink()

    def _report(self, crashes: int) -> None:
        if not crashes:
            self._troubles.end(Trouble.CRASH)
            return
        how_often = f" {crashes} times in a row" if crashes > 1 else ""
        remedy = (
            f"the bot was cut off{how_often}, and has started again with every confirmed move; "
            "read its log before the last start, and if that just stops, look for a power cut or "
            "a lack of memory."
        )
        logger.warning("After a crash: %s", remedy)
        self._troubles.begin(Trouble.CRASH, remedy, fails_health=crashes >= CRASHES_IN_A_LOOP)

    def _settle(self) -> None:
        self._troubles.end(Trouble.CRASH)
        with suppress(OSError):
            self._file.write_bytes(b".")
