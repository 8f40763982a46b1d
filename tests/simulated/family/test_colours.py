"""Each player chooses a colour in Geisterwäldchen, and keeps it."""

import re

from engine.refusal import Reason
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import seat
from tests.simulated.family.steps import choose_colour, colour_menu, lobby_in_the_dm, offered
from tests.simulated.play.scenes import alt, first_line, hurry_to_the_goal, roll, task
from tests.simulated.world import labels


async def colours(member, board):
    more = await member.tap(board, en.MORE)
    return {name: colour for colour, name in re.findall(r"(?m)^\S+ (\w+): (\w+)$", more.content)}


async def test_a_chosen_child_plays_and_wins_for_its_player(world):
    ann, bob = world.ann, world.bob
    await seat([ann, bob], "geisterwaeldchen")
    await choose_colour(ann, world.board(), "Orange")
    assert "Ann · 🔺 Orange" in world.board().content
    await ann.slash("option first", player=ann.member)
    await ann.slash("start")
    await world.restart()

    assert await colours(ann, world.board()) == {"Ann": "Orange", "Bob": "Red"}
    assert "🔺 Ann" in task(world.board())
    assert "Yellow" not in alt(world.board())
    await roll(world, ann, 3, "move orange")
    world.die.faces = [3] * 40
    await hurry_to_the_goal(world, [ann, bob])
    assert "Orange is at the goal" in alt(world.board())
    assert "Ann" in first_line(world.board())


async def test_everyone_keeps_their_colour_in_a_rematch_that_another_begins(world):
    ann = world.ann
    await lobby_in_the_dm(ann, "Mia", "Ben")
    await choose_colour(ann, ann.board, "Purple", "Mia")
    await ann.slash_in_dm("option first", player=ann.user)
    await ann.slash_in_dm("start")
    expected = {"Ann": "Red", "Mia": "Purple", "Ben": "Blue"}
    assert await colours(ann, ann.board) == expected

    await ann.slash_in_dm("abort")
    await ann.tap(ann.board, en.REMATCH)

    assert "🌙 Mia" in task(ann.board)
    assert await colours(ann, ann.board) == expected


async def test_another_member_s_colour_is_neither_offered_nor_given_until_it_is_free(world):
    ann, bob = world.ann, world.bob
    await seat([ann, bob], "geisterwaeldchen")
    earlier = await colour_menu(bob, world.board())
    await choose_colour(ann, world.board(), "Green")

    assert says(await bob.choose(earlier, "Green"), Reason.COLOUR_TAKEN)
    assert "🍀 Green" not in offered(await colour_menu(bob, world.board()))
    await choose_colour(ann, world.board(), "Any")
    await choose_colour(bob, world.board(), "Green")
    assert "Bob · 🍀 Green" in world.board().content


async def test_seats_at_one_screen_swap_colours(world):
    ann = world.ann
    await lobby_in_the_dm(ann, "Mia")
    for whose, colour in [("Ann", "Green"), ("Mia", "Yellow"), ("Mia", "Green")]:
        await choose_colour(ann, ann.board, colour, whose)
    await ann.slash_in_dm("start")
    assert await colours(ann, ann.board) == {"Ann": "Yellow", "Mia": "Green"}


async def test_a_choice_after_the_start_is_refused(world):
    ann = world.ann
    await seat([ann, world.bob], "geisterwaeldchen")
    menu = await colour_menu(ann, world.board())
    await ann.slash("start")
    assert says(await ann.choose(menu, "Purple"), Reason.ALREADY_STARTED)


async def test_geister_offers_no_colours(world):
    await world.ann.slash("join")
    assert en.COLOUR not in labels(await world.ann.tap(world.board(), en.OPTIONS))
