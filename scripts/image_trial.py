"""The second half of scripts/check-image: a built image hosts a lobby on the fake Discord."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from fake_discord import BotProcess, FakeDiscord

USER = 10001
NOT_SHIPPED = ("simcord", "pytest", "playwright", "tools", "benchmarks", "tests", "uv", "pip")


def buildah(*arguments: str) -> str:
    return subprocess.check_output(["buildah", *arguments], text=True).strip()


class Container:
    """Runs commands as the image's user, with a volume made as Docker makes a named one."""

    def __init__(self, image: str, volume: Path, discord: FakeDiscord) -> None:
        config = json.loads(buildah("inspect", "--type=image", image))["Docker"]["config"]
        expect("/data is a volume", "/data" in config["Volumes"])
        name = buildah("from", image)
        buildah("config", "--volume=/data-", name)  # Or buildah mounts its own over ours.
        self.root = Path(buildah("mount", name))
        subprocess.run(["cp", "-a", self.root / "data", volume], check=True)
        self._prefix = [
            *("buildah", "run", f"--volume={volume}:/data"),
            f"--env=DISCORD_TOKEN={discord.token}",
            f"--env=DISCORD_API_URL={discord.api_url}",
            f"--env=DISCORD_GATEWAY_URL={discord.gateway.url}",
            "--env=DATABASE_URL=",
            *(name, "--"),
        ]
        self.start = [*self._prefix, *config["Entrypoint"], *config["Cmd"]]
        self.health_check: list[str] = config["Healthcheck"]["Test"][1:]

    async def run(self, *command: str) -> int:
        process = await asyncio.create_subprocess_exec(*self._prefix, *command)
        return await process.wait()

    async def becomes_healthy(self) -> bool:
        for _ in range(10):
            if await self.run(*self.health_check) == 0:
                return True
        return False


def expect(claim: str, holds: object) -> None:
    print("ok   " if holds else "FAIL ", claim, flush=True)
    if not holds:
        raise SystemExit(1)


def process_inside(bot: BotProcess) -> psutil.Process:
    return next(p for p in psutil.Process(bot.pid).children(True) if p.name() == "geisterbot")


async def host_a_lobby(discord: FakeDiscord, container: Container, volume: Path) -> None:
    channel = discord.world.add_channel(discord.world.add_guild())
    alice, bob = discord.world.add_user("alice"), discord.world.add_user("bob")
    async with BotProcess(discord, command=container.start) as bot:
        expect("it runs as its own user", process_inside(bot).uids().effective == USER)
        expect("its database is in the volume", (volume / "geisterbot.db").is_file())
        await discord.slash(alice, channel, "join").answered()
        lobby = await discord.until(lambda: channel.last_message)
        expect("its health check passes", await container.becomes_healthy())
        expect("doctor passes", await container.run("geisterbot", "doctor") == 0)
        expect("backup works", await container.run("geisterbot", "backup", "backup.db") == 0)
        process_inside(bot).terminate()
        expect("SIGTERM ends it with 0", await bot.exited(within=5) == 0)
        expect("its health check then fails", await container.run(*container.health_check) == 1)

        expect("the day's backup is in the volume", list((volume / "backups").glob("*.db")))
        expect("restore works", await container.run("geisterbot", "restore", "backup.db") == 0)

        await bot.start()
        await discord.tap(bob, lobby, "Join").answered()
        await discord.slash(alice, channel, "start").answered()
        board = await discord.until(lambda: discord.world.dm(bob).last_message)
        expect("after the restore the lobby starts, with a drawn board", board.attachments)


async def refuse_roots_volume(discord: FakeDiscord, container: Container, volume: Path) -> None:
    os.chown(volume, 0, 0)
    await asyncio.to_thread(volume.chmod, 0o755)  # As Docker creates a folder to mount.
    async with BotProcess(discord, command=container.start, connect=False) as bot:
        code = await bot.exited()
    print(bot.log, end="")
    remedy = f"belongs to user {USER}"
    expect("root's volume gets its remedy and 78", code == 78 and remedy in bot.log)


async def main(image: str) -> None:
    with TemporaryDirectory() as scratch:
        volume = Path(scratch, "data")
        async with FakeDiscord() as discord:
            container = Container(image, volume, discord)
            installed = {p.name for p in container.root.glob("opt/*/lib/*/site-packages/*")}
            expect("it has no demo, test or build packages", installed.isdisjoint(NOT_SHIPPED))
            await host_a_lobby(discord, container, volume)
            await refuse_roots_volume(discord, container, volume)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
