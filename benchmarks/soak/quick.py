"""The bot as the soak runs it, with timers short enough to fire between two kills."""

import runpy
import sys
from dataclasses import replace

from bot.timing import Timing
from engine.games.game import Pace
from engine.session.clock import TIME_CONTROLS
from engine.tables import timers
from fake_discord import quick_bot

TIMING = Timing(computer_pause=0.1, sweep=1)
LIVE = replace(TIME_CONTROLS[Pace.LIVE], turn=4, warning=1)
TIMER_RETRY = 3
"""In seconds. So long the computer rests if it was killed while it was thinking."""

COMMAND = sys.executable, "-m", __name__

if __name__ == "__main__":
    timers.RETRY_SECONDS = TIMER_RETRY
    _python, _option, module, *sys.argv[1:] = quick_bot.command(TIMING, live=LIVE)
    runpy.run_module(module, run_name="__main__")
