"""Resigning, agreeing on a draw, aborting, and leaving during the set-up."""

import discord
import pytest

from tests.simulated.play.scenes import GOOD, alt, first_line, start_wood, task
from tests.simulated.world import labels

NO_RESULT = "## Closed with no result"


async def test_resigning_needs_a_confirmation(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    board, stored = bob.dm, world.stored()

    question = await bob.tap_behind_more(board, "Resign")
    assert question.flags.ephemeral
    assert world.channel.mention in question.content
    assert labels(await bob.tap(question, "Cancel")) == []
    assert world.stored() == stored

    question = await bob.tap_behind_more(board, "Resign")
    await ann.move_by_taps("b2b3")
    assert "You have resigned" in (await bob.tap(question, "Yes, resign")).content
    assert (first_line(world.board()), first_line(ann.dm)) == ("## Ann wins", "## You win")


async def test_the_others_play_on_when_one_resigns_from_geisterwaeldchen(world):
    ann, bob = world.ann, world.bob
    await start_wood(world, ann, bob, world.cem)

    await ann.tap(await ann.slash("resign"), "Yes, resign")

    assert f"{bob.name}: roll the die" in task(world.board())
    assert "❤️ Red: ~~Ann~~" in (await bob.tap(world.board(), "More")).content


async def test_a_draw_needs_both_and_an_offer_lapses_when_the_opponent_moves(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    await bob.slash("draw")
    assert f"{bob.name} offers a draw" in ann.dm.content
    assert "already" in (await bob.slash("draw")).content
    await ann.move_by_taps("b2b3")
    assert "offers a draw" not in ann.dm.content

    await ann.tap_behind_more(ann.dm, "Offer draw")
    assert task(world.board()) == "**Waiting for Bob.**"
    await bob.tap(bob.dm, "Accept draw")

    assert first_line(world.board()) == first_line(ann.dm) == first_line(bob.dm) == "## Draw"


async def test_all_players_together_abort_and_nothing_is_disclosed(world):
    ann, bob = world.ann, world.bob
    consents = [(player, "option disclose", {}) for player in (ann, bob)]
    await world.start_geister(options=consents, good=GOOD)

    await ann.slash("abort")
    assert "Ann would like to call it off" in bob.dm.content
    await bob.slash_in_dm("abort")

    assert first_line(world.board()) == first_line(ann.dm) == NO_RESULT
    assert "The game was aborted." in world.board().content
    assert "good on" not in alt(world.board())


@pytest.mark.parametrize("how", ["resigns", "is dropped", "leaves the lobby"])
async def test_two_votes_abort_once_the_third_player_has_gone(world, how):
    ann, bob, cem = world.ann, world.bob, world.cem
    for player in (cem, ann, bob):
        await player.slash("join", game="geisterwaeldchen")
    if how != "leaves the lobby":
        await cem.slash("option first", player=cem.member)
        await cem.slash("start")
    for player in (ann, bob):
        await player.slash("abort")

    if how == "resigns":
        await cem.tap(await cem.slash("resign"), "Yes, resign")
    elif how == "is dropped":
        await world.wait(6 * 60)
        await ann.slash("claim")
    else:
        await cem.slash("leave")

    assert "no game here" in (await ann.slash("abort")).content
    started = how != "leaves the lobby"
    assert ["The game was aborted" in one.content for one in world.public()] == [True] * started


async def test_one_member_with_manage_messages_aborts_alone(world):
    role = world.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    moderator = world.guild.add_member(world.env.create_user("mod"), roles=[role])
    await start_wood(world, world.ann, world.bob)

    result = await moderator.slash(world.channel, "abort")

    assert "aborted" in result.response.content
    assert first_line(world.board()) == NO_RESULT
    assert "mod aborted the game." in world.board().content
    assert "You have a seat" in (await world.cem.slash("join")).content


async def test_a_player_who_is_not_yet_ready_may_leave_with_no_result(world):
    await world.start_geister(good=GOOD[:1])

    await world.bob.slash("leave")

    assert first_line(world.board()) == first_line(world.ann.dm) == NO_RESULT
