"""Geister: two players, each with four good and four bad ghosts that only they can tell apart."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from engine.games.chance import Chance
from engine.games.game import Action, Game, Outcome, Pace, Seat, Turn
from engine.games.geister import arranging, moving
from engine.games.geister.board import Move
from engine.games.geister.letters import LETTERS
from engine.games.geister.past import Past
from engine.games.geister.state import Ending, Kind, Options, Reason, State
from engine.games.geister.view import View, view_of
from engine.refusal import Refusal


class Geister(Game[Options, State, View]):
    name = "geister"
    options_type = Options
    state_type = State
    seats = range(2, 3)
    colours = ()
    pace = Pace.DAILY
    private_views = True
    private_boards = True
    allows_guests = False
    allows_clock = True
    needs_consent = True
    open_history = True
    draws = True

    def start(
        self, people: Sequence[bool], options: Options, chance: Chance, colours: Sequence[str] = ()
    ) -> State:
        sides = arranging.shuffled(0, chance), arranging.shuffled(1, chance)
        return State(options=options, sides=sides)

    def turn(self, state: State) -> Turn:
        step = len(state.moves)
        return Turn(0 if state.arranging else step + 1, step, state.on_turn)

    def actions(self, view: View, seat: Seat) -> tuple[Action, ...]:
        if seat not in view.on_turn:
            return ()
        if view.arranging:
            return tuple(arranging.actions(view, seat))
        return tuple(map(str, moving.legal_moves(view, seat)))

    def _apply(self, state: State, seat: Seat, action: Action, chance: Chance) -> State:
        if arranging.is_arranging(action) != state.arranging:
            raise Refusal(Reason.STILL_ARRANGING if state.arranging else Reason.SETUP_OVER)
        if state.arranging:
            return state.with_side(seat, arranging.arrange(state.sides[seat], seat, action, chance))
        return moving.play(state, seat, Move.of(action))

    def secret_choices(self, view: View, seat: Seat) -> str:
        kinds = view.kinds_of(seat) if view.arranging else {}
        return "".join(square for square, kind in kinds.items() if kind is Kind.GOOD)

    def may_guess(self, view: View, seat: Seat, piece: str, guess: str | None) -> bool:
        return piece in set(LETTERS[1 - seat]) and guess in {None, *Kind}

    def withdraw(self, state: State, seat: Seat) -> State:
        return replace(state, outcome=Outcome(winners=(1 - seat,), ending=Ending.WITHDRAWAL))

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def view(self, state: State, seat: Seat | None, *, disclosed: bool = False) -> View:
        return view_of(state, seat, disclosed=disclosed)

    def history(self, state: State) -> tuple[Action, ...]:
        return state.moves

    def past(self, view: View, history: tuple[object, ...], *, disclosed: bool) -> Past:
        return Past(view, cast(tuple[Action, ...], history), disclosed=disclosed)
