"""The order in which tables write in their parent channel."""

from functools import partial

from bot.delivery.queues import Queues


def test_only_the_first_in_each_channel_writes_and_its_leaving_wakes_the_next():
    queues, woken = Queues(), []
    first, second, third, elsewhere = (partial(woken.append, n) for n in range(4))
    assert [queues.join(1, one) for one in (first, second, third, first)] == [1, 0, 0, 1]
    assert queues.join(2, elsewhere)
    for one in (second, elsewhere, elsewhere):
        queues.leave(one)
    assert woken == []
    queues.leave(first)
    assert woken == [2]
    assert [queues.join(1, one) for one in (first, third)] == [False, True]
