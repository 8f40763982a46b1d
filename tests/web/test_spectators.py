"""A spectator's key is short-lived, and a player's is not."""

from engine.session.clock import MINUTE
from engine.tables.grants import SPECTATOR_KEY_LIFE
from tests.simulated.play.scenes import GOOD
from tests.web.served import pages


async def test_a_spectator_s_page_gets_no_move_once_its_key_has_run_out(world):
    await world.start_geister(good=GOOD)
    anns, spectators = await pages(world, world.ann, world.cem)
    await world.wait(SPECTATOR_KEY_LIFE - MINUTE)
    await anns.drag("b2b3")
    await spectators.until(lambda state: state["step"] == 1)

    await world.wait(2 * MINUTE)
    await world.bob.slash("move", move="b5b4")

    assert (await spectators.ended())["reason"] == "signed_out"
    assert spectators.state["step"] == 1
    again = await world.browser.connect(spectators.key)
    assert (await again.ended())["reason"] == "signed_out"
    await anns.drag("c2c3")
    (renewed,) = await pages(world, world.cem)
    assert renewed.state["step"] == 3


async def test_a_key_lasts_for_whoever_has_a_seat_now(world):
    for player in (world.ann, world.bob):
        await player.slash("join")
    bobs, cems = await pages(world, world.bob, world.cem)
    await world.bob.slash("leave")
    await world.cem.slash("join")

    await world.wait(SPECTATOR_KEY_LIFE + MINUTE)
    await world.ann.slash("start")

    assert (await bobs.ended())["reason"] == "signed_out"
    await cems.until(lambda state: state["awaitsMe"])
