"""The rule that the second of two taps on one spot does nothing.

A tap's answer moves buttons under the finger: it redraws the message, or pushes it up with a
reply. The bot cannot know where a phone has drawn them. So for a moment after a tap it ignores the
same member's next one in that channel, unless that cannot do harm or cannot be on the same spot.
"""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import discord

from bot.delivery.responder import Responder
from bot.delivery.transport import component_rows
from bot.interactions.declarations import Verb
from bot.screens.button_id import ButtonId
from bot.timing import Timing

_LONGEST_WAIT = 3
"""In seconds. Slow work, such as a GIF, holds up the member's next tap for no longer."""


@dataclass
class _Tap:
    message: discord.Message | None
    custom_id: str
    verb: Verb
    responder: Responder
    since: float
    """When it came in, and later when it was answered."""
    until: float


class DoubleTaps:
    """Remembers each member's latest tap in each channel, all of which reach the same process."""

    def __init__(self, timing: Timing) -> None:
        self._timing = timing
        self._latest: OrderedDict[tuple[int, int | None], _Tap] = OrderedDict()

    def is_second(self, tap: discord.Interaction, verb: Verb) -> bool:
        """Tells whether the tap is to be ignored."""
        first = self._latest.get(_key(tap))
        # No time at all passes only in a simulation, whose players are never too quick.
        if first is None or not first.since < self._timing.clock() < first.until:
            return False
        if verb.only_shows or not _is_on_button(tap):  # A menu or a form has to be opened first.
            return False
        return not (first.verb.is_move and verb.is_move and _is_elsewhere(tap, first))

    @contextmanager
    def guarding(
        self, tap: discord.Interaction, verb: Verb, responder: Responder
    ) -> Iterator[None]:
        """Wraps the work on a tap. The guard lasts until a moment after its answer."""
        clock, window = self._timing.clock, self._timing.double_tap
        self._drop_expired()
        first = _Tap(
            tap.message, _custom_id(tap), verb, responder, clock(), clock() + _LONGEST_WAIT
        )
        if window:
            self._latest[_key(tap)] = first
            self._latest.move_to_end(_key(tap))
        try:
            yield
        finally:
            first.since, first.until = clock(), clock() + window

    def _drop_expired(self) -> None:
        now = self._timing.clock()
        while self._latest and next(iter(self._latest.values())).until <= now:
            self._latest.popitem(last=False)


def has_stayed(custom_id: str, before: discord.Message, after: discord.Message) -> bool:
    """Tells whether a button's row is unchanged, in a message with as many rows and lines."""
    old, new = component_rows(before), component_rows(after)
    if len(old) != len(new) or before.content.count("\n") != after.content.count("\n"):
        return False
    place = _place(custom_id, before)
    return place is not None and _looks(old[place[0]]) == _looks(new[place[0]])


def _is_elsewhere(tap: discord.Interaction, first: _Tap) -> bool:
    """Tells whether the finger must have moved, as it does from a ghost to its step."""
    before, after, custom_id = first.message, tap.message, first.custom_id
    if not (before and after and before.id == after.id) or first.responder.has_replied:
        return False
    spot = _place(custom_id, before)
    is_another = _place(_custom_id(tap), after) not in (None, spot)
    return is_another and has_stayed(custom_id, before, after)


def _place(custom_id: str, message: discord.Message) -> tuple[int, int] | None:
    """Gives a button's row and column."""
    for number, row in enumerate(component_rows(message)):
        for column, one in enumerate(row.children):
            if one.custom_id == custom_id:
                return number, column
    return None


def _looks(row: discord.ActionRow) -> list[tuple[str | None, int]]:
    """Gives each button's label and step. With the next step, any other row may change."""
    buttons = (one for one in row.children if isinstance(one, discord.Button))
    return [(one.label, id.step) for one in buttons if (id := ButtonId.read(one.custom_id or ""))]


def _key(tap: discord.Interaction) -> tuple[int, int | None]:
    return tap.user.id, tap.channel_id


def _data(tap: discord.Interaction) -> dict[str, object]:
    return dict(tap.data or ())


def _custom_id(tap: discord.Interaction) -> str:
    return str(_data(tap).get("custom_id"))


def _is_on_button(tap: discord.Interaction) -> bool:
    return _data(tap).get("component_type") == discord.ComponentType.button.value
