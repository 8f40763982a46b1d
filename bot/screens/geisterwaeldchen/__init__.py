"""Geisterwäldchen's words, buttons and pictures."""

from collections.abc import Sequence

from bot.art.geisterwaeldchen.board import draw
from bot.art.geisterwaeldchen.rules import rules_picture
from bot.locales import Translator, phrase
from bot.screens.geisterwaeldchen import buttons, children, story
from bot.screens.geisterwaeldchen.position import in_words
from bot.screens.option import Option, Parameter
from bot.screens.presenter import Presenter
from bot.screens.screen import Rows
from engine.games.game import Seat
from engine.games.geisterwaeldchen.state import Ending, TurnTask
from engine.games.geisterwaeldchen.view import View
from engine.tables.view import TableView

_TASKS = {
    TurnTask.ROLL: phrase("**{who}: roll the die.**"),
    TurnTask.MOVE: phrase("**{who}: who walks {pips}?**"),
    TurnTask.LIFT: phrase("**{who}: lift a ghost.**"),
    TurnTask.CATCH: phrase("**{who}: catch a child.**"),
}
_JOKERS = Option(
    "jokers",
    phrase("Jokers"),
    phrase(
        "Once a game, after the sun, a player may lift a ghost instead of rolling. "
        "Small children do better without."
    ),
    (True, False),
    lambda on, t: t("With jokers") if on else t("Without jokers"),
    phrase("Geisterwäldchen: play with or without jokers"),
    Parameter("enabled", phrase("Small children do better without"), bool),
)
_ENDINGS: dict[str, str] = {
    Ending.GOAL: phrase("Out of the wood at last!"),
    Ending.GHOSTS: phrase("Only neutral children have reached the goal."),
    Ending.LAST_PLAYER: phrase("Everyone else has left the game."),
}


class GeisterwaeldchenPresenter(Presenter[View]):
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
    options = (_JOKERS,)
    endings = _ENDINGS
    colours = children.COLOURS
    without_winner = phrase("The ghosts win")

    draw = staticmethod(draw)
    draw_rules = staticmethod(rules_picture)
    position = staticmethod(in_words)

    def symbol(self, view: View, seat: Seat) -> str:
        return children.SYMBOLS[view.child_of(seat)]

    def colour(self, view: View, seat: Seat, t: Translator) -> str:
        return t(children.NAMES[view.child_of(seat)])

    def legend(self, view: View, t: Translator) -> list[str]:
        neutral = [children.marked(one, t) for one, seat in view.owners.items() if seat is None]
        told = [t("🧙 on a button: that child takes the dwarf along.")]
        if neutral:
            who = t(", ").join(neutral)
            told.insert(0, t("Neutral ({mark}): {pieces}", mark=children.NEUTRAL, pieces=who))
        return told

    def warning(self, view: View, t: Translator) -> str | None:
        if not view.arrived:
            return None
        waiting = children.marked(view.arrived[0], t)
        return t("{child} waits at the goal. The next child there decides.", child=waiting)

    def news(self, view: View, names: Sequence[str], t: Translator) -> str:
        return story.in_short(view, names, t)

    def story(self, view: View, names: Sequence[str], t: Translator) -> list[str]:
        return story.told(view.news, view, t)

    def task(
        self, table: TableView, view: View, names: Sequence[str], picked: str | None, t: Translator
    ) -> str:
        assert view.on_turn is not None
        who = f"{self.symbol(view, view.on_turn)} {names[view.on_turn]}"
        return t(_TASKS[view.task], who=who, pips=view.face)

    def controls(self, table: TableView, view: View, picked: str | None, t: Translator) -> Rows:
        return buttons.for_turn(table, view, t)

    def record(self, table: TableView, views: Sequence[View], t: Translator) -> list[str]:
        events = list(dict.fromkeys(event for view in views for event in view.news))
        turns = (
            f"{number}. {turn}" for number, turn in enumerate(story.told(events, views[-1], t), 1)
        )
        return [*turns, "", t("At the end:"), in_words(views[-1], t)]
