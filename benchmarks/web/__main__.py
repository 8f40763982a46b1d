"""Measures how soon a move in one browser reaches the other, on the real bot under load."""

import argparse
import sys

from benchmarks.load.printing import print_figures
from benchmarks.web.run import FULL, QUICK, measure
from bot.admin.run import tune_collector

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.web", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="the same figures from fewer games")
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON line")
    arguments = parser.parse_args()
    tune_collector()  # A pause of this process would pass for one of the bot's.
    figures = run_loop(measure(QUICK if arguments.quick else FULL))
    print_figures(figures, as_json=arguments.json)


if __name__ == "__main__":
    main()
