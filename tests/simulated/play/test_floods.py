"""One member cannot use up what all share, and a real player meets no limit."""

import pytest

from bot.interactions import quotas
from tests.simulated.club.steps import beat
from tests.simulated.play.scenes import GOOD

TOO_MANY = "too many commands"


@pytest.mark.parametrize("commands", [("join", "leave"), ("board",)])
async def test_a_flood_is_charged_by_its_calls_and_leaves_no_pile(world, monkeypatch, commands):
    monkeypatch.setattr(quotas, "CALL_BURST", 12)
    if "join" not in commands:
        await world.bob.slash("join")
    since = len(world.env.http_requests)

    answers = [await world.ann.slash(command) for _ in range(10) for command in commands]

    calls = [one for one in world.env.http_requests[since:] if one.path.startswith("/channels/")]
    assert 8 <= len(calls) <= 12
    assert TOO_MANY in answers[-1].content
    assert len(world.public()) == ("join" not in commands)
    assert "You have a seat" in (await world.cem.slash("join")).content


@pytest.mark.parametrize(
    ("option", "values"),
    [("Pace", ("live", "daily")), ("Who begins", ("Ann", "lot")), ("Disclose", ("I agree", "not"))],
)
async def test_the_options_panel_is_charged_like_the_command(world, monkeypatch, option, values):
    monkeypatch.setattr(quotas, "CALL_BURST", 4)
    ann = world.ann
    await ann.slash("join")

    answers = []
    for value in (*values, values[0]):
        menu = await ann.tap(await ann.tap(world.board(), "Options"), option)
        answers.append(await ann.choose(menu, value))

    assert [TOO_MANY in one.content for one in answers] == [False, False, True]


async def test_open_a_game_is_charged_like_join(world, monkeypatch):
    monkeypatch.setattr(quotas, "CALL_BURST", 2)

    await world.ann.tap(await world.ann.slash("help"), "Open a game")

    assert TOO_MANY in (await world.ann.slash("leave")).content


async def test_moves_refusals_and_reading_cost_no_calls(world, monkeypatch):
    monkeypatch.setattr(quotas, "CALL_BURST", 9)
    ann = world.ann
    await world.start_geister(good=GOOD)
    for _ in range(5):
        assert "already" in (await ann.slash("join")).content
    await ann.slash("board")
    assert TOO_MANY in (await ann.slash("board")).content

    await ann.move_by_taps("b2b3")

    assert "b2\xa0→\xa0b3" in world.board().content
    assert TOO_MANY not in (await ann.slash("stats")).content
    assert "resigned" in (await ann.tap(await ann.slash("resign"), "Yes, resign")).content


async def test_a_quick_evening_stays_within_the_first_burst(world):
    for _ in range(3):
        await beat(world.ann, world.bob)
        for command in ("board", "settings"):
            assert TOO_MANY not in (await world.ann.slash(command)).content
    assert "3 won" in (await world.ann.slash("stats")).content
