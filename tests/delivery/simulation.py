"""One table, delivered by the real `plan` and `Writer` in an order that a seed decides.

`Node` does what `Sync` does, a step at a time. Time passes only when it is told to.
"""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from random import Random

import discord

from bot.delivery.messages import (
    ALERT,
    ANCHOR,
    CHANNEL,
    Destination,
    DestinationKind,
    Messages,
    Token,
)
from bot.delivery.plan import Process, plan, with_result, with_tap
from bot.delivery.source import Address, Desired, DesiredMessage
from bot.delivery.sources.marks import MarkedProjection
from bot.delivery.writer import TOO_OLD_TO_EDIT, Tap, Writer
from bot.screens.button_id import Tag, on_board
from bot.screens.screen import Button, Screen
from bot.timing import Timing
from engine.session.clock import HOUR, MINUTE
from engine.tables.outbox import LeaseHolder, Outbox
from tests.delivery.channels import Call, Channels, refusal

TABLE, START, TIMING = 7, 1_800_000_000.0, Timing()
DM = Destination(DestinationKind.DM, 1)
CHANNEL_IDS = {CHANNEL: 100, ALERT: 100, DM: 101, ANCHOR: 99}
FAULTS = ("lost", "answer lost", "late", "doubled", "refused", "too old")


def screen(destination, text):
    verb = "board" if destination == ALERT else "resign"
    tag = Tag.ANCHOR if destination == ANCHOR else ""
    return Screen(f"{destination} {text}", [[Button("Tap", on_board(TABLE, verb, tag))]])


class Addresses(MarkedProjection):
    """The part of a projection that a `Writer` uses. What is desired is in the `Row`."""

    desired = None

    def address(self, destination):
        return Address(CHANNEL_IDS[destination])


@dataclass(frozen=True)
class Row:
    """The table as it is stored."""

    desired: Desired
    outbox: Outbox = field(default_factory=Outbox)
    revision: int = 0


class Node:
    """One run of a process."""

    def __init__(self, world, name):
        self.world, self.name = world, name
        self.holder = LeaseHolder(name, world.now, TIMING.lease)
        self.row = None
        """None if it is to be loaded."""
        self.amendments, self.taps, self.writes = [], {}, {}
        self.has_news, self.resumes_at = False, 0
        self._round = None

    @property
    def busy(self):
        return bool(self.has_news or self._round or self.writes)

    def amend(self, amendment):
        self.amendments.append(amendment)
        self.has_news = True

    def step(self):
        """Goes on with the round until it next waits for the database."""
        self._round = self._round or self._run_round()
        if not next(self._round, False):
            self._round = None
            if not self.busy:
                self.row = None

    def catch_up(self):
        self.row, self.has_news = None, True
        while self.has_news or self._round:
            self.step()

    def answer(self, destination, fault=None):
        """Ends the call that this destination's write is waiting for."""
        write, coroutine, call = self.writes[destination]
        try:
            answer = self.world.carry_out(call, fault)
        except (OSError, discord.HTTPException) as error:
            self._resume(write, coroutine, partial(coroutine.throw, error))
        else:
            self._resume(write, coroutine, partial(coroutine.send, answer))

    async def thread_opened(self, table_id, thread_id):
        """In place of the source's. Its commit can fail in all the ways in which a call can."""
        await Call(self.world.now, lambda: self.world.move_into(thread_id))
        self.row, self.has_news = None, True
        return True

    def _run_round(self):
        world, self.has_news = self.world, False
        row = self.row = self.row or world.row
        taps, self.taps = self.taps, {}
        tokens = {destination: tap.token for destination, tap in taps.items()}
        self.amendments += [partial(with_tap, destination=at, tap=t) for at, t in tokens.items()]
        amended, stored = len(self.amendments), Messages.read(row.outbox.messages)
        messages = reduce(lambda so_far, amend: amend(so_far), self.amendments, stored)
        throttled = [one for one in CHANNEL_IDS if one not in taps and world.happens(0.05)]
        process = Process(self.holder, TIMING, set(self.writes), throttled, tokens)
        planned = plan(row.desired, messages, row.outbox.lease, process, world.now)
        leased = self.holder.holds(planned.lease) and planned.lease == row.outbox.lease
        if not (leased and planned.messages == messages):
            yield True
            outbox = Outbox(planned.messages.text(), planned.due_at, planned.lease)
            saved = row if outbox == row.outbox else world.save(row, outbox)
            if self.row is row:
                self.row = saved
            if saved is None:
                self.has_news = True
                return
            del self.amendments[:amended]
        for write in planned.writes:
            world.check_sole_writer(self, write.destination)
            table = Addresses(TABLE, row.outbox, row.revision)
            writer = Writer(write, table, self, world.channels, TIMING, lambda: world.now)
            coroutine = writer.run(taps[write.destination] if write.tap else None)
            self._resume(write, coroutine, partial(coroutine.send, None))

    def _resume(self, write, coroutine, go_on):
        try:
            self.writes[write.destination] = write, coroutine, go_on()
        except StopIteration as end:
            self.writes.pop(write.destination, None)
            self.amend(partial(with_result, write=write, result=end.value))


class World:
    def __init__(self, seed=0):
        self.random, self.now, self.faulty = Random(seed), START, False
        self.channels = Channels(lambda: self.now)
        self.row = Row(Desired({}, None, final=False))
        self.nodes = [Node(self, "first"), Node(self, "second")]
        self.late = []
        """Calls that nobody waits for, each with the time at which it takes effect."""
        self.thread = None
        """The one that the table knows as its own."""
        self._was_suspended = False

    @property
    def awake(self):
        return [node for node in self.nodes if node.resumes_at <= self.now]

    def happens(self, share):
        return self.faulty and self.random.random() < share

    def commit(self, node, messages, *, final=False):
        """A command, which takes the lease if that is free."""
        row = self.row
        lease = row.outbox.lease or node.holder.lease(self.now)
        desired = Desired({**row.desired.messages, **messages}, None, final)
        outbox = replace(row.outbox, due_at=self.now, lease=lease)
        self.row = node.row = Row(desired, outbox, row.revision + 1)
        node.has_news = True

    def move_into(self, thread):
        if self.thread is None:
            self.thread, row = thread, self.row
            anchor = row.desired.messages[ANCHOR]._replace(thread=None)
            desired = row.desired._replace(messages={**row.desired.messages, ANCHOR: anchor})
            self.row = Row(desired, replace(row.outbox, due_at=self.now), row.revision + 1)

    def save(self, row, outbox):
        """None if the row has changed, or if the database failed before or after its commit."""
        if row.revision != self.row.revision or self.happens(0.03):
            return None
        self.row = Row(row.desired, outbox, row.revision + 1)
        return None if self.happens(0.03) else self.row

    def tap(self, node, destination):
        if shown := list(self.shown(destination)):
            message = self.random.choice(shown)
            token = Token(str(message), message, self.now + 14 * MINUTE)
            node.taps[destination] = Tap(destination.kind, token, self.channels.responder(message))

    def crash(self, node):
        for _, _, call in node.writes.values():
            if self.random.random() < 0.7:
                self._delay(call)
        self.restart(node).resumes_at = self.now + self.random.choice((0, 0, 5, 5 * MINUTE))

    def restart(self, node):
        for _, coroutine, _ in node.writes.values():
            coroutine.close()
        self.nodes[self.nodes.index(node)] = restarted = Node(self, node.name)
        return restarted

    def suspend(self, node, seconds):
        node.resumes_at, self._was_suspended = self.now + seconds, True

    def carry_out(self, call, fault):
        match fault:
            case "lost":
                raise ConnectionResetError
            case "refused":
                raise refusal(403)
            case "too old":
                raise refusal(429, TOO_OLD_TO_EDIT)
            case "unanswered":
                raise TimeoutError
            case "late":
                self._delay(call)
                raise TimeoutError
            case "answer lost":
                call.effect()
                raise refusal(502)
            case "doubled":
                call.effect()
        return call.effect()

    def wait(self, seconds):
        """Meanwhile calls time out, busy processes poll, and late calls arrive."""
        end = self.now + seconds
        while self.now < end:
            busy = bool(self.late) or any(node.busy for node in self.awake)
            resumptions = [node.resumes_at for node in self.nodes if node.resumes_at > self.now]
            self._arrive(until=self.now + 2)
            self.now = min(self.now + 2 if busy else end, end, *resumptions)
            for node in self.awake:
                for destination, (_, _, call) in list(node.writes.items()):
                    if self.now - call.sent_at >= TIMING.call:
                        node.answer(destination, "late" if self.happens(0.3) else None)
                if node.busy:
                    node.catch_up()

    def drain(self, node):
        """Lets one process work without faults until it has nothing left to do."""
        for _ in range(100):
            node.catch_up()
            if not node.writes:
                return
            node.answer(self.random.choice(list(node.writes)))
        raise AssertionError("It never stops writing")

    def settle(self):
        """No more faults. Only what is stored as due is swept."""
        self.faulty = False
        for _ in range(200):
            for node in self.awake:
                if node.busy:
                    self.drain(node)
            due_at = self.row.outbox.due_at
            if due_at is not None and due_at <= self.now and self.awake:
                self.drain(self.random.choice(self.awake))
            elif due_at is None and not self.late and not any(node.busy for node in self.nodes):
                return
            self.wait(TIMING.sweep)
        raise AssertionError(f"It stays due: {self.row.outbox}")

    def shown(self, destination):
        screens = self.channels.screens(CHANNEL_IDS[destination])
        return {one: s for one, s in screens.items() if s.text.startswith(str(destination))}

    def check_converged(self):
        desired, outbox = self.row.desired, self.row.outbox
        wanted = [
            (CHANNEL_IDS[at], m.screen.text) for at, m in desired.messages.items() if m.screen
        ]
        found = [(at, screen.text) for at, screen in self.channels.messages.values()]
        assert sorted(found) == sorted(wanted)
        assert self.channels.threads == ({self.thread} if ANCHOR in desired.messages else set())
        assert (outbox.lease, outbox.due_at) == (None, None)
        assert Messages.read(outbox.messages).done == desired.final

    def check_sole_writer(self, node, destination):
        """Only a suspended process can still be writing after its lease has run out."""
        assert destination not in node.writes
        for other in self.nodes:
            if other is not node and destination in other.writes:
                assert self._was_suspended
                lease = other.row and other.row.outbox.lease
                own = node.row and node.row.outbox.lease
                assert not (self._is_live(other, lease) and self._is_live(node, own))

    def _is_live(self, node, lease):
        return node.holder.holds(lease) and self.now < lease.until

    def _delay(self, call):
        latest = max(self.now, call.sent_at + TIMING.late_write)
        self.late.append((self.random.uniform(self.now, latest), call))

    def _arrive(self, until):
        for late in sorted(self.late, key=lambda late: late[0]):
            if late[0] <= until:
                self.late.remove(late)
                with suppress(discord.HTTPException):
                    late[1].effect()


def play(seed, *, crashes=False, suspensions=False, ends=False, threads=False, steps=80):
    """Random changes and faults. Gives the world as they leave it."""
    world = World(seed)
    random, world.faulty = world.random, True
    for _ in range(steps):
        if not world.awake:
            world.wait(MINUTE)
            continue
        node, roll = random.choice(world.awake), random.random()
        if roll < 0.15 or not world.row.revision:
            if random.random() < 0.5:
                world.tap(node, random.choice((CHANNEL, DM)))
            world.commit(node, _change(world) | (_anchor(world) if threads else {}))
        elif roll < 0.18 and crashes:
            world.crash(node)
        elif roll < 0.21 and suspensions:
            # One that outlasts the nonce of a post can leave a copy, which goes when it is tapped.
            world.suspend(node, random.choice((5, 45)))
        elif roll < 0.26:
            world.wait(random.choice((1, 1, 1, 5, 40)))
        elif roll < 0.28:
            world.settle()
            world.check_converged()
            world.wait(2 * HOUR)
            world.faulty = True
        elif node.writes and roll < 0.65:
            fault = random.choice(FAULTS) if world.happens(0.4) else None
            node.answer(random.choice(list(node.writes)), fault)
        elif node.busy or (world.row.outbox.due_at or world.now + 1) <= world.now:
            node.step()
    if ends and world.awake:
        world.commit(random.choice(world.awake), _change(world), final=True)
    return world


def _anchor(world):
    shown = screen(ANCHOR, world.random.randrange(3))
    return {ANCHOR: DesiredMessage(shown, thread=None if world.thread else "table")}


def _change(world):
    """Screens are few, so that a message often returns to what it showed before."""
    random, changed = world.random, {}
    for destination in (CHANNEL, ALERT, DM):
        before = world.row.desired.messages.get(destination)
        key = before.post_key if before and random.random() < 0.8 else random.choice(("a", "b"))
        wanted = destination == CHANNEL or random.random() < (0.5 if destination == ALERT else 0.9)
        shown = screen(destination, random.randrange(3)) if wanted else None
        changed[destination] = DesiredMessage(shown, key)
    return changed
