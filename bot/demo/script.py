"""`--headless`: Ann and Bob play one game of Geister, as people would."""

import sys
from pathlib import Path
from random import Random
from tempfile import mkdtemp

import discord

from bot.demo.server import DemoServer, simulated
from bot.demo.transcript import Transcript, buttons, latest, say

_GOOD = {"Ann": "b1 c1 d1 e2", "Bob": "b5 c6 d6 e5"}
# Bob takes a bait and sends a good ghost down one edge. Ann stops it one step from the exit,
# and her own runner, on the other edge, breaks through both of his guards.
MOVES = "c2c3 b5a5 c3c4 c5c4 e2f2 a5a4 f2f3 a4a3 f3f4 a3a2 b2a2 e5f5 f4f5 e6f6 f5f6"
_TYPED_MOVES = 2


class ScriptFailed(Exception):
    """The bot did not do what the script counts on."""


async def play() -> int:
    folder = Path(mkdtemp(prefix="geisterbot-pictures-"))
    say("Ann and Bob play Geister on a simulated Discord. After each action (>) you see")
    say("what is new in the channel and in their DMs, with the enabled buttons in [brackets].")
    try:
        async with simulated(Random(1)) as server:
            await _Game(server, folder).play()
    except ScriptFailed as problem:
        print(f"The demo's game did not end: {problem}.", file=sys.stderr)
        return 1
    finally:
        say(f"\nThe pictures are in {folder}")
    return 0


class _Game:
    def __init__(self, server: DemoServer, folder: Path) -> None:
        self._channel, self._members = server.channel, server.members
        dms = {f"{name}'s DM": server.members[name].user.dm_channel for name in _GOOD}
        self._transcript = Transcript(
            server, {f"#{self._channel.name}": self._channel, **dms}, folder
        )

    async def play(self) -> None:
        await self._start()
        for number, move in enumerate(MOVES.split()):
            name = list(_GOOD)[number % 2]
            if number < _TYPED_MOVES:
                await self._type(name, "move", move=move)
            else:
                await self._move_by_taps(name, move)
        result = latest(self._channel)
        if not (result and "Ann wins" in result.content):
            raise ScriptFailed("the channel does not announce Ann's win")

    async def _start(self) -> None:
        for name in _GOOD:
            await self._type(name, "join")
        for name in _GOOD:
            await self._type(name, "option disclose")
        await self._type("Ann", "option first", player="Ann")
        await self._type("Bob", "start")
        for name, squares in _GOOD.items():
            await self._type(name, "setup", good=squares)

    async def _type(self, name: str, command: str, **options: str) -> None:
        values = {option: self._members.get(text, text) for option, text in options.items()}
        result = await self._members[name].slash(self._channel, command, **values)
        if not result.response:
            raise ScriptFailed(f"/{command} got no answer")
        typed = " ".join([f"/{command}", *options.values()])
        self._transcript.step(f"{name} types {typed}", result.response.message)

    async def _move_by_taps(self, name: str, move: str) -> None:
        ghost = await self._tap(name, move[:2])
        direction = await self._tap(name, move)
        self._transcript.step(f"{name} taps [{ghost.label}] and [{direction.label}] in the DM")

    async def _tap(self, name: str, action: str) -> discord.Button:
        """Taps the button that picks a square or makes a move."""
        user = self._members[name].user
        board = latest(user.dm_channel)
        for button in buttons(board) if board else []:
            if not button.disabled and str(button.custom_id).endswith(f":{action}"):
                await user.click(board, custom_id=button.custom_id)
                return button
        raise ScriptFailed(f"{name}'s DM has no button for {action}")
