"""Tournaments as a source: their cards, and the calls to check in."""

from dataclasses import dataclass, replace

from bot.delivery.messages import CHANNEL, Destination, DestinationKind, Messages
from bot.delivery.source import Address, Desired, DesiredMessage, Source
from bot.delivery.sources.marks import MarkedProjection
from bot.screens import words
from bot.screens.tournament import card
from bot.timing import Now
from engine.club.cards import Cards
from engine.club.servers import Servers
from engine.club.tournament_view import TournamentView
from engine.tables.outbox import Outbox
from engine.tournament.entry import MOST_ENTRANTS
from engine.tournament.state import TournamentPhase

_CALLS = [
    Destination(DestinationKind.CALL, n) for n in range(MOST_ENTRANTS // card.MENTIONS_PER_CALL)
]


@dataclass(frozen=True)
class CardProjection(MarkedProjection):
    channel_id: int
    messages: Desired

    def desired(self, messages: Messages, now: float) -> Desired:
        return self.messages

    def address(self, destination: Destination) -> Address:
        return Address(self.channel_id)


class CardSource(Source[CardProjection]):
    def __init__(self, cards: Cards, servers: Servers, now: Now) -> None:
        self._cards, self._servers, self._now = cards, servers, now

    async def load(self, subject_id: int, now: float) -> CardProjection | None:
        if (stored := await self._cards.load(subject_id)) is None:
            return None
        view, outbox, revision = stored
        return CardProjection(view.id, outbox, revision, view.venue.id, _desired(view))

    async def save(self, projection: CardProjection, outbox: Outbox) -> CardProjection | None:
        if outbox.shown_at != projection.outbox.shown_at:  # The card then names a later time.
            outbox = replace(outbox, due_at=self._now())
        saved = replace(projection, outbox=outbox, revision=projection.revision + 1)
        return saved if await self._cards.save(saved.id, saved.revision, outbox) else None

    def shown_at(
        self, projection: CardProjection, desired: Desired, messages: Messages
    ) -> float | None:
        """A check-in is shown once all of its calls are posted."""
        calls = [one for one in _CALLS if desired.messages[one].screen]
        if projection.outbox.shown_at is None and calls:
            return self._now() if all(desired.is_met(one, messages) for one in calls) else None
        return projection.outbox.shown_at

    async def channel_gone(self, channel_id: int) -> None:
        await self._servers.lose_channel(channel_id)


def _desired(view: TournamentView) -> Desired:
    t = words.shared_translator(view)
    calls = dict(zip(_CALLS, card.calls_to_check_in(view, t), strict=False))
    messages = {call: DesiredMessage(calls.get(call)) for call in _CALLS}
    messages[CHANNEL] = DesiredMessage(card.card(view, t), _post_key(view))
    return Desired(messages, None, view.phase is TournamentPhase.OVER, [CHANNEL], view.is_corrected)


def _post_key(view: TournamentView) -> str | None:
    """Has the card posted anew in each phase, and once a round's threads have buried it."""
    if view.phase is TournamentPhase.RUNNING:
        return f"round {view.round}" if card.has_threads(view) else None
    return "check-in" if view.check_in_until else view.phase
