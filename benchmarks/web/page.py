"""What a browser does on the wire, as `bot/web/static/socket.js` does it."""

import asyncio
import json
import time
from itertools import count
from random import Random
from typing import Any, NoReturn, Self

from aiohttp import ClientSession, ClientWebSocketResponse, WSMsgType
from yarl import URL

from engine.games.geister.board import OUT

PING_SECONDS = 15
"""Of silence."""


async def trade(client: ClientSession, link: URL) -> str:
    """Gives the key for which the link's secret is traded, once."""
    headers = {"Origin": str(link.origin())}
    async with client.post(link.with_path("/key"), data=link.fragment, headers=headers) as response:
        response.raise_for_status()
        return str((await response.json())["key"])


async def connect(client: ClientSession, link: URL, key: str) -> ClientWebSocketResponse:
    socket = await client.ws_connect(link.with_path("/socket"), origin=str(link.origin()))
    await socket.send_json({"type": "hello", "key": key})
    return socket


class Page:
    """It shows a game of Geister, as long as `listen` runs."""

    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self._socket, self._ids = socket, count()
        self._state: dict[str, Any] = {"step": -1}
        self._shown_at = 0.0
        self._unanswered: set[str] = set()
        self._news = asyncio.Event()

    @classmethod
    async def opened(cls, client: ClientSession, link: URL) -> Self:
        return cls(await connect(client, link, await trade(client, link)))

    @property
    def step(self) -> int:
        return int(self._state["step"])

    @property
    def is_on_turn(self) -> bool:
        return bool(self._state["awaitsMe"])

    async def listen(self) -> NoReturn:
        """Raises at a refusal, and if the socket closes."""
        while True:
            try:
                frame = await self._socket.receive(PING_SECONDS)
            except TimeoutError:
                await self._socket.send_json({"type": "ping"})
                continue
            if frame.type is not WSMsgType.TEXT:
                raise RuntimeError(f"A socket was closed: {frame}")
            self._note(json.loads(frame.data))

    async def move(self, chance: Random) -> None:
        """At random, but if possible to no ghost and no exit, so that the game goes on."""
        board, request_id = self._state["board"], str(next(self._ids))
        risky = {OUT, *(one["square"] for one in (*board["ghosts"], *board["exits"]))}
        quiet = [choice for choice in board["choices"] if choice["to"] not in risky]
        request = chance.choice(quiet or board["choices"])["request"]
        self._unanswered.add(request_id)
        await self._socket.send_json(request | {"id": request_id, "table": self._state["table"]})

    async def reached(self, step: int) -> float:
        """Waits for this step, and for the answers to all requests. Gives when the step came."""
        while self.step < step or self._unanswered:
            self._news.clear()
            await self._news.wait()
        return self._shown_at

    def _note(self, message: dict[str, Any]) -> None:
        match message["type"]:
            case "refused":
                raise RuntimeError(f"A page was refused: {message}")
            case "done":
                self._unanswered.remove(message["id"])
            case "state":
                if message["step"] > self.step:
                    self._shown_at = time.monotonic()
                self._state = message
        self._news.set()
