"""A lobby's options: the game's own, the table's, the time control, and who begins."""

from dataclasses import replace

from pydantic import ValidationError

from engine.games.game import Pace
from engine.refusal import Reason, Refusal
from engine.session import clock, commands
from engine.session.state import Session, TableOptions

MOST_MINUTES = 180
MOST_INCREMENT = 60


def set_option(session: Session, by: int, command: commands.OptionCommand) -> Session:
    changed = _changed(session, command)
    if changed == session:
        return session
    key = command.name if isinstance(command, commands.SetOption) else command.type
    changed_by = session.changed_by | {key.removeprefix("set_"): by}
    return replace(changed, changed_by=changed_by, terms=session.terms + 1)


def _changed(session: Session, command: commands.OptionCommand) -> Session:
    match command:
        case commands.SetOption(name=name, value=value):
            try:
                if name in TableOptions.model_fields:
                    changed = session.table_options.but(**{name: value})
                    return replace(session, table_options=changed)
                return replace(session, options=session.options.but(**{name: value}))
            except ValidationError:
                raise Refusal(Reason.BAD_VALUE) from None
        case commands.SetPace(pace=pace):
            return replace(session, pace=pace, time_control=clock.TIME_CONTROLS[pace])
        case commands.SetClock(minutes=0):
            return replace(session, time_control=clock.TIME_CONTROLS[session.pace])
        case commands.SetClock(minutes=minutes, increment=increment):
            if not (0 < minutes <= MOST_MINUTES and 0 <= increment <= MOST_INCREMENT):
                raise Refusal(Reason.BAD_CLOCK, most=MOST_MINUTES, count=MOST_INCREMENT)
            control = clock.with_clock(minutes * clock.MINUTE, increment)
            return replace(session, pace=Pace.LIVE, time_control=control)
        case commands.SetFirst(number=number):
            if number is not None and session.player(number) is None:
                raise Refusal(Reason.NOT_SEATED)
            return replace(session, first=number)
