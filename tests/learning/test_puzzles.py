import csv
import pickle
from collections import Counter
from datetime import date, timedelta
from importlib.resources import files
from random import Random

import pytest

from benchmarks.geister.puzzles import PUZZLES as SHARED
from engine.games.geister.board import Move
from engine.learning.attempt import Verdict, hint, play, solution
from engine.learning.puzzles import daily, near, puzzles
from tests.learning.brute_force import BruteForce, teams_of
from tests.learning.sampling import sample
from tools.puzzles.__main__ import mine
from tools.puzzles.themes import Theme

ROWS = list(csv.DictReader((files("engine.learning") / "puzzles.csv").read_text().splitlines()))


def mirrored(board):
    return "".join(board[start : start + 6][::-1] for start in range(0, 36, 6))


def check_by_brute_force(row):
    solver, moves = BruteForce(), int(row["moves"])
    own, enemy = teams_of(row["board"], int(row["good"]))
    assert len(enemy.hidden) == int(row["good"]) + int(row["bad"])
    assert not solver.wins(own, enemy, moves - 1)
    assert solver.winning_moves(own, enemy, moves) == [row["solution"]]


@pytest.mark.parametrize("number", sample(range(len(ROWS)), 24))
def test_the_solution_is_the_only_move_that_wins_in_time_and_none_wins_sooner(number):
    check_by_brute_force(ROWS[number])


@pytest.mark.parametrize("number", sample(range(len(ROWS)), 24))
def test_the_stored_line_is_what_the_bot_plays(number):
    puzzle = puzzles()[number]
    solved = solution(puzzle.exercise)
    assert (solved.verdict, solved.line) == (Verdict.SOLVED, puzzle.line)


def test_every_line_wins_by_the_rules_in_the_stated_number_of_moves():
    for puzzle, row in zip(puzzles(), ROWS, strict=True):
        assert str(puzzle.line[0]) == row["solution"]
        assert len(puzzle.line) == 2 * puzzle.moves - 1
        assert puzzle.exercise.positions(puzzle.line)[-1].outcome.winners == (0,)


def test_there_are_a_thousand_different_puzzles_of_every_length_with_balanced_themes():
    assert len({min(row["board"], mirrored(row["board"])) for row in ROWS}) == len(ROWS) >= 1000
    assert {puzzle.moves for puzzle in puzzles()} == {2, 3, 4, 5}
    themes = Counter(row["themes"].split()[0] for row in ROWS)
    assert all(themes[theme] >= 0.9 * len(ROWS) / len(Theme) for theme in Theme)


@pytest.mark.skipif(not SHARED.exists(), reason="../shared/data/endgame-puzzles.csv is absent")
def test_none_comes_from_the_shared_sample():
    shared = {line.split(",")[-1] for line in SHARED.read_text().splitlines()}
    shared = {board.replace("b", "u").replace("r", "u") for board in shared}
    assert len(shared) > 300
    assert not {row["board"] for row in ROWS} & (shared | set(map(mirrored, shared)))


def test_the_miner_finds_the_shipped_puzzles_again():
    rows = mine(seed=1, each=170, tries=150)
    assert rows
    for row in rows:
        assert {name: str(value) for name, value in row._asdict().items()} in ROWS


def test_no_daily_puzzle_returns_before_all_have_had_their_day():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(len(ROWS))]
    assert len({daily(day).number for day in days}) == len(ROWS)


@pytest.mark.parametrize("rating", [1100, 1400, 1700])
def test_a_puzzle_is_chosen_near_the_rating(rating):
    chosen = {near(rating, Random(seed)) for seed in range(10)}
    assert len(chosen) > 1
    assert all(abs(puzzle.rating - rating) <= 50 for puzzle in chosen)


def test_puzzles_that_were_seen_return_only_when_no_other_is_left():
    everything = set(range(len(ROWS)))
    assert near(0, Random(0), everything - {7}).number == 7
    assert near(0, Random(0), everything).number in everything


@pytest.mark.parametrize("puzzle", sample([one for one in puzzles() if one.moves <= 3], 6))
def test_at_every_turn_exactly_the_winning_moves_are_accepted(puzzle):
    solver, exercise, moves = BruteForce(), puzzle.exercise, []
    while (attempt := play(exercise, moves)).verdict is Verdict.OPEN:
        view = attempt.position.view
        letters = {"good": "B", "bad": "R", None: "u"}
        drawn = {ghost.square: letters[ghost.kind] for ghost in view.ghosts}
        board = [drawn.get(file + rank, ".") for rank in "654321" for file in "abcdef"]
        own, enemy = teams_of(board, 4 - view.graveyards[1].count("good"))
        accepted = [
            move
            for move in solver.moves(own)
            if play(exercise, [*moves, Move.of(move)]).verdict in (Verdict.OPEN, Verdict.SOLVED)
        ]
        assert accepted == solver.winning_moves(own, enemy, attempt.moves_left)
        assert str(hint(exercise, moves)) in accepted
        moves.append(Move.of(accepted[-1]))
    assert attempt.position.outcome.winners == (0,)


def test_a_call_and_its_answer_can_be_sent_between_processes():
    puzzle = next(one for one in puzzles() if one.moves == 3)
    function, *arguments = pickle.loads(pickle.dumps((play, puzzle.exercise, puzzle.line[:1])))
    assert pickle.loads(pickle.dumps(function(*arguments))).line == puzzle.line[:2]
