"""Notices as a source: a DM for each reader, and then a mention for those whom no DM reaches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.delivery.limiter import Priority
from bot.delivery.messages import Destination, DestinationKind, Messages, MessageState
from bot.delivery.source import Address, Desired, DesiredMessage, Projection, Source
from bot.screens import notices
from bot.screens.button_id import ButtonId, in_reply
from bot.screens.screen import Screen
from bot.screens.tournament.card import MENTIONS_PER_CALL
from engine.club.notices import Notices, NoticeView, Reader
from engine.club.people import People
from engine.tables.outbox import Outbox

_MOST_FAILED_DMS = 4
"""A DM that fails this often, outside an outage, counts as closed."""


@dataclass(frozen=True)
class NoticeProjection(Projection):
    view: NoticeView
    dms: Mapping[int, Screen]
    """Each reader's DM, by their number."""
    posts_once = True

    def desired(self, messages: Messages, now: float) -> Desired:
        """Asks for one new DM at a time, so that a large tournament causes no burst."""
        found: dict[Destination, DesiredMessage] = {}
        unreached: dict[int, list[Reader]] = {}
        is_waiting = False
        for number, reader in sorted(self.view.readers.items()):
            state = messages.at(dm := Destination.dm(number))
            group = number // MENTIONS_PER_CALL
            if not _takes_dm(reader, state, messages.at(_mention(group))):
                found[dm] = DesiredMessage(None)
                unreached.setdefault(group, []).append(reader)
            elif state.posts or state.posting or not is_waiting:
                found[dm] = DesiredMessage(self.dms[number])
                is_waiting = is_waiting or not state.posts
        if not is_waiting and self.view.server and self.view.notice.channel_id:
            for group, readers in unreached.items():
                screen = notices.by_mention(self.view, readers, group)
                found[_mention(group)] = DesiredMessage(screen)
        return Desired(found, None, final=True, is_edited=False)

    def address(self, destination: Destination) -> Address:
        assert destination.number is not None
        if destination.is_private:
            person = self.view.readers[destination.number].person
            return Address(person.dm_channel_id, person.id)
        return Address(self.view.notice.channel_id, is_crowded=True)

    def recognises(self, destination: Destination, custom_ids: Sequence[str]) -> bool:
        last = ButtonId.read(custom_ids[-1]) if custom_ids else None
        return last is not None and last.argument == self._tag(destination)

    def mark(self, destination: Destination) -> str:
        return in_reply(0, "cancel", self._tag(destination))

    def _tag(self, destination: Destination) -> str:
        return notices.tag(self.id, None if destination.is_private else destination.number)


class NoticeSource(Source[NoticeProjection]):
    priority = Priority.BACKLOG

    def __init__(self, stored: Notices, people: People) -> None:
        self._stored, self._people = stored, people

    async def load(self, subject_id: int, now: float) -> NoticeProjection | None:
        if (view := await self._stored.load(subject_id)) is None:
            return None
        dms = {number: notices.by_dm(view, reader) for number, reader in view.readers.items()}
        return NoticeProjection(view.id, view.outbox, view.revision, view, dms)

    async def save(self, projection: NoticeProjection, outbox: Outbox) -> NoticeProjection | None:
        saved = replace(projection, outbox=outbox, revision=projection.revision + 1)
        return saved if await self._stored.save(saved.id, saved.revision, outbox) else None

    async def channel_gone(self, channel_id: int) -> None:
        await self._stored.lose_channel(channel_id)

    async def dm_opened(self, user_id: int, channel_id: int) -> None:
        await self._people.keep_dm_channel(user_id, channel_id)


def _mention(group: int) -> Destination:
    return Destination(DestinationKind.CALL, group)


def _takes_dm(reader: Reader, dm: MessageState, mention: MessageState) -> bool:
    """Tells whether a notice goes by DM. None follows a mention, lest a reader be told twice."""
    if dm.posts or mention.posts or mention.posting:
        return dm.posts > 0
    return reader.person.has_used_the_bot and not dm.closed and dm.failures < _MOST_FAILED_DMS
