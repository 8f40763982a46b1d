"""Saving a set-up, and using it again."""

from tests import en
from tests.simulated.club.steps import resign
from tests.simulated.play.scenes import GOOD, alt, good_ghosts, lay_out
from tests.simulated.world import labels


async def test_a_set_up_saved_as_blue_is_used_as_orange_after_a_restart(world):
    ann, bob = world.ann, world.bob
    await world.start_geister()
    assert en.USE_SAVED not in labels(ann.board)
    await lay_out(ann, GOOD[0])

    assert "Saved" in (await ann.tap(ann.board, en.SAVE)).content
    assert en.SAVE not in labels(await ann.tap(ann.board, "A"))
    assert good_ghosts(await ann.tap(ann.board, en.USE_SAVED)) == set(GOOD[0].split())
    await resign(bob)
    await world.restart()
    await world.start_geister(bob, ann)
    await ann.tap(ann.board, en.USE_SAVED)

    assert "Orange (you): good on b6 c6 d6 e5," in alt(ann.board)
    assert en.READY in labels(ann.board)
    assert en.USE_SAVED not in labels(bob.dm)
