"""Pausing and resuming on the page."""

import pytest

from engine.notices import NoticeKind
from tests import en
from tests.simulated.notices.reading import told
from tests.simulated.play.scenes import GOOD
from tests.web.browser import act, wish
from tests.web.served import delivered, pages

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_both_agree_on_their_pages_and_one_resumes(world):
    await world.start_geister(good=GOOD)
    anns, bobs, spectators = await pages(world, world.ann, world.bob, world.cem)
    assert await bobs.ask(wish("agree_to_pause")) == "stale"
    await anns.press(en.PAUSE)
    await bobs.shows("Ann would like a pause.")
    await bobs.press(en.PAUSE)
    for page in (anns, bobs, spectators):
        await page.until(lambda state: state["headline"] == en.PAUSED)

    assert [one["deadline"] for one in anns.state["players"]] == [None, None]
    assert await anns.ask(act(anns.state["step"], "b2b3")) == "paused"
    assert await spectators.ask(wish("resume")) == "not_a_player"
    assert bobs.buttons[en.RESUME]["question"]
    await bobs.press(en.RESUME)
    await anns.until(lambda state: state["awaitsMe"])
    assert await anns.ask(act(anns.state["step"], "b2b3")) == "done"
    await delivered(world)
    assert NoticeKind.RESUMED in told(world.ann)


async def test_a_live_game_has_no_pause(world):
    await world.start_geister(good=GOOD, options=[(world.ann, "option pace", {"speed": "live"})])
    (anns,) = await pages(world, world.ann)
    assert en.PAUSE not in anns.buttons
    assert await anns.ask(wish("pause")) == "no_pause"
