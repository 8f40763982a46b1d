"""A client that does over HTTP and a WebSocket what the page's script does."""

import asyncio
import json
import re
import socket
from itertools import count

from aiohttp import ClientSession, TCPConnector, WSMsgType

from tests.loopback.real_bot.scene import LONG

LOOPBACK = "127.0.0.1"


def web_environment():
    """The settings for a board on a free port."""
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    return {"WEB_URL": f"http://{LOOPBACK}:{port}", "WEB_PORT": str(port)}


def secret_in(reply):
    (secret,) = re.findall(r"<http://127\.0\.0\.1:\d+/#([\w-]{43})>", reply.content)
    return secret


async def eventually(probe):
    """For what sends no word when it is done. `probe` may be a coroutine function."""
    async with asyncio.timeout(LONG):
        while True:
            found = probe()
            if found := await found if asyncio.iscoroutine(found) else found:
                return found
            await asyncio.sleep(0.02)


class Browser:
    def __init__(self, url):
        self.url = url
        self._first_ids = count(step=1000)
        self.http = ClientSession(url, connector=TCPConnector(limit=0, force_close=True))

    async def __aenter__(self):
        return self

    async def __aexit__(self, *exc_info):
        await self.http.close()

    async def trade(self, secret, **headers):
        """The status and the answer."""
        headers = {"Origin": self.url} | headers
        async with self.http.post("/key", data=secret, headers=headers) as response:
            return response.status, await response.json()

    async def key(self, reply):
        """For the link in the bot's reply."""
        status, answer = await self.trade(secret_in(reply))
        assert status == 200, answer
        return answer["key"]

    async def connect(self, key=None):
        page = Page(
            await self.http.ws_connect("/socket", origin=self.url), key, next(self._first_ids)
        )
        if key is not None:
            await page.socket.send_json({"type": "hello", "key": key})
        return page

    async def resume(self, key):
        page = await self.connect(key)
        await page.until(lambda state: True)
        return page

    async def open(self, reply):
        return await self.resume(await self.key(reply))


class Page:
    """It reads only while it is awaited."""

    def __init__(self, socket, key, first_id):
        self.socket, self.key = socket, key
        self.frames = []
        """All that it has read, exactly as that came."""
        self.state = self.words = self.close_code = None
        self._ids = count(first_id)

    async def receive(self):
        """None once the socket has closed."""
        frame = await self.socket.receive(LONG)
        if frame.type is WSMsgType.CLOSE:
            self.close_code = frame.data
        if frame.type is not WSMsgType.TEXT:
            return None
        self.frames.append(frame.data)
        message = json.loads(frame.data)
        if message["type"] == "state":
            self.state = message
        elif message["type"] == "words":
            self.words = message
        return message

    async def until(self, predicate):
        while not (self.state and predicate(self.state)):
            assert await self.receive(), self.frames[-1:]
        return self.state

    async def reaches(self, step):
        return await self.until(lambda state: state["step"] >= step)

    async def shows(self, text):
        return await self.until(lambda state: text in json.dumps(state, ensure_ascii=False))

    async def ended(self):
        """Reads until the server closes the socket. Gives its last message."""
        last = None
        while message := await self.receive():
            last = message
        return last

    async def post(self, request, **fields):
        """Sends a request without waiting, and gives it as it was sent."""
        sent = {"id": str(next(self._ids)), "table": self.state["table"]} | request | fields
        await self.socket.send_json(sent)
        return sent

    async def answer(self, sent):
        while (message := await self.receive()) and message.get("id") != sent["id"]:
            pass
        assert message, self.frames[-1:]
        return message

    async def ask(self, request, **fields):
        """Gives "done", or the reason of the refusal."""
        answer = await self.answer(await self.post(request, **fields))
        return answer.get("reason", answer["type"])

    async def do(self, request):
        assert await self.ask(request) == "done", self.frames[-1]

    async def refresh(self):
        """Before it answers any request, the server sends the newest state that it has."""
        assert await self.ask(wish("claim"), table="0") == "other_game"
        return self.state

    # What the page offers

    @property
    def board(self):
        return self.state["board"]

    @property
    def buttons(self):
        return {one["label"]: one for one in self.state["buttons"] + self.state["waysOut"]}

    def ghost(self, square):
        return next(one for one in self.board["ghosts"] if one["square"] == square)

    def good_squares(self):
        own = (one for one in self.board["ghosts"] if one["seat"] == self.board["bottom"])
        return {one["square"] for one in own if one["kind"] == "good"}

    def choice(self, move):
        return next(one for one in self.board["choices"] if one["from"] + one["to"] == move)

    async def press(self, label):
        await self.until(lambda _: label in self.buttons)
        await self.do(self.buttons[label]["request"])

    async def drag(self, move):
        await self.until(lambda state: state["awaitsMe"])
        await self.do(self.choice(move)["request"])

    async def lay_out(self, good):
        wanted, present = set(good.split()), self.good_squares()
        for origin, target in zip(sorted(present - wanted), sorted(wanted - present), strict=True):
            await self.drag(origin + target)


def wish(name):
    return {"type": "ask", "wish": name}


def act(step, *actions):
    return {"type": "act", "actions": actions, "step": step}
