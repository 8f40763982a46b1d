"""Plays two players against each other, and scores the result."""

from collections.abc import Iterable
from math import inf, sqrt
from random import Random
from typing import NamedTuple

from engine.games.game import Seat
from engine.games.geister import Geister
from engine.games.geister.state import Options, State
from tools.play.opponents import Player

_Z = 1.96


class MatchScore(NamedTuple):
    wins: int
    draws: int
    losses: int
    moves_in_wins: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> float:
        """From 0 to 1; a draw counts half."""
        return (self.wins + self.draws / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval. Draws vary less than it assumes, so it errs on the wide side."""
        games, score = self.games, self.score
        centre = score + _Z**2 / (2 * games)
        spread = _Z * sqrt(score * (1 - score) / games + _Z**2 / (4 * games**2))
        scale = 1 + _Z**2 / games
        return max(0, (centre - spread) / scale), min(1, (centre + spread) / scale)

    def __str__(self) -> str:
        low, high = self.interval
        text = f"{self.wins}-{self.draws}-{self.losses}  {self.score:.1%} ({low:.1%} to {high:.1%})"
        return text + (f"  won in {self.moves_in_wins / self.wins:.0f} moves" if self.wins else "")


def play(
    players: tuple[Player, Player], options: Options, rng: Random, moves: float = inf
) -> State:
    """Until the game is over, or for so many single moves."""
    game = Geister()
    state = game.start((False, False), options, rng)
    while state.outcome is None and len(state.moves) < moves:
        seat = state.on_turn[0]
        action = players[seat](game.view(state, seat), game.history(state), seat, rng)
        state = game.apply(state, seat, action, rng)
    return state


def match(player: Player, opponent: Player, options: Options, seeds: Iterable[int]) -> MatchScore:
    """One game for each seed, as `player` sees them. It begins the games with even seeds."""
    won, draws, losses = [], 0, 0
    for seed in seeds:
        seat = seed % 2
        state = play(seated(player, opponent, seat), options, Random(seed))
        assert state.outcome
        if seat in state.outcome.winners:
            won.append(len(state.moves))
        draws += state.outcome.drawn
        losses += 1 - seat in state.outcome.winners
    return MatchScore(len(won), draws, losses, sum(won))


def seated(player: Player, opponent: Player, seat: Seat) -> tuple[Player, Player]:
    return (opponent, player) if seat else (player, opponent)
