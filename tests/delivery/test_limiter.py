"""The limiter, on a virtual clock."""

import asyncio
import time
from random import Random

import pytest

from bot.delivery.limiter import Limiter, Priority, Route
from bot.timing import Limit, Pacer, Timing
from engine.background import Background
from tests.virtual_time import now, on_virtual_time


class VirtualTiming(Timing):
    def clock(self):
        return now()


def new_limiter():
    return Limiter(VirtualTiming(), Background())


async def taken_at(limiter, route, slots=1, after=0):
    await asyncio.sleep(after)
    await limiter.take(route, slots)
    return now()


@on_virtual_time
async def test_no_second_has_more_than_40_calls_and_none_is_wasted():
    limiter, random = new_limiter(), Random(1)
    calls = (taken_at(limiter, limiter.all_calls, after=random.random()) for _ in range(400))
    times = sorted(await asyncio.gather(*calls))
    assert min(later - earlier for earlier, later in zip(times, times[40:], strict=False)) > 0.999
    assert times[-1] < 10


@on_virtual_time
async def test_a_long_limit_holds_up_only_its_own_route():
    limiter, threads = new_limiter(), Limit(50, 300)
    routes = [Route(threads, 1)] * 64 + [Route(threads, 2), limiter.all_calls]
    times = await asyncio.gather(*(taken_at(limiter, route) for route in routes))
    assert times == [0] * 50 + [300] * 14 + [0, 0]


@on_virtual_time
async def test_the_line_goes_by_priority_and_then_by_arrival():
    limiter, route = new_limiter(), Route(Limit(1, 0))
    holder, order = limiter.request(route, priority=Priority.CALL), []
    priorities = Priority.BACKLOG, Priority.PLAY, Priority.CALL, Priority.PLAY, Priority.PLAY
    tickets = [limiter.request(route, priority=one) for one in priorities]
    limiter.release(tickets[3], used=False)
    for _ in range(4):
        limiter.release(holder, used=True)
        (holder,) = (t for n, t in enumerate(tickets) if t.granted.done() and n not in order)
        order.append(tickets.index(holder))
    assert order == [2, 1, 4, 0]


@on_virtual_time
async def test_admitted_writes_keep_others_waiting_but_no_call():
    limiter = new_limiter()
    admitted, waiting = (limiter.request(limiter.all_calls, slots) for slots in (40, 1))
    assert await taken_at(limiter, limiter.all_calls) == 0
    assert not waiting.granted.done()
    limiter.release(admitted, used=False)
    assert waiting.granted.done()


@on_virtual_time
async def test_a_cancelled_wait_leaves_the_line_and_uses_nothing():
    limiter, route = new_limiter(), Route(Limit(1, 5))
    await limiter.take(route)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(limiter.take(route), 1)
    assert await taken_at(limiter, route) == 5


@on_virtual_time
async def test_a_backlog_leaves_room_so_that_play_never_waits():
    limiter, steps = new_limiter(), []

    async def backlog():
        while now() < 10:
            await limiter.take(limiter.all_calls, 3)
            steps.append(now())
            await limiter.give_way()

    moves = [taken_at(limiter, limiter.all_calls, after=n / 4 + 0.1) for n in range(40)]
    *times, _ = await asyncio.gather(*moves, backlog())
    assert times == pytest.approx([n / 4 + 0.1 for n in range(40)])
    assert len(steps) >= 90


@on_virtual_time
async def test_a_backlog_takes_a_step_a_second_while_play_fills_the_limit():
    limiter, steps = new_limiter(), []
    play = asyncio.gather(*(limiter.take(limiter.all_calls) for _ in range(400)))
    await asyncio.sleep(0.5)
    for _ in range(3):
        await limiter.give_way()
        steps.append(now())
    await play
    assert steps == [1.5, 2.5, 3.5]


@pytest.mark.parametrize(("entrants", "seconds"), [(4, 0), (64, 2), (128, 4), (500, 4)])
@on_virtual_time
async def test_only_a_large_tournament_waits_between_its_changes(entrants, seconds):
    limiter = new_limiter()
    for _ in range(5):
        await limiter.take(Route(Timing.card_entrants, 1), entrants)
    assert now() == seconds


@pytest.mark.parametrize("jump", [-3600, 3600])
def test_a_jump_of_the_system_clock_neither_blocks_nor_refills(monkeypatch, jump):
    pacer, jumped = Pacer(0.01, 1, Timing().clock), time.time() + jump
    pacer.book()
    monkeypatch.setattr(time, "time", lambda: jumped)
    assert 50 < pacer.wait() <= 100


@on_virtual_time
async def test_a_backlogs_writes_wait_for_spare_room_and_behind_play():
    limiter = new_limiter()
    await limiter.take(limiter.all_calls, 35)
    notice = limiter.admit(limiter.all_calls, 1, Priority.BACKLOG)
    board = limiter.admit(limiter.all_calls, 3, Priority.PLAY)
    assert (notice.granted.done(), board.granted.done()) == (False, True)
    await notice.granted
    assert now() == pytest.approx(1, abs=0.01)
