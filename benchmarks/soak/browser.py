"""One player's page of a game of Geister, which connects again whenever its socket is lost."""

import asyncio
import json
import re
import secrets
from contextlib import suppress
from random import Random
from typing import Any, NoReturn

from aiohttp import ClientError, ClientSession, ClientWebSocketResponse, WSMsgType
from yarl import URL

from benchmarks.soak.record import Record
from benchmarks.soak.tapping import PATIENCE, Tapping
from benchmarks.web import page
from fake_discord import FakeDiscord, Interaction, User

DROPS = 0.25
"""Of the moves. The socket is dropped as the move is sent, so its answer is never seen."""
LONGEST_ABSENCE = 2
_LINK = re.compile(r"http://[\d.:]+/#[\w-]+")


class Browser(Tapping):
    def __init__(self, discord: FakeDiscord, record: Record, user: User, random: Random) -> None:
        super().__init__(discord, record.channel, record.changes, random)
        self._record, self._user = record, user
        self._state: dict[str, Any] = {}
        self._socket: ClientWebSocketResponse | None = None

    @property
    def is_on_turn(self) -> bool:
        return bool(self._state.get("awaitsMe")) and self._state["step"] == self._record.step

    async def keep_open(self) -> NoReturn:
        async with ClientSession() as client:
            link, key = await self._sign_in(client)
            while True:
                with suppress(ClientError, OSError):
                    await self._listen(await page.connect(client, link, key))
                await asyncio.sleep(self._random.uniform(0, LONGEST_ABSENCE))

    def choose_move(self) -> dict[str, Any]:
        request: dict[str, Any] = self._random.choice(self._state["board"]["choices"])["request"]
        return request | {"id": secrets.token_hex(8), "table": self._state["table"]}

    async def send(self, request: dict[str, Any]) -> None:
        """Sends a move, always with the same id, until it or the end of the game is shown."""
        record, drops = self._record, self._random.random() < DROPS

        def is_settled() -> bool:
            return record.step > request["step"] or record.is_over

        while not is_settled():
            if socket := self._socket:
                with suppress(ClientError, OSError):
                    await socket.send_json(request)
                    if drops:
                        drops, record.dropped_sockets = False, record.dropped_sockets + 1
                        await socket.close()
            with suppress(TimeoutError):
                await record.changes.until(is_settled, PATIENCE)

    async def _sign_in(self, client: ClientSession) -> tuple[URL, str]:
        while True:
            link = await self._ask_for_link()
            with suppress(ClientError, OSError):
                return link, await page.trade(client, link)

    async def _ask_for_link(self) -> URL:
        asked: list[Interaction] = []

        def ask() -> Interaction:
            asked.append(self._discord.slash(self._user, self._record.channel, "web"))
            return asked[-1]

        def links() -> list[str]:
            return _LINK.findall(" ".join(one.answer.content for one in asked if one.answer))

        while not await self._try(ask, links, []):
            continue
        return URL(links()[-1])

    async def _listen(self, socket: ClientWebSocketResponse) -> None:
        async with socket:
            self._socket = socket
            try:
                async for frame in socket:
                    if frame.type is WSMsgType.TEXT and (
                        (message := json.loads(frame.data))["type"] == "state"
                    ):
                        self._state = message
                        self._record.see_page(self._user, message)
            finally:
                self._socket = None
