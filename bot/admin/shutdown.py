"""Stopping on SIGTERM or Ctrl+C, within five seconds and with exit code 0."""

import logging
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

logger = logging.getLogger(__name__)

GRACE_SECONDS = 4.5


@contextmanager
def exit_on_sigterm() -> Iterator[None]:
    """Exits at once on SIGTERM until the event loop takes the signal over. Nothing is open yet."""
    previous = signal.signal(signal.SIGTERM, lambda *_: os._exit(0))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)


def start_grace_period() -> None:
    """Ends the process on time, whatever hangs.

    Moves are committed, and the next start delivers the rest.
    """
    timer = threading.Timer(GRACE_SECONDS, _leave_now)
    timer.daemon = True
    timer.start()


def _leave_now() -> None:
    logger.warning("Stopped with work in hand; the next start finishes it")
    os._exit(0)
