"""The parts put together, listening on a free port of 127.0.0.1."""

from collections.abc import Callable
from functools import partial
from typing import Self, TypeVar

from aiohttp import web

from fake_discord.application_api import ApplicationApi
from fake_discord.channel_api import ChannelApi
from fake_discord.deadlines import Deadlines
from fake_discord.driver import Driver
from fake_discord.faults import Faults
from fake_discord.gateway import Gateway
from fake_discord.interaction_api import InteractionApi
from fake_discord.rest import Rest
from fake_discord.routes import API_BASE, routes
from fake_discord.world import World
from fake_discord.writing import Writer

T = TypeVar("T")

# Shaped like a real token, whose first part is the bot's id in base64.
TOKEN = "MTEwMDAwMDAwMDAwMDAwMDAwMA.loopbk.only-valid-on-the-loopback-discord"
MAX_REQUEST_BYTES = 128 * 1024 * 1024


class FakeDiscord(Driver):
    """Serves inside `async with`. An error raised by a hook is raised again on the way out.

    Without `keep_files`, attachments keep only their digest, which suits a long benchmark.
    """

    def __init__(self, *, shard_count: int = 1, keep_files: bool = True) -> None:
        world = World(shard_count)
        super().__init__(world, Gateway(world, TOKEN))
        self.token = TOKEN
        self.api_url = ""  # Known once the server listens.
        self.deadlines = Deadlines()
        self.faults = Faults()
        self._rest = Rest(TOKEN, self.faults, world.changes, self.interactions)
        self.traffic = self._rest.traffic
        application = self._application(Writer(world, keep_files=keep_files))
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        host, port = self._runner.addresses[0]
        self.api_url = f"http://{host}:{port}{API_BASE}"
        self.gateway.url = f"ws://{host}:{port}/"
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        self.faults.clear()
        self.gateway.close()
        await self._runner.cleanup()
        if self._rest.crashes:
            raise self._rest.crashes[0]

    async def until(self, predicate: Callable[[], T | None], within: float = 10.0) -> T:
        """The predicate's first true value, tried after each call, write and gateway change."""
        return await self.world.changes.until(predicate, within)

    async def quiet(self, seconds: float = 0.3, within: float = 30.0) -> None:
        """Returns once no call has been under way for `seconds`."""
        await self._rest.quiet(seconds, within)

    def _application(self, writer: Writer) -> web.Application:
        application = web.Application(client_max_size=MAX_REQUEST_BYTES)
        application.router.add_get("/", self.gateway.serve)
        self.routes = routes(
            ApplicationApi(self.world, self.gateway),
            ChannelApi(self.world, writer, self.deadlines),
            InteractionApi(self.world, writer, self.deadlines, self.interactions),
        )
        for route in self.routes:
            handler = partial(self._rest.serve, route)
            application.router.add_route(route.method, API_BASE + route.path, handler)
        return application
