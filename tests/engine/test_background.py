"""The keyed runner: at most one task for each key."""

import asyncio
from functools import partial

from engine.background import Background, Runner
from tests.virtual_time import now, on_virtual_time


class Jobs:
    """Each takes ten seconds, and notes when it began."""

    def __init__(self):
        self.background = Background()
        self.runner, self.began = Runner(self.background), []

    def start(self, key, **options):
        self.runner.start(key, partial(self._work, key), **options)

    async def _work(self, key):
        self.began.append((key, now()))
        await asyncio.sleep(10)
        if key == "broken":
            raise ValueError


@on_virtual_time
async def test_a_key_is_started_again_only_once_its_task_has_ended():
    jobs = Jobs()
    for _ in range(3):
        jobs.start("a")
        jobs.start("b")
        await asyncio.sleep(6)
    assert jobs.began == [("a", 0), ("b", 0), ("a", 12), ("b", 12)]


@on_virtual_time
async def test_however_many_repeats_are_asked_during_a_run_one_more_follows():
    jobs = Jobs()
    for _ in range(5):
        jobs.start("a", repeat=True)
        await asyncio.sleep(1)
    await jobs.background.finish(100)
    assert jobs.began == [("a", 0), ("a", 10)]


@on_virtual_time
async def test_a_failure_is_logged_and_frees_the_key(caplog):
    jobs = Jobs()
    for _ in range(2):
        jobs.start("broken")
        await asyncio.sleep(11)
    assert jobs.began == [("broken", 0), ("broken", 11)]
    assert [record.exc_info[0] for record in caplog.records] == [ValueError] * 2


@on_virtual_time
async def test_a_task_that_was_cancelled_before_it_began_frees_the_key():
    jobs = Jobs()
    jobs.start("a")
    await jobs.background.finish(0)
    jobs.start("a")
    await jobs.background.finish(100)
    assert jobs.began == [("a", 0)]


@on_virtual_time
async def test_waiting_ends_with_the_tasks_or_with_the_time():
    jobs, ended = Jobs(), []
    jobs.start("a")
    for keys, seconds in ((["b"], 100), (["a", "b"], 3), (["a"], 100)):
        await jobs.runner.wait(keys, seconds)
        ended.append(now())
    assert ended == [0, 3, 10]
