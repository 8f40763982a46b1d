"""Best play for both sides. Of equal moves, the same one is chosen every time."""

from engine.games.geister.board import Move
from engine.solver.search import Solver
from engine.solver.side import SideMasks, Step, meet

_LONGEST_TRAP = 2


def fastest_win(
    solver: Solver, own: SideMasks, enemy: SideMasks, most: int
) -> tuple[Step, int] | None:
    """Finds the first step of the shortest win, and that win's length."""
    if not (moves := solver.shortest(own, enemy, most)):
        return None
    return next(step for step in solver.steps(own) if solver.wins_by(step, enemy, moves)), moves


def best_defence(solver: Solver, own: SideMasks, enemy: SideMasks, most: int) -> Step:
    """Finds the reply that puts off the win of `own` longest, if possible beyond `most`.

    Of equals it takes the one that leaves the fewest winning moves, and then a capture.
    """

    def resistance(reply: Step) -> tuple[int, int, bool]:
        left, captures = meet(reply, own), bool(reply.target & own.ghosts)
        if isinstance(left, bool):
            return (most + 2 if left else 0), 0, captures
        if not (moves := solver.shortest(left, reply.moved, most)):
            return most + 1, 0, captures
        ways = sum(solver.wins_by(step, reply.moved, moves) for step in solver.steps(left))
        return moves, -ways, captures

    return max(solver.steps(enemy), key=resistance)


def best_attack(solver: Solver, own: SideMasks, enemy: SideMasks, most: int) -> Step:
    """Finds the step of `enemy`, who cannot force a win, that sets `own` the most traps."""

    def traps(attack: Step) -> int:
        left = meet(attack, own)
        if isinstance(left, bool):
            return -1
        moves = min(most, _LONGEST_TRAP)
        return sum(solver.wins_after(reply, attack.moved, moves) for reply in solver.steps(left))

    return max(solver.steps(enemy), key=traps)


def main_line(solver: Solver, own: SideMasks, enemy: SideMasks, most: int) -> list[Move]:
    """Lists both sides' moves until `own`, on turn, has won, or none if `most` are too few."""
    if not (found := fastest_win(solver, own, enemy, most)):
        return []
    step, moves = found
    left = meet(step, enemy)
    if isinstance(left, bool):
        return [step.move]
    reply = best_defence(solver, step.moved, left, moves - 1)
    survivors = meet(reply, step.moved)
    if isinstance(survivors, bool):
        return [step.move, reply.move]
    return [step.move, reply.move, *main_line(solver, survivors, reply.moved, moves - 1)]
