"""The daily puzzle, the streak and the rating, sharing, and a server's channel for it."""

import json
import re

import discord
import pytest

from bot.admin.export import export_member
from bot.screens.refusals import Obstacle
from engine.learning.puzzles import puzzles
from engine.session.clock import DAY
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import admin, tables_naming
from tests.simulated.learning.solving import move, play, solve_todays, tap_forged, todays
from tests.simulated.play.scenes import alt, posts
from tests.simulated.world import buttons, labels, simulated


def rating(screen):
    return int(re.search(r"Puzzle rating (\d+)", screen.content)[1])


async def fail(player, screen, solution):
    """By the first move that does not still win, only more slowly."""
    for ghost in buttons(screen)[:-2]:
        picked = await player.tap(screen, ghost.label)
        for step in buttons(picked):
            tried = step.custom_id.rpartition(",")[2]
            if re.fullmatch(r"(\w\d){2}", tried) and tried != str(solution):
                ended = await move(player, picked, tried)
                if "❌" in ended.content:
                    return ended
                picked = screen = await player.tap(ended, en.TRY_AGAIN)
    raise AssertionError("No move fails")


async def test_a_streak_grows_across_midnight_and_a_restart_and_ends_with_a_missed_day(
    any_database_url,
):
    async with simulated(any_database_url) as world:
        ann = world.ann
        assert alt(await ann.slash("puzzle")) == alt(await world.bob.slash_in_dm("puzzle"))
        first = await solve_todays(world, ann)
        assert en.STREAK(count=1) in first.content
        assert rating(first) > 1000
        assert re.search(r"Puzzle \d+\n", (await ann.tap(first, en.NEXT_PUZZLE)).content)

        await world.restart(down_for=DAY)
        begun, line = await ann.slash("puzzle"), todays(world).line
        await world.wait(DAY)
        assert en.STREAK(count=2) in (await play(ann, begun, line[::2])).content

        await world.wait(DAY)
        assert en.STREAK(count=1) in (await solve_todays(world, ann)).content

        exported = json.loads(await export_member(any_database_url, ann.id))
        assert [one["solved"] for one in exported["attempts"]] == [True] * 3
        assert exported["solvers"][0]["streak"] == 1
        await ann.tap(await ann.slash("forget"), en.YES_FORGET_ME)
        assert await tables_naming(any_database_url, ann.id) == set()


async def test_only_the_first_try_is_rated_and_a_seen_solution_makes_no_streak(world):
    ann, bob, line = world.ann, world.bob, todays(world).line

    failed = await fail(ann, await ann.slash("puzzle"), line[0])
    solved = await play(ann, await ann.tap(failed, en.TRY_AGAIN), line[::2])
    shown = await bob.tap(await bob.slash("puzzle"), en.SOLUTION)
    copied = await play(bob, await bob.tap(shown, en.TRY_AGAIN), line[::2])

    assert rating(solved) == rating(failed) < 1000
    assert en.STREAK(count=1) in solved.content
    assert en.SOLVED in copied.content
    assert rating(copied) == rating(shown) < 1000
    assert "🔥" not in copied.content
    await bob.tap(copied, en.SHARE)
    assert says(world.public()[-1], en.SAW_THE_SOLUTION, player=bob.name)


async def test_a_shared_result_spoils_nothing(world):
    ann, bob = world.ann, world.bob
    solved = await solve_todays(world, ann)
    assert labels(await ann.tap(solved, en.SHARE)) == [en.NEXT_PUZZLE]
    helped = await play(
        bob, await bob.tap(await bob.slash_in_dm("puzzle"), en.HINT), todays(world).line[::2]
    )

    (shared,) = world.public()
    assert "Ann solved it at the first try" in shared.content
    assert not shared.attachments
    assert not re.search(r"[a-f][1-6]", shared.content + buttons(shared)[0].custom_id[3:])
    assert "Force a win in" in (await world.cem.tap(shared, "Try it")).content
    assert "Bob solved it, but not at the first try" in (await bob.tap(helped, en.SHARE)).content


async def test_tomorrows_puzzle_and_an_unsolved_result_cannot_be_had(world):
    (pick, *_) = buttons(await world.ann.slash("puzzle"))
    _, _, day, _, _, argument = pick.custom_id.split(":")
    number = int(argument[1:].partition(",")[0])

    early = await tap_forged(world, world.ann, f"g1:0:{int(day) + 1}:p:try:P{number + 1},,")
    unearned = await tap_forged(world, world.ann, f"g1:0:{day}:p:share:P{number},,")

    assert says(early, Obstacle.UNKNOWN_BUTTON)
    assert says(unearned, Obstacle.UNKNOWN_BUTTON)


async def test_a_server_gets_the_puzzle_once_a_day_until_it_says_otherwise(world):
    dora = admin(world)
    assert f"<#{world.channel.id}>" in (await dora.slash("server", puzzles=world.channel)).content

    await world.wait(60)
    await dora.slash("server", puzzles=world.channel)
    await world.restart(down_for=3600)
    (first,) = world.public()
    await world.wait(DAY)
    assert len({alt(one) for one in world.public()}) == 2
    assert alt(await world.ann.tap(first, labels(first)[0])) == alt(world.public()[-1])

    await dora.slash("server", no_puzzles=True)
    await world.wait(DAY)
    assert len(world.public()) == 2


@pytest.mark.parametrize(("status", "posted"), [(400, 0), (403, 0), (503, 1)])
async def test_the_puzzle_is_tried_again_unless_discord_has_refused_it(world, status, posted):
    with world.failing("POST", "/channels/*", status):
        await admin(world).slash("server", puzzles=world.channel)
        await world.wait(60)

    await world.wait(60)

    assert len(world.public()) == posted


async def test_a_channel_in_which_the_bot_may_not_post_is_refused(world):
    mute = {world.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = world.guild.create_text_channel("quiet", overwrites=mute)

    assert "Attach Files" in (await admin(world).slash("server", puzzles=channel)).content


async def test_two_results_that_are_shared_from_one_message_have_different_nonces(world):
    ann = world.ann
    shared = await ann.tap(await solve_todays(world, ann), en.SHARE)
    another = await ann.tap(shared, en.NEXT_PUZZLE)
    line = puzzles()[int(re.search(r"Puzzle (\d+)", another.content)[1]) - 1].line

    await ann.tap(await play(ann, another, line[::2]), en.SHARE)

    assert len({post["nonce"] for post in posts(world, world.channel)}) == 2
