"""The secret set-up.

Its actions are `good b2`, `bad b2`, `shuffle`, `ready`, and `setup b1 c1 d2 e2`, which names the
good squares in sorted order and makes the player ready.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import combinations

from engine.games.chance import Chance, pick
from engine.games.game import Action, Seat
from engine.games.geister.board import STARTING_SQUARES, Square
from engine.games.geister.state import GHOSTS_OF_A_KIND, Kind, Reason, Side
from engine.games.geister.view import View
from engine.refusal import Refusal

SHUFFLE = "shuffle"
READY = "ready"
SETUP = "setup"

# Logs hold indexes into these lists, so their order has to stay.
_LAYOUTS = [list(combinations(sorted(squares), GHOSTS_OF_A_KIND)) for squares in STARTING_SQUARES]


def setup_action(good: Collection[Square]) -> Action:
    return " ".join([SETUP, *sorted(good)])


def kind_action(square: Square, kind: Kind) -> Action:
    """Returns the action that gives a ghost this kind.

    It is no toggle, so a double tap is harmless.
    """
    return f"{kind} {square}"


def layout_of(view: View, seat: Seat) -> str:
    """Writes the good ghosts' places in a form that fits either side, such as `0356`."""
    kinds = view.kinds_of(seat)
    places = enumerate(STARTING_SQUARES[seat])
    return "".join(str(place) for place, square in places if kinds[square] is Kind.GOOD)


def is_layout(text: str) -> bool:
    return tuple(text) in combinations("01234567", GHOSTS_OF_A_KIND)


def actions_for(layout: str, seat: Seat) -> Iterator[Action]:
    """Yields the actions that arrange a seat's ghosts in this layout, without making it ready."""
    for place, square in enumerate(STARTING_SQUARES[seat]):
        yield kind_action(square, Kind.GOOD if str(place) in layout else Kind.BAD)


def shuffled(seat: Seat, chance: Chance) -> Side:
    return _arranged(seat, pick(chance, _LAYOUTS[seat]))


def actions(view: View, seat: Seat) -> Iterator[Action]:
    yield from (kind_action(square, kind) for square in STARTING_SQUARES[seat] for kind in Kind)
    yield from map(setup_action, _LAYOUTS[seat])
    yield SHUFFLE
    if list(view.kinds_of(seat).values()).count(Kind.GOOD) == GHOSTS_OF_A_KIND:
        yield READY


def is_arranging(action: Action) -> bool:
    return action.partition(" ")[0] in {SHUFFLE, READY, SETUP, *Kind}


def arrange(side: Side, seat: Seat, action: Action, chance: Chance) -> Side:
    verb, *squares = action.split(" ")
    for square in squares:
        if square not in STARTING_SQUARES[seat]:
            own = " ".join(sorted(STARTING_SQUARES[seat]))
            raise Refusal(Reason.NOT_A_STARTING_SQUARE, square=square, squares=own)
    if action == SHUFFLE:
        return shuffled(seat, chance)
    if action == READY:
        return _ready(side)
    if verb == SETUP:
        side = _ready(_arranged(seat, squares))
        if len(squares) != GHOSTS_OF_A_KIND:
            raise Refusal(Reason.UNREADABLE_SQUARES)
        return side
    if verb in set(Kind) and len(squares) == 1:
        return replace(side, ghosts=side.ghosts | {squares[0]: Kind(verb)})
    raise Refusal(Reason.STILL_ARRANGING)


def _arranged(seat: Seat, good: Collection[Square]) -> Side:
    squares = STARTING_SQUARES[seat]
    return Side(ghosts={square: Kind.GOOD if square in good else Kind.BAD for square in squares})


def _ready(side: Side) -> Side:
    good = list(side.ghosts.values()).count(Kind.GOOD)
    if good != GHOSTS_OF_A_KIND:
        raise Refusal(Reason.NOT_FOUR_GOOD, count=good)
    return replace(side, ready=True)
