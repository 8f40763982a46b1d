"""What happened in the wood."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.locales import Translator, phrase
from bot.screens.geisterwaeldchen.buttons import LANDINGS
from bot.screens.geisterwaeldchen.children import SYMBOLS, marked
from engine.games.geisterwaeldchen.state import Happening, NewsItem
from engine.games.geisterwaeldchen.track import GHOST, Way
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
_WAYS = {
    Happening.WALKED: Way.ALONE,
    Happening.WALKED_WITH_DWARF: Way.WITH_DWARF,
    Happening.FELL: Way.RIVER,
    Happening.SUN: Way.SUN,
    Happening.ARRIVED: Way.GOAL,
}
_HIDDEN = "❔"
"""Stands for a child who has been caught since."""
_MOST_NAMES = 2
_MOST_TURNS_IN_WORDS = 2


def in_short(view: View, names: Sequence[str], t: Translator) -> str:
    """Tells who did what in each turn since the player on turn last had one.

    Of many turns, all but the last are told in signs. A roll changes nothing here, so that no
    button moves between two taps on the die.
    """
    news = (*view.older_news, *view.news)
    jokers = {one.turn for one in news if one.what is Happening.JOKER}
    events = [one for one in news if one.what not in (Happening.ROLLED, Happening.JOKER)]
    present = None if view.on_turn is None else view.turn
    finished = {one.turn for one in events} - {present}
    is_crowded = len(finished) > _MOST_TURNS_IN_WORDS
    entries = []
    for (turn, seat), group in groupby(events, lambda event: (event.turn, event.seat)):
        in_signs = is_crowded and turn in finished and turn != max(finished)
        parts = [_signs(one, view, t) if in_signs else _sentence(one, view, t) for one in group]
        joker = "🃏" if turn in jokers & finished else None
        entry = " ".join(filter(None, [joker, *parts]))
        if turn in finished:
            who = SYMBOLS[view.child_of(seat)] if is_crowded else names[seat]
            entry = t("{who}: {what}", who=who, what=entry)
        entries.append(entry)
    return (" · " if is_crowded else " ").join(entries)


def _signs(event: NewsItem, view: View, t: Translator) -> str | None:
    """Gives an event as its button showed it. Only a catch that is to be remembered has words."""
    children = "".join(SYMBOLS[child] for child in event.children)
    if event.what is Happening.FREED:
        return None
    if event.what is Happening.WITHDREW:
        return _sentence(event, view, t)
    if event.what is Happening.CAUGHT:
        is_held = any(child not in view.spaces for child in event.children)
        return _sentence(event, view, t) if is_held else f"👻{children}"
    way = t(LANDINGS[_WAYS[event.what]][0], space=event.space)
    return f"{children or _HIDDEN} {way}".replace(" ", "\N{NO-BREAK SPACE}")


def told(events: Iterable[NewsItem], view: View, t: Translator) -> list[str]:
    """A line for each turn."""
    turns = groupby(events, lambda event: (event.turn, event.seat))
    return [" ".join(_sentence(event, view, t) for event in turn) for _, turn in turns]


def _sentence(event: NewsItem, view: View, t: Translator) -> str:
    if len(event.children) > _MOST_NAMES:
        children = "".join(SYMBOLS[child] for child in event.children)
    else:
        children = t(" and ").join(marked(child, t) for child in event.children) or _HIDDEN
    player = marked(view.child_of(event.seat), t)
    if event.face == GHOST:
        return t("{player} rolled a ghost 👻.", player=player)
    if event.what is Happening.CAUGHT and not event.children:
        return t("A ghost hid a child.")
    return t(
        _SENTENCES[event.what],
        player=player,
        children=children,
        pips=event.face,
        space=event.space,
        ghost=event.ghost,
    )
