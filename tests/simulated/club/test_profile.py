"""A member's own /stats, the leaderboard's page of puzzles, and what others see of both."""

import json
import re

from bot.admin.export import export_member
from engine.club.erasure import KEPT_AFTER_REMOVAL
from engine.refusal import Reason
from engine.session.clock import DAY
from tests import en
from tests.catalogue import says
from tests.simulated.club.backstage import remove_bot
from tests.simulated.club.steps import admin, elsewhere, outplay, resign, tables_naming
from tests.simulated.learning.solving import play, solve_todays, todays
from tests.simulated.play.scenes import alt
from tests.simulated.world import simulated


def ratings(screen):
    return [int(one) for one in re.findall(r"\*\*(\d+)\*\*", screen.content)]


async def lose_in_dm(player, level="easy"):
    await player.slash_in_dm("computer", level=level)
    await player.tap(await player.slash_in_dm("resign"), en.YES_RESIGN)


async def lose_in_server(player, *, rated=True):
    await player.slash("computer", level="easy")
    await player.slash("option rated", enabled=rated)
    await player.slash("start")
    await resign(player)


async def solve_in_dm(world, player):
    return await play(player, await player.slash_in_dm("puzzle"), todays(world).line[::2])


async def puzzles_page(player, channel=None):
    return await player.tap(await player.slash("leaderboard", channel), en.PUZZLES)


def solvers(page):
    return re.findall(r"` ?(\d+)` (\w+) \*\*\d+\*\* · (\S+)", page.content)


async def test_one_profile_follows_all_games_and_is_exported_and_forgotten(any_database_url):
    async with simulated(any_database_url) as world:
        ann = world.ann
        await lose_in_dm(ann)
        assert "984 (\N{MINUS SIGN}16)" in ann.board.content
        await world.wait(DAY)
        await lose_in_server(ann)
        assert "969" not in world.board().content
        await lose_in_server(ann, rated=False)
        solved = await solve_todays(world, ann)
        await world.restart()

        in_dm, in_server = await ann.slash_in_dm("stats"), await ann.slash("stats")

        assert (in_dm.content, alt(in_dm)) == (in_server.content, alt(in_server))
        computer, puzzles = ratings(in_dm)
        assert computer == 969
        assert f" {puzzles} (+" in solved.content
        assert en.RESULTS(won=0, drawn=0, lost=3) in in_dm.content
        assert en.STREAK(count=1) in in_dm.content
        assert "984 → 969" in alt(in_dm)
        exported = json.loads(await export_member(any_database_url, ann.id))
        assert len(exported["computer_games"]) == 2
        assert exported["attempts"][0]["rating"] == exported["puzzle_ratings"][0]["points"]
        await ann.tap(await ann.slash("forget"), en.YES_FORGET_ME)
        assert await tables_naming(any_database_url, ann.id) == set()


async def test_the_text_board_lists_the_course_with_dates(world):
    ann = world.ann
    await ann.slash("settings", text_board=True)
    for _ in range(2):
        await lose_in_dm(ann)
        await world.wait(DAY)

    stats = await ann.slash("stats")

    assert not stats.attachments
    assert re.search(r"<t:\d+:d> 984 → <t:\d+:d> 969", stats.content)


async def test_what_others_see_does_not_depend_on_the_dm(world):
    ann, bob = world.ann, world.bob
    await outplay(ann, bob)
    await lose_in_server(ann)
    await solve_todays(world, ann)
    await world.wait(DAY)

    async def seen():
        stats = await bob.slash("stats", player=ann.member)
        await bob.tap(await bob.slash("stats", player=ann.member), en.POST_TO_THE_CHANNEL)
        screens = stats, world.public()[-1], await bob.slash("leaderboard"), await puzzles_page(bob)
        return [(one.content, one.attachments) for one in screens]

    before = await seen()
    await lose_in_dm(ann, "hard")
    await solve_in_dm(world, ann)
    await solve_in_dm(world, world.cem)
    await world.wait(600)

    assert await seen() == before
    assert says(await bob.slash_in_dm("stats", player=ann.user), Reason.SERVERS_ONLY)


async def test_a_posted_profile_is_what_its_owner_saw(world):
    ann = world.ann
    await outplay(ann, world.bob)
    for _ in range(2):
        await lose_in_dm(ann)
    own = await ann.slash("stats")
    text, picture = own.content, alt(own)

    await ann.tap(own, en.POST_TO_THE_CHANNEL)

    assert says(text, en.OWN_RATING, rating=969)
    assert says(text, en.RANKED, place=1)
    assert world.public()[-1].content.startswith(text)
    assert alt(world.public()[-1]) == picture


async def test_a_voided_game_leaves_the_rating_as_if_it_had_not_been_played(world):
    ann, dora = world.ann, admin(world)
    await lose_in_server(ann)
    await lose_in_dm(ann)

    (game,) = await dora.member.autocomplete(world.channel, "moderate void", "game", "")
    question = await dora.slash("moderate void", game=game["value"])
    await dora.tap(question, question.components[0].children[0].label)

    assert ratings(await ann.slash("stats")) == [984]


async def test_thousands_of_games_give_one_short_answer(world):
    ann = world.ann
    await lose_in_dm(ann)
    await ann.slash("settings", text_board=True)
    world.sql(
        "WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 5000)"
        " INSERT INTO computer_games SELECT i, user_id, at - 3600 * i, 'hard', 'draw'"
        " FROM n, computer_games"
    )

    stats = await ann.slash("stats")

    assert 1550 < ratings(stats)[0] < 1600
    assert stats.content.count("→") == 3


async def test_a_profile_counts_no_lapsed_streak(world):
    await solve_todays(world, world.ann)
    await world.wait(2 * DAY)

    stats = await world.ann.slash("stats")

    assert says(stats, en.OWN_RATING)
    assert not says(stats, en.STREAK)


async def test_the_page_of_puzzles_ranks_those_who_tried_one_on_this_server(any_database_url):
    async with simulated(any_database_url) as world:
        ann, bob, cem, dora = world.ann, world.bob, world.cem, admin(world)
        channel, cem_there = elsewhere(world, cem)
        assert solvers(await puzzles_page(ann)) == []
        await solve_todays(world, ann)
        shown = await bob.tap(await bob.slash("puzzle"), en.SOLUTION)
        await play(bob, await bob.tap(shown, en.TRY_AGAIN), todays(world).line[::2])
        await play(cem_there, await cem_there.slash("puzzle", channel), todays(world).line[::2])
        for command in ("join", "leave"):
            await ann.slash(command)

        page = await puzzles_page(cem)
        assert solvers(page) == [("1", "Ann", "1–0"), ("2", "Bob", "0–1")]
        assert (await cem.tap(page, en.GAMES)).content == (await cem.slash("leaderboard")).content
        await cem.tap(await puzzles_page(cem), en.POST_TO_THE_CHANNEL)
        assert solvers(world.public()[-1]) == [("1", "Ann", "1–0"), ("2", "Bob", "0–1")]

        question = await dora.slash("moderate ban", player=ann.member)
        await dora.tap(question, question.components[0].children[0].label)
        assert solvers(await puzzles_page(bob)) == [("1", "Bob", "0–1")]
        await world.wait(91 * DAY)
        assert solvers(await puzzles_page(bob)) == []


async def test_a_servers_solvers_are_deleted_with_it_but_keep_their_own_progress(
    world, database_url
):
    await solve_todays(world, world.ann)

    await remove_bot(world)
    await world.wait(KEPT_AFTER_REMOVAL + DAY)

    assert await tables_naming(database_url, world.ann.id) == {"solvers", "attempts"}
