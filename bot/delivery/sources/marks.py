"""How a table's or a tournament's messages are recognised once Discord has forgotten the nonce."""

from collections.abc import Sequence

from bot.delivery.messages import ALERT, Destination, DestinationKind
from bot.delivery.source import Projection
from bot.screens.button_id import ButtonId, Tag, on_board


class MarkedProjection(Projection):
    """The last button of each message has the subject's id, and for some destinations a `Tag`."""

    def recognises(self, destination: Destination, custom_ids: Sequence[str]) -> bool:
        last = ButtonId.read(custom_ids[-1]) if custom_ids else None
        if last is None or last.table_id != self.id:
            return False
        is_alert = list(custom_ids) == [self.mark(ALERT)]
        # In a DM, which has only one destination, the mark alone looks like an alert.
        fits = destination.kind is DestinationKind.DM or is_alert == (destination == ALERT)
        tag = last.argument if last.argument.partition(" ")[0] in set(Tag) else ""
        return fits and tag == _tag(destination)

    def mark(self, destination: Destination) -> str:
        return on_board(self.id, "board", _tag(destination))


def _tag(destination: Destination) -> str:
    return str(destination) if destination.kind.value in set(Tag) else ""
