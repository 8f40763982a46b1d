"""Tables as a source: their boards, alerts and threads."""

from dataclasses import dataclass, replace

from bot.delivery.messages import ALERT, ANCHOR, CHANNEL, MENTION, RESULT, Destination, Messages
from bot.delivery.source import Address, Desired, Source
from bot.delivery.sources.marks import MarkedProjection
from bot.delivery.sources.table_screens import Screens
from engine.club.people import People
from engine.club.servers import Servers
from engine.tables import Views
from engine.tables.outbox import Outbox, Outboxes
from engine.tables.threads import Threads
from engine.tables.timers import Timers
from engine.venue import Aside, Channel, server_of


@dataclass(frozen=True)
class TableProjection(MarkedProjection):
    screens: Screens

    def desired(self, messages: Messages, now: float) -> Desired:
        return self.screens.desired(messages, now)

    def address(self, destination: Destination) -> Address:
        venue = self.screens.public.venue
        if (server_of(venue) or venue.id < 0) and destination.is_private:
            assert destination.number is not None
            person = self.screens.private[destination.number].viewer
            assert person
            return Address(person.dm_channel_id, person.id)
        if isinstance(venue, Channel) and destination in (ANCHOR, RESULT, MENTION):
            return Address(venue.parent_id if venue.own else venue.id, is_crowded=True)
        return Address(venue.left_id if isinstance(venue, Aside) else venue.id)


class TableSource(Source[TableProjection]):
    def __init__(
        self,
        outboxes: Outboxes,
        timers: Timers,
        threads: Threads,
        people: People,
        servers: Servers,
        *,
        web: bool,
    ) -> None:
        """`web` says whether there is a board for the browser to offer."""
        self._outboxes, self._timers, self._threads = outboxes, timers, threads
        self._people, self._servers, self._web = people, servers, web

    def project(self, views: Views) -> TableProjection:
        screens = Screens(views, self._web)
        return TableProjection(views.public.id, views.outbox, views.revision, screens)

    async def load(self, subject_id: int, now: float) -> TableProjection | None:
        views = await self._outboxes.load(subject_id, now)
        return self.project(views) if views else None

    async def save(self, projection: TableProjection, outbox: Outbox) -> TableProjection | None:
        saved = replace(projection, outbox=outbox, revision=projection.revision + 1)
        return saved if await self._outboxes.save(saved.id, saved.revision, outbox) else None

    def shown_at(
        self, projection: TableProjection, desired: Desired, messages: Messages
    ) -> float | None:
        """A turn is shown once it has reached each member whom it awaits.

        What awaits no member, such as a lobby, is shown once it has reached any of them.
        """
        screens, stored = projection.screens, projection.outbox.shown_at
        if stored is not None or screens.public.over:
            return stored
        seeing = {
            number
            for number in screens.private
            if any(desired.is_met(one, messages) for one in _places(screens, messages, number))
        }
        awaited = {number for number, view in screens.private.items() if view.awaits_me}
        is_shown = awaited <= seeing if awaited else bool(seeing)
        return self._timers.note_shown(screens.public) if is_shown else None

    async def channel_gone(self, channel_id: int) -> None:
        await self._servers.lose_channel(channel_id)

    async def dm_opened(self, user_id: int, channel_id: int) -> None:
        await self._people.keep_dm_channel(user_id, channel_id)

    async def thread_opened(self, subject_id: int, thread_id: int) -> bool:
        return await self._threads.settle(subject_id, thread_id)


def _places(screens: Screens, messages: Messages, number: int) -> list[Destination]:
    """Lists the messages from any of which a member can learn where the table stands."""
    places = [CHANNEL, Destination.dm(number), Destination.ephemeral(number)]
    if not screens.public.started:
        return [*places, ANCHOR]
    if messages.at(Destination.dm(number)).closed:  # Only then are they mentioned instead.
        return [*places, ALERT if isinstance(screens.public.venue, Aside) else MENTION]
    return places
