"""Positions of Geisterwäldchen set up by hand, and a die that shows what a test asks for."""

from dataclasses import replace

from engine.games.chance import Replayed
from engine.games.geisterwaeldchen import Geisterwaeldchen
from engine.games.geisterwaeldchen.state import Child, Happening, NewsItem, Options

GAME = Geisterwaeldchen()


def scene(players=4, *, computers=(), jokers=True, dwarf=1, under=(), **spaces):
    """Red is to roll, and there is no news. `under` names who is under ghost 1 and ghost 2."""
    people = [seat not in computers for seat in range(players)]
    state = GAME.start(people, Options(jokers=jokers), Replayed([]))
    caught = {
        ghost: NewsItem(what=Happening.CAUGHT, turn=0, seat=0, ghost=ghost, children=(child,))
        for ghost, child in enumerate(under, start=1)
        if child
    }
    spaces = state.spaces | {Child(child): space for child, space in spaces.items()}
    return replace(state, dwarf=dwarf, caught=caught, spaces=spaces)


def play(state, *steps):
    """A number or `ghost` is a roll with that result; any other step is an action."""
    for step in steps:
        if step in state.track.die:
            state = GAME.apply(state, state.seat, "roll", Replayed([state.track.die.index(step)]))
        else:
            state = GAME.apply(state, state.seat, step, Replayed([]))
    return state


def view(state):
    return GAME.view(state, None)


def choices(state):
    return list(GAME.actions(view(state), state.seat))


def places(state):
    """The dwarf and every child who has left the tower, caught or not."""
    return {"dwarf": state.dwarf} | {child: space for child, space in state.spaces.items() if space}


def under(state):
    return [ghost.child for ghost in GAME.view(state, None, disclosed=True).ghosts]


def told(state, what):
    """The children named by each announced event of one kind."""
    return [event.children for event in view(state).news if event.what is what]


def result(state):
    outcome = GAME.outcome(state)
    return outcome and (outcome.winners, outcome.ending)
