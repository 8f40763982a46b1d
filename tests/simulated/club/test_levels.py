"""From one of the computer's levels to the next."""

import json

import pytest

from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import GOOD, resign
from tests.simulated.world import labels


def levels_offered(result):
    return [label for label in labels(result) if says(label, en.PLAY_LEVEL)]


async def test_a_loss_leads_one_level_down_and_each_level_has_its_record(world):
    ann = world.ann
    await ann.slash("computer", level="hard")
    await ann.slash("start")

    for lower in ("normal", "easy"):
        await resign(ann)
        assert levels_offered(world.board()) == [en.PLAY_LEVEL(level=lower)]
        await ann.tap(ann.board, en.PLAY_LEVEL(level=lower))
        assert f"Against Computer ({lower})" in ann.board.content
    await resign(ann)

    assert levels_offered(world.board()) == []
    stats = (await ann.slash("stats")).content
    assert en.OWN_RATING(rating=976) in stats
    for level in ("easy", "normal", "hard"):
        assert f"Against Computer ({level}): 0 won, 0 drawn, 1 lost" in stats


async def test_the_lobby_s_computer_is_easy_and_a_win_leads_one_level_up(world):
    ann = world.ann
    await ann.slash("join")
    await ann.tap(world.board(), en.ADD_COMPUTER)
    await ann.slash("option first", player=ann.member)
    await ann.slash("start")
    await ann.slash("setup", good=GOOD[0])
    ghosts = "'$.state.sides[0].ghosts"
    near_the_exit = f"json_set(json_remove(session, {ghosts}.b2'), {ghosts}.a5', 'good')"
    world.sql(f"UPDATE games SET session = {near_the_exit}")

    await ann.slash("move", move="a5a6")

    assert "Against Computer (easy): 1 won" in (await ann.slash("stats")).content
    await ann.tap(world.board(), en.PLAY_LEVEL(level="normal"))
    assert en.COMPUTER_AT(level="normal") in world.board().content


async def resign_in_dm(player):
    await player.tap(await player.slash_in_dm("resign"), en.YES_RESIGN)
    return player.board


async def test_in_the_dm_disclose_starts_switched_on_and_can_be_switched_off(world):
    ann = world.ann
    await ann.slash_in_dm("computer", level="hard")
    result = await resign_in_dm(ann)
    assert en.DISCLOSED in result.content
    assert en.REMATCH_AND_DISCLOSE not in labels(result)

    await ann.tap(result, en.PLAY_LEVEL(level="normal"))
    assert en.WILL_BE_DISCLOSED in (await ann.tap(ann.board, en.MORE)).content
    await ann.slash_in_dm("option disclose", enabled=False)
    await ann.tap(await resign_in_dm(ann), en.PLAY_LEVEL(level="easy"))
    assert en.DISCLOSED not in (await resign_in_dm(ann)).content

    await ann.tap(ann.board, en.REMATCH)
    assert en.DISCLOSED in (await resign_in_dm(ann)).content


@pytest.mark.parametrize("discloses", [True, False])
async def test_another_level_keeps_the_options(world, discloses):
    ann = world.ann
    await ann.slash("computer", level="hard")
    await ann.slash("option exit", rule="classic")
    await ann.slash("option pace", speed="live")
    await ann.slash("option rated", enabled=False)
    await ann.slash("option disclose", enabled=discloses)
    await ann.slash("start")
    await resign(ann)

    await ann.tap(world.board(), en.PLAY_LEVEL(level="normal"))
    await resign(ann)

    before, after = map(json.loads, world.query("SELECT session FROM games ORDER BY id"))
    for terms in ("options", "table_options", "pace", "time_control"):
        assert after[terms] == before[terms]
    assert (en.DISCLOSED in world.board().content) == discloses
