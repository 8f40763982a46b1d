"""What a member does alone: first steps, lessons, puzzles and settings."""

from benchmarks.everything.visit import Visit, offered, scene
from bot.screens.button_id import ButtonId
from bot.screens.learning.task import HINT, Task
from engine.club.puzzles import Assignment
from engine.learning.attempt import hint


@scene("/help, /learn, tap learn, tap commands, tap open, tap play")
async def arriving(visit: Visit) -> None:
    visit.go_to_a_free_channel()
    me = visit.me
    await me.slash("learn")
    for verb in ("learn", "commands", "open", "play"):
        await me.tap(await me.slash("help"), verb)


@scene("/puzzle, tap try, tap try (hint), tap share, tap puzzle")
async def solving(visit: Visit) -> None:
    me = visit.me
    puzzle = await me.tap(await me.slash("puzzle"), "try", f".*,{HINT}", "hint")
    while not any(button.verb == "share" for button in offered(puzzle)):
        task, _ = next(filter(None, map(Task.read, offered(puzzle))))
        assert isinstance(task.source, Assignment)
        move = hint(task.source.puzzle.exercise, task.line[::2])
        button = ButtonId.read(task.button(str(move)))
        assert button
        puzzle = await me.send(puzzle, button)
    await me.tap(await me.tap(puzzle, "share"), "puzzle")


@scene("/settings, /settings (language), suggest /settings timezone")
async def choosing_settings(visit: Visit) -> None:
    zone = await visit.me.suggest("settings", "timezone", "ber")
    await visit.me.slash("settings", timezone=zone)
    await visit.me.slash("settings", "language", language="de")
