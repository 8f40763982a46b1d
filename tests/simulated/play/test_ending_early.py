"""Resigning, agreeing on a draw, aborting, and leaving during the set-up."""

import discord
import pytest

from engine.refusal import Reason
from tests import en
from tests.catalogue import says
from tests.simulated.play.scenes import GOOD, alt, first_line, start_wood, task
from tests.simulated.world import labels

NO_RESULT = f"## {en.CLOSED}"


async def test_resigning_needs_a_confirmation(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    board, stored = bob.dm, world.stored()

    question = await bob.tap_behind_more(board, en.RESIGN)
    assert question.flags.ephemeral
    assert world.channel.mention in question.content
    assert labels(await bob.tap(question, en.CANCEL)) == []
    assert world.stored() == stored

    question = await bob.tap_behind_more(board, en.RESIGN)
    await ann.move_by_taps("b2b3")
    assert "You have resigned" in (await bob.tap(question, en.YES_RESIGN)).content
    assert (first_line(world.board()), first_line(ann.dm)) == (
        f"## {en.WINS(winner='Ann')}",
        f"## {en.YOU_WIN}",
    )


async def test_the_others_play_on_when_one_resigns_from_geisterwaeldchen(world):
    ann, bob = world.ann, world.bob
    await start_wood(world, ann, bob, world.cem)

    await ann.tap(await ann.slash("resign"), en.YES_RESIGN)

    assert en.TO_ROLL_PLAIN(who=bob.name) in task(world.board())
    assert "❤️ Red: ~~Ann~~" in (await bob.tap(world.board(), en.MORE)).content


async def test_a_draw_needs_both_and_an_offer_lapses_when_the_opponent_moves(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    await bob.slash("draw")
    assert en.OFFERS_A_DRAW(player=bob.name) in ann.dm.content
    assert "already" in (await bob.slash("draw")).content
    await ann.move_by_taps("b2b3")
    assert not says(ann.dm, en.OFFERS_A_DRAW)

    await ann.tap_behind_more(ann.dm, en.OFFER_DRAW)
    assert task(world.board()) == en.WAITING_FOR(who="Bob")
    await bob.tap(bob.dm, en.ACCEPT_DRAW)

    assert first_line(world.board()) == first_line(ann.dm) == first_line(bob.dm) == f"## {en.DRAW}"


async def test_all_players_together_abort_and_nothing_is_disclosed(world):
    ann, bob = world.ann, world.bob
    consents = [(player, "option disclose", {}) for player in (ann, bob)]
    await world.start_geister(options=consents, good=GOOD)

    await ann.slash("abort")
    assert "Ann would like to call it off" in bob.dm.content
    await bob.slash_in_dm("abort")

    assert first_line(world.board()) == first_line(ann.dm) == NO_RESULT
    assert en.ABORTED in world.board().content
    assert not says(alt(world.board()), en.GOOD_ON)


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
        await cem.tap(await cem.slash("resign"), en.YES_RESIGN)
    elif how == "is dropped":
        await world.wait(6 * 60)
        await ann.slash("claim")
    else:
        await cem.slash("leave")

    assert says(await ann.slash("abort"), Reason.NO_GAME)
    started = how != "leaves the lobby"
    assert [en.ABORTED in one.content for one in world.public()] == [True] * started


async def test_one_member_with_manage_messages_aborts_alone(world):
    role = world.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    moderator = world.guild.add_member(world.env.create_user("mod"), roles=[role])
    await start_wood(world, world.ann, world.bob)

    question = (await moderator.slash(world.channel, "abort")).response.message
    assert "Ann – Bob" in question.content
    assert first_line(world.board()) != NO_RESULT
    result = await moderator.click(question, label=en.YES_END_IT)

    assert en.ABORTED_BY_ALL in result.response.content
    assert first_line(world.board()) == NO_RESULT
    assert en.ABORTED_BY(who="mod") in world.board().content
    assert says(await world.cem.slash("join"), en.SEATED)


async def test_a_player_who_is_not_yet_ready_may_leave_with_no_result(world):
    await world.start_geister(good=GOOD[:1])

    await world.bob.slash("leave")

    assert first_line(world.board()) == first_line(world.ann.dm) == NO_RESULT
