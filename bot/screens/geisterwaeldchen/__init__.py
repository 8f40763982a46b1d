"""Geisterwäldchen's words, buttons and pictures."""

from collections.abc import Sequence

from bot.art import geisterwaeldchen as art
from bot.locales import Translator, phrase
from bot.screens.geisterwaeldchen import buttons, children, position, story
from bot.screens.presenter import Presenter
from bot.screens.screen import Rows
from engine.games.game import Outcome, Seat
from engine.games.geisterwaeldchen.state import CHILDREN, Ending, Options, Task
from engine.games.geisterwaeldchen.track import Way
from engine.games.geisterwaeldchen.view import View
from engine.tables.view import TableView

_TASKS = {
    Task.ROLL: phrase("**{who} to roll.**"),
    Task.MOVE: phrase("**{who}: which child walks {pips}?**"),
    Task.LIFT: phrase("**{who} to lift a ghost.** Do you remember who is under it?"),
    Task.CATCH: phrase("**{who}: whom does ghost {ghost} catch?**"),
}
_ENDINGS = {
    Ending.GOAL: phrase("Out of the wood at last!"),
    Ending.GHOSTS: phrase("Only neutral children have reached the goal."),
    Ending.LAST_PLAYER: phrase("Everyone else has left the game."),
}


class GeisterwaeldchenPresenter(Presenter[Options, View]):
    title = phrase("Geisterwäldchen")
    pitch = phrase("A race of dice and memory for two to six, small children included.")
    rules = phrase(
        "Get your child out of the wood together with the dwarf. On your turn, roll.\n"
        "- **Pips:** move any free child, even someone else's. A child who reaches the dwarf "
        "clings to him, and from then on they walk together.\n"
        "- **Ghost:** put a ghost over a child, who cannot move while caught. When both ghosts "
        "are out, lift one and catch a different child with it. Remember who is under which: "
        "the board tells only for one turn.\n"
        "- **Tree trunk:** when the dwarf crosses it, every child with him falls into the river "
        "and starts again at the tower.\n"
        "- **Sun:** the dwarf stops there, and both ghosts let go.\n"
        "- **Joker:** once a game, after the sun, lift a ghost instead of rolling.\n"
        "\n"
        "**All the children who reach the goal with the dwarf win.** If he brings only one "
        "neutral child, the next child to arrive decides. Two neutral children and no player's "
        "are a win for the ghosts."
    )

    def draw(self, view: View) -> bytes:
        return art.draw(view)

    def draw_rules(self) -> bytes:
        return art.rules_picture()

    def mark(self, seat: Seat, t: Translator) -> str:
        return children.marked(CHILDREN[seat], t)

    def neutral(self, view: View) -> list[str]:
        return [children.SYMBOLS[child] for child, seat in view.owners.items() if seat is None]

    def options(self, options: Options, t: Translator) -> list[str]:
        return [t("With jokers") if options.jokers else t("Without jokers")]

    def task(self, table: TableView, view: View, names: Sequence[str], t: Translator) -> str:
        assert view.on_turn is not None
        who = f"{children.SYMBOLS[CHILDREN[view.on_turn]]} {names[view.on_turn]}"
        task = t(_TASKS[view.task], who=who, pips=view.face, ghost=view.in_hand)
        movable = view.free if view.task is Task.MOVE else ()
        if any(buttons.destination(view, child).way is Way.WITH_DWARF for child in movable):
            return " ".join([task, t("🧙 takes the dwarf along.")])
        return task

    def story(self, view: View, t: Translator) -> list[str]:
        told = story.told(view.news, t)
        if view.arrived and view.on_turn is not None:
            waiting = children.marked(view.arrived[0], t)
            told.append(
                t("{child} waits at the goal. The next child there decides.", child=waiting)
            )
        return told

    def position(self, view: View, t: Translator) -> str:
        return position.in_words(view, t)

    def controls(self, table: TableView, view: View, picked: str | None, t: Translator) -> Rows:
        return buttons.for_turn(table, view, t)

    def verdict(self, outcome: Outcome, t: Translator) -> tuple[str | None, str]:
        result = t("The ghosts win") if outcome.ending == Ending.GHOSTS else None
        return result, t(_ENDINGS[Ending(outcome.ending)])

    def record(self, views: Sequence[View], t: Translator) -> list[str]:
        events = list(dict.fromkeys(event for view in views for event in view.news))
        turns = (f"{number}. {turn}" for number, turn in enumerate(story.told(events, t), 1))
        return [*turns, "", t("At the end:"), position.in_words(views[-1], t)]
