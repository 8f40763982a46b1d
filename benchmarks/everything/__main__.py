"""Measures the CPU time of every interaction, on a usual input and on one ten times as large."""

import argparse
import json
import secrets
import sys
from fnmatch import fnmatchcase
from pathlib import Path

import psutil
import uvloop

from benchmarks.everything import declared, report, run

ROUNDS = 3


def unmeasured() -> set[str]:
    """What is declared, but is in no scene."""
    return declared.everything() - {name.partition(" (")[0] for name in run.MEASURES}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.everything", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="the same figures from one round")
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON line")
    parser.add_argument("--seed", type=int, help="for the games; a new one if it is left out")
    parser.add_argument(
        "--only", nargs="+", default=["*"], metavar="NAME", help="such as /stats or 'web *'"
    )
    parser.add_argument("--write", type=Path, metavar="PAGE", help="replace this page's table")
    arguments = parser.parse_args()
    if missing := unmeasured():
        sys.exit(f"No scene measures {', '.join(sorted(missing))}.")
    wanted = [name for name in run.MEASURES if any(fnmatchcase(name, p) for p in arguments.only)]
    if not wanted:
        parser.error(f"--only takes some of these: {', '.join(run.MEASURES)}")
    seed = secrets.randbelow(10**6) if arguments.seed is None else arguments.seed
    print(f"The seed is {seed}", file=sys.stderr)
    load = round(psutil.getloadavg()[0], 2)
    rounds = 1 if arguments.quick else ROUNDS
    rows = report.rows(*uvloop.run(run.measure(wanted, rounds, seed)))
    interactions = {name: row._asdict() for name, row in rows.items()}
    figures = {"seed": seed, "load_average": load, "interactions": interactions}
    print(json.dumps(figures) if arguments.json else report.as_text(rows))
    if page := arguments.write:
        page.write_text(report.written_into(page.read_text("utf-8"), rows, seed, load), "utf-8")


if __name__ == "__main__":
    main()
