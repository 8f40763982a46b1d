"""Lessons, puzzles, reviews and hints."""

from bot.interactions import permissions
from bot.interactions.request import Request
from bot.screens.button_id import ButtonId, Verb, read_id
from bot.screens.learning import exercise as screens
from bot.screens.learning import puzzle, review
from bot.screens.learning.task import HINT, SOLUTION, Point, Task
from bot.screens.refusals import Obstacle
from bot.screens.screen import Screen
from engine.club.puzzles import Assignment, Score, Tried
from engine.games.geister.board import Move
from engine.learning import GAME
from engine.learning.attempt import Attempt, Verdict
from engine.learning.exercise import Exercise
from engine.learning.lessons import LESSONS, Lesson
from engine.refusal import Reason, Refusal
from engine.tables import TableView
from engine.venue import Dm

_SQUARE_LENGTH = len("b2")
_GAMES_SEARCHED = 25


async def learn(request: Request, _button: ButtonId | None = None) -> None:
    await _begin(request, Task(Lesson.MOVE))


async def next_puzzle(request: Request, button: ButtonId | None = None) -> None:
    puzzles = request.club.puzzles
    is_daily = button is not None and button.argument == puzzle.TODAY
    await _begin(
        request, Task(puzzles.daily() if is_daily else await puzzles.next_for(request.caller))
    )


async def attempt(request: Request, button: ButtonId) -> None:
    task, asked = _read(request, button)
    exercise, coaching = await _exercise(request, task), request.club.coaching
    own_moves = task.line[::2]
    t, medium = await request.translator(), await request.medium()
    if len(asked) <= _SQUARE_LENGTH:  # Nothing, or a ghost to pick.
        await request.say(screens.asking(task, exercise, asked, medium, t))
    elif asked == HINT:
        origin = (await coaching.nudge(request.caller, exercise, own_moves)).origin
        score = await _note(request, task, Tried(slipped=True))
        changed = score if score and score.change else None
        await request.say(
            screens.asking(task, exercise, origin, medium, t, hinted=True, score=changed)
        )
    elif asked == SOLUTION:
        solved = await coaching.solve(request.caller, exercise, own_moves)
        await _end(request, task, exercise, solved, Tried(shown=True))
    else:
        tried = await coaching.play(request.caller, exercise, [*own_moves, Move.of(asked)])
        if tried.verdict is Verdict.OPEN:
            await request.say(
                screens.asking(task._replace(line=tried.line), exercise, None, medium, t)
            )
        else:
            events = {Verdict.SOLVED: Tried(solved=True), Verdict.FAILED: Tried(slipped=True)}
            await _end(request, task, exercise, tried, events.get(tried.verdict))


async def share(request: Request, button: ButtonId) -> None:
    """In a DM there is nobody to tell, so the player gets the text to pass on."""
    which = _read(request, button)[0].source
    if not isinstance(which, Assignment):
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    if not (score := await request.club.puzzles.score(request.caller, which)).tried.solved:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    name, t = request.interaction.user.display_name, await request.translator()
    if isinstance(request.caller.venue, Dm):
        text = puzzle.shared(which, score, name, t).text
    else:
        await permissions.check_may_post(request)
        await request.publish(puzzle.shared(which, score, name, await request.public_translator()))
        text = t("It is posted in the channel.")
    await request.say(Screen(text, [[puzzle.next_button(t)]]))


async def review_here(request: Request, typed: str | None) -> None:
    """With no game named, the one that the caller is playing here, or else their last."""
    if typed is None:
        here = await request.tables.view_here(request.caller)
        past = await request.club.records.past_tables(request.caller, _GAMES_SEARCHED)
        table_id = next((one.id for one in (here, *past) if one and is_reviewable(one)), None)
    else:
        table_id = read_id(typed.strip())
    if table_id is None:
        raise Refusal(Reason.NOT_YOUR_GEISTER)
    await review_table(request, ButtonId(table_id, Verb.REVIEW))


def is_reviewable(table: TableView) -> bool:
    return table.me is not None and table.started and table.game == GAME


async def review_table(request: Request, button: ButtonId) -> None:
    found = await request.club.coaching.review(request.caller, button.table_id)
    t, medium = await request.translator(), await request.medium()
    await request.say(review.turning_point(button.table_id, found, button.step, medium, t))


async def hint(request: Request, button: ButtonId) -> None:
    found = await request.club.coaching.hint(request.caller, button.table_id, button.step)
    await request.say(review.hint(found, await request.translator()))


def _read(request: Request, button: ButtonId) -> tuple[Task, str]:
    if (read := Task.read(button)) is None:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    (task, asked), daily = read, request.club.puzzles.daily()
    if not isinstance(which := task.source, Assignment):
        return task, asked
    if which.puzzle == daily.puzzle:
        return task._replace(source=daily), asked  # However it was reached, it counts as today's.
    if which.day and which.day > request.club.puzzles.today():
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    return task, asked


async def _exercise(request: Request, task: Task) -> Exercise:
    match task.source:
        case Lesson() as lesson:
            return LESSONS[lesson]
        case Assignment(one):
            return one.exercise
        case Point() as point:
            return await request.club.coaching.retry(request.caller, *point)


async def _begin(request: Request, task: Task) -> None:
    exercise, t = await _exercise(request, task), await request.translator()
    await request.say(screens.asking(task, exercise, None, await request.medium(), t))


async def _end(
    request: Request, task: Task, exercise: Exercise, ended: Attempt, event: Tried | None
) -> None:
    score = await _note(request, task, event) if event else None
    t, medium = await request.translator(), await request.medium()
    shown = bool(event and event.shown)
    await request.say(screens.ended(task, exercise, ended, score, medium, t, shown=shown))


async def _note(request: Request, task: Task, event: Tried) -> Score | None:
    if not isinstance(task.source, Assignment):
        return None
    return await request.club.puzzles.note(request.caller, task.source, event)
