"""A bad line between a page and the server."""

import asyncio


class Line:
    """It has to be laid before the page opens."""

    def __init__(self):
        self._page_end = None
        self._held = None
        self._up = True
        self._answered = asyncio.Event()

    @classmethod
    async def to(cls, scene, user, **device):
        line, tab = cls(), await scene.tabs.new(**device)
        await tab.page.route_web_socket("**/socket", line._connect)
        await tab.open(await scene.link(user))
        return tab, line

    def delay(self):
        """The server's messages wait from now on."""
        self._held = []
        self._answered.clear()

    async def answered(self):
        """Until the server has sent its answer to a request."""
        await self._answered.wait()

    def catch_up(self):
        held, self._held = self._held, None
        for message in held:
            self._page_end.send(message)

    async def cut(self):
        """Whatever was waiting is lost."""
        await self._page_end.close()

    async def go_down(self):
        """Cuts the line, and leaves every new socket unanswered."""
        self._up = False
        await self.cut()

    async def come_back(self):
        self._up = True
        await self.cut()

    def _connect(self, page_end):
        """A new socket has no delay."""
        self._page_end, self._held = page_end, None
        if self._up:
            page_end.connect_to_server().on_message(self._pass_on)

    def _pass_on(self, message):
        if self._held is None:
            self._page_end.send(message)
        else:
            self._held.append(message)
        if '"type":"done"' in message:
            self._answered.set()
