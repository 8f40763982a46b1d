"""Decides when the admin is told of a trouble and of its end, so that they are never flooded."""

from collections.abc import Mapping

from pydantic import BaseModel

from bot.troubles import Trouble
from engine.session.clock import DAY, HOUR


class Incident(BaseModel):
    """One stretch of a trouble. It takes in every relapse until the admin hears that it is over."""

    remedy: str
    since: float
    until: float | None = None
    """When the trouble last stopped. None while it lasts."""
    matters: bool = False
    """It has lasted long enough to be worth a message."""
    is_told: bool = False


class Incidents(BaseModel):
    open: dict[Trouble, Incident] = {}
    closed_at: dict[Trouble, list[float]] = {}
    """When the admin was told of each trouble's latest two ends."""

    def note(self, reports: Mapping[Trouble, str | None], now: float, patience: float) -> None:
        """Takes in the latest reports. A trouble that ends within `patience` is forgotten."""
        for trouble, remedy in reports.items():
            if remedy:
                incident = self.open.setdefault(trouble, Incident(remedy=remedy, since=now))
                incident.remedy, incident.until = remedy, None
                incident.matters |= now - incident.since >= patience or trouble is Trouble.CRASH
            elif trouble in self.open and not self.open[trouble].matters:
                del self.open[trouble]
            elif trouble in self.open and self.open[trouble].until is None:
                self.open[trouble].until = now

    def due(self, now: float, calm: float) -> list[Trouble]:
        """Lists the troubles whose beginning or end has to be told.

        A trouble is over once it has stayed away for `calm` seconds. If it comes back within a day
        it has to stay away for an hour, and the third time for a day.
        """

        def is_due(trouble: Trouble, incident: Incident) -> bool:
            if incident.until is None:
                return incident.matters and not incident.is_told
            relapses = sum(incident.since - at < DAY for at in self.closed_at.get(trouble, ()))
            return now - incident.until >= (calm, HOUR, DAY)[relapses]

        return [trouble for trouble, incident in self.open.items() if is_due(trouble, incident)]

    def mark_told(self, trouble: Trouble, now: float) -> None:
        if self.open[trouble].until is None:
            self.open[trouble].is_told = True
        else:
            del self.open[trouble]
            self.closed_at[trouble] = [*self.closed_at.get(trouble, [])[-1:], now]
