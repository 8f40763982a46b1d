"""Decides what to write, from what is desired, what is stored and the time. It does no I/O.

A message has one writer at a time: among processes by the subject's lease, and within a process
because a destination with a write under way gets no other.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from bot.delivery.messages import BLANK, Destination, DestinationKind, Messages, MessageState, Token
from bot.delivery.source import Desired, DesiredMessage
from bot.timing import Timing
from engine.tables.outbox import Lease, LeaseHolder

MOST_FAILURES = 300
"""A final message is given up after this many failures, which take about a day."""


class Operation(Enum):
    POST = auto()
    EDIT = auto()
    OPEN_THREAD = auto()
    CHANGE_THREAD = auto()
    CLEAN_UP = auto()
    """Only deletes or disables earlier messages, which every other operation does last."""


class Write(NamedTuple):
    destination: Destination
    operation: Operation
    desired: DesiredMessage
    before: MessageState
    tap: Token | None
    """The token of the tap that this edit answers."""
    is_limited: bool
    """Whether it has to wait for room in Discord's rate limit."""

    @property
    def begun(self) -> MessageState:
        """The state to store before the write, so that after a crash its post is known of."""
        if self.operation is Operation.POST:
            return self.before.with_post_begun(self.desired.post_key)
        if self.operation is Operation.OPEN_THREAD:
            return replace(self.before, threading=True)
        return self.before


@dataclass(frozen=True)
class Process:
    """What only the planning process knows."""

    holder: LeaseHolder
    timing: Timing
    writing: Collection[Destination] = ()
    throttled: Collection[Destination] = ()
    """The destinations that the limiter has not admitted yet."""
    taps: Mapping[Destination, Token] = field(default_factory=dict)
    """The taps that await an answer. An edit that answers one counts against no limit."""


class Plan(NamedTuple):
    """If `messages` or `lease` have changed, they must be stored before any write begins."""

    writes: list[Write]
    messages: Messages
    lease: Lease | None
    due_at: float | None
    """When to plan again at the latest."""
    retry_at: float | None = None
    """When the first of the failed writes is to be tried again."""


def plan(
    desired: Desired, messages: Messages, lease: Lease | None, process: Process, now: float
) -> Plan:
    holder, timing = process.holder, process.timing
    if holder.must_wait_for(lease, now):
        return Plan([], messages, lease, due_at=now)
    if lease and not (holder.holds(lease) and now < lease.until):
        messages = _after_lost_writer(messages, now + timing.late_write)

    writes, states, retries = [], {}, []
    for destination, wanted in _still_desired(desired, messages).items():
        state = messages.at(destination)
        if state.message and wanted.screen and not desired.is_edited:
            state = replace(state, shown=wanted.screen.digest, recheck_at=0)
        if destination not in process.writing:
            state = _brought_up_to_date(state, wanted, timing, now)
            write = _write_for(destination, wanted, state, process.taps.get(destination), now)
            if write is None or (desired.final and _is_hopeless(state) and not write.tap):
                pass
            elif not write.tap and state.failed_at <= now < state.retry_at:
                retries.append(state.retry_at)
            elif write.operation is Operation.OPEN_THREAD and now < state.thread_at:
                retries.append(state.thread_at)
            elif destination not in process.throttled:
                writes.append(write)
                state = write.begun
        if state != BLANK:
            states[str(destination)] = state

    if messages.done:
        states = {**messages.states, **states}
    planned, retry_at = replace(messages, states=states), min(retries, default=None)
    if writes or process.writing:
        return Plan(writes, planned, _lease_to_write(lease, process, now), now, retry_at)
    pending = [*retries, *(state.recheck_at for state in states.values() if state.recheck_at)]
    if process.throttled:
        pending.append(now)
    if desired.final and not pending:
        return Plan([], _finished(planned, desired), None, None)
    due_at = min(filter(None, [*pending, desired.changes_at]), default=None)
    return Plan([], planned, None, due_at, retry_at)


def with_result(messages: Messages, write: Write, result: MessageState) -> Messages:
    """Adds what a write has achieved to whatever else has happened to its message meanwhile."""
    current, begun = messages.at(write.destination), write.begun
    if _identity(current) == _identity(begun):
        added = tuple(one for one in current.to_delete if one not in begun.to_delete)
        merged = replace(
            result,
            shown=result.shown if current.doubts == begun.doubts else None,
            doubts=current.doubts,
            token=result.token if current.token == begun.token else current.token,
            to_delete=result.to_delete + added,
            recheck_at=max(result.recheck_at, current.recheck_at),
        )
        return messages.putting(write.destination, merged)
    if write.destination.kind is DestinationKind.EPHEMERAL:
        return messages  # The player has opened a new board, which this write did not touch.
    # Another process took the lease over, and this write may have landed after one of its own.
    known = {begun.message, current.message, *current.to_delete}
    orphans = (one for one in (result.message, *result.to_delete) if one and one not in known)
    merged = replace(
        current.doubted(),
        to_delete=(*current.to_delete, *orphans),
        recheck_at=max(result.recheck_at, current.recheck_at),
    )
    return messages.putting(write.destination, merged)


def with_tap(messages: Messages, destination: Destination, tap: Token) -> Messages:
    """Notes a tapped message. An unknown one is followed if it is ephemeral, or else deleted."""
    state = messages.at(destination)
    if destination.kind is DestinationKind.EPHEMERAL:
        return messages.putting(destination, state.following(tap, shown=None))
    if state.posting or tap.message in (state.message, *state.to_delete):
        return messages
    # Its post was never confirmed, or the database was restored from a backup.
    return messages.putting(destination, replace(state, to_delete=(*state.to_delete, tap.message)))


def _still_desired(desired: Desired, messages: Messages) -> Mapping[Destination, DesiredMessage]:
    """Gives the messages to write. After the final ones, that is only a correction in place."""
    if not messages.done:
        return desired.messages
    corrected = desired.messages.keys() & desired.kept if desired.is_corrected else ()
    return {one: DesiredMessage(desired.messages[one].screen) for one in corrected}


def _finished(messages: Messages, desired: Desired) -> Messages:
    kept = {str(one): messages.at(one) for one in desired.kept}
    states = {
        name: MessageState(message=state.message, shown=state.shown, posts=state.posts)
        for name, state in kept.items()
        if state.message
    }
    return Messages(format=2, states=states, done=True)


def _after_lost_writer(messages: Messages, recheck_at: float) -> Messages:
    """Has every message written now and again later, as a dead process's edit may yet arrive."""
    states = {
        name: replace(state.doubted(), recheck_at=recheck_at)
        if state.message or state.posting
        else state
        for name, state in messages.states.items()
    }
    return replace(messages, states=states)


def _brought_up_to_date(
    state: MessageState, wanted: DesiredMessage, timing: Timing, now: float
) -> MessageState:
    if 0 < state.recheck_at <= now:
        state = replace(state, shown=None, recheck_at=0)
    elif state.recheck_at > now + timing.late_write:  # The system clock was set back.
        state = replace(state, recheck_at=now + timing.late_write)
    return state if wanted.screen else state.discarded()


def _write_for(
    destination: Destination,
    wanted: DesiredMessage,
    state: MessageState,
    tap: Token | None,
    now: float,
) -> Write | None:
    operation = _operation(state, wanted)
    if operation is None:
        return None
    if operation is not Operation.EDIT or (tap and tap.message != state.message):
        tap = None
    by_token = operation is Operation.EDIT and state.live_token(now)
    is_free = (by_token or operation is Operation.CLEAN_UP) and not (
        state.to_delete or state.posting
    )
    return Write(destination, operation, wanted, state, tap, is_limited=not (tap or is_free))


def _operation(state: MessageState, wanted: DesiredMessage) -> Operation | None:
    if wanted.screen:
        if state.message is None or state.posting or wanted.post_key not in (None, state.post_key):
            return Operation.POST
        # An edit may end in a new message, which would get a second thread.
        if state.shown != wanted.screen.digest and not (wanted.thread and state.threading):
            return Operation.EDIT
        if wanted.thread:
            return Operation.OPEN_THREAD
    if wanted.change and wanted.post_key != state.post_key:
        return Operation.CHANGE_THREAD
    return Operation.CLEAN_UP if state.to_delete or state.to_disable or state.posting else None


def _is_hopeless(state: MessageState) -> bool:
    return state.closed or state.failures >= MOST_FAILURES


def _lease_to_write(lease: Lease | None, process: Process, now: float) -> Lease:
    """Gives the lease to write under. Ours is renewed once it might not outlast a call."""
    if lease and process.holder.holds(lease) and lease.until > now + process.timing.late_write:
        return lease
    return process.holder.lease(now)


def _identity(state: MessageState) -> tuple[int | None, int, bool, bool]:
    return state.message, state.posts, state.posting, state.threading
