"""The handing over of taps to delivery."""

import time
from random import Random

from bot.delivery.api import Delivery
from bot.timing import Timing
from engine.background import Background
from engine.database.connection import Database
from engine.tables import Caller, Right, Shards, Tables
from engine.tables.outbox import Worker
from engine.venue import Dm


async def test_an_interaction_that_arrives_twice_can_be_handled_twice_at_once(database_url):
    database, background, worker = Database(database_url), Background(), Worker("only", 0, 30)
    tables = Tables(database, Random(0), time.time, background, Shards([0], 1), worker)
    delivery = Delivery(tables, None, None, background, worker, Timing())
    caller = Caller(1, 2, Dm(3), Right.NONE, "en-US", "")
    async with delivery.answering(caller, None), delivery.answering(caller, None):
        pass
    await database.dispose()
