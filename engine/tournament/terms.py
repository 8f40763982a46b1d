"""What an organiser chooses for a tournament's games and breaks."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.games import DEFAULT_GAME, GAMES
from engine.games.game import Pace, Value
from engine.refusal import Reason, Refusal
from engine.session import clock
from engine.session.clock import DAY, MINUTE
from engine.session.options import MOST_MINUTES
from engine.session.state import TimeControl

USUAL_BREAK, LONGEST_BREAK = 2, 60
"""Both are in minutes."""
USUAL_MINUTES = {Pace.LIVE: 10, Pace.DAILY: 7 * DAY // MINUTE}
MINUTES = {
    Pace.LIVE: range(1, MOST_MINUTES + 1),
    Pace.DAILY: range(DAY // MINUTE, 30 * DAY // MINUTE + 1),
}
_LIVE_INCREMENT = 5


@dataclass(frozen=True, kw_only=True)
class Terms:
    """The defaults are the terms of version 1.1, which stored none. `chosen` gives today's."""

    rounds: int | None = None
    """The number of rounds that the organiser asked for, if any."""
    break_minutes: int = 0
    minutes: int | None = None
    """Each player's total time in a game."""
    options: Mapping[str, str] = field(default_factory=dict)
    """The game's own, by name."""
    forgiven: int = 0
    """After how many missed set-ups an entrant may still come back."""

    @property
    def game_options(self) -> Value:
        usual: Value = GAMES[DEFAULT_GAME].options_type()
        return usual.but(**self.options)

    def time_control(self, pace: Pace) -> TimeControl:
        if pace is Pace.LIVE:
            total = (self.minutes or USUAL_MINUTES[pace]) * MINUTE
            return replace(clock.with_clock(total, _LIVE_INCREMENT), strict=True)
        daily = clock.TIME_CONTROLS[pace]
        return replace(daily, total=self.minutes and self.minutes * MINUTE, strict=True)


def chosen(
    pace: Pace,
    rounds: int | None = None,
    break_minutes: int | None = None,
    minutes: int | None = None,
    options: Mapping[str, str] | None = None,
) -> Terms:
    """Fills in what an organiser has left out. Raises `Refusal` for what does not fit the pace."""
    if break_minutes is None:
        break_minutes = USUAL_BREAK if pace is Pace.LIVE else 0
    elif pace is not Pace.LIVE:
        raise Refusal(Reason.BREAK_IS_LIVE)
    if not 0 <= break_minutes <= LONGEST_BREAK:
        raise Refusal(Reason.BAD_BREAK, most=LONGEST_BREAK)
    if minutes is None:
        minutes = USUAL_MINUTES[pace]
    if minutes not in (allowed := MINUTES[pace]):
        reason = Reason.BAD_LIVE_MINUTES if pace is Pace.LIVE else Reason.BAD_DAILY_MINUTES
        raise Refusal(reason, fewest=allowed[0], most=allowed[-1])
    return Terms(
        rounds=rounds,
        break_minutes=break_minutes,
        minutes=minutes,
        options=options or {},
        forgiven=1,
    )


def repeated(terms: Terms, pace: Pace) -> Terms:
    """Gives the terms for running a tournament again. One of version 1.1 gets today's defaults."""
    return chosen(pace) if terms == Terms() else terms
