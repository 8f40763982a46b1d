"""What everyone sees of a game of Geisterwäldchen. No seat knows more than a spectator."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.games.game import GameView, Seat
from engine.games.geisterwaeldchen.state import GHOSTS, Child, NewsItem, State, TurnTask
from engine.games.geisterwaeldchen.track import Face, Track


class WoodGhost(NamedTuple):
    number: int
    space: int | None
    """This is None while the ghost is in the corner or in a player's hand."""
    child: Child | None
    """Who is under it; told only once the game is over."""


@dataclass(frozen=True)
class View(GameView):
    track: Track
    owners: dict[Child, Seat | None]
    """Every child in the game, in seat order; None for a neutral one."""
    spaces: dict[Child, int]
    """Where each child stands who is not under a ghost."""
    dwarf: int
    ghosts: tuple[WoodGhost, ...]
    arrived: tuple[Child, ...]
    jokers: tuple[Seat, ...]
    turn: int
    on_turn: Seat | None
    task: TurnTask
    face: Face | None
    in_hand: int | None
    freed: Child | None
    news: tuple[NewsItem, ...]
    older_news: tuple[NewsItem, ...] = ()
    """It names no child who is under a ghost, since that is for the players to remember."""

    @property
    def free(self) -> tuple[Child, ...]:
        """Lists the children who can be moved or caught."""
        return tuple(child for child in self.spaces if child not in self.arrived)

    def child_of(self, seat: Seat) -> Child:
        """Gives a seat's child, even after its player has left."""
        return tuple(self.owners)[seat]


def view_of(state: State, *, disclosed: bool = False) -> View:
    children = [child for child in state.children if child in state.spaces]
    visible = {*state.free, *state.arrived}
    return View(
        track=state.track,
        owners={child: state.owner(child) for child in children},
        spaces={child: state.spaces[child] for child in children if child in visible},
        dwarf=state.dwarf,
        ghosts=tuple(_ghost(state, number, disclosed=disclosed) for number in GHOSTS),
        arrived=state.arrived,
        jokers=state.jokers,
        turn=state.turn,
        on_turn=None if state.outcome else state.seat,
        task=state.task,
        face=state.face,
        in_hand=state.in_hand,
        freed=state.freed,
        news=state.news,
        older_news=tuple(
            replace(one, children=tuple(child for child in one.children if child in visible))
            for one in state.older_news
        ),
    )


def _ghost(state: State, number: int, *, disclosed: bool) -> WoodGhost:
    if number not in state.caught:
        return WoodGhost(number, None, None)
    (child,) = state.caught[number].children
    return WoodGhost(number, state.spaces[child], child if disclosed else None)
