"""One member cannot use up what all share, and a real player meets no limit."""

import pytest

from bot.interactions import quotas
from bot.screens.refusals import Obstacle
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import beat
from tests.simulated.play.scenes import GOOD


@pytest.mark.parametrize("commands", [("join", "leave"), ("board",)])
async def test_a_flood_is_charged_by_its_calls_and_leaves_no_pile(world, monkeypatch, commands):
    monkeypatch.setattr(quotas, "CALL_BURST", 12)
    if "join" not in commands:
        await world.bob.slash("join")
    since = len(world.env.http_requests)

    answers = [await world.ann.slash(command) for _ in range(10) for command in commands]

    calls = [one for one in world.env.http_requests[since:] if one.path.startswith("/channels/")]
    assert 8 <= len(calls) <= 12
    assert says(answers[-1], Obstacle.TOO_FAST)
    assert len(world.public()) == ("join" not in commands)
    assert says(await world.cem.slash("join"), en.SEATED)


@pytest.mark.parametrize(
    ("option", "values"),
    [
        (en.PACE, ("live", "daily")),
        (en.WHO_BEGINS, ("Ann", "lot")),
        (en.DISCLOSE, ("I agree", "not")),
    ],
)
async def test_the_options_panel_is_charged_like_the_command(world, monkeypatch, option, values):
    monkeypatch.setattr(quotas, "CALL_BURST", 4)
    ann = world.ann
    await ann.slash("join")

    answers = []
    for value in (*values, values[0]):
        menu = await ann.tap(await ann.tap(world.board(), en.OPTIONS), option)
        answers.append(await ann.choose(menu, value))

    assert [says(one, Obstacle.TOO_FAST) for one in answers] == [False, False, True]


async def test_open_a_game_is_charged_like_join(world, monkeypatch):
    monkeypatch.setattr(quotas, "CALL_BURST", 2)

    await world.ann.tap(await world.ann.slash("help"), en.OPEN_A_GAME)

    assert says(await world.ann.slash("leave"), Obstacle.TOO_FAST)


async def test_moves_refusals_and_reading_cost_no_calls(world, monkeypatch):
    monkeypatch.setattr(quotas, "CALL_BURST", 9)
    ann = world.ann
    await world.start_geister(good=GOOD)
    for _ in range(5):
        assert "already" in (await ann.slash("join")).content
    await ann.slash("board")
    assert says(await ann.slash("board"), Obstacle.TOO_FAST)

    await ann.move_by_taps("b2b3")

    assert "b2\xa0→\xa0b3" in world.board().content
    assert not says(await ann.slash("stats"), Obstacle.TOO_FAST)
    assert "resigned" in (await ann.tap(await ann.slash("resign"), en.YES_RESIGN)).content


async def test_a_quick_evening_stays_within_the_first_burst(world):
    for _ in range(3):
        await beat(world.ann, world.bob)
        for command in ("board", "settings"):
            assert not says(await world.ann.slash(command), Obstacle.TOO_FAST)
    assert "3 won" in (await world.ann.slash("stats")).content
