import re
from io import BytesIO

import discord
import pytest
from PIL import Image

from engine.games import GAMES
from engine.refusal import Reason
from tests import en
from tests.catalogue import says
from tests.simulated.club.backstage import download
from tests.simulated.club.steps import ESCAPE, GOOD, beat, move, resign, start
from tests.simulated.play.scenes import task
from tests.simulated.world import buttons, labels


async def offered(player, channel, typed=""):
    return await player.member.autocomplete(channel, "replay", "game", typed)


def alt(message):
    return message.attachments[0].description


async def test_a_game_of_geister_can_be_stepped_through_and_taken_away(world):
    ann = world.ann
    await world.start_geister(good=GOOD)
    await move(world, ESCAPE)

    replay = await ann.tap(world.board(), en.REPLAY)
    assert replay.flags.ephemeral
    assert en.REPLAY_AT(index=0, last=9) in replay.content
    good, bad = en.GOOD_ON(squares="b1 b2 c1 c2"), en.BAD_ON(squares="d1 d2 e1 e2")
    assert f"{en.SIDE_YOU(side='Blue')}: {good}, {bad}" in alt(replay)
    assert f"Orange: {en.HIDDEN_ON(squares='b5 b6 c5 c6 d5 d6 e5 e6')}" in alt(replay)
    assert labels(replay) == [en.NEXT, en.LAST, en.NEXT_CAPTURE, "GIF", en.TEXT_RECORD]

    await world.restart()
    for label, told in (
        (en.NEXT, "b2\xa0→\xa0b3"),
        (en.LAST, en.YOU_WIN),
        (en.BACK, "e2\xa0→\xa0f2"),
        ("First", en.REPLAY_AT(index=0, last=9)),
        (en.NEXT_CAPTURE, "step 5 of 9\nYou captured a good ghost"),
        (en.NEXT_CAPTURE, "step 6 of 9\nBob captured your bad ghost"),
        (en.FIRST_CAPTURE, en.REPLAY_AT(index=5, last=9)),
    ):
        step = await ann.tap(replay, label)
        assert (step.id, told in step.content) == (replay.id, True)
        replay = step

    gif = await ann.tap(replay, "GIF")
    assert gif.flags.ephemeral
    assert "This shows your own ghosts" in gif.content
    assert Image.open(BytesIO(download(world, gif)), formats=["GIF"]).n_frames == 10

    record = download(world, await ann.tap(replay, en.TEXT_RECORD)).decode()
    assert re.match(r"Geister\n\d{4}-\d\d-\d\d \d\d:\d\d UTC\n\nBlue: Ann\nOrange: Bob\n", record)
    assert f"{en.ARROW_EXITS}\n{en.DRAW_AFTER(count=300)}\n{en.PACE_IS(pace='daily')}" in record
    assert tuple(re.findall(r"^\d+\. (\w+)", record, re.MULTILINE)) == ESCAPE
    assert "5. b4b5 (captures a good ghost)" in record
    assert record.endswith(f"{en.WINS(winner='Ann')}\n{en.ESCAPED}\n")


async def test_a_replay_of_geisterwaeldchen_has_every_step_that_the_board_showed(world):
    ann, bob = world.ann, world.bob
    await start([ann, bob], "geisterwaeldchen")
    boards = [world.board()]
    for _ in range(7):
        player = ann if "Ann:" in task(boards[-1]) else bob
        await player.tap(boards[-1], custom_id=buttons(boards[-1])[0].custom_id)
        boards.append(world.board())
    await resign(bob)

    replay = await world.cem.slash("replay")
    for board in boards[:-1]:
        # The game is over, so the replay may name the child under a ghost.
        assert re.sub(r"holds \w+ on", "holds a child on", alt(replay)) == alt(board)
        replay = await world.cem.tap(replay, en.NEXT)
    replay = await world.cem.tap(replay, en.TEXT_RECORD)
    record = download(world, replay).decode()

    told = (line for board in boards for line in board.content.splitlines()[1:-1])
    news = {sentence for line in told for sentence in re.split(r"(?<=[.!]) ", line)}
    assert len(news) > 2
    assert record.count("rolled") > 3
    assert all(re.sub(r"^(Ann|Bob): ", "", line) in record for line in news)
    assert "Blue is out of the game." in record
    gif = await world.cem.tap(await world.cem.slash("replay"), "GIF")
    assert Image.open(BytesIO(download(world, gif)), formats=["GIF"]).n_frames >= len(boards)


@pytest.mark.parametrize("game", GAMES)
async def test_a_tap_in_a_replay_does_not_read_the_log(world, game):
    await start([world.ann, world.bob], game)
    await resign(world.bob)
    replay = await world.ann.slash("replay")
    world.sql("UPDATE log SET entry = '{'")

    assert (await world.ann.tap(replay, en.TEXT_RECORD)).attachments


async def test_the_default_is_the_channels_last_game_and_in_the_dm_the_players(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    other = world.guild.create_text_channel("other")
    assert says(await ann.slash("replay"), Reason.NO_PAST_GAME)
    await beat(ann, bob)
    await beat(cem, bob)
    await beat(bob, ann, other)
    await start([ann, bob])

    assert f"{cem.name} wins" in (await ann.slash("replay")).content
    assert f"**{en.YOU_LOST}** · You resigned" in (await ann.slash_in_dm("replay")).content
    assert f"**{en.YOU_WIN}** · Bob resigned" in (await cem.slash_in_dm("replay")).content
    empty = world.guild.create_text_channel("empty")
    assert says(await ann.slash("replay", empty), Reason.NO_PAST_GAME)


async def test_a_game_is_offered_only_to_its_players_and_in_its_channel(world):
    ann, bob, cem, dora = world.ann, world.bob, world.cem, world.player("dora")
    overwrites = {world.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    for insider in (ann.member, bob.member, dora.member, world.bot.user):
        overwrites[insider] = discord.PermissionOverwrite(view_channel=True)
    private = world.guild.create_text_channel("private", overwrites=overwrites)
    await beat(ann, bob, private)

    (game,) = await offered(ann, world.channel)
    assert game["name"].startswith(f"{en.AGAINST(opponent='Bob')} · {en.YOU_WIN} · ")
    assert [one["value"] for one in await offered(dora, private)] == [game["value"]]
    assert en.YOU_WIN in (await ann.slash("replay", game=game["value"])).content
    assert "wins" in (await dora.slash("replay", private, game=game["value"])).content

    unknown = (await cem.slash("replay", game="1")).content
    assert says(unknown, Reason.NO_PAST_GAME)
    for outsider in (cem, dora):
        assert await offered(outsider, world.channel) == []
        assert await outsider.user.autocomplete("replay", "game", "") == []
        assert (await outsider.slash("replay", game=game["value"])).content == unknown
        assert (await outsider.slash_in_dm("replay", game=game["value"])).content == unknown


async def test_only_games_that_were_played_are_offered_newest_first(world):
    ann, bob = world.ann, world.bob
    await beat(ann, bob)
    await start([ann, bob], "geisterwaeldchen")
    await resign(ann)
    await ann.slash("join")
    await ann.slash("leave")
    await start([ann, bob])

    titles = [one["name"].rpartition(" · ")[2] for one in await offered(ann, world.channel)]
    assert titles == ["Geisterwäldchen", "Geister"]
    assert len(await offered(ann, world.channel, "WÄLD")) == 1
    for typed in ("last", "-1", "9" * 30, " "):
        assert says(await ann.slash("replay", game=typed), Reason.NO_PAST_GAME)
