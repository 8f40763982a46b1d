"""The rule that the second of two taps on one spot does nothing.

A tap's answer moves buttons under the finger: it redraws the message, or pushes it up with a
reply. The bot cannot know where a phone has drawn them. So for a moment after a tap it holds back
the same member's next one in that channel, unless that is harmless or cannot be on the same spot.
If the tap asked for something new, the member may have meant it, and so is told.
"""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import discord

from bot.delivery.responder import Responder
from bot.delivery.transport import component_rows
from bot.interactions.declarations import Verb
from bot.timing import Timing

_Row = Sequence[discord.Button | discord.SelectMenu | discord.TextInput]

_LONGEST_WAIT = 3
"""Slow work, such as a GIF, holds back the member's next tap for at most this many seconds."""


class SecondTap(Enum):
    """Why a tap is not carried out."""

    REPEAT = auto()
    """It asks for the same as the tap before, whose answer therefore serves for both."""
    SLIP = auto()
    """It is on another button, which the tap before may have moved under the finger."""


@dataclass
class _FirstTap:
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
        self._latest: OrderedDict[tuple[int, int | None], _FirstTap] = OrderedDict()

    def judge(self, tap: discord.Interaction, verb: Verb) -> SecondTap | None:
        """Says why a tap is held back, or gives None if it is to be carried out."""
        first = self._latest.get(_key(tap))
        # If no time at all has passed, the tap is from a test on a simulated clock, and counts.
        if first is None or not first.since < self._timing.clock() < first.until:
            return None
        if verb.only_shows or not _is_on_button(tap):  # A menu or a form has to be opened first.
            return None
        if _custom_id(tap) == first.custom_id:
            return SecondTap.REPEAT
        before, after = first.message, tap.message
        if not (before and after and before.id == after.id):
            return SecondTap.SLIP
        taps = before, first.custom_id, after, _custom_id(tap)
        is_one_move = first.verb.is_move and verb.is_move and not first.responder.has_replied
        if is_beside(*taps) or (is_one_move and is_in_another_row(*taps)):
            return None
        return SecondTap.SLIP

    @contextmanager
    def guarding(
        self, tap: discord.Interaction, verb: Verb, responder: Responder
    ) -> Iterator[None]:
        """Wraps the work on a tap. The guard lasts until a moment after its answer."""
        clock, window = self._timing.clock, self._timing.double_tap
        self._drop_expired()
        first = _FirstTap(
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


def is_beside(before: discord.Message, first: str, after: discord.Message, second: str) -> bool:
    """Tells whether the second button is beside the first, in a row that has kept its labels.

    A chat moves buttons only up and down, so the finger has moved, as it does from Join to Start.
    """
    old, new = _place(first, before), _place(second, after)
    if old is None or new is None:
        return False
    return old.column != new.column and _labels(old.buttons) == _labels(new.buttons)


def is_in_another_row(
    before: discord.Message, first: str, after: discord.Message, second: str
) -> bool:
    """Tells whether the second button is above or below the first, and no row has moved.

    That is the case from picking a ghost to tapping its direction. It is not after a move, since
    the new text may wrap differently. A move shows in that every button has a new id.
    """
    old, new = _place(first, before), _place(second, after)
    if old is None or new is None or old.row == new.row or _size(before) != _size(after):
        return False
    redrawn = component_rows(after)[old.row].children
    return _labels(old.buttons) == _labels(redrawn) and bool(_ids(old.buttons) & _ids(redrawn))


class _ButtonPlace(NamedTuple):
    row: int
    column: int
    buttons: _Row
    """All the buttons of its row."""


def _place(custom_id: str, message: discord.Message) -> _ButtonPlace | None:
    for number, row in enumerate(component_rows(message)):
        for column, one in enumerate(row.children):
            if one.custom_id == custom_id:
                return _ButtonPlace(number, column, row.children)
    return None


def _size(message: discord.Message) -> tuple[int, int]:
    return message.content.count("\n"), len(message.components)


def _labels(row: _Row) -> list[str | None]:
    return [one.label for one in row if isinstance(one, discord.Button)]


def _ids(row: _Row) -> set[str | None]:
    return {one.custom_id for one in row}


def _key(tap: discord.Interaction) -> tuple[int, int | None]:
    return tap.user.id, tap.channel_id


def _data(tap: discord.Interaction) -> dict[str, object]:
    return dict(tap.data or ())


def _custom_id(tap: discord.Interaction) -> str:
    return str(_data(tap).get("custom_id"))


def _is_on_button(tap: discord.Interaction) -> bool:
    return _data(tap).get("component_type") == discord.ComponentType.button.value
