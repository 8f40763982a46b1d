"""Plays an exercise. Nothing is kept between calls: the solver's moves so far say everything.

Equal arguments give an equal answer. Each function raises `Refusal` for an illegal move or one
after the end, and `Exhausted` if `nodes` are too few to judge a move.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from engine.budget import Exhausted
from engine.games.geister.board import Move
from engine.learning.analysis import Analysis, Odds
from engine.learning.exercise import Exercise, Goal
from engine.refusal import Reason, Refusal
from engine.solver.lines import best_attack, best_defence, main_line
from engine.solver.position import Position
from engine.solver.search import Solver
from engine.solver.side import Step, meet

NODES = 50_000
_EXPLAINING_NODES = 10_000
"""The nodes for explaining a wrong move. If they run out, the move is still wrong."""
_SLOWER_BY = 2
_LONGEST_REFUTATION = 3


class Verdict(StrEnum):
    OPEN = "open"
    """Every move so far was right, and the solver is on turn."""
    SOLVED = "solved"
    SLOWER = "slower"
    """The last move still forces a win, but not in the moves that were left."""
    FAILED = "failed"
    """The last move misses the goal. The game is lost only if the outcome says so."""


@dataclass(frozen=True)
class Attempt:
    verdict: Verdict
    line: tuple[Move, ...]
    """The moves of both sides. After a wrong move it goes on with the refutation."""
    position: Position
    """The position at the end of `line`."""
    moves_left: int = 0
    guess: tuple[Move, Odds] | None = None
    """The move that was guessed, with its odds. It is not in `line`, as its result is unknown."""


def play(exercise: Exercise, moves: Sequence[Move], nodes: int = NODES) -> Attempt:
    """Judges the solver's moves, and answers each with the enemy's best."""
    return _Judge(exercise, nodes).replay(moves)


def hint(exercise: Exercise, moves: Sequence[Move] = (), nodes: int = NODES) -> Move:
    """Gives the best move after `moves`. Its origin alone makes a smaller hint."""
    judge = _Judge(exercise, nodes)
    return judge.best(judge.replay(moves))


def solution(exercise: Exercise, moves: Sequence[Move] = (), nodes: int = NODES) -> Attempt:
    """Plays the attempt that begins with `moves` to its end."""
    judge = _Judge(exercise, nodes)
    attempt = judge.replay(moves)
    while attempt.verdict is Verdict.OPEN:
        attempt = judge.extend(attempt, judge.best(attempt))
    return attempt


class _Judge:
    def __init__(self, exercise: Exercise, nodes: int) -> None:
        self._exercise = exercise
        self._goal = exercise.goal
        self._solver = Solver(exercise.start.view.exit_rule, nodes)

    def replay(self, moves: Sequence[Move]) -> Attempt:
        attempt = Attempt(Verdict.OPEN, (), self._exercise.start, self._exercise.moves)
        for move in moves:
            attempt = self.extend(attempt, move)
        return attempt

    def best(self, attempt: Attempt) -> Move:
        analysis, left = self._analysis(attempt), attempt.moves_left
        if self._goal is Goal.WIN and (win := analysis.fastest_win(left)):
            return win[0].move
        if self._goal is Goal.GUESS:
            return analysis.best_guess(left)
        for step in analysis.steps:
            if self._accepts(analysis, step, left):
                return step.move
        raise Refusal(Reason.STALE)  # Only a button that no review made can ask the impossible.

    def extend(self, attempt: Attempt, move: Move) -> Attempt:
        analysis, left = self._analysis(attempt), attempt.moves_left
        after, line = attempt.position.after(move), (*attempt.line, move)
        step = analysis.step(move)
        accepted = self._accepts(analysis, step, left)
        if self._goal is Goal.GUESS:
            verdict = Verdict.SOLVED if accepted else Verdict.FAILED
            return Attempt(verdict, (), attempt.position, guess=(move, analysis.odds(left)[move]))
        if not accepted:
            return self._rejected(attempt, move)
        if not after.outcome and (reply := self._reply(after, left - 1)):
            after, line = after.after(reply), (*line, reply)
        if after.outcome or left == 1:
            return Attempt(Verdict.SOLVED, line, after)
        return Attempt(Verdict.OPEN, line, after, left - 1)

    def _analysis(self, attempt: Attempt) -> Analysis:
        if attempt.verdict is not Verdict.OPEN:
            raise Refusal(Reason.GAME_OVER)
        return Analysis(attempt.position, self._solver)

    def _accepts(self, analysis: Analysis, step: Step, left: int) -> bool:
        match self._goal:
            case Goal.WIN:
                return analysis.wins(step, left)
            case Goal.SURVIVE:
                return analysis.is_safe(step, left)
            case Goal.GUESS:
                odds = analysis.odds(left)
                return odds[step.move] <= odds[analysis.best_guess(left)]
            case Goal.BAIT:
                return self._fatal_capture(analysis.position.after(step.move)) is not None

    def _reply(self, position: Position, left: int) -> Move | None:
        if self._goal is Goal.BAIT:
            return self._fatal_capture(position)
        if not left:
            return None
        choose = best_defence if self._goal is Goal.WIN else best_attack
        return choose(self._solver, position.own, position.enemy, left).move

    def _fatal_capture(self, position: Position) -> Move | None:
        """Finds the enemy's capture of the solver's last bad ghost."""
        replies, own = self._solver.steps(position.enemy), position.own
        captures = (reply.move for reply in replies if meet(reply, own) is False)
        return None if position.outcome else next(captures, None)

    def _rejected(self, attempt: Attempt, move: Move) -> Attempt:
        after, line = attempt.position.after(move), (*attempt.line, move)
        if self._wins_later(attempt, move):
            return Attempt(Verdict.SLOWER, line, after)
        for refuting in self._refutation(after, attempt.moves_left):
            if not after.outcome:  # The move limit may cut it short.
                after, line = after.after(refuting), (*line, refuting)
        return Attempt(Verdict.FAILED, line, after)

    def _wins_later(self, attempt: Attempt, move: Move) -> bool:
        analysis = Analysis(attempt.position, self._explainer())
        lengths = range(attempt.moves_left + 1, attempt.moves_left + _SLOWER_BY + 1)
        with suppress(Exhausted):
            step = analysis.step(move)
            return self._goal is Goal.WIN and any(analysis.wins(step, one) for one in lengths)
        return False

    def _refutation(self, position: Position, left: int) -> list[Move]:
        """Gives the enemy's win if it has a short one, or else a reply that stops the solver's."""
        if position.outcome:
            return []
        own, enemy = position.own, position.enemy
        if self._goal is Goal.SURVIVE:
            return main_line(self._solver, enemy, own, left)
        with suppress(Exhausted):
            if line := main_line(self._explainer(), enemy, own, _LONGEST_REFUTATION):
                return line
        return [best_defence(self._solver, own, enemy, max(left - 1, _SLOWER_BY)).move]

    def _explainer(self) -> Solver:
        return Solver(self._exercise.start.view.exit_rule, _EXPLAINING_NODES)
