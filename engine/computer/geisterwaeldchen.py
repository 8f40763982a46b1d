"""Plays Geisterwäldchen: keeps its child with the dwarf, and remembers who is under the ghosts."""

from collections.abc import Sequence
from random import Random

from engine.budget import Budget
from engine.computer.level import Level
from engine.games.game import Action, Seat
from engine.games.geisterwaeldchen.state import Child, NewsItem, TurnTask
from engine.games.geisterwaeldchen.track import TOWER, Way, landing
from engine.games.geisterwaeldchen.turns import JOKER, ROLL, choices
from engine.games.geisterwaeldchen.view import View

RETENTION = {Level.EASY: 0.6, Level.NORMAL: 0.93, Level.HARD: 1.0}
"""The chance that a catch is still remembered one turn later."""

WHIM = {Level.EASY: 4.0, Level.NORMAL: 1.0, Level.HARD: 0.01}
"""Each choice gets a random bonus of up to this many spaces, so lower levels make mistakes."""

DECISIVE = 1000.0
RIVAL = 0.3
"""Setting a rival back by one space is worth this share of gaining one."""


def choose(
    view: View, history: Sequence[NewsItem], seat: Seat, level: Level, rng: Random, budget: Budget
) -> Action:
    own = view.child_of(seat)
    remembered = _remembered(view, history, level, rng)

    def worth(action: Action) -> float:
        match action.split():
            case [TurnTask.MOVE, child]:
                return _worth_of_move(view, own, Child(child))
            case [TurnTask.CATCH, child]:
                return _worth_of_catch(view, own, Child(child))
            case [_, ghost]:
                return _worth_of_lift(view, own, int(ghost), remembered)
        return DECISIVE * (action == (ROLL if own in view.spaces else JOKER))

    return max(choices(view), key=lambda action: worth(action) + rng.uniform(0, WHIM[level]))


def _remembered(
    view: View, catches: Sequence[NewsItem], level: Level, rng: Random
) -> dict[int | None, Child]:
    """Tells who is under which ghost, as far as this level recalls."""
    return {
        catch.ghost: catch.children[0]
        for catch in catches
        if rng.random() < RETENTION[level] ** (view.turn - catch.turn)
    }


def _worth_of_move(view: View, own: Child, child: Child) -> float:
    assert isinstance(view.face, int)
    way, space = landing(view.track, view.dwarf, view.spaces[child], view.face)
    if way is Way.ALONE:
        return _lead(view, own, view.spaces | {child: space}, view.dwarf)
    group = [one for one in view.free if one == child or view.spaces[one] == view.dwarf]
    if way is Way.GOAL and own in group:
        return DECISIVE
    if way is Way.GOAL and (view.arrived or len(group) > 1 or view.owners[child] is not None):
        return -DECISIVE
    spaces = view.spaces | dict.fromkeys(group, TOWER if way is Way.RIVER else space)
    return _lead(view, own, spaces, space)


def _lead(view: View, own: Child, spaces: dict[Child, int], dwarf: int) -> float:
    """Scores a child's position: it should be close to the dwarf, and its rivals far behind."""
    rivals = [child for child in view.free if child != own and view.owners[child] is not None]
    lead = RIVAL * sum(dwarf - spaces[child] for child in rivals) / max(len(rivals), 1)
    if own not in spaces:
        return lead - dwarf
    # Before the river the dwarf is bad company: whoever crosses with him falls in.
    if spaces[own] == dwarf < view.track.far_bank:
        return lead - dwarf / 2
    return lead + spaces[own] - dwarf + RIVAL * spaces[own]


def _worth_of_catch(view: View, own: Child, child: Child) -> float:
    if child == own:
        return -DECISIVE
    return view.spaces[child] + (view.track.sun if view.owners[child] is not None else 0)


def _worth_of_lift(
    view: View, own: Child, ghost: int, remembered: dict[int | None, Child]
) -> float:
    if ghost not in remembered:
        return 0
    child = remembered[ghost]
    if child == own:
        return DECISIVE
    if own not in view.spaces:
        return -DECISIVE
    return view.track.sun if view.owners[child] is None else -view.track.sun
