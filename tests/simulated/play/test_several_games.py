"""One player in several games, and commands in the bot's DM."""

import pytest

from engine.refusal import Reason
from engine.tables.seating import MOST_OPEN_GAMES
from tests import en
from tests.catalogue import says
from tests.simulated.play.scenes import ESCAPE, GOOD, alt, first_line, task
from tests.simulated.world import labels


@pytest.fixture
def attic(world):
    return world.guild.create_text_channel("attic")


def dm_about(player, channel):
    boards = [message for message in player.dms if not message.flags.ephemeral]
    (board,) = (message for message in boards if channel.mention in message.content)
    return board


def number_of(question, channel):
    (line,) = (line for line in question.content.splitlines() if channel.mention in line)
    return line.partition(".")[0]


async def test_two_games_at_once_that_share_a_player(world, attic):
    ann, bob, cem = world.ann, world.bob, world.cem
    await world.start_geister(ann, bob, good=GOOD)
    await world.start_geister(ann, cem, attic, good=("e2 b1 c1 d1", GOOD[1]))
    mirrored = [move.translate(str.maketrans("abef", "feba")) for move in ESCAPE]

    for number, (here, there) in enumerate(zip(ESCAPE, mirrored, strict=True)):
        if number % 2:
            await bob.slash("move", move=here)
            await cem.slash("move", attic, move=there)
        else:
            await ann.move_by_taps(here, lambda: dm_about(ann, world.channel))
            await ann.move_by_taps(there, lambda: dm_about(ann, attic))

    for channel, letter, corner in ((world.channel, "A", "a6"), (attic, "D", "f6")):
        assert first_line(world.board(channel)) == f"## {ann.name} wins"
        assert en.GOOD_ON(squares=corner) in alt(world.board(channel))
        assert f"{letter} {corner}" in alt(dm_about(ann, channel))


async def test_a_command_in_the_dm_asks_which_of_several_games_it_means(world, attic):
    ann = world.ann
    await world.start_geister(ann, world.bob, good=GOOD)
    await world.start_geister(ann, world.cem, attic, good=GOOD)
    stored = world.stored()

    question = await ann.slash_in_dm("move", move="b2 up")
    assert labels(question) == ["1", "2"]
    assert world.stored() == stored
    await ann.tap(question, number_of(question, attic))
    assert "b2\xa0→\xa0b3" in world.board(attic).content
    assert task(world.board()) == en.WAITING_FOR(who="Ann")

    question = await ann.slash_in_dm("board")
    await ann.tap(question, number_of(question, attic))
    assert "b2\xa0→\xa0b3" in ann.board.content

    question = await ann.slash_in_dm("resign")
    confirmation = await ann.tap(question, number_of(question, world.channel))
    await ann.tap(confirmation, en.YES_RESIGN)
    assert first_line(world.board()) == f"## {world.bob.name} wins"
    assert "Waiting for" in world.board(attic).content


async def test_a_command_in_the_dm_means_the_only_game_that_it_fits(world, attic):
    ann = world.ann
    await world.start_geister(good=GOOD)
    await ann.slash("join", attic)

    await ann.slash_in_dm("move", move="b2b3")
    await ann.slash_in_dm("option exit", rule="classic")

    assert "b2\xa0→\xa0b3" in world.board().content
    assert en.CLASSIC_EXITS in world.board(attic).content
    assert labels(await ann.slash_in_dm("abort")) == ["1", "2"]


async def test_a_player_s_open_games_are_limited(world, attic):
    ann = world.ann
    channels = [world.guild.create_text_channel(f"room-{n}") for n in range(MOST_OPEN_GAMES)]
    for channel in channels:
        await ann.slash("join", channel)
    stored = world.stored()

    reply = await ann.slash("join", attic)

    assert says(reply, Reason.TOO_MANY_GAMES, most=MOST_OPEN_GAMES)
    assert world.stored() == stored
    question = await ann.slash_in_dm("leave")
    assert len(labels(question)) == MOST_OPEN_GAMES
    await ann.tap(question, "1")
    assert says(await ann.slash("join", attic), en.SEATED)
