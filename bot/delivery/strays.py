"""Finding the message of a post that was never confirmed.

Its nonce finds it even while it is still on its way, but lasts only a few minutes. After that,
the channel's history does, where a message is known by its buttons.
"""

from collections.abc import Iterator, Mapping, Sequence

from bot.delivery.boards import ALERT, Spot
from bot.screens.button_id import ButtonId, Verb, on_board
from bot.screens.screen import Button, Screen


def among(recent: Mapping[int, Sequence[str]], game_id: int, spot: Spot) -> Iterator[int]:
    """The messages that were posted for this spot, given the `custom_id`s in each."""
    for message, custom_ids in recent.items():
        order = ButtonId.read(custom_ids[0]) if custom_ids else None
        is_alert = list(custom_ids) == [on_board(game_id, Verb.BOARD)]
        if order and order.game_id == game_id and is_alert == (spot == ALERT):
            yield message


def probe(game_id: int) -> Screen:
    """Posted with the nonce of an alert that is no longer wanted, to learn what to delete."""
    return Screen("👻", [[Button("👻", on_board(game_id, Verb.BOARD))]])
