"""Starts the real image with Docker Compose, as the guide says, against the fake Discord.

It needs a Docker engine on Linux, and for PostgreSQL a free port 5432:

    scripts/uv run --frozen python scripts/compose_trial.py sqlite|postgresql
"""

import argparse
import asyncio
import json
import os
import re
import secrets
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fake_discord import FakeDiscord

PROJECT = Path(__file__).resolve().parents[1]
SECONDS_TO_CONNECT = 120


def write_project(folder: Path, discord: FakeDiscord, *, postgres: bool) -> None:
    """A copy under a name of its own, which cannot touch a developer's .env or volumes."""
    for file in PROJECT.glob("compose*.yaml"):
        shutil.copy(file, folder)
    # The fake listens on loopback only, so the bot shares the host's network.
    services: dict[str, Any] = {"geisterbot": {"build": str(PROJECT), "network_mode": "host"}}
    env = (PROJECT / ".env.example").read_text()
    values = {
        "DISCORD_TOKEN": discord.token,
        "DISCORD_API_URL": discord.api_url,
        "DISCORD_GATEWAY_URL": discord.gateway.url,
    }
    if postgres:
        services["geisterbot"]["extra_hosts"] = ["postgres:127.0.0.1"]
        services["postgres"] = {"ports": ["127.0.0.1:5432:5432"]}
        env = re.sub(r"(?m)^#(COMPOSE_FILE=.*)", r"\1:compose.override.yaml", env)
        env = env.replace("#COMPOSE_PATH_SEPARATOR", "COMPOSE_PATH_SEPARATOR")
        values["POSTGRES_PASSWORD"] = secrets.token_hex(12)
    for name, value in values.items():
        env = re.sub(rf"(?m)^#?{name}=.*", f"{name}={value}", env)
    (folder / ".env").write_text(env)
    (folder / "compose.override.yaml").write_text(json.dumps({"services": services}))


async def compose(folder: Path, *arguments: str, check: bool = True) -> int:
    env = {name: value for name, value in os.environ.items() if not name.startswith("COMPOSE_")}
    command = ["docker", "compose", *arguments]
    done = await asyncio.to_thread(subprocess.run, command, cwd=folder, env=env, check=check)
    return done.returncode


async def play(discord: FakeDiscord, folder: Path) -> None:
    world = discord.world
    channel = world.add_channel(world.add_guild())
    alice, bob = world.add_user("alice"), world.add_user("bob")
    inside = ("exec", "-T", "geisterbot", "geisterbot")

    await compose(folder, "up", "--detach", "--build")
    await discord.until(lambda: discord.gateway.identifies == 1, SECONDS_TO_CONNECT)
    await discord.slash(alice, channel, "join").answered()
    lobby = await discord.until(lambda: channel.last_message)
    await compose(folder, *inside, "doctor")
    async with asyncio.timeout(SECONDS_TO_CONNECT):
        while await compose(folder, *inside, "health", check=False):  # noqa: ASYNC110
            await asyncio.sleep(2)

    # New containers, so that only the volumes can carry the lobby over.
    await compose(folder, "logs")
    await compose(folder, "down")
    await compose(folder, "up", "--detach")
    await discord.until(lambda: discord.gateway.identifies == 2, SECONDS_TO_CONNECT)
    await discord.tap(bob, lobby, "Join").answered()
    await discord.slash(alice, channel, "start").answered()
    board = await discord.until(lambda: world.dm(bob).last_message)
    if not board.attachments:
        raise SystemExit("The board has no picture.")


async def main(database: str) -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, f"geisterbot-trial-{secrets.token_hex(4)}")
        await asyncio.to_thread(folder.mkdir)
        async with FakeDiscord() as discord:
            write_project(folder, discord, postgres=database == "postgresql")
            try:
                await play(discord, folder)
            finally:
                await compose(folder, "logs", check=False)
                await compose(folder, "down", "--volumes", "--rmi=local", check=False)
    print(f"A lobby on {database} outlived its container, and its game started.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("database", choices=["sqlite", "postgresql"])
    asyncio.run(main(parser.parse_args().database))
