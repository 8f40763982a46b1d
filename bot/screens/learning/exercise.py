"""An exercise on the ordinary board: while it is open, and when an attempt has ended."""

from collections.abc import Sequence

from bot.art.overlay import Overlay
from bot.locales import Translator, phrase
from bot.screens import board
from bot.screens.board import Medium
from bot.screens.button_id import in_reply
from bot.screens.geister import buttons, story
from bot.screens.learning import puzzle, review
from bot.screens.learning.lessons import SCRIPTS
from bot.screens.learning.moves import named, odds
from bot.screens.learning.task import HINT, SOLUTION, Point, Task
from bot.screens.screen import Button, Rows, Screen, Style, lines, relative_time, small
from engine.club.puzzles import Assignment, Score
from engine.games.geister.board import OUT, Move
from engine.games.geister.moving import legal_moves
from engine.games.geister.state import Ending
from engine.learning import GAME
from engine.learning.attempt import Attempt, Verdict
from engine.learning.exercise import Exercise, Goal
from engine.learning.lessons import Lesson

_LESSONS = list(Lesson)
_LOSSES = {
    Ending.ESCAPE: phrase("That enemy ghost can be good: then it escapes, and you lose."),
    Ending.GOOD_CAPTURED: phrase("Your last good ghost is captured, and you lose."),
    Ending.BAD_CAPTURED: phrase("That can be the fourth bad ghost, and then you lose."),
}


def asking(
    task: Task,
    exercise: Exercise,
    picked: str | None,
    medium: Medium,
    t: Translator,
    *,
    hinted: bool = False,
    score: Score | None = None,
) -> Screen:
    """Asks for the next move. `score` is given when a hint has just changed it."""
    view = exercise.view_after(task.line)
    assert view.seat is not None
    actions = tuple(map(str, legal_moves(view, view.seat)))
    ids = buttons.MoveIds(actions, pick=task.button, act=task.button)
    origin = buttons.picked_square(actions, picked)
    letters = sorted(exercise.view_after(()).letters_of(view.seat))
    *ghosts, directions, last = buttons.for_moving(ids, view, letters, picked, t)
    hint = Button(t("Hint"), task.button(HINT))
    if isinstance(task.source, Lesson):  # Its text needs the room of a row.
        rows = [[*ghosts[0], hint], directions]
    else:
        rows = [*ghosts, directions, [*last, hint, Button(t("Solution"), task.button(SOLUTION))]]
    heading = puzzle.progress(score, t) if score else small(_heading(task, exercise, t))
    has_room = len(ghosts) == 1
    prompt = _prompt(view.letters[origin] if origin else None, hinted, t)
    if task.line:
        news = story.news(view, [t("The enemy")] * 2, t)
        text = lines(heading if has_room or score else None, news, prompt)
    elif isinstance(task.source, Lesson):
        text = lines(heading, t(SCRIPTS[task.source].task), prompt)
    else:
        certain = has_room and exercise.goal is not Goal.GUESS
        rule = t("Whatever the hidden ghosts are.") if certain else None
        text = lines(heading, *([prompt] if origin else [_goal(exercise, t), rule]))
    overlay = Overlay(picked=origin, targets=() if hinted else buttons.targets(actions, origin))
    return board.illustrated(text, GAME, view, overlay, medium, t).with_rows(rows)


def ended(
    task: Task,
    exercise: Exercise,
    attempt: Attempt,
    score: Score | None,
    medium: Medium,
    t: Translator,
    *,
    shown: bool = False,
) -> Screen:
    """Shows how an attempt has ended.

    `task` is the attempt before its last move. With `shown`, that move was the solution's.
    """
    solved, news = attempt.verdict is Verdict.SOLVED, attempt.line[len(task.line) :]
    outcome = attempt.position.outcome
    if shown:
        verdict = t("**The solution:** {moves}", moves=_moves(news, t)) if news else None
    else:
        verdict = t("✅ **Solved!**") if solved else _failure(attempt, exercise, news, t)
    view, guessed = exercise.view_after(attempt.line), None
    if attempt.guess:
        guessed = odds(named(attempt.guess[0], view, t), attempt.guess[1], exercise.moves, t)
    moral = t(SCRIPTS[task.source].moral) if solved and isinstance(task.source, Lesson) else None
    text = lines(
        small(_heading(task._replace(line=()), exercise, t)),
        verdict,
        guessed,
        moral,
        puzzle.progress(score, t) if score else None,
    )
    trail = () if solved and not shown else _trail(news if shown else news[1:])
    overlay = Overlay(winners=outcome.winners if outcome else (), path=trail)
    screen = board.illustrated(text, GAME, view, overlay, medium, t)
    return screen.with_rows(_onwards(task, solved and not shown, shown, t))


def _heading(task: Task, exercise: Exercise, t: Translator) -> str:
    match task.source:
        case Lesson() as lesson:
            place = {"number": _LESSONS.index(lesson) + 1, "count": len(_LESSONS)}
            return t("Lesson {number} of {count}: {title}", title=t(SCRIPTS[lesson].title), **place)
        case Assignment() as which:
            heading = puzzle.title(which, t)
            if which.ends_at and not task.line:
                heading = t("Today’s puzzle ends {when}", when=relative_time(which.ends_at))
        case Point() as point:
            heading = t("Your game again, from move {number}", number=point.moves_played + 1)
    left = exercise.moves - len(task.line) // 2
    counted = t.plural("{count} move left", "{count} moves left", left)
    return f"{heading} · {counted}" if task.line else heading


def _prompt(letter: str | None, hinted: bool, t: Translator) -> str:
    if letter is None:
        return t("**Your turn.** Tap a ghost.")
    if hinted:
        return t("**Hint:** move {letter}.", letter=letter)
    return t("**Your turn.** Where does {letter} go?", letter=letter)


def _goal(exercise: Exercise, t: Translator) -> str:
    moves = exercise.moves
    if exercise.goal is Goal.WIN:
        return t.plural("**Win in {count} move.**", "**Force a win in {count} moves.**", moves)
    if exercise.goal is Goal.GUESS:
        return t("**Find the best odds.**")
    return t("**Hold out for {count} moves.**", count=moves)


def _failure(attempt: Attempt, exercise: Exercise, news: Sequence[Move], t: Translator) -> str:
    if attempt.verdict is Verdict.SLOWER:
        return t("That wins too, but there is a faster way.")
    if attempt.guess:
        return t("❌ Another move has better odds.")
    outcome, seat = attempt.position.outcome, attempt.position.seat
    lost = outcome and not outcome.drawn and seat not in outcome.winners
    if outcome and lost:
        end = t(_LOSSES[Ending(outcome.ending)])
    elif exercise.goal is Goal.WIN:
        end = t("That does not force a win in time.")
    else:
        end = t("That misses the goal.")
    return f"❌ {_moves(news, t)}\n**{end}**"


def _moves(line: Sequence[Move], t: Translator) -> str:
    """Lists the moves, with the player's own in bold."""
    told = (story.arrow(move, t) for move in line)
    return t(", ").join(one if index % 2 else f"**{one}**" for index, one in enumerate(told))


def _trail(line: Sequence[Move]) -> tuple[str, ...]:
    """The way of the ghost that moved last."""
    trail: tuple[str, ...] = ()
    for origin, target in line[::-2]:
        if target != OUT and (not trail or trail[0] == target):
            trail = (origin, *(trail or [target]))
    return trail


def _onwards(task: Task, solved: bool, shown: bool, t: Translator) -> Rows:
    source, afresh = task.source, task._replace(line=())
    again = Button(t("Try again"), (afresh if shown else task).button(), style=Style.BLUE)
    if not (solved or shown):
        return [[again, Button(t("Solution"), task.button(SOLUTION))]]
    if isinstance(source, Point):
        return [[review.back_to(source, t)]]
    if isinstance(source, Assignment):
        onward = puzzle.next_button(t)
        return [[onward, again if shown else Button(t("Share"), afresh.button(verb="share"))]]
    later = _LESSONS[_LESSONS.index(source) + 1 :]
    if later:
        onward = Button(t("Next lesson"), Task(later[0]).button(), style=Style.GREEN)
    else:
        onward = Button(t("Play the computer"), in_reply(0, "play"), "🤖", Style.GREEN)
    return [[onward], [again]] if shown else [[onward]]
