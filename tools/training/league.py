"""The games from which the model learns: against itself, its past versions and habits."""

from typing import NamedTuple

import numpy as np

from engine.computer.geister.model.games import MOVER, WAITER, Games, Results
from engine.computer.geister.model.geometry import MOVES, Flags, Floats, Integers
from engine.computer.geister.model.layers import Weights, log_softmax, sample
from engine.computer.geister.model.policy import DRAW, candidates, judge
from engine.computer.geister.model.reading import SET_UPS, read
from tools.exploiter import habits
from tools.exploiter.breeding import draw, mirrored, varied
from tools.exploiter.population import Population
from tools.exploiter.search import FEINTS
from tools.training.rivals import BOARDS, Rivals

# The model has the even turns of every game. A game's row says who has the odd ones.
OPPONENTS = {
    "self": slice(0, 192),
    "styled": slice(192, 264),
    "past": slice(264, 296),
    "untuned": slice(296, 376),
    "tuned": slice(376, 512),
    "rivals": slice(512, 512 + BOARDS),
}
"""`styled` is the model with a habit's likings added: a strong player who can be read."""
_SELF, _STYLED, _PAST, _UNTUNED, _TUNED, _RIVALS = OPPONENTS.values()
_SCRIPTED = slice(_UNTUNED.start, _RIVALS.stop)
_STYLE = 0.3
_TURNS = 66
_PROMOTED = 3
_FOUNDERS = 48

_MOVE_COST = 0.001
_LAMBDA = 0.8


class MoveBatch(NamedTuple):
    games: Games
    moves: Integers
    log_chances: Floats
    values: Floats
    results: Results


class Experience(NamedTuple):
    """The model's own moves."""

    games: Games
    moves: Integers
    log_chances: Floats
    advantages: Floats
    returns: Floats


class League:
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self._tuned = Population(FEINTS)
        """Every habit that was ever promoted. Those that still score are met most often."""
        self._rivals = Rivals(FEINTS, rng)
        self.points = np.zeros(_RIVALS.stop)
        self.finished = np.zeros(_RIVALS.stop)
        """For each row, the model's points and games since these were last cleared."""
        self._habits = draw(_RIVALS.stop, rng)
        self._members = np.zeros(_TUNED.stop, int)
        self.games = self._new_games(np.arange(_RIVALS.stop), WAITER)

    def promote_rivals(self) -> float:
        """Adds the best to the tuned habits, for both wings. Returns what they have scored."""
        rivals = self._rivals.population
        best = rivals.ranking()[:_PROMOTED]
        self._tuned.fade()
        self._tuned.add(np.concatenate([rivals.habits[best], mirrored(rivals.habits[best])]))
        return float(rivals.scores(rivals.score)[best].mean())

    def replace_rivals(self, *, afresh: bool) -> None:
        """Starts new rivals. Unless they start afresh, they descend from the best tuned habits."""
        known = self._tuned.habits[self._tuned.ranking()[: 0 if afresh else _FOUNDERS]]
        self._rivals = Rivals(np.concatenate([FEINTS, known]), self._rng)

    def play(self, policy: Weights, reading: Weights, past: Weights) -> Experience:
        turns = []
        for number in range(_TURNS):
            games, odd = self.games, number % 2 == 1
            games.suspicion[:, WAITER] = read(reading, games).good
            logits, values = self._choices(policy, past) if odd else _judged(policy, games)
            moves = sample(logits, self._rng)
            self.games, results = games.play(moves)
            chances = log_softmax(logits)[np.arange(len(games)), moves]
            turns.append(MoveBatch(games, moves, chances, values, results))
            self._restart(results, odd)
        return _experience(turns)

    def _choices(self, policy: Weights, past: Weights) -> tuple[Floats, Floats]:
        """The opponents' logits, and the values where the opponent is the model."""
        games = self.games
        logits, values = np.zeros((len(games), MOVES), np.float32), np.zeros(len(games), np.float32)
        logits[: _PAST.start], values[: _PAST.start] = _judged(policy, games[: _PAST.start])
        logits[_PAST] = _judged(past, games[_PAST])[0]
        logits[_SCRIPTED] = np.where(games[_SCRIPTED].moves()[0].reshape(-1, MOVES), 0, -1000)
        rows = np.r_[_STYLED, _SCRIPTED]
        strength = np.where(rows < _STYLED.stop, _STYLE, 1)[:, None]
        logits[rows] += strength * habits.likings(self._habits[rows], games[rows])
        return logits, values

    def _restart(self, results: Results, odd: bool) -> None:
        rows = np.flatnonzero(results.over)
        points = (1 + (-results.score if odd else results.score)[rows]) / 2
        self.points[rows] += points
        self.finished[rows] += 1
        tuned, rival = _within(rows, _TUNED), _within(rows, _RIVALS)
        conceded = (1 - points).astype(np.float32)
        self._tuned.record(self._members[rows[tuned]], conceded[tuned])
        self._rivals.record(rows[rival] - _RIVALS.start, conceded[rival])
        self.games[rows] = self._new_games(rows, WAITER if odd else MOVER)

    def _new_games(self, rows: Integers, opponent: int) -> Games:
        rng, tuned, rival = self._rng, rows[_within(rows, _TUNED)], _within(rows, _RIVALS)
        self._habits[rows] = draw(len(rows), rng)
        danger = self._tuned.scores(expected=0.4).astype(float) ** 4
        self._members[tuned] = rng.choice(len(danger), len(tuned), p=danger / danger.sum())
        self._habits[tuned] = varied(self._tuned.habits[self._members[tuned]], rng)
        self._habits[rows[rival]] = self._rivals.seat(rows[rival] - _RIVALS.start)
        good = SET_UPS[rng.integers(len(SET_UPS), size=(len(rows), 2))]
        scripted = rows >= _SCRIPTED.start
        good[scripted, opponent] = habits.set_ups(self._habits[rows[scripted]], rng)
        limits = np.minimum(rng.integers(20, 400, len(rows)), 300)
        arrow = rng.integers(2, size=len(rows))
        arrow[rival & (rows % 2 == 0)] = 0  # Habits do better under the classic rule.
        return Games.start(good, arrow, limits)


def _within(rows: Integers, opponent: slice) -> Flags:
    within: Flags = (opponent.start <= rows) & (rows < opponent.stop)
    return within


def _judged(policy: Weights, games: Games) -> tuple[Floats, Floats]:
    judgement = judge(policy, games)
    return judgement.among(candidates(games)), judgement.value


def _experience(turns: list[MoveBatch]) -> Experience:
    """Generalised advantage estimation over each side's own turns.

    The last turn of each side only lends its value to those before it.
    """
    values = np.stack([turn.values for turn in turns])
    advantages = np.zeros_like(values)
    targets = values[-2:].copy()
    for number in reversed(range(len(turns))):
        side, (over, score) = number % 2, turns[number].results
        targets[side, over] = np.where(score, score, DRAW)[over]
        targets[1 - side, over] = np.where(score, -score, DRAW)[over]
        advantages[number] = targets[side] - _MOVE_COST - values[number]
        targets[side] = values[number] + _LAMBDA * advantages[number]
    both_sides = np.arange(values.shape[1]) < _SELF.stop
    own: Flags = (np.arange(len(turns) - 2) % 2 == 0)[:, None] | both_sides
    kept = turns[:-2]
    return Experience(
        Games.joined([turn.games[: rows.sum()] for turn, rows in zip(kept, own, strict=True)]),
        np.stack([turn.moves for turn in kept])[own],
        np.stack([turn.log_chances for turn in kept])[own],
        advantages[:-2][own],
        (advantages + values)[:-2][own],
    )
