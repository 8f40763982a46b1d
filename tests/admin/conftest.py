import logging
from dataclasses import dataclass

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.cli import main
from fake_discord import FakeDiscord


@pytest.fixture(autouse=True)
def _own_process_state(monkeypatch, tmp_path):
    """A command sets up the process's log and Discord's addresses; the next test gets neither."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    monkeypatch.setattr(logging.root, "handlers", [])
    levels = {logger: logger.level for logger in map(logging.getLogger, ("", "bot", "engine"))}
    yield
    logging.captureWarnings(False)
    for logger, level in levels.items():
        logger.setLevel(level)


@dataclass
class CommandOutput:
    code: int
    out: str
    err: str

    @property
    def problem(self):
        """The one sentence that a command ended on."""
        assert self.code == 78
        assert "Traceback" not in self.err
        *_log, sentence = self.err.splitlines()
        assert sentence.endswith(".")
        return sentence


@pytest.fixture
def geisterbot(monkeypatch, capsys):
    """Runs a command line in this process. Keywords are environment variables."""

    def run(*arguments, **environment):
        with monkeypatch.context() as patch:
            for name, value in environment.items():
                patch.setenv(name, value)
            return CommandOutput(main(arguments), *capsys.readouterr())

    return run


@pytest.fixture
async def discord(monkeypatch):
    """A fake Discord, which the environment points at."""
    async with FakeDiscord() as discord:
        monkeypatch.setenv("DISCORD_TOKEN", discord.token)
        monkeypatch.setenv("DISCORD_API_URL", discord.api_url)
        monkeypatch.setenv("DISCORD_GATEWAY_URL", discord.gateway.url)
        yield discord
