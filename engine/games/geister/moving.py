"""Moves, captures and the endings that they bring. A move is written `b2b3` or `a6out`."""

from collections.abc import Iterator
from dataclasses import replace

from engine.games.game import Outcome, Seat
from engine.games.geister.board import EXITS, NEIGHBOURS, OUT, SQUARES, Move
from engine.games.geister.state import GHOSTS_OF_A_KIND, Ending, ExitRule, Kind, Reason, State
from engine.games.geister.view import View
from engine.refusal import Refusal


def legal_moves(view: View, seat: Seat) -> Iterator[Move]:
    own = view.kinds_of(seat)
    for square, kind in own.items():
        yield from (Move(square, target) for target in NEIGHBOURS[square] if target not in own)
        if view.exit_rule is ExitRule.CLASSIC and square in EXITS[seat] and kind is Kind.GOOD:
            yield Move(square, OUT)


def play(state: State, seat: Seat, move: Move) -> State:
    _check(state, seat, move)
    state = replace(state, moves=(*state.moves, str(move)), last_capture=None)
    if move.target != OUT:
        state = _capture(_step(state, seat, move), seat, move)
    return replace(state, outcome=_outcome(state, seat, move))


def _check(state: State, seat: Seat, move: Move) -> None:
    own = state.sides[seat].ghosts
    if move.origin not in SQUARES or (move.target not in SQUARES and move.target != OUT):
        raise Refusal(Reason.UNREADABLE_MOVE)
    if move.origin not in own:
        raise Refusal(Reason.NO_GHOST_THERE, square=move.origin)
    if move.target == OUT:
        exits = " / ".join(sorted(EXITS[seat]))
        if state.options.exit is ExitRule.ARROW:
            raise Refusal(Reason.NO_STEPPING_OFF, exits=exits)
        if move.origin not in EXITS[seat]:
            raise Refusal(Reason.NOT_ON_AN_EXIT, exits=exits)
        if own[move.origin] is Kind.BAD:
            raise Refusal(Reason.BAD_GHOST_STAYS, square=move.origin)
    elif move.target not in NEIGHBOURS[move.origin]:
        raise Refusal(Reason.NOT_ONE_STEP, origin=move.origin, target=move.target)
    elif move.target in own:
        raise Refusal(Reason.OWN_GHOST_IN_THE_WAY, square=move.target)


def _step(state: State, seat: Seat, move: Move) -> State:
    ghosts = dict(state.sides[seat].ghosts)
    ghosts[move.target] = ghosts.pop(move.origin)
    return state.with_side(seat, replace(state.sides[seat], ghosts=ghosts))


def _capture(state: State, seat: Seat, move: Move) -> State:
    enemy = state.sides[1 - seat]
    if move.target not in enemy.ghosts:
        return state
    ghosts = dict(enemy.ghosts)
    kind = ghosts.pop(move.target)
    enemy = replace(enemy, ghosts=ghosts, graveyard=(*enemy.graveyard, kind))
    return replace(state.with_side(1 - seat, enemy), last_capture=kind)


def _outcome(state: State, seat: Seat, move: Move) -> Outcome | None:
    # The order is a rule: a capture is settled before an arrival, and both before the limit.
    captured = state.sides[1 - seat].graveyard
    if captured.count(Kind.BAD) == GHOSTS_OF_A_KIND:
        return Outcome(winners=(1 - seat,), ending=Ending.BAD_CAPTURED)
    if captured.count(Kind.GOOD) == GHOSTS_OF_A_KIND:
        return Outcome(winners=(seat,), ending=Ending.GOOD_CAPTURED)
    if _escapes(state, seat, move):
        return Outcome(winners=(seat,), ending=Ending.ESCAPE)
    if len(state.moves) >= state.options.limit:
        return Outcome(winners=(), ending=Ending.MOVE_LIMIT, drawn=True)
    return None


def _escapes(state: State, seat: Seat, move: Move) -> bool:
    if state.options.exit is ExitRule.CLASSIC:
        return move.target == OUT
    return move.target in EXITS[seat] and state.sides[seat].ghosts[move.target] is Kind.GOOD
