"""One whole game of each title, kept as text so that a change in any view shows in a diff."""

import pytest

from engine.games import GAMES
from tests.games.transcripts import path_of, transcript


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_a_recording_that_still_plays_out_the_same(name):
    assert path_of(name).exists(), "tests/games/transcripts.py explains how to record a game"
    recorded = path_of(name).read_text(encoding="utf-8")
    assert transcript(name) == recorded
    assert recorded.splitlines()[-1].startswith("Won by")
