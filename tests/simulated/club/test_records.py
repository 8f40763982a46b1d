import re

from engine.refusal import Reason
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import (
    GOOD,
    elsewhere,
    outplay,
    resign,
    seat,
    start,
    take_two_turns,
    walk_out_of_the_wood,
)
from tests.simulated.play.scenes import roll
from tests.simulated.world import simulated


async def leaderboard(player, channel=None):
    """Each line's place, player, rating, and games won, drawn and lost."""
    text = (await player.slash("leaderboard", channel)).content
    rows = re.findall(r"`(..)` (\w+) \*\*(-?\d+)\*\* · (\S+)", text)
    return [(int(place), who, int(rating), games) for place, who, rating, games in rows]


async def test_results_add_up_once_per_server_also_across_a_restart(any_database_url):
    async with simulated(any_database_url) as world:
        ann, bob, cem = world.ann, world.bob, world.cem
        await start([ann, bob])
        await take_two_turns(ann, bob)
        questions = [await bob.slash("resign") for _ in range(2)]
        await bob.tap(questions[0], en.YES_RESIGN)
        once = await leaderboard(cem)
        await world.restart()
        await bob.tap(questions[1], en.YES_RESIGN)
        assert await leaderboard(cem) == once

        await outplay(ann, cem)
        await start([ann, bob])
        await take_two_turns(ann, bob)
        for player in (ann, bob):
            await player.slash("draw")
        channel, ann_there, bob_there = elsewhere(world, ann, bob)
        await outplay(bob_there, ann_there, channel)

        rows = await leaderboard(cem)
        assert rows[0][:2] == (1, ann.name)
        assert {who: games for _, who, _, games in rows} == {
            ann.name: "2–1–0",
            bob.name: "0–1–1",
            cem.name: "0–0–1",
        }
        assert rows[0][2] > rows[1][2] > rows[2][2]
        stats = (await cem.slash("stats", player=ann.member)).content
        assert stats == (await ann.slash("stats")).content
        assert f"Rating **{rows[0][2]}**, place 1 of 3: 2 won, 1 drawn, 0 lost" in stats
        assert en.RIVAL(rival=bob.name, results=en.RESULTS(won=1, drawn=1, lost=0)) in stats
        assert en.RIVAL(rival=cem.name, results=en.RESULTS(won=1, drawn=0, lost=0)) in stats
        assert "Geisterwäldchen" not in stats
        assert [row[1] for row in await leaderboard(ann_there, channel)] == [
            bob.name,
            ann.name,
        ]


async def test_those_who_win_together_are_level_with_each_other(world):
    ann, bob, cem = players = world.ann, world.bob, world.cem
    for player in players:
        await player.slash("settings", text_board=True)
    await start(players, "geisterwaeldchen")

    boards = await walk_out_of_the_wood(world, players)

    assert en.SEVERAL_WIN(others=ann.name, last=bob.name) in boards[-1].content
    rows = await leaderboard(ann)
    assert [(place, who, games) for place, who, _, games in rows] == [
        (1, ann.name, "1–0–0"),
        (1, bob.name, "1–0–0"),
        (3, cem.name, "0–0–1"),
    ]
    assert rows[0][2] == rows[1][2] > rows[2][2]
    stats = (await bob.slash("stats")).content
    assert "### Geisterwäldchen\n" in stats
    assert "place 1 of 3: 1 won" in stats
    assert en.RIVAL(rival=ann.name, results="1 game won or lost together") in stats
    assert en.RIVAL(rival=cem.name, results=en.RESULTS(won=1, drawn=0, lost=0)) in stats


async def test_aborted_computer_and_shared_screen_games_are_not_rated(world):
    ann, bob = world.ann, world.bob
    await start([ann, bob])
    for player in (ann, bob):
        await player.slash("abort")
    assert says(await ann.slash("stats"), en.NO_FINISHED_GAME)

    await ann.slash("computer", level="easy")
    await ann.slash("option first", player=ann.member)
    await ann.slash("start")
    await ann.slash("setup", good=GOOD[0])
    for move in ("b2a2", "e2f2"):
        await ann.slash("move", move=move)
    await resign(ann)
    await seat([ann, bob], "geisterwaeldchen")
    await ann.tap(world.board(), en.ADD_GUEST)
    await ann.slash("start")
    for player in (ann, bob, ann) * 2:
        await roll(world, player, 1, "move red")
    await resign(ann)

    assert "Nobody has played a rated game" in (await ann.slash("leaderboard")).content
    stats = (await bob.slash("stats", player=ann.member)).content
    assert stats.count(en.UNRATED_RESULTS(results=en.RESULTS(won=0, drawn=0, lost=1))) == 2
    assert not says(stats, en.RANKED)
    assert (
        en.UNRATED_RESULTS(results=en.RESULTS(won=1, drawn=0, lost=0))
        in (await bob.slash("stats")).content
    )


async def test_games_in_the_dm_are_counted_there_and_shown_to_nobody_else(world):
    ann = world.ann
    await ann.slash_in_dm("computer", level="easy")
    await ann.tap(await ann.slash_in_dm("resign"), en.YES_RESIGN)

    assert en.RESULTS(won=0, drawn=0, lost=1) in (await ann.slash_in_dm("stats")).content
    assert says(await world.bob.slash("stats", player=ann.member), en.NO_FINISHED_GAME)
    assert says(await world.bob.slash_in_dm("stats", player=ann.user), Reason.SERVERS_ONLY)
