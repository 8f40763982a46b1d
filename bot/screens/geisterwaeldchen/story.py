"""What happened in the wood."""

from collections.abc import Iterable
from itertools import groupby

from bot.locales import Translator, phrase
from bot.screens.geisterwaeldchen.children import SYMBOLS, marked
from engine.games.geisterwaeldchen.state import CHILDREN, Happening, NewsItem
from engine.games.geisterwaeldchen.track import GHOST
from engine.games.geisterwaeldchen.view import View

_SENTENCES = {
    Happening.ROLLED: phrase("{player} rolled 🎲 {pips}."),
    Happening.JOKER: phrase("{player} played the joker 🃏."),
    Happening.WALKED: phrase("{children} walked to {space}."),
    Happening.WALKED_WITH_DWARF: phrase("The dwarf took {children} to {space}."),
    Happening.FELL: phrase("Splash! Back to the tower, {children}."),
    Happening.SUN: phrase("The dwarf took {children} to the sun ☀️. The ghosts let go."),
    Happening.ARRIVED: phrase("{children} reached the goal."),
    Happening.FREED: phrase("Ghost {ghost} let {children} go."),
    Happening.CAUGHT: phrase("Ghost {ghost} caught {children}!"),
    Happening.WITHDREW: phrase("{player} is out of the game."),
}
_MOST_NAMES = 2
_NOTABLE = Happening.FELL, Happening.SUN, Happening.WITHDREW


def in_short(view: View, t: Translator) -> str:
    """The last event, and of those before it what the picture does not show: above all a catch."""
    events = [one for one in view.news if one.what not in (Happening.ROLLED, Happening.JOKER)]
    out = {ghost.number for ghost in view.ghosts if ghost.space is not None}
    catches = {
        one.ghost: one for one in events if one.what is Happening.CAUGHT and one.ghost in out
    }
    notable = [one for one in events if one.what in _NOTABLE]
    kept = {*catches.values(), *notable[-1:], *events[-1:]}
    return " ".join(_sentence(event, t) for event in events if event in kept)


def told(events: Iterable[NewsItem], t: Translator) -> list[str]:
    """A line for each turn."""
    turns = groupby(events, lambda event: (event.turn, event.seat))
    return [" ".join(_sentence(event, t) for event in turn) for _, turn in turns]


def _sentence(event: NewsItem, t: Translator) -> str:
    if len(event.children) > _MOST_NAMES:
        children = "".join(SYMBOLS[child] for child in event.children)
    else:
        children = t(" and ").join(marked(child, t) for child in event.children)
    player = marked(CHILDREN[event.seat], t)
    if event.face == GHOST:
        return t("{player} rolled a ghost 👻.", player=player)
    return t(
        _SENTENCES[event.what],
        player=player,
        children=children,
        pips=event.face,
        space=event.space,
        ghost=event.ghost,
    )
