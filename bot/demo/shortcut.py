"""An address that leads straight to the web board, with a new game against the computer."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NoReturn

from aiohttp import web

from bot.demo.internals import LivePreview
from bot.demo.server import LOOPBACK, DemoServer


@asynccontextmanager
async def serving(server: DemoServer, preview: LivePreview) -> AsyncIterator[str]:
    """Gives the address. Each visit is by a new person, who types the two commands in their DM."""

    async def visit(_request: web.Request) -> NoReturn:
        async with preview.one_at_a_time:
            visitor = server.env.create_user(f"Visitor {len(server.visitors) + 1}")
            server.visitors.append(visitor)
            await visitor.slash("computer", level="easy")
            answer = (await visitor.slash("web")).response
        link = re.search("<(http.+)>", answer.content if answer else "")
        assert link
        raise web.HTTPSeeOther(link[1])

    app = web.Application()
    app.router.add_get("/", visit)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, LOOPBACK, 0).start()
        yield f"http://{LOOPBACK}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()
