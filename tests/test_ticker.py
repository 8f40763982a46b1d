"""The ticker begins anew after a jump of the system clock, whatever else happens just then."""

import asyncio
import time

import pytest

from bot.jobs.ticker import Ticker
from engine.session.clock import HOUR, MINUTE

# Beginning anew takes the event loop a few steps, and a caller may come between any two.
at_each_step = pytest.mark.parametrize("steps", range(1, 8))


async def take_steps(count):
    for _ in range(count):
        await asyncio.sleep(0)


def start_with_a_jump():
    """Gives a ticker whose first call finds the clock an hour off, and the list of its calls."""
    calls = []

    def tick():
        calls.append(len(calls))
        return True

    ticker = Ticker(MINUTE, tick, lambda: time.time() + (HOUR if len(calls) == 1 else 0))
    ticker.start()
    return ticker, calls


@at_each_step
async def test_a_second_start_does_nothing(steps, caplog):
    ticker, calls = start_with_a_jump()
    await take_steps(steps)

    ticker.start()

    await take_steps(20)
    await ticker.stop()
    assert calls == [0, 1]
    assert caplog.records == []


@at_each_step
async def test_no_call_follows_a_stop(steps):
    ticker, calls = start_with_a_jump()
    await take_steps(steps)

    await ticker.stop()

    made = len(calls)
    await take_steps(20)
    assert len(calls) == made
    assert asyncio.all_tasks() == {asyncio.current_task()}
