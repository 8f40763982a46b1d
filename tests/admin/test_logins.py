import pytest

from bot.admin.logins import Allowance

DAY = 24 * 60 * 60


def test_an_ordinary_restart_does_not_wait():
    assert Allowance(total=1000, remaining=900, seconds_to_reset=DAY).pause(shard_count=1) == 0


@pytest.mark.parametrize("shard_count", [1, 2, 16])
def test_a_day_of_crashing_every_second_leaves_the_reserve(shard_count):
    remaining, now, longest = 1000, 0, 0
    while now < DAY:
        pause = Allowance(1000, remaining, DAY - now).pause(shard_count)
        now, longest = now + pause + 1, max(longest, pause)
        remaining -= shard_count if now < DAY else 0
    assert remaining >= 100
    assert longest < 240 * shard_count


def test_with_no_logins_to_spare_a_start_waits_for_the_new_day():
    assert Allowance(total=1000, remaining=0, seconds_to_reset=600).pause(shard_count=1) == 600
