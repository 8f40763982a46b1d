"""Single cases: orders of events that once went wrong, and a clock that is set back."""

from dataclasses import replace

import pytest

from bot.delivery.messages import CHANNEL, Messages, MessageState
from bot.delivery.plan import Operation, Process, plan, with_result
from bot.delivery.source import Desired, DesiredMessage
from engine.session.clock import HOUR, MINUTE
from engine.tables.outbox import LeaseHolder
from tests.delivery.simulation import DM, START, TIMING, World, screen

BOARD = screen(CHANNEL, "board")
HOLDER = LeaseHolder("first", START, TIMING.lease)


def planned(state, now, lease=None):
    desired = Desired({CHANNEL: DesiredMessage(BOARD)}, None, final=False)
    messages = Messages(format=2).putting(CHANNEL, state)
    return plan(desired, messages, lease, Process(HOLDER, TIMING), now)


def operations(made):
    return [write.operation for write in made.writes]


def change(world, text):
    """Commits in the first process, which then starts to write the DM."""
    node = world.nodes[0]
    world.commit(node, {DM: DesiredMessage(text and screen(DM, text))})
    node.catch_up()
    return node


def test_a_retry_waits_for_its_time_unless_the_clock_was_set_back():
    failed = MessageState(message=1, failures=3, failed_at=START, retry_at=START + 8)
    assert (planned(failed, START + 1).writes, planned(failed, START + 1).due_at) == ([], START + 8)
    assert operations(planned(failed, START - HOUR)) == [Operation.EDIT]


def test_a_recheck_is_not_put_off_by_a_clock_that_was_set_back():
    state = MessageState(message=1, shown=BOARD.digest, recheck_at=START + TIMING.late_write)
    first = planned(state, START - HOUR)
    assert first.due_at == START - HOUR + TIMING.late_write
    assert operations(planned(first.messages.at(CHANNEL), first.due_at)) == [Operation.EDIT]


@pytest.mark.parametrize(("later", "taken"), [(1, False), (TIMING.lease, True), (-HOUR, True)])
def test_a_lease_is_taken_over_when_it_has_run_out_or_the_clock_was_set_back(later, taken):
    lease = LeaseHolder("second", START, TIMING.lease).lease(START)
    made = planned(MessageState(message=1, shown=BOARD.digest), START + later, lease)
    assert HOLDER.holds(made.lease) == taken
    assert operations(made) == [Operation.EDIT] * taken


def test_an_edit_by_token_that_arrives_late_at_an_old_message_is_written_over():
    world = World()
    world.drain(node := change(world, "first"))
    world.wait(2 * HOUR)
    world.tap(node, DM)
    world.drain(change(world, "tapped"))

    _, _, late = change(world, "late").writes[DM]
    node.answer(DM, "unanswered")
    world.drain(change(world, "last"))
    late.effect()
    world.settle()
    world.check_converged()


def test_a_late_edit_is_written_over_though_its_writer_died_before_storing_the_post():
    world = World()
    node = change(world, "first")
    node.answer(DM)
    _, _, late = change(world, "late").writes[DM]
    assert Messages.read(world.row.outbox.messages).at(DM).message is None

    world.restart(node)
    world.drain(change(world, "last"))
    late.effect()
    world.settle()
    world.check_converged()


def test_the_placeholder_that_a_dead_process_left_in_a_dm_is_deleted():
    world = World()
    change(world, "invitation").answer(DM, "lost")
    world.commit(node := world.nodes[0], {DM: DesiredMessage(None)})
    world.wait(1)
    while not world.channels.messages:
        node.answer(DM)

    world.restart(node)
    world.wait(10 * MINUTE)  # The nonce is forgotten.
    world.settle()
    world.check_converged()


def test_a_writer_that_has_lost_the_lease_still_tells_what_it_left_behind():
    [write] = planned(MessageState(), START).writes
    taken_over = Messages(format=2).putting(CHANNEL, MessageState(message=1, shown="x", posts=1))
    result = replace(write.begun, message=3, to_delete=(1, 2), recheck_at=START + 20)
    state = with_result(taken_over, write, result).at(CHANNEL)
    assert (state.message, state.shown, set(state.to_delete)) == (1, None, {2, 3})
    assert state.recheck_at == START + 20


def test_a_writer_that_has_lost_the_lease_cannot_give_up_a_message_that_has_a_thread():
    [edit] = planned(MessageState(message=1), START).writes
    taken_over = Messages(format=2).putting(CHANNEL, MessageState(message=1, threading=True))
    state = with_result(taken_over, edit, edit.begun.discarded()).at(CHANNEL)
    assert (state.message, state.threading, state.to_delete) == (1, True, ())
