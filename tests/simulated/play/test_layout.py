"""What stands where on a board: three lines, More, and the die."""

import re

from engine.games.geisterwaeldchen.track import GHOST
from tests import en
from tests.catalogue import says
from tests.simulated.play.scenes import (
    ESCAPE,
    GOOD,
    act,
    picture,
    roll,
    rows,
    start_wood,
    task,
    turns,
)
from tests.simulated.world import buttons, labels


async def test_roster_options_rules_draw_and_resign_are_behind_more(world):
    ann = world.ann
    await world.start_geister()
    assert labels(await ann.tap(ann.board, en.MORE)) == [en.RULES, en.LEAVE, en.PAUSE]
    for player, good in zip((ann, world.bob), GOOD, strict=True):
        await player.slash("setup", good=good)
    board = ann.board

    more, watched = await ann.tap(board, en.MORE), await world.cem.tap(world.board(), en.MORE)

    assert more.flags.ephemeral
    assert ann.board.content == board.content
    assert rows(more) == [[en.RULES, en.HISTORY], [en.OFFER_DRAW, en.RESIGN], [en.PAUSE]]
    assert labels(watched) == [en.RULES, en.HISTORY]
    for told in (
        "🔷 Blue: Ann\n🔶 Orange: Bob",
        en.ARROW_EXITS,
        "300 moves",
        en.PACE_IS(pace="daily"),
    ):
        assert told in more.content
        assert told not in board.content
    assert (await ann.tap(more, en.RULES)).content.startswith("## Geister\n")


async def test_a_second_tap_on_roll_lands_on_the_rolled_die(world):
    ann, bob = world.ann, world.bob
    await start_wood(world, ann, bob)
    assert rows(world.board()) == [["Red", "Blue"], ["Green°", "Yellow°"], [en.ROLL, en.MORE]]

    for player, face, *actions in (
        (ann, 2, "move red"),
        (bob, GHOST, "catch green"),
        (ann, GHOST, "catch blue"),
        (bob, GHOST, "lift 1", "catch red"),
    ):
        await roll(world, player, face)
        for action in actions:
            board = world.board()
            assert list(map(len, rows(board))) == [2, 2, 2]
            die = buttons(board, enabled=False)[-2]
            assert (str(die.emoji), die.disabled) == ("🎲", True)
            await act(world, player, action)


async def test_five_computers_leave_three_lines_and_the_catches_in_them(world):
    ann = world.ann
    await ann.slash("join", game="geisterwaeldchen")
    for _ in range(5):
        await ann.tap(world.board(), en.ADD_COMPUTER)
    await ann.slash("option first", player=ann.member)
    await ann.slash("start")
    await roll(world, ann, GHOST)

    world.die.faces = [GHOST, 1, 2, 3, 1]
    await act(world, ann, "catch green")

    news, _ = world.board().content.splitlines()
    assert task(world.board()) == en.TO_ROLL(who="❤️ Ann")
    assert news.startswith(f"❤️: Ghost 1 caught 🍀 Green! · 🔷: {en.GHOST(ghost='2 caught')} ")
    assert not says(world.board(), en.TURN_ENDS)
    await roll(world, ann, 1)
    assert re.findall(r"Ghost (\d) caught", world.board().content) == ["1", "2"]
    world.die.faces = [1] * 5
    await ann.tap(world.board(), custom_id=buttons(world.board())[0].custom_id)
    assert "caught" not in world.board().content


async def test_board_moves_a_board_of_geister_to_the_bottom_where_it_is_typed(world):
    ann = world.ann
    await world.start_geister(good=GOOD)
    chat, old = await world.cem.member.send(world.channel, "Who is winning?"), ann.board

    await ann.slash("board")
    above, board = world.public()
    assert (above.id, task(board)) == (chat.id, en.WAITING_FOR(who="Ann"))
    assert ann.board.id == old.id

    assert (await ann.slash_in_dm("board")).attachments == []
    (new,) = (one for one in ann.dms if not one.flags.ephemeral)
    assert (new.id > old.id, new.content, world.board().id) == (True, old.content, board.id)
    with world.failing("POST", "/channels/*"):
        assert (await ann.slash_in_dm("board")).content == old.content


async def test_the_result_tells_each_player_their_rating_and_marks_the_winner(world):
    ann, bob, attic = world.ann, world.bob, world.guild.create_text_channel("attic")
    for channel, loser in ((attic, ann), (world.channel, bob)):
        await world.start_geister(channel=channel, good=GOOD)
        for player, move in turns(world, ESCAPE[:4]):
            await player.slash("move", channel, move=move)
        await loser.tap(await loser.slash("resign", channel), en.YES_RESIGN)

    ratings = re.findall(r"\*\*(\d+)\*\*", (await ann.slash("stats")).content)
    (before,) = re.findall(r"Ann (\d+) ", world.board(attic).content)
    change = f"{ratings[0]} (+{int(ratings[0]) - int(before)})"
    assert ann.board.content.startswith(
        f"## {en.YOU_WIN}\nBob resigned.\nYour rating is now {change}."
    )
    assert bob.board.content.startswith(f"## {en.YOU_LOST}\nYou resigned.\nYour rating is now ")
    assert f"Ann {change}" in world.board().content
    # The position is the same, so only the winner's trophy tells the two pictures apart.
    assert await picture(world.board()) != await picture(world.board(attic))
