"""Geisterwäldchen with guests and computers in the bot's DM."""

import re

import pytest

from bot.screens.refusals import Obstacle
from engine.refusal import Reason
from engine.session.clock import DAY
from tests import en
from tests.catalogue import says
from tests.simulated.family.steps import lobby_in_the_dm
from tests.simulated.play.scenes import task
from tests.simulated.world import buttons, labels


def lasting(player):
    return [one for one in player.dms if not one.flags.ephemeral]


async def test_a_whole_game_and_its_rematch_stay_in_the_dm(world):
    ann = world.ann
    await ann.slash_in_dm("settings", text_board=True)
    await lobby_in_the_dm(ann, "Mia", "Ben")
    assert en.JOIN not in labels(ann.board)
    await ann.tap(ann.board, en.START)
    await world.restart()

    world.die.faces = [3] * 40
    for _ in range(80):
        if en.REMATCH in labels(board := ann.board):
            break
        eager = [one for one in buttons(board) if re.search("🧙|river|sun|goal", one.label)]
        await ann.tap(board, custom_id=(eager or buttons(board))[0].custom_id)
    await ann.tap(ann.board, en.REMATCH)

    more = await ann.tap(ann.board, en.MORE)
    assert all(name in more.content for name in ("Ann", "Mia", "Ben"))
    assert world.public() == []


async def test_help_opens_the_lobby_and_the_computer_takes_its_turns(world):
    ann = world.ann
    await ann.tap(await ann.slash_in_dm("help"), en.PLAY_WITH_YOUR_FAMILY)
    await ann.tap(ann.board, en.ADD_COMPUTER)
    await ann.slash_in_dm("computer", level="hard")
    await ann.slash_in_dm("option first", player=ann.user)
    await ann.slash_in_dm("start")

    world.die.faces = [1, 1, 1]
    for _ in range(2):
        await ann.tap(ann.board, custom_id=buttons(ann.board)[0].custom_id)
    for _ in range(4):
        await world.wait(15)

    assert "Computer (hard)" in (await ann.tap(ann.board, en.MORE)).content
    assert ann.board.content.count("→") == 2  # The last of the three turns is told in words.
    assert "Ann: roll" in task(ann.board)


async def test_a_second_family_game_does_not_take_the_place_of_the_first(world):
    ann = world.ann
    await lobby_in_the_dm(ann, "Mia")
    await ann.slash_in_dm("start")
    before = world.query("SELECT session FROM games")

    assert says(await ann.slash_in_dm("join", game="geisterwaeldchen"), Obstacle.BUSY_HERE)
    assert world.query("SELECT session FROM games") == before


@pytest.mark.parametrize("geister", ["before", "by command", "by button"])
async def test_it_shares_the_dm_with_a_game_of_geister(world, geister):
    ann = world.ann
    if geister == "before":
        await ann.slash_in_dm("computer")
    await lobby_in_the_dm(ann, "Mia")
    await ann.slash_in_dm("start")
    if geister == "by command":
        await ann.slash_in_dm("computer")
    elif geister == "by button":
        await ann.tap(await ann.slash_in_dm("help"), en.PLAY_THE_COMPUTER)
    await world.restart()

    for label in (en.READY, en.ROLL):
        (board,) = (one for one in lasting(ann) if label in labels(one))
        assert label not in labels(await ann.tap(board, label))
    assert labels(await ann.slash_in_dm("board")) == ["1", "2"]
    assert "/-" not in (await ann.slash_in_dm("games")).content

    await world.wait(8 * DAY)
    assert sum(en.REMATCH in labels(one) for one in lasting(ann)) == 1
    await world.wait(23 * DAY)
    assert [en.REMATCH in labels(one) for one in lasting(ann)] == [True, True]
    await ann.tap(await ann.slash_in_dm("forget"), en.YES_FORGET_ME)
    assert world.query("SELECT id FROM games") == []


async def test_a_command_in_a_channel_leaves_the_lobby_in_the_dm_alone(world):
    await lobby_in_the_dm(world.ann, "Mia")
    assert says(await world.ann.slash("leave"), Reason.NO_GAME)
    assert "Mia" in world.ann.board.content


async def test_a_lobby_that_is_left_disappears_and_one_that_lapses_says_so(world):
    ann, bob = world.ann, world.bob
    for parent in (ann, bob):
        await lobby_in_the_dm(parent, "Mia")

    await ann.tap(ann.board, en.LEAVE)
    await world.wait(4 * DAY)

    assert lasting(ann) == []
    assert [buttons(one) for one in lasting(bob)] == [[]]


async def test_asking_for_the_board_makes_no_copy_to_remember_by(world):
    ann = world.ann
    await lobby_in_the_dm(ann, "Mia")
    await ann.slash_in_dm("start")
    world.die.faces = [3]
    roll = buttons(ann.board)[0].custom_id
    await ann.tap(ann.board, custom_id=roll)

    answer = await ann.slash_in_dm("board")

    assert (answer.attachments, buttons(answer)) == ([], [])
    assert [len(one.attachments) for one in lasting(ann)] == [1]


async def test_with_closed_dms_the_game_is_played_on_a_private_board(world):
    ann = world.ann
    ann.close_dms()
    await ann.slash_in_dm("join", game="geisterwaeldchen")
    lobby = await ann.tap(await ann.slash_in_dm("board"), en.ADD_GUEST)
    board = await ann.tap(lobby, en.START)
    world.die.faces = [2]
    assert "who walks 2?" in task(await ann.tap(board, buttons(board)[0].label))


async def test_forgetting_deletes_the_game_and_the_names(world):
    ann = world.ann
    await lobby_in_the_dm(ann, "Mia Maria")
    await ann.slash_in_dm("start")
    assert "Mia Maria" in "".join(world.stored())
    await ann.tap(await ann.slash_in_dm("forget"), en.YES_FORGET_ME)
    assert "Mia Maria" not in "".join(world.stored())
    assert world.query("SELECT id FROM games") == []
