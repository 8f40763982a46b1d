"""Chooses a set-up or a move in Geister: a sure win if there is one, otherwise the best bet."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from random import Random
from typing import NamedTuple

from engine.computer.budget import Budget
from engine.computer.geister.belief import Belief
from engine.computer.geister.formation import Formation, Step, formed
from engine.computer.geister.grid import CELLS, SQUARES
from engine.computer.geister.proof import Proof
from engine.computer.geister.reading import (
    BAITING,
    INSCRUTABLE,
    TEMPERAMENTS,
    Temperament,
    read,
    truth,
)
from engine.computer.geister.search import Search
from engine.computer.geister.tells import Replay
from engine.computer.geister.worth import ENEMY, OWN, Weights, terrain_of
from engine.computer.level import Level
from engine.games.game import Action, Seat
from engine.games.geister.arranging import setup_action
from engine.games.geister.board import OUT, STARTING_SQUARES, Move
from engine.games.geister.moving import legal_moves
from engine.games.geister.state import GHOSTS_OF_A_KIND
from engine.games.geister.view import View


class Skill(NamedTuple):
    depth: int
    """The most single moves that the search looks ahead."""
    proof: int
    """The longest sure win that is looked for, in its own moves."""
    whim: float
    """How far chance may shift the value of a move."""
    bluff: tuple[float, float] = (0, 0)
    """Each move draws from this range how far it counts on the enemy's not knowing its ghosts."""
    temperaments: Sequence[Temperament] = (INSCRUTABLE,)


_WARY = BAITING._replace(prior=INSCRUTABLE.prior), INSCRUTABLE
"""Suspects a bait as often as not, and reads nothing else."""

SKILLS = {
    Level.EASY: Skill(depth=1, proof=1, whim=0.2),
    Level.NORMAL: Skill(depth=3, proof=3, whim=0.04, temperaments=_WARY),
    Level.HARD: Skill(depth=20, proof=7, whim=0.01, bluff=(0.05, 0.4), temperaments=TEMPERAMENTS),
}

# Against shuffling: each move without a capture makes advancing worth more, and repeating less.
_IMPATIENCE = 0.01
_GREATEST_URGE = 3.0
_REPETITION = 0.015
_GREATEST_BOREDOM = 0.09

# An opponent who wanders in the opening is likely to lose anyway, so gambles are worth less.
_LEAD_PER_RETREAT = 0.4
_GREATEST_LEAD = 1.2


def choose(
    view: View, history: Sequence[Action], seat: Seat, level: Level, rng: Random, budget: Budget
) -> Action:
    if view.arranging:
        # Any preference among the 70 set-ups could be learned.
        return setup_action(rng.sample(STARTING_SQUARES[seat], GHOSTS_OF_A_KIND))
    for move in legal_moves(view, seat):
        if move.target == OUT:
            return str(move)
    skill, replay = SKILLS[level], Replay(view, history)
    with _formed(view, 1 - seat, read(view, replay, 1 - seat, skill.temperaments), ENEMY) as enemy:
        step = _sure_win(view, seat, enemy, skill, budget)
        _, ghost, target, _ = step or _best_bet(view, replay, seat, enemy, skill, rng, budget)
    return str(Move(list(view.kinds_of(seat))[ghost], SQUARES[target.bit_length() - 1]))


def _sure_win(
    view: View, seat: Seat, enemy: Formation, skill: Skill, budget: Budget
) -> Step | None:
    own_moves_left = (view.limit - view.moves_played + 1) // 2
    with _formed(view, seat, truth(view, seat), OWN) as own:
        return Proof(view.exit_rule, budget).shortest(own, enemy, min(skill.proof, own_moves_left))


def _best_bet(
    view: View, replay: Replay, seat: Seat, enemy: Formation,
    skill: Skill, rng: Random, budget: Budget,
) -> Step:  # fmt: skip
    # An enemy who saw the true kinds would ignore every bad ghost, and no bluff would pay.
    appearance = read(view, replay, seat, [INSCRUTABLE])
    belief = truth(view, seat).blended(appearance, rng.uniform(*skill.bluff))
    with _formed(view, seat, belief, _mood(replay, seat)) as own:
        liking = {}
        for step in own.steps():
            repeats = replay.seen[seat, own.team[step[3]].mask]
            liking[step] = rng.uniform(0, skill.whim) - min(
                _REPETITION * repeats, _GREATEST_BOREDOM
            )
        search = Search(view.exit_rule, view.limit - view.moves_played, budget)
        return search.best(own, enemy, liking, skill.depth)


def _mood(replay: Replay, seat: Seat) -> Weights:
    urge = min(1 + _IMPATIENCE * replay.quiet, _GREATEST_URGE)
    lead = min(_LEAD_PER_RETREAT * max(replay.retreats[1 - seat] - 1, 0), _GREATEST_LEAD)
    return OWN._replace(
        good_drive=OWN.good_drive * urge, bad_drive=OWN.bad_drive * urge, lead=OWN.lead + lead
    )


def _formed(
    view: View, seat: Seat, belief: Belief, weights: Weights
) -> AbstractContextManager[Formation]:
    cells = [CELLS[square] for square in view.kinds_of(seat)]
    return formed(cells, belief, terrain_of(seat, view.exit_rule), weights)
