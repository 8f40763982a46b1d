"""Running a command from an async test, and filling a database without a bot."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import insert

from engine.database import schema
from engine.database.connection import Database
from engine.database.migrating import migrate


def in_thread(function, *arguments, **keywords):
    """A command starts an event loop of its own."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(function, *arguments, **keywords).result()


def execute(url, *statements):
    """On the newest schema. Each is a statement, or one with its rows."""

    async def run():
        database = Database(url)
        try:
            await migrate(database)
            async with database.write() as db:
                for one in statements:
                    await db.execute(*one if isinstance(one, tuple) else (one,))
        finally:
            await database.dispose()

    in_thread(asyncio.run, run())


def game(number, **columns):
    """Its session cannot be read."""
    row = {"id": number, "channel_id": number, "game": "geister", "session": "{}"}
    return insert(schema.games).values(
        row | {"version": 0, "revision": 0, "started": True} | columns
    )


def person(user_id):
    return insert(schema.people).values(id=user_id, locale="de")
