"""A game with guests or the computer that has to give up its channel goes on by DM."""

import pytest

from engine.notices import NoticeKind
from engine.refusal import Reason
from engine.session.clock import DAY, HOUR, MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import admin
from tests.simulated.night.club import ban
from tests.simulated.notices.reading import mentioned, notices_in, told
from tests.simulated.play.scenes import alt, roll, task
from tests.simulated.world import buttons, labels


async def family_game(world, *others):
    """Ann, her guest Mia and any others play, and it is the second turn."""
    ann = world.ann
    for player in (ann, *others):
        await player.slash("join", game="geisterwaeldchen")
    await ann.tap(world.board(), en.ADD_GUEST)
    await ann.name_guest("Guest 1", "Mia")
    await ann.slash("option first", player=ann.member)
    await ann.slash("start")
    await roll(world, ann, 3, "move red")


async def stranger_comes(world):
    await world.wait(2 * HOUR)
    assert says(await world.cem.slash("join"), en.SEATED)


async def roll_on(world, player, board):
    world.die.faces = [2]
    return await player.tap(board, buttons(board)[0].label)


def open_games(world):
    return len(world.query("SELECT id FROM games WHERE ended_at IS NULL"))


async def test_a_family_game_goes_on_in_the_dm_and_leaves_nothing_in_the_channel(world):
    ann = world.ann
    await family_game(world)
    position = alt(world.board())

    await stranger_comes(world)
    await world.restart()

    (lobby,) = world.public()
    assert "Cem" in lobby.content
    assert told(ann) == [NoticeKind.SET_ASIDE]
    assert alt(ann.board) == position
    await roll_on(world, ann, ann.board)
    assert "Mia: who walks 2?" in task(ann.board)


async def test_it_waits_thirty_days_for_the_family_to_meet_again(world):
    ann = world.ann
    await family_game(world)
    await stranger_comes(world)

    await world.wait(29 * DAY)
    assert "Mia: who walks 2?" in task(await roll_on(world, ann, ann.board))

    await world.wait(30 * DAY + HOUR)
    assert says(ann.dm, en.CLOSED)


async def test_a_short_break_keeps_the_channel(world):
    await family_game(world)
    await world.wait(30 * MINUTE)
    await world.cem.slash("join")
    assert "Mia" in task(world.board())
    assert (world.ann.dms, open_games(world)) == ([], 1)


async def test_two_parents_each_get_the_board(world):
    ann, bob = world.ann, world.bob
    await family_game(world, bob)
    await stranger_comes(world)

    assert says(await roll_on(world, ann, ann.board), Reason.NOT_YOUR_TURN)
    await roll_on(world, bob, bob.board)
    assert all("Bob: who walks 2?" in task(one.board) for one in (ann, bob))


async def test_with_closed_dms_a_mention_leads_to_a_private_board(world):
    ann = world.ann
    ann.close_dms()
    await family_game(world)
    await stranger_comes(world)

    assert mentioned(world) == [(NoticeKind.SET_ASIDE, [ann.id])]
    (mention,) = notices_in(world.public())
    assert says(await world.bob.tap(mention, en.MY_BOARD), Reason.NO_GAME)
    board = await ann.tap(mention, en.MY_BOARD)
    assert board.flags.ephemeral
    assert "Mia: who walks 2?" in task(await roll_on(world, ann, board))


async def test_a_game_against_the_computer_goes_on_beside_the_one_in_the_dm(world):
    ann = world.ann
    await ann.slash_in_dm("computer")
    await ann.slash("computer")
    await ann.slash("start")
    await stranger_comes(world)

    assert open_games(world) == 3
    boards = [one for one in ann.dms if en.READY in labels(one)]
    assert len(boards) == 2
    for board in boards:
        assert en.READY not in labels(await ann.tap(board, en.READY))
    assert f"<#{world.channel.id}>" in (await ann.slash_in_dm("resign")).content


async def test_its_rematch_needs_no_channel_and_starts_once(world):
    ann = world.ann
    await family_game(world)
    await stranger_comes(world)
    await ann.tap(await ann.slash_in_dm("resign"), en.YES_RESIGN)
    result = ann.board

    for _ in range(2):
        await ann.tap(result, en.REMATCH)

    assert "Mia: roll" in task(ann.board)
    assert open_games(world) == 2
    assert len(world.public()) == 1


@pytest.mark.parametrize("command", ["games", "board"])
async def test_commands_in_the_channel_find_it(world, command):
    await family_game(world)
    await stranger_comes(world)
    await world.cem.slash("leave")
    assert "Mia" in (await world.ann.slash(command)).content
    assert "Mia" not in (await world.bob.slash(command)).content


async def test_it_outlasts_the_channel_but_not_forgetting(world):
    ann = world.ann
    await family_game(world)
    await stranger_comes(world)

    world.env.backend.delete_channel(world.channel.id)
    await world.env.settle()
    assert "Mia: who walks 2?" in task(await roll_on(world, ann, ann.board))

    await ann.tap(await ann.slash_in_dm("forget"), en.YES_FORGET_ME)
    assert open_games(world) == 0
    assert "Mia" not in "".join(world.stored())


async def test_the_game_of_two_parents_goes_on_when_one_of_them_resigns(world):
    ann, bob = world.ann, world.bob
    await family_game(world, bob)
    await stranger_comes(world)

    await bob.tap(await bob.slash_in_dm("resign"), en.YES_RESIGN)

    assert "Mia: who walks 2?" in task(await roll_on(world, ann, ann.board))


async def test_a_ban_ends_it_as_it_does_any_game_of_that_server(world):
    await family_game(world)
    await stranger_comes(world)

    await ban(admin(world), world.ann)

    assert open_games(world) == 1
    assert en.ROLL not in labels(world.ann.board)
