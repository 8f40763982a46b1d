"""Guests' names are remembered, and offered to their member alone."""

import itertools

from bot.screens.refusals import Obstacle
from engine.tables.notes import MOST_REMEMBERED
from tests import en
from tests.catalogue import says
from tests.simulated.family.steps import lobby_in_the_dm, offered


async def offer_in_the_channel(world, *children):
    """Ann has named these children in her DM, and now adds a guest in the channel."""
    ann = world.ann
    await lobby_in_the_dm(ann, *children)
    await ann.slash_in_dm("leave")
    await world.restart()
    await ann.slash("join", game="geisterwaeldchen")
    return await ann.tap(world.board(), en.ADD_GUEST)


async def test_a_name_is_offered_in_private_and_shown_only_once_it_is_chosen(world):
    ann = world.ann
    offer = await offer_in_the_channel(world, "Mia", "Ben: *2*")
    assert offer.flags.ephemeral
    assert offered(offer)[:-2] == ["Ben: *2*", "Mia"]
    assert "Mia" not in world.board().content

    await ann.choose(offer, "Mia")

    assert "Mia" in world.board().content
    assert "Ben" not in world.board().content
    assert offered(await ann.tap(world.board(), en.ADD_GUEST))[:-2] == ["Ben: *2*"]


async def test_another_member_is_offered_none_of_them(world):
    await offer_in_the_channel(world, "Mia")
    await world.bob.slash("join")
    assert (await world.bob.tap(world.board(), en.ADD_GUEST)).id == world.board().id


async def test_the_names_can_be_forgotten_and_an_old_offer_then_names_nobody(world):
    ann = world.ann
    first = await offer_in_the_channel(world, "Mia Maria")
    await ann.choose(await ann.tap(world.board(), en.ADD_GUEST), en.FORGET_THESE_NAMES)

    assert says(await ann.choose(first, "Mia Maria"), Obstacle.NAME_FORGOTTEN)
    assert "Mia Maria" not in "".join(world.stored())


async def test_only_the_latest_names_are_kept(world):
    ann, names = world.ann, [f"Child {number}" for number in range(MOST_REMEMBERED + 1)]
    await lobby_in_the_dm(ann, names[0])
    for old, new in itertools.pairwise(names):
        await ann.name_guest(old, new, ann.board)
    await ann.slash("join", game="geisterwaeldchen")
    assert offered(await ann.tap(world.board(), en.ADD_GUEST))[:-2] == names[:0:-1]
