"""Measures whether large work in one server holds up a bystander in another."""

import argparse
import asyncio
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.load.printing import print_figures
from benchmarks.load.scale import Figures
from benchmarks.scale import (
    deadlines,
    deletion,
    flood,
    gifs,
    records,
    replays,
    thinking,
    tournament,
    upgrade,
)
from benchmarks.scale.history import write_history
from benchmarks.scale.size import FULL, QUICK, Size

# They share one database, so the deletion comes last.
CASES = {
    "records": records.measure,
    "deadlines": deadlines.measure,
    "flood": flood.measure,
    "replay": replays.measure,
    "gif": gifs.measure,
    "thinking": thinking.measure,
    "tournament": tournament.measure,
    "deletion": deletion.measure,
}


async def measure(cases: list[str], size: Size, folder: Path) -> Figures:
    file = folder / "games.db"
    figures = {"load_average": psutil.getloadavg()[0]}
    with _timed("Wrote the database"):
        write_history(file, size)
    with _timed("Upgraded it"):
        upgraded = await upgrade.run(file)
    figures |= {"games": size.games, "database_mb": file.stat().st_size / 1e6}
    if "upgrade" in cases:
        figures |= _shown(await upgrade.compare(upgraded, folder))
    for case in filter(cases.__contains__, CASES):
        with _timed(f"Measured {case}"):
            figures |= _shown(await CASES[case](file, size))
    return figures


def _shown(figures: Figures) -> Figures:
    """At once, so that a later case's failure does not lose them."""
    print_figures(figures, as_json=True, file=sys.stderr)
    return figures


@contextmanager
def _timed(done: str) -> Iterator[None]:
    began = time.monotonic()
    yield
    print(f"{done} in {time.monotonic() - began:.0f} s", file=sys.stderr)


def main() -> None:
    names = ["upgrade", *CASES]
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scale", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="the same keys from fewer games")
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON line")
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="these cases")
    arguments = parser.parse_args()
    with TemporaryDirectory(prefix="geisterbot-scale-") as folder:
        size = QUICK if arguments.quick else FULL
        figures = asyncio.run(measure(arguments.only, size, Path(folder)))
    print_figures(figures, as_json=arguments.json)


if __name__ == "__main__":
    main()
