"""Tournaments as a source: their cards, and the calls to check in."""

from dataclasses import dataclass, replace

from bot.delivery.messages import CHANNEL, Destination, DestinationKind, Messages
from bot.delivery.source import Address, Desired, DesiredMessage, Source
from bot.delivery.sources.marks import MarkedProjection
from bot.screens import words
from bot.screens.tournament import card
from engine.club.servers import Servers
from engine.club.tournament_view import Cards, TournamentView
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
    def __init__(self, cards: Cards, servers: Servers) -> None:
        self._cards, self._servers = cards, servers

    async def load(self, subject_id: int, now: float) -> CardProjection | None:
        if (stored := await self._cards.load(subject_id)) is None:
            return None
        view, outbox, revision = stored
        return CardProjection(view.id, outbox, revision, view.venue.id, _desired(view))

    async def save(self, projection: CardProjection, outbox: Outbox) -> CardProjection | None:
        saved = replace(projection, outbox=outbox, revision=projection.revision + 1)
        return saved if await self._cards.save(saved.id, saved.revision, outbox) else None

    async def channel_gone(self, channel_id: int) -> None:
        await self._servers.lose_channel(channel_id)


def _desired(view: TournamentView) -> Desired:
    t = words.shared_translator(view)
    calls = dict(zip(_CALLS, card.calls_to_check_in(view, t), strict=False))
    messages = {call: DesiredMessage(calls.get(call)) for call in _CALLS}
    messages[CHANNEL] = DesiredMessage(card.card(view, t), _post_key(view))
    return Desired(messages, None, final=view.phase is TournamentPhase.OVER)


def _post_key(view: TournamentView) -> str | None:
    """Has the card posted anew in each phase, and once a round's threads have buried it."""
    if view.phase is TournamentPhase.RUNNING:
        return f"round {view.round}" if card.has_threads(view) else None
    return "check-in" if view.check_in_until else view.phase
