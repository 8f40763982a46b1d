"""Geister's words, buttons and pictures."""

from collections.abc import Mapping, Sequence

from bot.art.geister.board import draw
from bot.art.geister.rules import rules_picture
from bot.art.overlay import Overlay
from bot.locales import Translator, phrase
from bot.screens.geister import buttons, tracing
from bot.screens.geister.options import OPTIONS
from bot.screens.geister.position import COLOURS, SIDE_MARKS, as_text, in_words
from bot.screens.geister.story import latest, news, whole
from bot.screens.presenter import EndingText, Presenter
from bot.screens.screen import Rows
from engine.games.game import Seat
from engine.games.geister.board import OUT, Move
from engine.games.geister.letters import LETTERS, captures
from engine.games.geister.state import GHOSTS_OF_A_KIND, Ending, Kind
from engine.games.geister.view import View
from engine.tables.view import TableView

_LAST_MOVES = 10
_ENDINGS: Mapping[str, EndingText | str] = {
    Ending.ESCAPE: EndingText(
        phrase("Your good ghost has escaped."),
        phrase("{winner}’s good ghost has escaped."),
        phrase("A good ghost has escaped."),
    ),
    Ending.GOOD_CAPTURED: EndingText(
        phrase("You captured all four good ghosts."),
        phrase("{winner} captured all four of your good ghosts."),
        phrase("{winner} captured all four good ghosts."),
    ),
    Ending.BAD_CAPTURED: EndingText(
        phrase("{loser} captured all four of your bad ghosts, and that loses."),
        phrase("You captured all four bad ghosts, and that loses."),
        phrase("{loser} captured all four bad ghosts, and that loses."),
    ),
    Ending.MOVE_LIMIT: phrase("The move limit has been reached."),
    Ending.WITHDRAWAL: EndingText(
        phrase("{loser} resigned."), phrase("You resigned."), phrase("{loser} resigned.")
    ),
}


class GeisterPresenter(Presenter[View]):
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
    options = OPTIONS
    endings = _ENDINGS

    draw = staticmethod(draw)
    draw_rules = staticmethod(rules_picture)
    news = staticmethod(news)
    position = staticmethod(in_words)
    text_board = staticmethod(as_text)
    trace = staticmethod(tracing.trace)
    record = staticmethod(whole)

    def overlay(self, table: TableView, view: View, picked: str | None) -> Overlay:
        origin = None if view.arranging else buttons.picked_square(table.actions, picked)
        targets = buttons.targets(table.actions, picked) if origin else ()
        return Overlay(picked=origin, targets=targets, marks=tuple(sorted(table.marks.items())))

    def symbol(self, view: View, seat: Seat) -> str:
        return SIDE_MARKS[seat]

    def colour(self, view: View, seat: Seat, t: Translator) -> str:
        return t(COLOURS[seat])

    def legend(self, view: View, t: Translator) -> list[str]:
        return [t("A halo is good and horns are bad. Each side's lost ghosts lie behind it.")]

    def warning(self, view: View, t: Translator) -> str | None:
        left = view.limit - view.moves_played
        if left > _LAST_MOVES:
            return None
        return t.plural(
            "⚠️ A draw after {count} more move.", "⚠️ A draw after {count} more moves.", left
        )

    def final_news(self, view: View, names: Sequence[str], t: Translator) -> str | None:
        """Tells the news only if the viewer has just captured, which the result does not say."""
        captured = view.previous_capture and view.seat == view.moves_played % 2
        return news(view, names, t) if captured else None

    def story(self, view: View, names: Sequence[str], t: Translator) -> list[str]:
        return list(filter(None, [latest(view, names, t)]))

    def task(
        self, table: TableView, view: View, names: Sequence[str], picked: str | None, t: Translator
    ) -> str:
        if view.seat is not None and view.seat in view.on_turn:
            return _arrange(view, view.seat, t) if view.arranging else _move(table, view, picked, t)
        who = t(" and ").join(names[seat] for seat in view.on_turn)
        if view.arranging:
            return t.plural(
                "**Waiting for {who}** to set up.",
                "**Waiting for {who}** to set up.",
                len(view.on_turn),
                who=who,
            )
        return t("**Waiting for {who}.**", who=who)

    def controls(self, table: TableView, view: View, picked: str | None, t: Translator) -> Rows:
        if table.seat is None:
            return [[]]
        if view.arranging:
            return buttons.for_arranging(table, view, table.seat, t)
        return buttons.for_moving(buttons.move_ids(table), view, LETTERS[table.seat], picked, t)

    def captures(self, table: TableView) -> list[int]:
        return list(captures(table.history))


def _arrange(view: View, seat: Seat, t: Translator) -> str:
    good = list(view.kinds_of(seat).values()).count(Kind.GOOD)
    if good != GHOSTS_OF_A_KIND:
        return t("**You need 4 good ghosts, not {count}.** Tap one to switch it.", count=good)
    return t("**Set up:** tap a ghost to make it good or bad, then tap Ready.")


def _move(table: TableView, view: View, picked: str | None, t: Translator) -> str:
    if (origin := buttons.picked_square(table.actions, picked)) is None:
        return t("**Your turn.** Tap a ghost.")
    letter = view.letters[origin]
    if picked not in table.actions:
        return t("**Your turn.** Where does {letter} go?", letter=letter)
    if (target := Move.of(picked).target) == OUT:
        return t("**Step off with {letter}?** Tap Confirm.", letter=letter)
    if target in view.letters:
        enemy = view.letters[target]
        return t("**Capture {enemy} with {letter}?** Tap Confirm.", enemy=enemy, letter=letter)
    return t("**Move {letter} to {target}?** Tap Confirm.", letter=letter, target=target)
