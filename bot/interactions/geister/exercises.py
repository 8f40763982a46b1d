"""Lessons, puzzles, and trying a review's turning point again."""

from dataclasses import dataclass
from datetime import date
from functools import partial

from bot.interactions import permissions
from bot.interactions.declarations import Command, Verb
from bot.interactions.request import Request
from bot.locales import phrase
from bot.screens.button_id import ButtonId
from bot.screens.learning import exercise as screens
from bot.screens.learning import puzzle
from bot.screens.learning.task import HINT, SOLUTION, Point, Task
from bot.screens.refusals import Obstacle
from bot.screens.screen import Screen
from engine.club.coaching import Coaching
from engine.club.puzzles import Assignment, Puzzles, Score
from engine.club.servers import Servers
from engine.games.geister.board import Move
from engine.learning import puzzles
from engine.learning.attempt import Attempt, Verdict, hint, play, solution
from engine.learning.exercise import Exercise
from engine.learning.lessons import LESSONS, Lesson
from engine.refusal import Refusal
from engine.store.solving import Tried
from engine.venue import Dm

_SQUARE_LENGTH = len("b2")


@dataclass
class ExerciseHandlers:
    _puzzles: Puzzles
    _coaching: Coaching
    _servers: Servers

    @Command("learn", phrase("Learn Geister in six short lessons"), cost=0)
    async def learn_here(self, request: Request) -> None:
        await self._begin(request, Task(Lesson.MOVE))

    @Verb("learn", cost=0, only_shows=True)
    async def learn(self, request: Request, _button: ButtonId) -> None:
        await self.learn_here(request)

    @Command("puzzle", phrase("Today's puzzle of Geister, and then more at your level"), cost=0)
    async def puzzle_here(self, request: Request) -> None:
        await self._begin(request, Task(await self._puzzles.next_for(request.caller)))

    @Verb("puzzle", cost=0)
    async def next_puzzle(self, request: Request, button: ButtonId) -> None:
        if button.argument != puzzle.TODAY:
            await self.puzzle_here(request)
            return
        todays = await self._puzzles.daily(request.caller)
        assert todays.day
        day = date.fromordinal(button.step) if button.step else todays.day
        if day > todays.day:
            await request.say(puzzle.not_yet(request.t))
        else:
            which = todays if day == todays.day else Assignment(puzzles.daily(day), day)
            await self._begin(request, Task(which))

    @Verb("try", cost=0, is_move=True)
    async def attempt(self, request: Request, button: ButtonId) -> None:
        task, asked = await self._read(request, button)
        exercise, search = await self._exercise(request, task), self._coaching.search
        own_moves = task.line[::2]
        t, medium = request.t, request.medium
        if len(asked) <= _SQUARE_LENGTH:  # The button names no move, but at most a ghost to pick.
            await request.say(screens.asking(task, exercise, asked, medium, t))
        elif asked == HINT:
            origin = (await search(request.caller, partial(hint, exercise, own_moves))).origin
            score = await self._note(request, task, Tried(slipped=True))
            changed = score if score and score.change else None
            await request.say(
                screens.asking(task, exercise, origin, medium, t, hinted=True, score=changed)
            )
        elif asked == SOLUTION:
            solved = await search(request.caller, partial(solution, exercise, own_moves))
            await self._end(request, task, exercise, solved, Tried(shown=True))
        else:
            tried = await search(
                request.caller, partial(play, exercise, [*own_moves, Move.of(asked)])
            )
            if tried.verdict is Verdict.OPEN:
                await request.say(
                    screens.asking(task._replace(line=tried.line), exercise, None, medium, t)
                )
            else:
                events = {Verdict.SOLVED: Tried(solved=True), Verdict.FAILED: Tried(slipped=True)}
                await self._end(request, task, exercise, tried, events.get(tried.verdict))

    @Verb("share", cost=20)
    async def share(self, request: Request, button: ButtonId) -> None:
        """Posts a solved puzzle's score. In a DM, the player gets the text to pass on instead."""
        which = (await self._read(request, button))[0].source
        if not isinstance(which, Assignment):
            raise Refusal(Obstacle.UNKNOWN_BUTTON)
        if not (score := await self._puzzles.score(request.caller, which)).tried.solved:
            raise Refusal(Obstacle.UNKNOWN_BUTTON)
        name, t = request.interaction.user.display_name, request.t
        if isinstance(request.caller.venue, Dm):
            text = puzzle.shared(which, score, name, t).text
        else:
            await permissions.check_may_post(request)
            shared = request.public_translator(await self._servers.get(request.caller))
            await request.publish(puzzle.shared(which, score, name, shared))
            text = t("It is posted in the channel.")
        await request.say(Screen(text, [[puzzle.next_button(t)]]))

    async def _read(self, request: Request, button: ButtonId) -> tuple[Task, str]:
        if (read := Task.read(button)) is None:
            raise Refusal(Obstacle.UNKNOWN_BUTTON)
        task, asked = read
        if not isinstance(which := task.source, Assignment):
            return task, asked
        daily = await self._puzzles.daily(request.caller)
        if which.puzzle == daily.puzzle:  # However it was reached, it counts as today's.
            return task._replace(source=daily), asked
        if which.day and daily.day and which.day > daily.day:
            raise Refusal(Obstacle.UNKNOWN_BUTTON)
        return task, asked

    async def _exercise(self, request: Request, task: Task) -> Exercise:
        match task.source:
            case Lesson() as lesson:
                return LESSONS[lesson]
            case Assignment(one):
                return one.exercise
            case Point() as point:
                return await self._coaching.retry(request.caller, *point)

    async def _begin(self, request: Request, task: Task) -> None:
        exercise, t = await self._exercise(request, task), request.t
        await request.say(screens.asking(task, exercise, None, request.medium, t))

    async def _end(
        self, request: Request, task: Task, exercise: Exercise, ended: Attempt, event: Tried | None
    ) -> None:
        score = await self._note(request, task, event) if event else None
        t, medium = request.t, request.medium
        shown = bool(event and event.shown)
        await request.say(screens.ended(task, exercise, ended, score, medium, t, shown=shown))

    async def _note(self, request: Request, task: Task, event: Tried) -> Score | None:
        if not isinstance(task.source, Assignment):
            return None
        return await self._puzzles.note(request.caller, task.source, event)
