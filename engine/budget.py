"""How much thinking one choice may cost."""

from math import inf
from time import perf_counter, process_time

SECONDS = 0.85
"""The usual thinking time. It leaves room within a second for the work after the last check."""


class Exhausted(Exception):
    """The budget is spent, and the search has to settle for what it has found."""


class Budget:
    """A number of search nodes if one is given, otherwise seconds of this process's CPU time.

    Neither depends on the load of the machine, and a node budget makes a choice repeatable.
    A budget of CPU time also ends after `within` seconds of real time.
    """

    def __init__(self, seconds: float, nodes: int | None = None, within: float = inf) -> None:
        self._within, self._began = within, perf_counter()
        self._seconds = seconds
        self._nodes = nodes
        self._started = process_time()
        self._visited = 0

    @property
    def used(self) -> float:
        """Gives the share that is spent, which is 1 or more when nothing is left."""
        if self._nodes is not None:
            return self._visited / self._nodes if self._nodes > 0 else 1
        of_cpu = (process_time() - self._started) / self._seconds if self._seconds > 0 else 1
        return max(of_cpu, (perf_counter() - self._began) / self._within)

    def spend(self, nodes: int, share: float = 1) -> None:
        """Counts visited nodes. Raises `Exhausted` once `share` of the budget is spent."""
        self._visited += nodes
        if self.used >= share:
            raise Exhausted
