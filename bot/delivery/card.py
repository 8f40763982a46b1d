"""What a tournament's messages should show now."""

from bot.delivery.desired import Desired, DesiredMessage
from bot.delivery.messages import CHANNEL, Destination, DestinationKind, Messages
from bot.screens import words
from bot.screens.tournament import card
from engine.club.cards import Card
from engine.club.tournament_view import TournamentView
from engine.tournament.entry import MOST_ENTRANTS
from engine.tournament.state import TournamentPhase

_CALLS = [
    Destination(DestinationKind.CALL, n) for n in range(MOST_ENTRANTS // card.MENTIONS_PER_CALL)
]


class CardScreens:
    def __init__(self, stored: Card) -> None:
        self.public = view = stored.public
        t = words.shared_translator(view)
        calls = dict(zip(_CALLS, card.calls_to_check_in(view, t), strict=False))
        messages = {call: DesiredMessage(calls.get(call)) for call in _CALLS}
        messages[CHANNEL] = DesiredMessage(card.card(view, t), _post_key(view))
        self._desired = Desired(messages, None, final=view.phase is TournamentPhase.OVER)

    def desired(self, _messages: Messages, _now: float, /) -> Desired:
        return self._desired


def _post_key(view: TournamentView) -> str | None:
    """Each round's threads bury the card, so it moves to the bottom once they are all there."""
    if view.phase is TournamentPhase.RUNNING:
        return f"round {view.round}" if card.has_threads(view) else None
    return "check-in" if view.check_in_until else view.phase
