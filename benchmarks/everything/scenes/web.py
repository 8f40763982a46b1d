"""Both players of a game in their browsers."""

import re
from itertools import count
from typing import Any, Self

from aiohttp import ClientWebSocketResponse
from yarl import URL

from benchmarks.everything.clubs import Start
from benchmarks.everything.visit import Actor, Visit, scene
from benchmarks.load.players import PATIENCE_SECONDS
from benchmarks.web.page import connect, trade
from bot.web.messages import Wish


class _Page:
    def __init__(self, visit: Visit, socket: ClientWebSocketResponse) -> None:
        self._visit, self._socket, self._ids = visit, socket, count()
        self.state: dict[str, Any] = {}

    @classmethod
    async def opened(cls, player: Actor) -> Self:
        visit = player.visit
        found = re.search(r"http://[\d.:]+/#[\w-]+", (await player.slash("web")).content)
        assert found
        client, link = visit.meter.client, URL(found[0])
        async with visit.measuring("web hello"):
            page = cls(visit, await connect(client, link, await trade(client, link)))
            await page._read_until("state")
        return page

    async def ping(self) -> None:
        """This also catches up with the news."""
        async with self._visit.measuring("web ping"):
            await self._socket.send_json({"type": "ping"})
            await self._read_until("pong")

    async def send(self, request: dict[str, Any]) -> None:
        await self.ping()
        async with self._visit.measuring(f"web {request.get('wish', request['type'])}"):
            about = {"id": str(next(self._ids)), "table": self.state["table"]}
            await self._socket.send_json(request | about)
            await self._read_until("done", "refused")

    async def ask(self, wish: Wish) -> None:
        await self.send({"type": "ask", "wish": wish})

    async def close(self) -> None:
        await self._socket.close()

    async def _read_until(self, *types: str) -> None:
        while True:
            message = await self._socket.receive_json(timeout=PATIENCE_SECONDS)
            if message["type"] == "state":
                self.state = message
            if message["type"] in types:
                return


@scene(
    "web hello, web ping, web mark, web act, web pause, web agree_to_pause, web resume",
    "web offer_draw, web accept_draw, web rematch, web decline_rematch, web leave_lobby",
    "web retract_draw",
)
async def playing(visit: Visit) -> None:
    mine, theirs = await _Page.opened(visit.me), await _Page.opened(visit.rival)
    board, (session, moves) = mine.state["board"], visit.club.script
    await mine.send(next(one["marking"] for one in board["ghosts"] if "marking" in one))
    step = session.turn.step
    await mine.send({"type": "act", "actions": [moves[step]], "step": step})
    for page, wish in (
        (mine, Wish.PAUSE),
        (theirs, Wish.AGREE_TO_PAUSE),
        (mine, Wish.RESUME),
        (mine, Wish.OFFER_DRAW),
        (mine, Wish.RETRACT_DRAW),
        (mine, Wish.OFFER_DRAW),
        (theirs, Wish.ACCEPT_DRAW),
        (mine, Wish.REMATCH),
        (theirs, Wish.DECLINE_REMATCH),
        (mine, Wish.LEAVE_LOBBY),
    ):
        await page.ask(wish)
    await mine.close()
    await theirs.close()


@scene("web resign, web rematch_and_disclose, web leave")
async def giving_up(visit: Visit) -> None:
    mine = await _Page.opened(visit.me)
    await mine.ask(Wish.RESIGN)
    await visit.rival.tap(visit.rival.board, "rematch")
    await mine.ask(Wish.REMATCH_AND_DISCLOSE)
    await mine.ask(Wish.LEAVE)
    await mine.close()


@scene("web claim", start=Start.OVERDUE)
async def claiming(visit: Visit) -> None:
    theirs = await _Page.opened(visit.rival)
    await theirs.ask(Wish.CLAIM)
    await theirs.close()


@scene("web next_level")
async def changing_the_level(visit: Visit) -> None:
    visit.go_to_a_free_channel()
    await visit.me.slash("computer", level="normal")
    await visit.me.slash("start")
    mine = await _Page.opened(visit.me)
    await mine.ask(Wish.RESIGN)
    await mine.ask(Wish.NEXT_LEVEL)
    await mine.close()
