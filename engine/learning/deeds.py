"""What a move did, as anybody could see it. It explains hints, bluffs and giveaways."""

from collections.abc import Set
from enum import StrEnum

from engine.games.game import Seat
from engine.games.geister.board import EXITS, NEIGHBOURS, OUT, Move, Square, as_seen
from engine.solver.grid import CELLS, TO_EXIT, distance

NEAR = 3
"""A ghost is near an exit if it is at most this many steps away."""


class Deed(StrEnum):
    CAPTURED = "captured"
    ARRIVED = "arrived"
    """It entered an exit, or left by one."""
    APPROACHED = "approached"
    """It attacked: it stepped next to an enemy."""
    FLED = "fled"
    RAN = "ran"
    """It headed for an exit, and is now near it."""
    GUARDED = "guarded"
    """It headed for the exit that an enemy is near."""
    COVERED = "covered"
    """It stepped next to a friend that an enemy could capture."""
    ADVANCED = "advanced"
    MOVED = "moved"
    STAYED = "stayed"
    """Another ghost moved, and left this one next to an enemy."""
    WAITED = "waited"
    """Another ghost moved, although this one was at most a step from an exit."""


def deeds(own: Set[Square], enemy: Set[Square], move: Move, seat: Seat) -> dict[Square, Deed]:
    """Tells what the mover's ghosts did, by their squares before the move.

    Idle ones are left out.
    """
    left, others = enemy - {move.target}, sorted(own - {move.origin})
    found = {square: Deed.WAITED for square in others if steps_to_exit(square, seat) <= 1}
    found |= {square: Deed.STAYED for square in others if touches(square, left)}
    return found | {move.origin: _of_the_mover(own, enemy, move, seat)}


def touches(square: Square, others: Set[Square]) -> bool:
    return not others.isdisjoint(NEIGHBOURS[square])


def steps_to_exit(square: Square, seat: Seat) -> int:
    return TO_EXIT[seat][CELLS[square]]


def _of_the_mover(own: Set[Square], enemy: Set[Square], move: Move, seat: Seat) -> Deed:
    origin, target = move
    if target in enemy:
        return Deed.CAPTURED
    if target == OUT or target in EXITS[seat]:
        return Deed.ARRIVED
    attacked = {friend for friend in own - {origin} if touches(friend, enemy)}
    fitting = {
        Deed.APPROACHED: touches(target, enemy),
        Deed.GUARDED: any(_guards(move, corner, enemy) for corner in EXITS[1 - seat]),
        Deed.FLED: touches(origin, enemy),
        Deed.RAN: steps_to_exit(target, seat) < min(steps_to_exit(origin, seat), NEAR + 1),
        Deed.COVERED: touches(target, attacked),
        Deed.ADVANCED: as_seen(target, seat)[1] < as_seen(origin, seat)[1],
    }
    return next((deed for deed, fits in fitting.items() if fits), Deed.MOVED)


def _guards(move: Move, corner: Square, enemy: Set[Square]) -> bool:
    before, after, *enemies = (distance(CELLS[one], CELLS[corner]) for one in (*move, *enemy))
    return after < before and after <= min(enemies) <= NEAR + 1
