"""Measures the real bot over the fake Discord, beside the floor that its libraries set."""

import argparse
import sys
import time

import psutil

from benchmarks.load import cost, daily, latency, overload, starting
from benchmarks.load.printing import print_figures
from benchmarks.load.scale import FULL, QUICK, Figures, Scale
from bot.admin.run import tune_collector

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

PARTS = {
    "cost": cost.measure,
    "daily": daily.measure,
    "latency": latency.measure,
    "computer": latency.measure_beside_the_computer,
    "start": starting.measure,
    "overload": overload.measure,
}


async def measure(parts: list[str], scale: Scale) -> Figures:
    figures = {"load_average": psutil.getloadavg()[0]}
    for part in parts:
        began = time.monotonic()
        figures |= await PARTS[part](scale)
        print(f"Measured {part} in {time.monotonic() - began:.0f} s", file=sys.stderr)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="the same figures from fewer moves")
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON line")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="these parts")
    arguments = parser.parse_args()
    # Parts of the floor are measured in this process, so it runs as the bot does.
    tune_collector()
    figures = run_loop(measure(arguments.only, QUICK if arguments.quick else FULL))
    print_figures(figures, as_json=arguments.json)


if __name__ == "__main__":
    main()
