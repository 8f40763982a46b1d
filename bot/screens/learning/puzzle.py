"""What is said of a puzzle: in private, when it is shared, and as a server's daily one."""

from bot.art.overlay import PLAIN
from bot.locales import Translator
from bot.screens import board, names, results
from bot.screens.button_id import in_reply
from bot.screens.learning.task import Task
from bot.screens.screen import Button, Screen, Style, lines, small
from engine.club.puzzles import Assignment, Score
from engine.learning import GAME
from engine.results import RatingChange

TODAY = "today"
"""The argument that asks for a daily puzzle: that of the day in the step, or else today's."""


def title(which: Assignment, t: Translator) -> str:
    if which.day:
        return t("The puzzle of {day}", day=which.day.isoformat())
    return t("Puzzle {number}", number=which.puzzle.number + 1)


def next_button(t: Translator) -> Button:
    return Button(t("Next puzzle"), in_reply(0, "puzzle"), style=Style.GREEN)


def progress(score: Score, t: Translator) -> str:
    rating = str(score.rating)
    if score.change:
        rating = results.rating(RatingChange(score.rating - score.change, score.rating))
    parts = [t("Puzzle rating {rating}", rating=rating), streak(score.streak, t)]
    return small(" · ".join(filter(None, parts)))


def shared(which: Assignment, score: Score, name: str, t: Translator) -> Screen:
    """Tells the channel how a puzzle went, and nothing of the position or the moves."""
    player = names.escaped(name)
    if score.tried.shown:
        how = t("⬜ {player} looked at the solution, and then played it through.", player=player)
    elif score.tried.slipped:
        how = t("🟨 {player} solved it, but not at the first try.", player=player)
    else:
        how = t("🟩 {player} solved it at the first try.", player=player)
    text = lines(f"👻 **{title(which, t)}**", how, streak(score.streak, t))
    custom_id = in_reply(0, "puzzle", TODAY, which.key[1]) if which.day else Task(which).button()
    return Screen(text, [[Button(t("Try it"), custom_id, style=Style.BLUE)]])


def daily(which: Assignment, t: Translator) -> Screen:
    """Its button opens the puzzle of the day on which it is tapped, in the player's own zone."""
    task = t(
        "You are Blue. Win in {count} moves, whatever the hidden ghosts are.",
        count=which.puzzle.moves,
    )
    elsewhere = t("If your time zone has another date, you get the puzzle of that day.")
    text = lines(f"## 👻 {title(which, t)}", task, small(elsewhere))
    view = which.puzzle.exercise.view_after(())
    screen = board.illustrated(text, GAME, view, PLAIN, board.Medium.PICTURE, t)
    return screen.with_rows([[_todays(t)]])


def not_yet(t: Translator) -> Screen:
    """Refuses a puzzle that was shared from a time zone further east."""
    return Screen(t("That puzzle’s day has not begun in your time zone."), [[_todays(t)]])


def _todays(t: Translator) -> Button:
    return Button(t("Solve today’s puzzle"), in_reply(0, "puzzle", TODAY), style=Style.BLUE)


def streak(days: int, t: Translator) -> str | None:
    return t.plural("🔥 {count} day in a row", "🔥 {count} days in a row", days) if days else None
