"""What a roll of pips does: the magnetic dwarf, the river, the sun and the goal."""

from dataclasses import replace

from engine.games.game import Outcome
from engine.games.geisterwaeldchen.state import Child, Ending, Happening, State
from engine.games.geisterwaeldchen.track import TOWER, Way, landing


def walk(state: State, child: Child) -> State:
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
