"""The page tells what has happened since its viewer last acted."""

import pytest

from bot.locales import LANGUAGES, translator
from tests.simulated.play.scenes import GOOD, roll, start_wood, type_moves
from tests.simulated.play.test_news import ANN_CAPTURES, OWN_CAPTURE
from tests.web.served import pages

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_capture_outlasts_the_reply(world, language):
    await world.ann.slash("settings", language=language)
    await world.start_geister(good=GOOD)
    await type_moves(world, [*ANN_CAPTURES, "b5b4"])

    (page,) = await pages(world, world.ann)

    assert page.state["news"].startswith(translator(language, "")(OWN_CAPTURE))
    assert "b5\xa0→\xa0b4" in page.state["news"]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_wood_names_who_took_each_turn(world, first_world, language):
    world.die = first_world.die
    await world.ann.slash("settings", language=language)
    await start_wood(world, world.ann, world.bob, world.cem)
    for player in (world.ann, world.bob, world.cem):
        await roll(world, player, 1, "move red")

    (page,) = await pages(world, world.ann)

    assert [name in page.state["news"] for name in ("Ann", "Bob", "Cem")] == [False, True, True]
