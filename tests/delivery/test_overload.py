"""While taps pile up, the boards that nobody plays by wait, and then catch up."""

import asyncio
import time
from contextlib import ExitStack
from dataclasses import replace

from benchmarks.load.population import GameIds, in_play
from bot.delivery.limiter import Priority
from bot.delivery.messages import CHANNEL, Destination, Messages, MessageState
from bot.delivery.source import Address
from bot.delivery.sources.table_screens import Screens
from engine.session.commands import Closure
from engine.tables.view import views_of
from tests.delivery.test_service import Scene
from tests.virtual_time import on_virtual_time


def waiting(table, messages):
    desired = Screens(views_of(table)).desired(messages, time.time())
    return {destination for destination, one in desired.messages.items() if one.can_wait}


def test_only_the_channels_board_can_wait_and_only_while_all_play_by_dm():
    table, messages = in_play(GameIds(0)).table, Messages.read(None)
    closed_dm = messages.putting(Destination.dm(0), MessageState(closed=True))
    over = replace(table, session=table.session.closed(Closure.ABORTED, time.time()))
    assert waiting(table, messages) == {CHANNEL}
    assert waiting(table, closed_dm) == waiting(over, messages) == set()


@on_virtual_time
async def test_edits_that_can_wait_slow_to_one_a_second_and_catch_up_after_the_overload():
    scene = Scene()
    limiter, edits = scene.limiter, scene.client.edits

    def change_all(text):
        for number in range(21):
            scene.change(number, f"{text} {number}", Address(1000 + number), can_wait=number < 20)

    with ExitStack() as taps:
        for _ in range(limiter.taps.limit.slots + 1):
            taps.enter_context(limiter.queued(limiter.taps, 1, Priority.PLAY))
        change_all("first")
        assert len(await scene.posts()) == 21
        change_all("second")
        await asyncio.sleep(2.5)
        assert (len(edits), "second 20" in edits) == (4, True)
        outbox = scene.memos.stored[19].outbox
        assert (outbox.lease, outbox.due_at is not None) == (None, True)
        change_all("third")
        await asyncio.sleep(0.1)
    await asyncio.sleep(1)
    assert sorted(edits[4:]) == sorted(f"third {number}" for number in range(21))
