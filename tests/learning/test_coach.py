"""The coach on the reference games, with each claim confirmed by brute force."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from benchmarks.reviews import GAMES, replayed
from engine.games.geister.board import NEIGHBOURS
from engine.games.geister.state import ExitRule, Kind
from engine.learning.advice import Finding, advise
from engine.learning.attempt import Verdict, play, solution
from engine.learning.hindsight import Hindsight
from engine.learning.proofs import MOST_PROOFS, Claim, prove, retry
from engine.learning.review import review
from tests.games.geister import boards
from tests.games.geister.boards import GAME
from tests.learning.brute_force import (
    EXITS,
    BruteForce,
    Team,
    arrangements,
    hiding,
    results,
    squares_of,
)
from tests.learning.sampling import sample

pytestmark = pytest.mark.skipif(
    not GAMES.exists(), reason="../shared/data/reference-games.jsonl is absent"
)


class PlayedGame:
    """A reference game with all its secrets, and what a seat could know of them."""

    def __init__(self, number, rule):
        line = GAMES.read_text(encoding="utf-8").splitlines()[number]
        self.end = replayed(line, rule)
        self.states = [replayed(line, rule, moves=0)]
        for move in self.end.moves:
            self.states.append(boards.play(self.states[-1], move))
        self.classic = rule is ExitRule.CLASSIC

    def proofs(self, seat):
        return prove(Hindsight(GAME.view(self.end, seat), self.end.moves)).found

    def team(self, played, seat):
        ghosts = self.states[played].sides[seat].ghosts
        good = frozenset(square for square in ghosts if ghosts[square] is Kind.GOOD)
        return Team(seat, good, frozenset(ghosts) - good)

    def path(self, played, square):
        """Where a ghost stands after each number of moves, for as long as it is on the board."""
        for move in reversed(self.end.moves[:played]):
            square = move[:2] if move[2:] == square else square
        squares = [square]
        for move in self.end.moves:
            if move[2:] == squares[-1]:
                break
            squares.append(move[2:] if move[:2] == squares[-1] else squares[-1])
        return squares

    def visited_an_exit(self, seat, played, square, by):
        return not self.classic and bool(EXITS[seat] & set(self.path(played, square)[: by + 1]))

    def public(self, played, seat):
        team = self.team(played, seat)
        shown = {one for one in team.bad if self.visited_an_exit(seat, played, one, played)}
        return hiding(team, frozenset(shown))

    def in_hindsight(self, played, seat):
        """The arrangements of a seat's ghosts that its opponent cannot rule out at the end."""
        total, truth = len(self.end.moves), self.team(played, seat)
        escaped = GAME.view(self.end, None).escaped
        revealed = {
            square
            for square in squares_of(truth)
            if len(path := self.path(played, square)) <= total
            or path[-1] in ("out", escaped)
            or self.visited_an_exit(seat, played, square, total - 1)
        }
        possible = arrangements(self.public(played, seat))
        return [team for team in possible if team.good & revealed == truth.good & revealed]


recorded = cache(PlayedGame)


def odds_of(solver, own, enemy, move, moves):
    teams = list(arrangements(enemy))
    return sum(solver.loses(own, team, str(move), moves) for team in teams), len(teams)


def confirm(game, seat, point):
    solver, number, moves = BruteForce(game.classic), point.view.moves_played, point.moves
    own, enemy = game.team(number, seat), game.public(number, 1 - seat)
    played, better = str(point.played), str(point.better)
    own_left, enemy_left = (201 - number) // 2, (200 - number) // 2
    ahead = min(moves, enemy_left)
    assert (point.view, played) == (GAME.view(game.states[number], seat), game.end.moves[number])
    match point.claim:
        case Claim.MISSED_WIN:
            assert moves <= own_left
            assert solver.wins_by(own, enemy, better, moves)
            assert not solver.wins(own, enemy, moves - 1)
            assert not solver.wins_by(own, enemy, played, min(moves + 1, own_left))
        case Claim.ALLOWED_LOSS:
            assert point.lost_in <= enemy_left
            assert point.lost_in < moves
            assert game.team(number, 1 - seat) in game.in_hindsight(number, 1 - seat)
            for team in game.in_hindsight(number, 1 - seat):
                (left,) = results(solver.moves(own)[played], team)
                assert solver.wins(left, game.public(number + 1, seat), point.lost_in)
            assert not solver.loses(own, enemy, better, ahead)
        case Claim.FOURTH_BAD:
            assert boards.result(game.states[number + 1]) == ((1 - seat,), "bad_captured")
            assert not solver.loses(own, enemy, better, ahead)
        case Claim.GUESS:
            assert all(solver.loses(own, enemy, move, ahead) for move in solver.moves(own))
            odds = {move: odds_of(solver, own, enemy, move, ahead) for move in solver.moves(own)}
            assert point.odds == odds[played]
            # Only a move that puts a good ghost next to an enemy may be passed over.
            for move in (one for one in odds if odds[one] < (point.better_odds or point.odds)):
                assert move[:2] in own.good
                assert set(NEIGHBOURS[move[2:]]) & squares_of(game.team(number, 1 - seat))
            assert point.better_odds == odds.get(better)


@pytest.mark.parametrize("rule", ExitRule)
@pytest.mark.parametrize("number", sample(range(300), 4))
def test_brute_force_confirms_every_claim(number, rule):
    game = PlayedGame(number, rule)
    for seat in range(2):
        points = game.proofs(seat)
        assert len(points) <= MOST_PROOFS
        for point in points:
            confirm(game, seat, point)


EXAMPLES = {
    Claim.MISSED_WIN: (3, 0),
    Claim.ALLOWED_LOSS: (4, 1),
    Claim.FOURTH_BAD: (7, 0),
    Claim.GUESS: (19, 0),
}
"""A game and a seat for each claim, under the arrow rule."""


@pytest.mark.parametrize("claim", Claim)
def test_each_kind_of_claim_is_made_and_can_be_tried_again(claim):
    number, seat = EXAMPLES[claim]
    game = recorded(number, ExitRule.ARROW)
    point = [point for point in game.proofs(seat) if point.claim is claim][-1]
    confirm(game, seat, point)
    view = GAME.view(game.end, seat)
    exercise = retry(view, game.end.moves, point.view.moves_played, claim, point.moves)
    assert exercise.start.view == point.view
    assert play(exercise, [point.played]).verdict in (Verdict.FAILED, Verdict.SLOWER)
    assert solution(exercise, [point.better]).verdict is Verdict.SOLVED


@pytest.mark.parametrize("claim", Claim)
def test_the_hint_at_a_turning_point_is_confirmed(claim):
    number, seat = EXAMPLES[claim]
    game = recorded(number, ExitRule.ARROW)
    point = [point for point in game.proofs(seat) if point.claim is claim][-1]
    played, solver = point.view.moves_played, BruteForce()
    own, enemy = game.team(played, seat), game.public(played, 1 - seat)
    advice = advise(point.view, game.end.moves[:played])
    if claim is Claim.MISSED_WIN:
        assert advice.finding is Finding.WIN
        assert solver.wins_by(own, enemy, str(advice.move), advice.moves)
    elif claim is Claim.GUESS:
        assert advice.finding is Finding.GUESS
        assert advice.odds == odds_of(solver, own, enemy, advice.move, advice.moves)
    else:
        assert advice.finding is Finding.DANGER
        assert not solver.loses(own, enemy, str(advice.move), advice.moves)


def other_endings(game, seat):
    """The same moves, played with other kinds for the enemy's ghosts that were never revealed."""
    start, seen = game.states[0], GAME.view(game.end, seat)
    squares = start.sides[1 - seat].ghosts
    for good in combinations(squares, 4):
        ghosts = {square: Kind.GOOD if square in good else Kind.BAD for square in squares}
        if frozenset(good) in {team.good for team in game.in_hindsight(0, 1 - seat)}:
            state = start.with_side(1 - seat, replace(start.sides[1 - seat], ghosts=ghosts))
            state = boards.play(state, *game.end.moves)
            if state != game.end and GAME.view(state, seat) == seen:
                yield state


def test_a_review_is_the_same_whatever_the_survivors_were():
    number, seat = EXAMPLES[Claim.ALLOWED_LOSS]
    game = recorded(number, ExitRule.ARROW)
    others = list(other_endings(game, seat))[:3]
    usual = review(GAME.view(game.end, seat), game.end.moves)
    assert others
    for state in others:
        assert review(GAME.view(state, seat), state.moves) == usual


def test_running_out_of_nodes_is_not_taken_for_nothing_to_say():
    number, seat = EXAMPLES[Claim.MISSED_WIN]
    end = recorded(number, ExitRule.ARROW).end
    assert not review(GAME.view(end, seat), end.moves, nodes=0).complete
