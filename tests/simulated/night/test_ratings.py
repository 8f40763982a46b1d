"""Which games are rated, who is listed, and what moderators can do about it."""

import re

from bot.screens.refusals import Obstacle
from engine.database.url import sqlite_file
from engine.refusal import Reason
from engine.session.clock import DAY
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import (
    ESCAPE,
    GOOD,
    admin,
    beat,
    elsewhere,
    move,
    outplay,
    resign,
    start,
    take_two_turns,
    walk_out_of_the_wood,
)
from tests.simulated.night.club import ban, channel_denying, forget, latest, ratings, told, void
from tests.simulated.play.scenes import first_line, pinged, posts
from tests.simulated.stored.release import AGE, furnish, restore
from tests.simulated.world import labels


async def test_short_casual_and_too_frequent_games_are_not_rated_and_say_so(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    await move(world, ESCAPE[:3])
    await resign(bob)
    assert "that takes two turns of each player" in ann.board.content

    await world.start_geister(options=[(bob, "option rated", {"enabled": False})])
    await take_two_turns(ann, bob)
    await resign(bob)
    assert "Not rated, as agreed" in ann.board.content
    assert await ratings(ann) == {}

    await outplay(ann, bob)
    world.sql("UPDATE meetings SET rated = 5")  # The engine's tests play all five.
    await outplay(ann, bob)
    assert "five rated games today" in ann.board.content
    stats = (await ann.slash("stats")).content
    assert ("place 1 of 2: 1 won" in stats, "Not rated: 3 won" in stats) == (True, True)


async def test_the_ghosts_win_raises_nobodys_rating(world):
    players = world.ann, world.bob
    for player in players:
        await player.slash("settings", text_board=True)
    await start(players, "geisterwaeldchen")

    *_, result = await walk_out_of_the_wood(world, players, children=("green", "yellow"))

    assert first_line(result) == "## The ghosts win"
    assert await ratings(world.ann) == {"Ann": (1000, "0–0–1"), "Bob": (1000, "0–0–1")}


async def test_records_are_posted_on_request_and_list_those_of_the_last_90_days(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await outplay(ann, bob)
    for command, options in (("leaderboard", {}), ("stats", {"player": bob.member})):
        private = await cem.slash(command, **options)
        await cem.tap(private, en.POST_TO_THE_CHANNEL)
        assert world.board().content == f"{private.content}\n-# Posted by Cem"
        assert pinged(posts(world, world.channel)[-1]) == []
    silent = channel_denying(world, cem.member, "send_messages")
    answer = await cem.tap(await cem.slash("leaderboard", silent), en.POST_TO_THE_CHANNEL)
    assert (says(answer, Obstacle.MAY_NOT_POST), world.public(silent)) == (True, [])

    await world.wait(89 * DAY)
    await outplay(cem, bob)
    assert (await ratings(ann)).keys() == {"Ann", "Bob", "Cem"}
    await world.wait(2 * DAY)
    assert list(await ratings(ann)) == ["Cem", "Bob"]
    assert "not on the leaderboard: 1 won" in (await ann.slash("stats")).content
    assert "place 1 of 2" in (await cem.slash("stats")).content


async def test_a_void_asks_leaves_a_record_and_takes_the_game_out_of_everything(world):
    ann, bob, dora = world.ann, world.bob, admin(world)
    await outplay(ann, bob)
    before = await ratings(ann), (await ann.slash("stats")).content
    await outplay(bob, ann)
    await beat(bob, ann)
    await start([ann, bob])
    for player in (ann, bob):
        await player.slash("abort")
    channel, *visitors = elsewhere(world, dora, ann)
    await beat(*visitors, channel)

    offered = await dora.member.autocomplete(world.channel, "moderate void", "game", "")
    assert len(offered) == 3
    (abroad,) = await visitors[1].member.autocomplete(channel, "replay", "game", "Dora")
    for typed in ("nonsense", "9" * 30, abroad["value"]):
        assert says(await dora.slash("moderate void", game=typed), Reason.NOTHING_TO_VOID)
    question = await dora.slash("moderate void", game=offered[2]["value"])
    await dora.tap(question, en.CANCEL)

    await void(world, dora)
    answer = await void(world, dora)

    assert len(re.findall(r"Dora voided Geister \(\w+ – \w+\)", answer.content)) == 2
    assert (await ratings(ann), (await ann.slash("stats")).content) == before
    assert says(await dora.slash("moderate void", game=offered[1]["value"]), Reason.NOTHING_TO_VOID)
    assert "Voided" in str(await ann.member.autocomplete(world.channel, "replay", "game", ""))


async def test_a_void_reaches_back_into_the_games_of_version_1(world, database_url):
    ann, bob, dora = world.ann, world.bob, admin(world)
    channels, ids = furnish(world)
    restore("1.0.0", sqlite_file(database_url), ids)
    await world.restart(down_for=2 * AGE)
    migrated = await ratings_by_id(world)
    assert migrated.keys() == {ann.id, bob.id}

    await outplay(bob, ann)
    await void(world, dora)
    assert await ratings_by_id(world) == migrated

    await outplay(bob, ann)
    offered = await dora.member.autocomplete(channels["geister_over"], "moderate void", "game", "")
    (old,) = (one for one in offered[1:] if one["name"].endswith("Geister"))
    await dora.tap(await dora.slash("moderate void", game=old["value"]), en.YES_VOID_IT)
    after = await ratings_by_id(world)
    assert (after[bob.id], after[ann.id]) == (migrated[ann.id], migrated[bob.id])


async def ratings_by_id(world):
    async with world.bot.database.read() as db:
        rows = await db.exec_driver_sql("SELECT user_id, points, win, draw, loss FROM ratings")
        return {user_id: rest for user_id, *rest in rows}


async def test_a_season_starts_afresh_and_keeps_the_final_table(hosted_world):
    world = hosted_world
    ann, bob, dora = world.ann, world.bob, admin(world)
    await outplay(ann, bob)
    first = await ratings(ann)
    questions = [await dora.slash("moderate season") for _ in range(2)]
    assert await ratings(ann) == first

    answer = await dora.tap(questions[0], en.YES_START_IT)
    assert f"{dora.mention} started a season" in answer.content
    assert says(await dora.tap(questions[1], en.YES_START_IT), Reason.SEASON_CHANGED)
    assert says(await ann.slash("leaderboard"), en.NEW_SEASON, last=1)

    await outplay(bob, ann)
    await void(world, dora, 1)  # That of the old season.
    assert await ratings(ann) == {"Bob": first["Ann"], "Ann": first["Bob"]}
    assert await ratings(ann, season=1) == first
    await ann.tap(await ann.slash("leaderboard", season=1), en.POST_TO_THE_CHANNEL)
    assert told(world, "**Season 1**, final table") == 1
    assert says(await ann.slash("leaderboard", season=3), Reason.NO_SUCH_SEASON, count=2)

    await world.restart(down_for=91 * DAY)
    assert "in the last 90 days" in (await ann.slash("leaderboard")).content


async def test_a_ban_holds_in_one_server_outlasts_forget_and_can_be_lifted(hosted_world):
    world = hosted_world
    ann, bob, cem, dora = world.ann, world.bob, world.cem, admin(world)
    channel, visitor = elsewhere(world, ann)
    await visitor.slash("join", channel)
    await outplay(ann, bob)
    await start([ann, bob])
    await cem.slash("challenge", player=ann.member)
    await dora.slash("tournament create", name="Cup")

    assert f"{dora.mention} banned Ann" in (await ban(dora, ann)).content

    assert first_line(bob.board) == f"## {en.YOU_WIN}"
    assert told(world, en.CHALLENGES_YOU) == 0
    assert list(await ratings(ann)) == ["Bob"]
    assert "👤 Ann" in world.board(channel).content
    assert says(await ban(dora, ann), Reason.ALREADY_BANNED)
    assert says(await bob.slash("challenge", player=ann.member), Reason.TAKES_NO_CHALLENGES)
    (result,) = (one for one in ann.dms[-3:] if en.REMATCH in labels(one))
    assert says(await ann.tap(result, en.REMATCH), Reason.BANNED)

    await forget(ann)
    for answer in (
        await ann.slash("join"),
        await ann.slash("computer"),
        await ann.slash("challenge", player=bob.member),
        await ann.tap(latest(world, "🏆 Cup"), en.ENTER),
    ):
        assert says(answer, Reason.BANNED)

    for expected in (f"lifted the ban of {ann.mention}", Reason.NOT_BANNED):
        question = await dora.slash("moderate unban", player=ann.member)
        assert says(await dora.tap(question, "Yes, lift it"), expected)
    assert says(await ann.slash("join"), en.SEATED)


async def test_a_question_is_of_no_use_to_someone_who_is_no_longer_a_manager(world):
    dora = admin(world)
    question = await dora.slash("moderate ban", player=world.ann.member)
    role = world.guild.roles["admins"]
    world.env.backend.remove_member_role(world.guild.id, dora.id, role.id)

    answer = await dora.tap(question, en.YES_BAN)

    assert (says(answer, Reason.MANAGERS_ONLY), labels(answer)) == (True, [])
    assert says(await world.ann.slash("join"), en.SEATED)
