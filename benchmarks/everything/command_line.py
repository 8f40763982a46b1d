"""Each command of the command line, as a process of its own. None runs on the bot's event loop."""

import resource
import sys
from collections.abc import Collection, Mapping
from pathlib import Path

from benchmarks.everything.clubs import Club
from benchmarks.everything.meter import PATIENCE_SECONDS, Cost, Meter, spent
from fake_discord import BotProcess

BESIDE_THE_BOT = "health", "doctor", "selftest", "status", "export", "backup", "forget"
WITHOUT_THE_BOT = "migrate", "copy", "restore", "demo", "run"
MEASURES = tuple(f"geisterbot {name}" for name in (*BESIDE_THE_BOT, *WITHOUT_THE_BOT))


async def measure(
    meter: Meter, club: Club, folder: Path, settings: Mapping[str, str], wanted: Collection[str]
) -> dict[str, list[Cost]]:
    """Stops the bot on the way. `settings` are the bot's, and `folder` takes the copies."""
    member, backup = str(club.in_hand.people[0].id), str(folder / "backup.db")
    arguments = {
        "selftest": [str(club.in_hand.channel_id)],
        "export": [member],
        "forget": [member],
        "backup": [backup],
        "restore": [backup],
        "copy": [f"sqlite:///{folder / 'copy.db'}"],
        "demo": ["--headless"],
    }
    needed = {*wanted, *(["geisterbot backup"] if "geisterbot restore" in wanted else [])}
    costs = {}
    for key, name in zip(MEASURES, (*BESIDE_THE_BOT, *WITHOUT_THE_BOT), strict=True):
        if name in WITHOUT_THE_BOT and meter.bot.running:
            await meter.bot.terminate(PATIENCE_SECONDS)
        if key in needed:
            command = [sys.executable, "-m", "bot", name, *arguments.get(name, ())]
            process = BotProcess(meter.stage, command=command, env=settings, connect=False)
            ms = await (_until_connected(process) if name == "run" else _until_done(process))
            costs[key] = [Cost(0, ms)]
    return {key: one for key, one in costs.items() if key in wanted}


async def _until_connected(process: BotProcess) -> float:
    async with process:
        await process.connected(PATIENCE_SECONDS)
        return spent(process.pid)[0].total


async def _until_done(process: BotProcess) -> float:
    before = _ms_of_ended_children()
    async with process:
        if await process.exited(PATIENCE_SECONDS):
            raise RuntimeError(f"A command has failed:\n{process.log}")
    return _ms_of_ended_children() - before


def _ms_of_ended_children() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (used.ru_utime + used.ru_stime)
