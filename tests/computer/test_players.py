from random import Random

import pytest

from engine.computer.level import Level
from engine.computer.players import PLAYERS, choose
from engine.games import GAMES


def test_every_game_has_a_player():
    assert PLAYERS.keys() == GAMES.keys()


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("name", "seats", "options"),
    [
        ("geister", 2, {"exit": "arrow"}),
        ("geister", 2, {"exit": "classic"}),
        ("geister", 2, {"limit": 20}),
        ("geisterwaeldchen", 2, {}),
        ("geisterwaeldchen", 6, {"jokers": False}),
    ],
)
def test_a_whole_game_has_only_legal_actions(name, seats, options, level):
    game, rng = GAMES[name], Random(1)
    state = game.start([False] * seats, game.options_type(**options), rng)
    while not game.outcome(state):
        seat = game.turn(state).seats[0]
        view = game.view(state, seat)
        action = choose(
            name, view, game.history(state), seat, level, rng.getrandbits(32), nodes=300
        )
        assert action in game.actions(view, seat)
        state = game.apply(state, seat, action, rng)
