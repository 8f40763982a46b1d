"""The core of delivery on a virtual clock, with a source that is neither tables nor cards."""

import asyncio
from dataclasses import dataclass, replace
from itertools import count
from types import SimpleNamespace

import discord

from bot.delivery.emojis import Emojis
from bot.delivery.health import Health
from bot.delivery.limiter import Limiter
from bot.delivery.messages import ALERT, CHANNEL, Destination, DestinationKind, Messages
from bot.delivery.plan import Process
from bot.delivery.service import Syncs
from bot.delivery.source import Address, Desired, DesiredMessage, Source
from bot.delivery.sources.marks import MarkedProjection
from bot.delivery.transport import Transport
from bot.delivery.writer import UNKNOWN_CHANNEL
from bot.screens.screen import Screen
from engine.background import Background
from engine.database.errors import DatabaseUnavailable
from engine.tables.outbox import LeaseHolder, Outbox
from tests.delivery.channels import refusal
from tests.delivery.test_limiter import VirtualTiming
from tests.virtual_time import now, on_virtual_time

DM, HALL, READER = Destination(DestinationKind.DM), 1, 2


@dataclass(frozen=True)
class Memo(MarkedProjection):
    """One message. If it is for a DM that proves closed, it goes to the channel instead."""

    text: str
    to: Address
    final: bool = False
    can_wait: bool = False

    def desired(self, messages, now):
        message = DesiredMessage(Screen(self.text), can_wait=self.can_wait)
        wanted = {DM if self.to.user_id else CHANNEL: message}
        if messages.at(DM).closed:
            wanted[ALERT] = message
        return Desired(wanted, None, self.final)

    def address(self, destination):
        return Address(HALL) if destination == ALERT else self.to


class Memos(Source):
    def __init__(self):
        self.stored, self.heard, self.is_down = {}, [], False

    async def load(self, subject_id, now):
        return self.stored.get(subject_id)

    async def save(self, projection, outbox):
        await asyncio.sleep(0.005)
        if self.is_down:
            raise DatabaseUnavailable("It is down")
        if self.stored[projection.id].revision != projection.revision:
            return None
        saved = replace(projection, outbox=outbox, revision=projection.revision + 1)
        self.stored[saved.id] = saved
        return saved

    async def channel_gone(self, channel_id):
        self.heard.append(("gone", channel_id))

    async def dm_opened(self, user_id, channel_id):
        self.heard.append((user_id, channel_id))


class Client:
    """What `Transport` needs of discord.py to write. A DM's channel is its user's id + 100."""

    def __init__(self):
        self.posts, self.edits, self.errors, self.seconds_per_post = [], [], {}, 0.05
        self._ids = count(1)

    async def create_dm(self, user):
        return discord.Object(user.id + 100)

    def get_partial_messageable(self, channel_id):
        async def send(content, **_):
            if channel_id in self.errors:
                raise self.errors[channel_id]
            self.posts.append(SimpleNamespace(at=now(), channel_id=channel_id, text=content))
            await asyncio.sleep(self.seconds_per_post)
            return discord.Object(next(self._ids))

        async def edit(content, **_):
            self.edits.append(content)

        return SimpleNamespace(send=send, get_partial_message=lambda _: SimpleNamespace(edit=edit))


class Scene:
    def __init__(self):
        timing, self.background = VirtualTiming(), Background()
        self.limiter = Limiter(timing, self.background)
        self.memos, self.client = Memos(), Client()
        transport = Transport(self.client, Emojis(), self.limiter, Health(now), timing.call)
        process = Process(LeaseHolder("only", 0, timing.lease), timing)
        self.syncs = Syncs(process, transport, self.background, lambda: 1e9 + now())

    def store(self, memo_id, text, to, **options):
        old = self.memos.stored.get(memo_id, Memo(memo_id, Outbox(), 0, text, to, **options))
        self.memos.stored[memo_id] = replace(old, text=text, revision=old.revision + 1)

    def change(self, memo_id, text, to, **options):
        self.store(memo_id, text, to, **options)
        self.syncs.of(self.memos, memo_id).notice(self.memos.stored[memo_id])

    async def posts(self):
        await self.background.finish(600)
        return self.client.posts


@on_virtual_time
async def test_a_final_message_is_posted_once_and_the_source_hears_of_the_dm():
    scene = Scene()
    for _ in range(2):
        scene.change(1, "Hello", Address(None, READER), final=True)
        posts = await scene.posts()
    assert [(post.channel_id, post.text) for post in posts] == [(READER + 100, "Hello")]
    assert scene.memos.heard == [(READER, READER + 100)]
    outbox = scene.memos.stored[1].outbox
    assert (Messages.read(outbox.messages).done, outbox.due_at, outbox.lease) == (True, None, None)


@on_virtual_time
async def test_a_source_can_turn_to_a_channel_when_a_dm_is_closed():
    scene = Scene()
    scene.client.errors[READER + 100] = refusal(403, 50007)
    scene.change(1, "Hello", Address(None, READER), final=True)
    assert [post.channel_id for post in await scene.posts()] == [HALL]


@on_virtual_time
async def test_the_source_hears_that_a_channel_is_gone():
    scene = Scene()
    scene.client.errors[HALL] = refusal(404, UNKNOWN_CHANNEL)
    scene.change(1, "Hello", Address(HALL))
    assert await scene.posts() == []
    assert set(scene.memos.heard) == {("gone", HALL)}


@on_virtual_time
async def test_a_throttled_message_waits_without_a_lease_and_skips_to_the_newest_state():
    scene = Scene()
    await scene.limiter.take(scene.limiter.all_calls, 40)
    for text in ("first", "second", "third"):
        scene.change(1, text, Address(HALL))
        await asyncio.sleep(0.2)
        assert scene.memos.stored[1].outbox.lease is None
    assert [post.text for post in await scene.posts()] == ["third"]


@on_virtual_time
async def test_many_subjects_at_once_keep_to_40_calls_a_second():
    scene = Scene()
    for number in range(200):
        scene.change(number, "Hello", Address(1000 + number))
    times = [post.at for post in await scene.posts()]
    assert len(times) == 200
    assert min(later - earlier for earlier, later in zip(times, times[40:], strict=False)) > 0.999
    assert times[-1] < 4.2


@on_virtual_time
async def test_writes_in_a_crowded_channel_go_one_at_a_time_and_hold_up_no_other():
    scene = Scene()
    scene.client.seconds_per_post = 4
    for number in range(20):
        scene.change(number, str(number), Address(HALL, is_crowded=True))
    scene.change(20, "elsewhere", Address(1000, is_crowded=True))
    began = {post.text: post.at // 4 for post in await scene.posts()}
    assert began == {str(number): number for number in range(20)} | {"elsewhere": 0}


@on_virtual_time
async def test_a_change_goes_ahead_of_a_backlog():
    scene = Scene()

    async def work_off():
        for number in range(200):
            scene.store(number, "old", Address(1000 + number))
            await scene.syncs.catch_up(scene.memos, number)

    scene.background.start(work_off())
    await asyncio.sleep(2.5)
    scene.change(200, "new", Address(HALL))
    posts = await scene.posts()
    assert [post.at < 2.52 for post in posts if post.text == "new"] == [True]
    assert (len(posts), posts[-1].at < 7) == (201, True)


@on_virtual_time
async def test_subjects_that_cannot_be_saved_hold_no_slots_and_are_delivered_later():
    scene = Scene()
    scene.memos.is_down = True
    for number in range(50):
        scene.change(number, "Hello", Address(1000 + number))
    await asyncio.sleep(5)
    ticket = scene.limiter.request(scene.limiter.all_calls, 40)
    assert (ticket.granted.done(), scene.client.posts) == (True, [])
    scene.limiter.release(ticket, used=False)
    scene.memos.is_down = False
    assert len(await scene.posts()) == 50
