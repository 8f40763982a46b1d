import json
from random import Random

import pytest

from benchmarks import strength
from benchmarks.geister import puzzles, release
from engine.computer.level import Level
from engine.games.geister.state import Options
from tools.play.match import MatchScore, match
from tools.play.opponents import at_random, computer, rushing

needs_puzzles = pytest.mark.skipif(
    not puzzles.PUZZLES.exists(), reason="../shared/data/endgame-puzzles.csv is absent"
)


def test_a_draw_counts_half():
    tally = MatchScore(wins=60, draws=20, losses=20)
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


@pytest.mark.parametrize("name", release.COMMITS)
def test_a_release_plays_from_gits_history(name):
    try:
        with release.released(name, 0.002) as player:
            tally = match(player, rushing, Options(), range(2))
    except release.Unavailable as error:
        pytest.skip(str(error))
    assert tally.wins >= 1


def test_an_absent_release_is_skipped(monkeypatch, capsys):
    monkeypatch.setitem(release.COMMITS, "release", "0" * 40)
    strength.main(["--json", "--only", "hard_v_release"])
    assert json.loads(capsys.readouterr().out.splitlines()[-1]) == {"hard_v_release": None}


def test_the_exploiter_and_the_reader_give_shares(capsys):
    measures = ["hard_v_habit_arrow", "hard_read"]
    strength.main(["--json", "--quick", "--games", "5", "--seconds", "0", "--only", *measures])
    scores = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert all(0 < scores[name] <= 1 for name in measures)
