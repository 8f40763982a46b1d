"""`geisterbot run` with shorter waits, so that no test sits out a real timeout."""

import json
import sys
from dataclasses import asdict, replace

from bot.admin.environment import load_settings
from bot.admin.run import run
from bot.timing import Timing
from engine.games.game import Pace
from engine.session.clock import TIME_CONTROLS
from engine.session.state import TimeControl


def command(timing: Timing, live: TimeControl = TIME_CONTROLS[Pace.LIVE]) -> list[str]:
    """For `BotProcess`. `live` is the time control of new live games."""
    timing = replace(timing, double_tap=0)  # A test's players take no time to look.
    return [sys.executable, "-m", __name__, json.dumps(asdict(timing)), json.dumps(asdict(live))]


if __name__ == "__main__":
    TIME_CONTROLS[Pace.LIVE] = TimeControl(**json.loads(sys.argv[2]))
    run(load_settings(), Timing(**json.loads(sys.argv[1])))
