"""What the shared suites need to know about each game. A new game adds an entry to `TITLES`."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from engine.games.geister.board import NEIGHBOURS, OUT, SQUARES
from engine.games.geisterwaeldchen.state import CHILDREN, Happening
from tests.games.geister.boards import rows


class Title(NamedTuple):
    options: list[dict]
    """The options to play with, in turn."""
    vocabulary: list[str]
    """Actions to try, most of which are illegal at any one moment."""
    disguise: Callable
    """Given a state, a viewer and a generator: a state that the viewer cannot tell from it."""
    history_is_public: bool
    """False if a perfect memory knows more than the view, as in a memory game."""
    describe: Callable
    """A view as lines of text."""


def _shuffle_unseen_ghosts(state, viewer, chance):
    escaped = state.outcome and state.outcome.ending == "escape"
    shown = {state.moves[-1][:2], state.moves[-1][2:]} if escaped else set()
    for seat, side in enumerate(state.sides):
        if seat != viewer:
            squares = [square for square in side.ghosts if square not in shown]
            kinds = [side.ghosts[square] for square in squares]
            chance.shuffle(squares)
            # The order of the entries changes too, since a view must not pass that on.
            ghosts = dict(zip(squares, kinds, strict=True))
            ghosts |= {square: side.ghosts[square] for square in shown & side.ghosts.keys()}
            state = state.with_side(seat, replace(side, ghosts=ghosts))
    return state


def _describe_geister(view):
    lost = [" ".join(graveyard) or "-" for graveyard in view.graveyards]
    notes = [
        f"{'arranging' if view.arranging else 'on turn'} {list(view.on_turn)}",
        f"last {view.last_move or '-'}",
        f"took {view.last_capture or '-'}",
        f"0 lost {lost[0]}",
        f"1 lost {lost[1]}",
        f"escaped {view.escaped or '-'}",
    ]
    return [f"{row}  {note}" for row, note in zip(rows(view), notes, strict=True)]


def _swap_caught_children(state, viewer, chance):
    named = {child for event in state.news for child in event.children}
    announced = any(event.what is Happening.CAUGHT for event in state.news)
    held = [catch.children[0] for catch in state.caught.values()]
    if len(held) < 2 or announced or named.intersection(held):
        return state
    one, other = held
    caught = {
        ghost: replace(catch, children=(child,))
        for (ghost, catch), child in zip(state.caught.items(), (other, one), strict=True)
    }
    spaces = state.spaces | {one: state.spaces[other], other: state.spaces[one]}
    return replace(state, caught=caught, spaces=spaces)


def _describe_geisterwaeldchen(view):
    figures = [f"dwarf {view.dwarf}", *(f"{child} {at}" for child, at in view.spaces.items())]
    figures += [
        f"ghost {ghost.number} on {ghost.space} over {ghost.child or '?'}"
        for ghost in view.ghosts
        if ghost.space is not None
    ]
    task = "over" if view.on_turn is None else f"seat {view.on_turn} to {view.task}"
    news = "; ".join(map(_describe_event, view.news)) or "-"
    return [", ".join(figures), f"{task}, jokers {list(view.jokers)}, news: {news}"]


def _describe_event(event):
    words = [event.what, *event.children]
    words += [event.face] if event.face else []
    words += [f"(ghost {event.ghost})"] if event.ghost else []
    words += [f"at {event.space}"] if event.space else []
    return " ".join(map(str, words))


TITLES = {
    "geister": Title(
        options=[{"exit": "arrow"}, {"exit": "classic"}, {"limit": 20}],
        vocabulary=[
            *(origin + to for origin in sorted(SQUARES) for to in (*NEIGHBOURS[origin], OUT)),
            *("b2c3", "b2b4", "b5b5", "a6a7", "ready", "shuffle", "good b1", "bad e6", "good a1"),
            *("setup b1 c1 d2 e2", "setup b5 c5 d5 e5", "setup b1 c1 d1", "setup b1 b1 b2 c1 c2"),
        ],
        disguise=_shuffle_unseen_ghosts,
        history_is_public=True,
        describe=_describe_geister,
    ),
    "geisterwaeldchen": Title(
        options=[{"jokers": True}, {"jokers": False}],
        vocabulary=[
            *(f"{verb} {child}" for verb in ("move", "catch") for child in (*CHILDREN, "dwarf")),
            *("roll", "joker", "lift 0", "lift 1", "lift 2", "lift 3", "move", "roll 3"),
        ],
        disguise=_swap_caught_children,
        history_is_public=False,
        describe=_describe_geisterwaeldchen,
    ),
}
