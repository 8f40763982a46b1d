import asyncio
import multiprocessing
import os
import sys
import time
from functools import partial
from random import Random
from unittest.mock import mock_open, patch

import pytest

from engine.budget import SECONDS
from engine.computer.level import Level
from engine.computer.pool import (
    LEAST_SECONDS,
    LONGEST_WAIT,
    Pool,
    Question,
    thinking_time,
    worker_count,
)
from engine.computer.worker import WorkerFailed
from engine.games import GAMES


async def test_a_member_with_one_game_does_not_wait_for_all_of_anothers(monkeypatch):
    monkeypatch.setattr("engine.computer.pool.MOST_WORKERS", 1)
    game, pool, answered = GAMES["geister"], Pool(), []
    state = game.start([False, True], game.options_type(), Random(1))
    question = Question(game.name, game.view(state, 0), (), 0, Level.EASY, 1)

    async def ask(member):
        await pool.choose(question, member)
        answered.append(member)

    try:
        await asyncio.gather(*map(ask, [1] * 25 + [2]))
    finally:
        pool.close()
    assert answered.index(2) == 1


def test_with_no_backlog_the_computer_takes_its_full_time():
    assert thinking_time(backlog=1, waited=0, workers=1) == SECONDS
    assert thinking_time(backlog=2, waited=0, workers=1) == SECONDS


@pytest.mark.parametrize("games", [4, 25, 50])
def test_the_thinking_for_a_backlog_adds_up_to_the_longest_wait(games):
    waited = 0
    for backlog in range(games, 0, -1):
        waited += thinking_time(backlog, waited, workers=1)
    assert waited == pytest.approx(LONGEST_WAIT)


def test_some_thinking_is_left_however_long_the_wait():
    assert thinking_time(backlog=1000, waited=60, workers=1) == LEAST_SECONDS


async def test_analysis_waits_for_the_moves_that_people_are_waiting_for(monkeypatch):
    monkeypatch.setattr("engine.computer.pool.MOST_WORKERS", 1)
    game, pool, done = GAMES["geister"], Pool(), []
    state = game.start([False, True], game.options_type(), Random(1))
    question = Question(game.name, game.view(state, 0), (), 0, Level.EASY, 1)

    async def note(name, work):
        await work
        done.append(name)

    try:
        await asyncio.gather(
            note("move", pool.choose(question, 1)),
            *(note(f"analysis of {one}", pool.compute(dict, one)) for one in (1, 1, 2)),
            note("move", pool.choose(question, 2)),
        )
    finally:
        pool.close()
    assert done == ["move", "move", "analysis of 1", "analysis of 2", "analysis of 1"]


@pytest.mark.skipif(sys.platform != "linux", reason="Quotas are Linux's")
@pytest.mark.parametrize(("quota", "workers"), [("50000", 1), ("300000", 2), ("max", 4)])
def test_only_the_cores_of_a_containers_quota_count(monkeypatch, quota, workers):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(64)))
    monkeypatch.setattr(os.path, "exists", lambda path: path == "/sys/fs/cgroup/cpu.max")
    with patch("builtins.open", mock_open(read_data=f"{quota} 100000")):
        assert worker_count() == workers


async def test_a_job_that_never_ends_fails_and_leaves_no_process_behind(monkeypatch):
    pool, others = Pool(), set(multiprocessing.active_children())
    with monkeypatch.context() as impatient:
        impatient.setattr("engine.computer.worker.SECONDS_FOR_EACH_TRY", (0.01, 0.01))
        with pytest.raises(WorkerFailed):
            await pool.compute(partial(time.sleep, 1000))
    try:
        assert await pool.compute(dict) == {}
        assert len(set(multiprocessing.active_children()) - others) == 1
    finally:
        pool.close()


async def test_an_idle_worker_ends_and_the_next_job_gets_another(monkeypatch):
    monkeypatch.setattr("engine.computer.worker.SECONDS_KEPT_IDLE", 0)
    pool = Pool()
    try:
        first = await pool.compute(os.getpid)
        assert await pool.compute(os.getpid) == first  # It has not been idle in between.
        [worker] = (one for one in multiprocessing.active_children() if one.pid == first)
        await asyncio.to_thread(worker.join, 30)
        assert await pool.compute(os.getpid) != first
    finally:
        pool.close()
