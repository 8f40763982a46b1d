"""Faults that only the admin can mend. The bot reports them here, and `bot.admin` sends alerts."""

from enum import StrEnum, auto


class Trouble(StrEnum):
    DATABASE = auto()
    DISK = auto()
    BACKUP = auto()
    DELIVERY = auto()
    GATEWAY = auto()
    CRASH = auto()


class Troubles:
    """Keeps the latest report of each trouble. Reporting does no I/O, and may be repeated."""

    def __init__(self) -> None:
        self.reports: dict[Trouble, str | None] = {}
        """Each trouble's remedy, or None if it is over. One that nobody has checked is missing."""
        self._fails_health: dict[Trouble, bool] = {}

    @property
    def unhealthy(self) -> dict[Trouble, str]:
        """The troubles for which `geisterbot health` fails, with their remedies."""
        reports = self.reports.items()
        return {one: remedy for one, remedy in reports if remedy and self._fails_health[one]}

    def begin(self, trouble: Trouble, remedy: str, *, fails_health: bool = True) -> None:
        """`remedy` says what is wrong and what to do, and holds no secret.

        It continues a sentence, as in "the backup failed (no space); give /data room."
        """
        self.reports[trouble], self._fails_health[trouble] = remedy, fails_health

    def end(self, trouble: Trouble) -> None:
        """Reports a check that has passed. Call it each time: a trouble may predate the start."""
        self.reports[trouble] = None
