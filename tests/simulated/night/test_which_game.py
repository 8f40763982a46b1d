"""Which table a command means, for members who have several."""

import discord
import pytest

from bot.screens.button_id import ButtonId
from bot.screens.refusals import Obstacle
from engine.refusal import Reason
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import GOOD, admin, beat, outplay, resign, start
from tests.simulated.night.club import Cup, channel_denying, members, new_table
from tests.simulated.world import buttons, labels


def moderating(world, player):
    role = world.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    world.env.backend.add_member_role(world.guild.id, player.id, role.id)
    return player


async def challenge(host, rival, channel=None):
    await host.slash("challenge", channel, player=rival.member)


async def play_the_computer(player):
    return await player.tap(await player.slash("help"), en.PLAY_THE_COMPUTER)


async def choose(player, question, name):
    assert says(question, en.WHICH_GAME)
    (line,) = (line for line in question.content.splitlines() if name in line)
    return await player.tap(question, line.partition(".")[0])


def open_tables(world):
    return set(world.query("SELECT id FROM games WHERE ended_at IS NULL"))


def named_by(message):
    return {ButtonId.read(button.custom_id).table_id for button in buttons(message)} - {0}


async def test_leaving_beside_a_set_up_and_a_challenge_asks_which(world):
    ann, bob, cem = members(world, 3)
    await start([ann, bob])
    game = open_tables(world)
    await challenge(ann, cem)

    answer = await choose(ann, await ann.slash("leave"), cem.name)

    assert says(answer, en.CHALLENGE_OFF)
    assert open_tables(world) == game


async def test_only_its_host_takes_a_challenge_back(world):
    ann, bob, cem = members(world, 3)
    await challenge(ann, bob)
    (posted,) = world.public()

    for other in (bob, cem):
        assert says(await other.tap(posted, en.TAKE_BACK), Obstacle.NOT_YOUR_CHALLENGE)
    assert open_tables(world)
    assert says(await ann.tap(posted, en.TAKE_BACK), en.CHALLENGE_OFF)
    assert not open_tables(world)


async def test_each_choice_names_the_opponent(world):
    ann, bob, cem = members(world, 3)
    await challenge(ann, bob)
    await challenge(ann, cem)

    await choose(ann, await ann.slash("leave"), bob.name)

    assert cem.name in (await ann.slash("games")).content
    assert bob.name not in (await ann.slash("games")).content


@pytest.mark.parametrize("closed_dms", [False, True])
async def test_the_game_against_the_computer_is_meant_from_the_channel(world, closed_dms):
    ann, bob, cem = members(world, 3)
    await beat(bob, cem)
    if closed_dms:
        ann.close_dms()
    game = named_by(await play_the_computer(ann))
    await bob.slash("join")

    assert named_by(await ann.slash("setup", good=GOOD[0])) == game
    assert named_by(await ann.slash("move", move="b2b3")) == game
    for command in ("history", "board"):
        assert named_by(await ann.slash(command)) == game
    await resign(ann)
    assert named_by(await ann.slash("replay")) == game
    assert says(await ann.slash("start"), Reason.NOT_A_PLAYER)


async def test_a_moderator_who_plays_in_a_thread_is_asked_which_game_to_abort(world):
    ann, bob, cem, emi = members(world, 4)
    await start([ann, bob])
    thread = await new_table(world, moderating(world, cem))
    await emi.slash("join", thread)
    await cem.slash("start", thread)
    both = open_tables(world)

    assert says(await choose(cem, await cem.slash("abort"), emi.name), en.ABORT_ASKED)
    question = await choose(cem, await cem.slash("abort"), "Ann")
    assert ("Ann" in question.content, "Bob" in question.content) == (True, True)
    assert open_tables(world) == both

    await cem.tap(question, en.YES_END_IT)
    assert open_tables(world) == both - named_by(question)


async def test_in_their_own_game_a_moderator_only_votes(world):
    cup = Cup(world, 4)
    await cup.start()
    game, running = cup.games[0], open_tables(world)

    answer = await moderating(world, game.first).slash("abort", game.thread)

    assert says(answer, en.ABORT_ASKED)
    assert open_tables(world) == running


async def test_a_moderator_is_offered_the_games_of_every_channel_that_they_can_see(world):
    ann, bob, cem = members(world, 3)
    dora, attic = admin(world), world.guild.create_text_channel("attic")
    await beat(ann, bob, attic)
    await beat(ann, cem, channel_denying(world, dora.member, "view_channel"))

    for typed in ("", "ann"):
        (offered,) = await dora.member.autocomplete(world.channel, "moderate void", "game", typed)
        assert bob.name in offered["name"]
    assert await bob.member.autocomplete(world.channel, "replay", "game", "cem") == []


@pytest.mark.parametrize("command", ["replay", "review"])
async def test_a_set_up_that_was_left_is_not_the_last_game(world, command):
    ann, bob, cem = members(world, 3)
    await outplay(ann, bob)
    await start([ann, cem])
    await ann.slash("leave")

    answer = await ann.slash(command)

    assert (bob.name in answer.content, cem.name in answer.content) == (True, False)


@pytest.mark.parametrize("command", ["games", "board"])
@pytest.mark.parametrize("by_rival", [False, True])
async def test_a_deleted_challenge_is_brought_back(world, command, by_rival):
    ann, bob = members(world, 3)[:2]
    await challenge(ann, bob)
    world.env.backend.delete_message(world.channel.id, world.public()[0].id)

    await (bob if by_rival else ann).slash(command)

    (posted,) = world.public()
    await bob.tap(posted, en.ACCEPT)
    assert en.READY in labels(bob.board)


async def test_a_kicked_member_is_offered_only_seats_that_they_can_take(world):
    ann, bob, cem, emi, finn = members(world, 5)
    await start([ann, bob])
    thread = await new_table(world, cem)
    await emi.slash("join", thread)
    await cem.slash("kick", thread, player=emi.member)

    assert labels(await emi.slash("join")) == [en.NEW_TABLE]
    assert cem.name not in (await emi.slash("games")).content
    assert cem.name in (await finn.slash("join")).content


async def test_a_new_table_closes_when_its_host_starts_a_game_at_another(world):
    ann, bob, cem, emi, finn = members(world, 5)
    await start([ann, bob])
    await new_table(world, cem)
    theirs = await new_table(world, emi)
    await cem.slash("join", theirs)
    assert len(open_tables(world)) == 3

    await emi.slash("start", theirs)

    assert len(open_tables(world)) == 2
    assert labels(await finn.slash("join")) == [en.NEW_TABLE]


async def test_a_move_that_comes_too_early_is_not_made_in_another_game(world):
    ann, bob = members(world, 3)[:2]
    await play_the_computer(ann)
    await ann.slash("setup", good=GOOD[0])
    await world.start_geister(bob, ann, good=GOOD)
    stored = world.stored()

    assert says(await ann.slash("move", move="b2b3"), Reason.NOT_YOUR_TURN)
    assert world.stored() == stored
