"""`geisterbot run` with loaded dice: every draw gives the number in a file."""

import sys
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from bot.admin.environment import load_settings
from bot.admin.run import run
from tests.loopback.real_bot.scene import QUICK_SWEEP


class Loaded:
    def __init__(self, path):
        self._path = path

    def randrange(self, stop):
        return int(self._path.read_text()) % stop


def command(path):
    """For `BotProcess`."""
    return [sys.executable, "-m", __name__, str(path)]


if __name__ == "__main__":
    with patch("bot.admin.run.SystemRandom", lambda: Loaded(Path(sys.argv[1]))):
        run(load_settings(), replace(QUICK_SWEEP, double_tap=0))
