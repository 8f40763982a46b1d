"""Geisterwäldchen for a page. Like the view, it tells of a catch for one turn only."""

from collections.abc import Sequence

from bot.locales import Translator, phrase
from bot.screens.geisterwaeldchen import buttons, position
from bot.screens.geisterwaeldchen.children import NAMES, SYMBOLS
from bot.web.messages import Json
from bot.web.presenter import acting, button
from engine.games.game import Action
from engine.games.geisterwaeldchen.state import Child, Happening, TurnTask
from engine.games.geisterwaeldchen.turns import JOKER, ROLL
from engine.games.geisterwaeldchen.view import View
from engine.tables import TableView

_TASKS = {
    TurnTask.ROLL: phrase("{who}: roll the die"),
    TurnTask.MOVE: phrase("{who}: who walks {pips}?"),
    TurnTask.LIFT: phrase("{who}: lift a ghost"),
    TurnTask.CATCH: phrase("{who}: catch a child"),
}


class GeisterwaeldchenWebPresenter:
    def board(self, table: TableView, view: View, t: Translator) -> Json:
        actions = table.actions if table.awaits_me else ()
        rolls = (event.turn for event in reversed(view.news) if event.what is Happening.ROLLED)
        return {
            "track": {"bank": view.track.far_bank, "sun": view.track.sun, "goal": view.track.goal},
            "dwarf": view.dwarf,
            "children": [
                {"child": child, "space": space, "neutral": view.owners[child] is None}
                for child, space in view.spaces.items()
            ],
            "ghosts": [
                {**ghost._asdict(), "inHand": ghost.number == view.in_hand} for ghost in view.ghosts
            ],
            "seats": [
                {"child": child, "name": t(NAMES[child]), "joker": seat in view.jokers}
                for seat, child in enumerate(map(view.child_of, range(len(table.players))))
            ],
            "face": view.face,
            "rolledIn": next(rolls, None),
            "position": position.in_words(view, t),
            "roll": acting(table, ROLL) if ROLL in actions else None,
            "choices": [
                _choice(table, view, one, t) for one in actions if one not in (ROLL, JOKER)
            ],
        }

    def task(self, table: TableView, view: View, names: Sequence[str], t: Translator) -> str:
        assert view.on_turn is not None
        who = f"{SYMBOLS[view.child_of(view.on_turn)]} {names[view.on_turn]}"
        return t(_TASKS[view.task], who=who, pips=view.face)

    def buttons(self, table: TableView, view: View, t: Translator) -> list[Json]:
        return [button(t("Joker"), acting(table, JOKER))] if JOKER in table.actions else []

    def guide(self, t: Translator) -> list[str]:
        return [
            t("All the children who reach the goal with the dwarf win."),
            t("Tap the die, and then any child, even someone else's. A sleeping one is neutral."),
            t("Remember who is under which ghost: the board tells only for one turn."),
        ]


def _choice(table: TableView, view: View, action: Action, t: Translator) -> Json:
    piece = action.partition(" ")[2]
    choice: Json = {"piece": piece, "request": acting(table, action)}
    if view.task is TurnTask.LIFT:
        return choice | {"label": t("Ghost {ghost}", ghost=piece)}
    name = t(NAMES[Child(piece)])
    if view.task is TurnTask.CATCH:
        return choice | {"label": name}
    way, space = buttons.destination(view, Child(piece))
    return choice | {"label": name, "leads": t(buttons.LANDINGS[way][0], space=space)}
