"""python -m benchmarks.soak --kills N --outages N [--postgres URL --shards 2] [--json]"""

import argparse
import asyncio
import json
import secrets
import sys
import time
from tempfile import NamedTemporaryFile

from benchmarks import soak as package
from benchmarks.soak.run import Size, SoakReport, soak
from benchmarks.soak.scratch import scratch_database

MOST_FINDINGS_SHOWN = 10


def main() -> int:
    arguments, began = _arguments(), time.monotonic()
    outcome = asyncio.run(_run(arguments))
    for counter, findings in outcome.findings.items():
        for finding in findings[:MOST_FINDINGS_SHOWN]:
            print(f"{counter}: {finding}")
    if any(outcome.findings.values()):
        with NamedTemporaryFile(
            "w", encoding="utf-8", prefix="soak-", suffix=".log", delete=False
        ) as file:
            file.write(outcome.log)
        print(f"The bot's log is in {file.name}")
    summary = {
        "database": "postgresql" if arguments.postgres else "sqlite",
        "shards": arguments.shards,
        "seed": arguments.seed,
        "seconds": round(time.monotonic() - began),
        **outcome.figures,
        **{counter: len(findings) for counter, findings in outcome.findings.items()},
    }
    if arguments.json:
        print(json.dumps(summary))
    else:
        print(*(f"{name:<16} {value}" for name, value in summary.items()), sep="\n")
    return int(any(outcome.findings.values()))


async def _run(arguments: argparse.Namespace) -> SoakReport:
    async with scratch_database(arguments.postgres) as url:
        size = Size(arguments.kills, arguments.outages, arguments.shards, arguments.games)
        return await soak(url, size, arguments.seed)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=package.__doc__)
    add = parser.add_argument
    add("--kills", type=int, default=5, help="how often a process gets SIGKILL")
    add("--outages", type=int, default=1, help="how often the API, a gateway or a process is down")
    add("--games", type=int, default=50, help="how many are played at a time; fewer take less CPU")
    add("--seed", type=int, default=secrets.randbelow(10**6), help="for players, faults and kills")
    add("--postgres", metavar="URL", help="a server on which to make and drop a database")
    add("--shards", type=int, default=1, help="how many processes, each with one shard")
    add("--json", action="store_true", help="end with one line of JSON")
    arguments = parser.parse_args()
    if min(arguments.kills, arguments.outages) < 0 or min(arguments.shards, arguments.games) < 1:
        parser.error("--kills and --outages must be at least 0, --shards and --games at least 1")
    if arguments.shards > 1 and not arguments.postgres:
        parser.error("--shards needs --postgres, since SQLite serves one process")
    return arguments


if __name__ == "__main__":
    sys.exit(main())
