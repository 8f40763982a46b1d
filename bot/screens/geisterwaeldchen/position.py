"""A position of Geisterwäldchen in words. Until the end, it never says who is under a ghost."""

from bot.locales import Translator
from bot.screens.geisterwaeldchen.children import NAMES, marked
from bot.screens.screen import lines
from engine.games.geisterwaeldchen.state import Child
from engine.games.geisterwaeldchen.track import GHOST, TOWER
from engine.games.geisterwaeldchen.view import View, WoodGhost


def in_words(view: View, t: Translator) -> str:
    track = t(
        "The dwarf is on {dwarf}. The tree trunk lies before {bank}, the sun is on {sun}, "
        "the goal on {goal}.",
        dwarf=view.dwarf,
        bank=view.track.far_bank,
        sun=view.track.sun,
        goal=view.track.goal,
    )
    children = (_child(view, child, t) for child in view.spaces)
    ghosts = (_ghost(view, ghost, t) for ghost in view.ghosts)
    return lines(track, " ".join(children), " ".join(ghosts), _die(view, t), _jokers(view, t))


def _child(view: View, child: Child, t: Translator) -> str:
    name, space = marked(child, t), view.spaces[child]
    if view.owners[child] is None:
        name = t("{child} (neutral)", child=name)
    if child in view.arrived:
        return t("{child} is at the goal.", child=name)
    if space == view.dwarf:
        return t("{child} clings to the dwarf.", child=name)
    if space == TOWER:
        return t("{child} is in the tower.", child=name)
    return t("{child} is on {space}.", child=name, space=space)


def _ghost(view: View, ghost: WoodGhost, t: Translator) -> str:
    if ghost.number == view.in_hand:
        return t("Ghost {ghost} is about to catch a child.", ghost=ghost.number)
    if ghost.space is None:
        return t("Ghost {ghost} is in the corner.", ghost=ghost.number)
    where = {"ghost": ghost.number, "space": ghost.space}
    if ghost.child:
        return t("Ghost {ghost} holds {child} on {space}.", child=t(NAMES[ghost.child]), **where)
    return t("Ghost {ghost} holds a child on {space}.", **where)


def _die(view: View, t: Translator) -> str | None:
    if view.face == GHOST:
        return t("The die shows a ghost.")
    return t("The die shows {pips}.", pips=view.face) if view.face else None


def _jokers(view: View, t: Translator) -> str | None:
    holders = t(", ").join(t(NAMES[view.child_of(seat)]) for seat in view.jokers)
    return t("Jokers left: {holders}.", holders=holders) if holders else None
