"""The course of a turn. Its actions are `roll`, `joker`, `move red`, `lift 1` and `catch red`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.games.chance import Chance, pick
from engine.games.game import Action, Outcome, Seat
from engine.games.geisterwaeldchen.state import (
    GHOSTS,
    Child,
    Ending,
    Happening,
    NewsItem,
    Reason,
    State,
    TurnTask,
)
from engine.games.geisterwaeldchen.track import GHOST, TOWER, Way, landing
from engine.games.geisterwaeldchen.view import View, view_of
from engine.refusal import Refusal

ROLL = "roll"
JOKER = "joker"


def choices(view: View) -> tuple[Action, ...]:
    """Lists what the player on turn may do."""
    out = [ghost.number for ghost in view.ghosts if ghost.space is not None]
    match view.task:
        case TurnTask.ROLL:
            joker = view.on_turn in view.jokers and view.dwarf > view.track.sun and out
            return (ROLL, JOKER) if joker else (ROLL,)
        case TurnTask.MOVE:
            return tuple(f"{TurnTask.MOVE} {child}" for child in view.free)
        case TurnTask.LIFT:
            return tuple(f"{TurnTask.LIFT} {number}" for number in out)
        case TurnTask.CATCH:
            return tuple(f"{TurnTask.CATCH} {child}" for child in view.free if child != view.freed)


def play(state: State, action: Action, chance: Chance) -> State:
    """Carries out an action, and then any further choice that has only one outcome."""
    if action not in choices(view_of(state)):
        raise Refusal(Reason.NOT_A_CHOICE)
    state = _carry_out(state, action, chance)
    while forced := _forced(state):
        state = _carry_out(state, forced, chance)
    return replace(state, step=state.step + 1)


def withdraw(state: State, seat: Seat) -> State:
    state = replace(
        state,
        news=(*state.news, NewsItem(what=Happening.WITHDREW, turn=state.turn, seat=seat)),
        playing=tuple(other for other in state.playing if other != seat),
        jokers=tuple(other for other in state.jokers if other != seat),
    )
    if seat == state.seat:
        # The news stays: whoever leaves may never have seen it, and then nobody has.
        state = replace(_next_player(state), step=state.step + 1, face=None)
    if len(state.playing) == 1:
        return replace(state, outcome=Outcome(winners=state.playing, ending=Ending.LAST_PLAYER))
    return state


def _forced(state: State) -> Action | None:
    if state.outcome or state.task is TurnTask.ROLL:
        return None
    first, *others = choices(view_of(state))
    all_attached = all(state.spaces[child] == state.dwarf for child in state.free)
    return first if not others or (state.task is TurnTask.MOVE and all_attached) else None


def _carry_out(state: State, action: Action, chance: Chance) -> State:
    match action.split():
        case [TurnTask.MOVE, child]:
            return _end_turn(_walk(state, Child(child)))
        case [TurnTask.LIFT, ghost]:
            return _lift(state, int(ghost))
        case [TurnTask.CATCH, child]:
            return _end_turn(_catch(state, Child(child)))
        case [TurnTask.ROLL]:
            return _roll(state, chance)
    return _play_joker(state)


def _roll(state: State, chance: Chance) -> State:
    face = pick(chance, state.track.die)
    state = replace(state, face=face).telling(Happening.ROLLED, face=face)
    if face != GHOST:
        return replace(state, task=TurnTask.MOVE)
    in_corner = [ghost for ghost in GHOSTS if ghost not in state.caught]
    if in_corner:
        return replace(state, task=TurnTask.CATCH, in_hand=in_corner[0])
    return replace(state, task=TurnTask.LIFT)


def _walk(state: State, child: Child) -> State:
    """Moves a child by the pips, under the rules of the dwarf, the river, the sun and the goal."""
    assert isinstance(state.face, int)
    way, space = landing(state.track, state.dwarf, state.spaces[child], state.face)
    # A child who only just reaches the dwarf attaches, but nobody else has moved.
    if way is Way.ALONE or (way is Way.WITH_DWARF and space == state.dwarf):
        state = replace(state, spaces=state.spaces | {child: space})
        return state.telling(Happening.WALKED, children=(child,), space=space)

    group = tuple(one for one in state.free if one == child or state.spaces[one] == state.dwarf)
    moved = dict.fromkeys(group, TOWER if way is Way.RIVER else space)
    state = replace(state, dwarf=space, spaces=state.spaces | moved)
    match way:
        case Way.RIVER:
            return state.telling(Happening.FELL, children=group, space=space)
        case Way.SUN:
            return replace(state, caught={}).telling(Happening.SUN, children=group, space=space)
        case Way.GOAL:
            return _arrive(state.telling(Happening.ARRIVED, children=group, space=space), group)
    return state.telling(Happening.WALKED_WITH_DWARF, children=group, space=space)


def _arrive(state: State, group: tuple[Child, ...]) -> State:
    state = replace(state, arrived=state.arrived + group)
    winners = tuple(seat for child in group if (seat := state.owner(child)) is not None)
    if winners:
        return replace(state, outcome=Outcome(winners=winners, ending=Ending.GOAL))
    if len(state.arrived) > 1:
        return replace(state, outcome=Outcome(winners=(), ending=Ending.GHOSTS))
    return state


def _play_joker(state: State) -> State:
    jokers = tuple(seat for seat in state.jokers if seat != state.seat)
    return replace(state.telling(Happening.JOKER), jokers=jokers, task=TurnTask.LIFT, face=None)


def _lift(state: State, ghost: int) -> State:
    caught = dict(state.caught)
    (child,) = caught.pop(ghost).children
    state = state.telling(Happening.FREED, ghost=ghost, children=(child,))
    return replace(state, caught=caught, task=TurnTask.CATCH, in_hand=ghost, freed=child)


def _catch(state: State, child: Child) -> State:
    ghost = state.in_hand
    assert ghost
    state = state.telling(Happening.CAUGHT, ghost=ghost, children=(child,))
    return replace(state, caught=state.caught | {ghost: state.news[-1]})


def _end_turn(state: State) -> State:
    # A person has now had a whole turn in which to read the news, so its catches are hidden.
    if state.people[state.seat] or not any(state.people[seat] for seat in state.playing):
        read = _without_ghosts(one for one in state.news if one.turn < state.turn)
        news = tuple(one for one in state.news if one.turn == state.turn)
        state = replace(state, news=news, older_news=(*state.older_news, *read))
    return state if state.outcome else _next_player(state)


def _without_ghosts(events: Iterable[NewsItem]) -> Iterator[NewsItem]:
    """Leaves out the rolls, and which ghost caught or freed whom."""
    for event in events:
        if event.what is Happening.CAUGHT:
            yield replace(event, children=(), ghost=None)
        elif event.what not in (Happening.ROLLED, Happening.FREED):
            yield event


def _next_player(state: State) -> State:
    seat = next((seat for seat in state.playing if seat > state.seat), state.playing[0])
    own = (one.turn for one in (*state.older_news, *state.news) if one.seat == seat)
    last_turn = max(own, default=0)
    return replace(
        state,
        turn=state.turn + 1,
        seat=seat,
        task=TurnTask.ROLL,
        in_hand=None,
        freed=None,
        older_news=tuple(one for one in state.older_news if one.turn > last_turn),
    )
