"""The bot as the soak runs it, with deadlines short enough to fall between two kills."""

import sys
from dataclasses import replace
from unittest.mock import patch

from bot.admin.environment import load_settings
from bot.admin.run import run
from bot.timing import Timing
from engine.games.game import Pace
from engine.session import clock
from engine.tables import timers
from engine.tournament import schedule

# All are in seconds.
LAPSE = 8
"""Of a lobby or a challenge. No deadline of a live game is longer."""
CHECK_IN = 5
TIMER_RETRY = 3
"""So long the computer rests if it was killed while it was thinking."""

LIVE = replace(clock.TIME_CONTROLS[Pace.LIVE], turn=4, warning=1, idle_lobby=LAPSE)
DAILY = replace(clock.TIME_CONTROLS[Pace.DAILY], idle_lobby=LAPSE)
CLOCK = replace(LIVE, turn=6, total=5, increment=1)
"""Every chess clock, whatever was asked for."""

COMMAND = sys.executable, "-m", __name__


def shorten_deadlines() -> None:
    """The soak calls this in its own process too, where it draws what the messages should show."""
    clock.TIME_CONTROLS.update({Pace.LIVE: LIVE, Pace.DAILY: DAILY})
    # Unlike an assignment, a patch fails if the name has moved to another module.
    patch.object(clock, "with_clock", lambda _total, _increment: CLOCK).start()
    patch.object(schedule, "CHECK_IN", CHECK_IN).start()
    patch.object(timers, "RETRY_SECONDS", TIMER_RETRY).start()


if __name__ == "__main__":
    shorten_deadlines()
    # The players take no time to look, and their double taps are to reach the engine.
    run(load_settings(), Timing(computer_pause=0.1, double_tap=0, sweep=1))
