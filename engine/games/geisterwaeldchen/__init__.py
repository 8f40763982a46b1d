"""Geisterwäldchen: children follow a magnetic dwarf through a wood, and two ghosts catch them."""

from collections.abc import Sequence

from engine.games.chance import Chance
from engine.games.game import Action, Game, Outcome, Pace, Seat, Turn
from engine.games.geisterwaeldchen import turns
from engine.games.geisterwaeldchen.state import (
    CHILDREN,
    FEWEST_CHILDREN,
    Child,
    NewsItem,
    Options,
    State,
)
from engine.games.geisterwaeldchen.track import TOWER, TRACK
from engine.games.geisterwaeldchen.view import View, view_of


class Geisterwaeldchen(Game[Options, State, View]):
    name = "geisterwaeldchen"
    options_type = Options
    state_type = State
    seats = range(2, len(CHILDREN) + 1)
    colours = CHILDREN
    pace = Pace.LIVE
    private_views = False
    private_boards = False
    allows_guests = True
    allows_clock = False
    needs_consent = False
    open_history = False
    draws = False

    def start(
        self, people: Sequence[bool], options: Options, chance: Chance, colours: Sequence[str] = ()
    ) -> State:
        seats = tuple(range(len(people)))
        children = tuple(dict.fromkeys([*map(Child, colours), *CHILDREN]))
        return State(
            track=TRACK,
            people=tuple(people),
            children=children,
            playing=seats,
            jokers=seats if options.jokers else (),
            spaces=dict.fromkeys(children[: max(len(seats), FEWEST_CHILDREN)], TOWER),
            dwarf=TRACK.dwarf_start,
        )

    def turn(self, state: State) -> Turn:
        return Turn(state.turn, state.step, () if state.outcome else (state.seat,))

    def actions(self, view: View, seat: Seat) -> tuple[Action, ...]:
        return turns.choices(view) if seat == view.on_turn else ()

    def _apply(self, state: State, seat: Seat, action: Action, chance: Chance) -> State:
        return turns.play(state, action, chance)

    def withdraw(self, state: State, seat: Seat) -> State:
        return turns.withdraw(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def view(self, state: State, seat: Seat | None, *, disclosed: bool = False) -> View:
        return view_of(state, disclosed=disclosed)

    def history(self, state: State) -> tuple[NewsItem, ...]:
        """Lists the catches of the children who are under a ghost now, the oldest first."""
        return tuple(sorted(state.caught.values(), key=lambda catch: catch.turn))
