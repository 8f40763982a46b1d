"""300 games that two outside engines judged, under the classic exit rule and a limit of 200."""

import json
from functools import cache
from pathlib import Path

import pytest

from tests.games.geister.boards import GAME, opening, play, result

DATA = Path(__file__).resolve().parents[4] / "shared" / "data" / "reference-games.jsonl"
GAME_COUNT = 300
BATCH = 30
EXITS = ({"a6", "f6"}, {"a1", "f1"})

pytestmark = pytest.mark.skipif(
    not DATA.exists(), reason="../shared/data/reference-games.jsonl is absent"
)
in_batches = pytest.mark.parametrize("first", range(0, GAME_COUNT, BATCH))


@cache
def records():
    return [json.loads(line) for line in DATA.read_text(encoding="utf-8").splitlines()]


def recorded_result(record):
    return () if record["winner"] is None else (record["winner"],), record["ending"]


def under_the_arrow_rule(record):
    """The number of moves and the result, worked out from the record without the engine."""
    good = [set(squares) for squares in record["good"]]
    for number, move in enumerate(record["moves"], start=1):
        seat, origin, target = (number - 1) % 2, move[:2], move[2:]
        good[1 - seat].discard(target)
        if origin not in good[seat]:
            continue
        good[seat] ^= {origin, target}
        ends_by_capture = number == len(record["moves"]) and record["ending"].endswith("captured")
        if target in EXITS[seat] and not ends_by_capture:
            return number, ((seat,), "escape")
    return len(record["moves"]), recorded_result(record)


def test_the_batches_cover_every_game_and_every_ending():
    assert len(records()) == GAME_COUNT
    endings = {record["ending"] for record in records()}
    assert endings == {"escape", "good_captured", "bad_captured", "move_limit"}


@in_batches
def test_games_replay_with_the_same_legal_move_counts_winner_and_ending(first):
    for line, record in enumerate(records()[first : first + BATCH], start=first + 1):
        state = opening(record["good"], exit="classic", limit=200)
        counts = []
        for move in record["moves"]:
            (seat,) = GAME.turn(state).seats
            actions = GAME.actions(GAME.view(state, seat), seat)
            assert move in actions, f"line {line}"
            counts.append(len(actions))
            state = play(state, move)
        assert counts == record["legal"], f"line {line}"
        assert result(state) == recorded_result(record), f"line {line}"


@in_batches
def test_under_the_arrow_rule_games_end_when_a_good_ghost_first_enters_an_exit(first):
    for line, record in enumerate(records()[first : first + BATCH], start=first + 1):
        length, expected = under_the_arrow_rule(record)
        state = play(opening(record["good"], exit="arrow", limit=200), *record["moves"][:length])
        assert result(state) == expected, f"line {line}"
