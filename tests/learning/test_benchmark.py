"""The coach's benchmark runs, and its fit finds a bias that is known."""

from math import exp
from random import Random

import pytest

from benchmarks import coach


def test_the_fit_finds_how_far_forecasts_are_too_sure_and_too_hopeful():
    rng = Random(0)
    odds = [rng.uniform(-3, 3) for _ in range(4000)]
    forecasts = [
        coach.Forecast(0, 1 / (1 + exp(-one)), rng.random() < 1 / (1 + exp(0.4 - one / 2)))
        for one in odds
    ]
    assert coach.fitted(forecasts) == pytest.approx((0.5, -0.4), abs=0.08)


def test_each_turn_of_both_sides_is_a_forecast_and_one_side_wins():
    found = list(coach.forecasts(coach.Level.EASY, range(1, 2), seconds=0.001))
    winners = sum(one.won for one in found)
    assert abs(2 * winners - len(found)) <= 1
    assert found[0].chance == 0.5
