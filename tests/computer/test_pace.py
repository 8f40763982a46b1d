"""The moment of the computer's reply depends on chance, and not on its thinking."""

import asyncio
from random import Random

import pytest

from benchmarks.geister.reply_time import questions
from engine.budget import Budget
from engine.computer.pace import paced_reply
from engine.computer.pool import Answer, Pool
from tests.virtual_time import now, on_virtual_time

(QUESTION, _), *_ = questions()


class LoopTiming:
    computer_pause = 1.5
    clock, sleep = staticmethod(now), staticmethod(asyncio.sleep)


class SlowPool:
    """Stands in for a machine on which a question waits so long, and is thought about so long."""

    def __init__(self, waiting, thinking):
        self.waiting, self.thinking = waiting, thinking

    async def answer(self, _question, _member, within):
        thinking = min(self.thinking, within * 1.2)  # A search does not stop at once.
        await asyncio.sleep(self.waiting + thinking)
        return Answer("a4a5", thinking)


async def seconds_to_reply(pool, seed):
    began = now()
    await paced_reply(pool, QUESTION, 0, Random(seed), LoopTiming())
    return now() - began


@pytest.mark.parametrize("waiting", [0, 0.2, 0.7, 1.4, 2.9, 20])
@on_virtual_time
async def test_the_moment_is_the_same_for_any_search_however_long_the_queue(waiting):
    for seed in range(30):
        pools = (SlowPool(waiting, thinking) for thinking in (0.002, 0.018, 0.85, 60))
        first, *others = [await seconds_to_reply(pool, seed) for pool in pools]
        assert others == pytest.approx([first] * 3)
        assert max(1.5, waiting) <= first < max(3, waiting + 2.75)


async def test_the_worker_is_free_while_a_reply_waits(monkeypatch):
    monkeypatch.setattr("engine.computer.pool.MOST_WORKERS", 1)
    pool, pausing = Pool(), asyncio.Event()

    class Endless(LoopTiming):
        async def sleep(self, _seconds):
            pausing.set()
            await asyncio.Future()

    reply = asyncio.create_task(paced_reply(pool, QUESTION, 0, Random(0), Endless()))
    try:
        await pausing.wait()
        async with asyncio.timeout(30):
            assert await pool.choose(QUESTION, 0)
        assert not reply.done()
    finally:
        reply.cancel()
        pool.close()


def test_a_search_that_gets_no_cpu_still_ends_in_time():
    assert Budget(3600).used < 1
    assert Budget(3600, within=1e-9).used >= 1
