"""Pages follow their players into a rematch."""

import pytest

from engine.refusal import Reason
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import resign, start
from tests.simulated.play.scenes import GOOD
from tests.simulated.world import labels
from tests.web.browser import act, wish
from tests.web.served import delivered, pages

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def after_a_game(world):
    await world.start_geister(good=GOOD)
    found = await pages(world, world.ann, world.bob, world.cem)
    await resign(world.bob)
    for page in found:
        await page.until(lambda state: state["over"])
    return found


async def test_the_players_pages_move_on_even_one_that_was_closed_meanwhile(world):
    anns, bobs, spectators = await after_a_game(world)
    first = anns.state["table"]
    assert await spectators.ask(wish("rematch")) == "not_a_player"

    await anns.press(en.REMATCH_AND_DISCLOSE)
    await anns.shows("You are in.")
    await bobs.shows("Ann would like a rematch.")
    await anns.socket.close()
    accepted = await bobs.post(wish("rematch_and_disclose"))
    await bobs.answer(accepted)
    anns = await world.browser.resume(anns.key)

    for page in (anns, bobs):
        await page.until(lambda state: state["table"] != first)
    assert (anns.board["bottom"], bobs.board["bottom"]) == (1, 0)
    assert (await spectators.refresh())["table"] == first
    assert (await world.browser.resume(spectators.key)).state["table"] == first
    assert await bobs.ask(accepted) == "done"
    assert await bobs.ask(act(0, "ready"), table=first) == "other_game"
    await delivered(world)
    assert en.READY in labels(world.ann.board)

    second = bobs.state["table"]
    await resign(world.ann)
    await bobs.shows(en.SURVIVORS_SHOWN)
    assert (await world.browser.resume(anns.key)).state["table"] == second


async def test_an_offer_from_discord_is_declined_on_the_page_and_accepted_after_all(world):
    anns, bobs, spectators = await after_a_game(world)
    assert await bobs.ask(wish("decline_rematch")) == "stale"
    await world.ann.tap(world.ann.board, en.REMATCH)
    await bobs.until(lambda _: en.DECLINE in bobs.buttons)
    assert await spectators.ask(wish("decline_rematch")) != "done"

    await bobs.press(en.DECLINE)

    await bobs.until(lambda _: en.DECLINE not in bobs.buttons)
    await anns.shows(en.STILL_IN_THE_LOBBY)
    await bobs.press(en.REMATCH)
    await anns.until(lambda state: not state["over"])


async def test_after_a_declined_rematch_the_page_offers_a_way_out_of_the_lobby(world):
    anns, bobs, spectators = await after_a_game(world)
    await anns.press(en.REMATCH)
    await bobs.press(en.DECLINE)
    await anns.shows(en.STILL_IN_THE_LOBBY)
    assert anns.buttons[en.LEAVE_THE_LOBBY]["question"]
    assert await spectators.ask(wish("leave_lobby")) == "stale"

    await anns.press(en.LEAVE_THE_LOBBY)

    await anns.until(lambda state: en.STILL_IN_THE_LOBBY not in state["notices"])
    assert en.LEAVE_THE_LOBBY not in anns.buttons
    await world.cem.slash("join")
    assert says(await world.cem.slash("start"), Reason.TOO_FEW_PLAYERS)


async def test_whoever_stays_in_the_lobby_follows_its_game_and_whoever_declined_does_not(world):
    anns, bobs, _ = await after_a_game(world)
    first = anns.state["table"]
    await anns.press(en.REMATCH)
    await bobs.press(en.DECLINE)

    await world.cem.slash("join")
    await world.cem.slash("start")

    await anns.until(lambda state: state["table"] != first)
    assert (await world.browser.resume(bobs.key)).state["table"] == first


async def test_another_game_in_the_channel_is_not_followed(world):
    anns, _, _ = await after_a_game(world)
    first = anns.state["table"]

    await start([world.cem, world.bob])

    anns = await world.browser.resume(anns.key)
    refusal = await anns.answer(await anns.post(wish("rematch")))
    assert refusal["reason"] == "channel_busy"
    assert refusal["text"] == "Another game is going on in that channel. Wait for it to end."
    assert anns.state["table"] == first


async def test_whoever_has_asked_for_a_rematch_can_still_change_their_consent(world):
    anns, bobs, _ = await after_a_game(world)

    for label in (en.REMATCH_AND_DISCLOSE, en.REMATCH, en.REMATCH_AND_DISCLOSE):
        await anns.press(label)
        await anns.until(lambda _, label=label: anns.buttons[label]["request"] is None)
    await bobs.press(en.REMATCH_AND_DISCLOSE)
    await bobs.until(lambda state: not state["over"])
    await resign(world.ann)

    await bobs.shows(en.SURVIVORS_SHOWN)


async def test_a_loss_against_the_computer_leads_one_level_down(world):
    ann = world.ann
    await ann.slash("computer", level="normal")
    await ann.slash("start")
    (page,) = await pages(world, ann)
    assert await page.ask(wish("next_level")) == "stale"
    await resign(ann)

    await page.press(en.PLAY_LEVEL(level="easy"))

    await page.until(lambda state: not state["over"])
    assert "Computer (easy)" in [one["name"] for one in page.state["players"]]
