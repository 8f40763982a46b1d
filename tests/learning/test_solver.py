from random import Random

import pytest

from engine.budget import Exhausted
from engine.games.geister.state import ExitRule
from engine.solver.position import Position, mask
from engine.solver.search import Solver
from engine.solver.side import SideMasks
from tests.learning.brute_force import SQUARES, BruteForce, Team, hiding
from tests.learning.sampling import sample


def as_side(team):
    disguised = len(team.hidden) - team.hidden_good
    runners = mask(team.good | team.hidden)
    return SideMasks(team.seat, runners, mask(team.bad), disguised, mask(team.good))


def crowded_teams(rng):
    """Few ghosts on half of the board, so that captures decide as often as escapes."""
    squares = rng.sample([one for one in SQUARES if one[0] <= "c" and one not in ("a1", "a6")], 10)
    teams = []
    for seat in range(2):
        good, bad = (frozenset(squares.pop() for _ in range(rng.randint(1, 2))) for _ in range(2))
        teams.append(Team(seat, good, bad))
    hidden = rng.randrange(2)
    shown = frozenset(rng.sample(SQUARES, 12))
    team = hiding(teams[hidden], shown)
    if len(good := teams[hidden].good & shown) < team.hidden_good:  # As in some published puzzles.
        team = Team(hidden, good, team.bad, team.hidden - good, team.hidden_good - len(good))
    teams[hidden] = team
    return rng.sample(teams, 2)


@pytest.mark.parametrize("rule", ExitRule)
def test_it_agrees_with_brute_force_on_every_move_whichever_side_is_hidden(rule):
    answers = set()
    for seed in sample(range(1500), 60):
        own, enemy = crowded_teams(Random(seed))
        solver, brute_force = Solver(rule, 10**6), BruteForce(rule is ExitRule.CLASSIC)
        for moves in (1, 2, 3):
            steps = solver.steps(as_side(own))
            found = {str(one.move) for one in steps if solver.wins_by(one, as_side(enemy), moves)}
            assert found == set(brute_force.winning_moves(own, enemy, moves)), seed
            assert solver.wins(as_side(own), as_side(enemy), moves) == bool(found), seed
            answers.add(bool(found))
    assert answers == {True, False}


def test_a_side_that_is_walled_in_has_to_capture_what_may_be_the_fourth_bad_ghost():
    corner = SideMasks(0, mask(["a6", "b6", "a5"]), mask(["b5"]))
    wall = SideMasks(1, mask(["a4", "b4", "c5", "d6"]), 0, disguised=1)
    solver = Solver(ExitRule.ARROW, 1000)
    assert solver.shortest(wall, corner, 2) == 2
    assert solver.shortest(wall._replace(disguised=2), corner, 2) is None


def test_running_out_of_nodes_is_not_taken_for_no_win():
    position = Position.drawn("...... ...... B..... ..uu.. ...... R.....", 1, 1)
    with pytest.raises(Exhausted):
        Solver(ExitRule.ARROW, 1).wins(position.own, position.enemy, 2)
    assert Solver(ExitRule.ARROW, 100).wins(position.own, position.enemy, 2)
