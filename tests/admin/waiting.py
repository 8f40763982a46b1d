"""Waits for what another process does, where there is no event to wait on."""

import asyncio


async def eventually(holds):
    async with asyncio.timeout(30):
        while not holds():  # noqa: ASYNC110
            await asyncio.sleep(0.05)
