"""Geister's words, buttons and pictures."""

from collections.abc import Sequence

from bot.art import geister as art
from bot.locales import Translator, phrase
from bot.screens.geister import buttons, position, story
from bot.screens.presenter import Presenter
from bot.screens.screen import Rows
from engine.games.game import Outcome, Seat
from engine.games.geister.state import Ending, ExitRule, Options
from engine.games.geister.view import View
from engine.tables.view import TableView

_EXIT_RULES = {
    ExitRule.ARROW: phrase("Arrow exits (enter to win)"),
    ExitRule.CLASSIC: phrase("Classic exits (step off to win)"),
}
_ENDINGS = {
    Ending.ESCAPE: phrase("A good ghost has escaped."),
    Ending.GOOD_CAPTURED: phrase("The winner has captured all four good ghosts."),
    Ending.BAD_CAPTURED: phrase("The loser has captured all four bad ghosts."),
    Ending.MOVE_LIMIT: phrase("The move limit has been reached."),
    Ending.WITHDRAWAL: phrase("Won by resignation."),
}


class GeisterPresenter(Presenter[Options, View]):
    title = phrase("Geister")
    pitch = phrase("A duel of bluffs for two: only you know which of your ghosts are good.")
    rules = phrase(
        "You have four good 😇 and four bad 😈 ghosts, and only you can see which is which. "
        "Arrange them in secret, then take turns to move one ghost one square up, down, left "
        "or right. Move onto an enemy ghost to capture it, and everyone sees what it was.\n"
        "\n"
        "**You win** when\n"
        "- one of your good ghosts reaches a far corner, marked with an arrow, or\n"
        "- you have captured all four good ghosts of your opponent, or\n"
        "- your opponent has captured all four of your bad ghosts.\n"
        "\n"
        "With `/option exit classic` the good ghost needs one more move to step off the corner. "
        "The game is drawn after 300 moves, or what `/option limit` says. The surviving ghosts "
        "stay secret for ever, unless both players choose `/option disclose` before the start."
    )

    def draw(self, view: View) -> bytes:
        return art.draw(view)

    def draw_rules(self) -> bytes:
        return art.rules_picture()

    def mark(self, seat: Seat, t: Translator) -> str:
        return position.side(seat, t)

    def options(self, options: Options, t: Translator) -> list[str]:
        limit = t.plural("Draw after {count} move", "Draw after {count} moves", options.limit)
        return [t(_EXIT_RULES[options.exit]), limit]

    def task(self, table: TableView, view: View, names: Sequence[str], t: Translator) -> str:
        mine = view.seat in view.on_turn
        who = t(" and ").join(names[seat] for seat in view.on_turn)
        if view.arranging and mine:
            return t(
                "**Your turn to arrange your ghosts.** Tap a ghost to switch it between "
                "good 😇 and bad 😈, then tap Ready."
            )
        if view.arranging:
            return t("**Set-up:** waiting for {who} to arrange their ghosts.", who=who)
        if mine:
            return t(
                "**Your turn**, move {number}. Tap a ghost, then a direction.",
                number=table.turn.number,
            )
        return t("**Waiting for {who}**, move {number}.", who=who, number=table.turn.number)

    def story(self, view: View, t: Translator) -> list[str]:
        return story.latest(view, t)

    def position(self, view: View, t: Translator) -> str:
        return position.in_words(view, t)

    def text_board(self, view: View, t: Translator) -> str:
        return position.as_text(view, t)

    def controls(self, table: TableView, view: View, picked: str | None, t: Translator) -> Rows:
        if table.seat is None:
            return []
        if view.arranging:
            return buttons.for_arranging(table, view, table.seat, t)
        return buttons.for_moving(table, view, table.seat, picked, t)

    def verdict(self, outcome: Outcome, t: Translator) -> tuple[str | None, str]:
        return None, t(_ENDINGS[Ending(outcome.ending)])

    def record(self, views: Sequence[View], t: Translator) -> list[str]:
        return story.whole(views, t)
