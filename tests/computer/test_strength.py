import json
from random import Random

import pytest

from benchmarks import strength
from benchmarks.geister import puzzles
from benchmarks.geister.match import Tally, match
from benchmarks.geister.opponents import at_random, computer, rushing
from engine.computer.level import Level
from engine.games.geister.state import Options

needs_puzzles = pytest.mark.skipif(
    not puzzles.PUZZLES.exists(), reason="../shared/data/endgame-puzzles.csv is absent"
)


def test_a_draw_counts_half():
    tally = Tally(wins=60, draws=20, losses=20)
    assert tally.score == 0.7
    assert tally.interval == pytest.approx((0.604, 0.781), abs=0.001)


@pytest.mark.parametrize("opponent", [at_random, rushing])
def test_hard_beats_simple_players(opponent):
    tally = match(computer(Level.HARD, 0, nodes=500), opponent, Options(), range(4))
    assert tally.wins >= 3


@needs_puzzles
def test_hard_solves_puzzles_against_the_best_defence():
    player = computer(Level.HARD, 0, nodes=300_000)
    for puzzle in Random(0).sample(puzzles.load(), 10):
        assert puzzles.solves(player, puzzle, Random(0)), puzzle


@needs_puzzles
def test_the_defence_stops_a_player_who_only_runs():
    sample = Random(0).sample(puzzles.load(), 10)
    assert not all(puzzles.solves(rushing, puzzle, Random(0)) for puzzle in sample)


def test_the_last_line_is_json_and_absent_puzzles_are_skipped(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(puzzles, "PUZZLES", tmp_path / "absent.csv")
    strength.main(["--json", "--games", "1", "--only", "normal_v_easy", "puzzles"])
    *report, last = capsys.readouterr().out.splitlines()
    assert "skipped" in report[-1]
    assert json.loads(last) in [{"normal_v_easy": score, "puzzles": None} for score in (0, 0.5, 1)]
