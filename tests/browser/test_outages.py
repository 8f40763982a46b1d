"""The server or the line fails while a move is on its way."""

import os
import signal

import pytest
from playwright.async_api import expect

from tests import en
from tests.browser.hands import Keys, Mouse
from tests.browser.line import Line
from tests.browser.scene import ESCAPE
from tests.browser.tab import PHONE, SIDEWAYS

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_both_games_go_on_across_a_kill_and_a_pending_move_counts_once(scene, bot):
    wood = scene.another()
    await scene.first_move()
    await wood.family()
    alice, bob = hands = [Mouse(await scene.open(user)) for user in (scene.alice, scene.bob)]
    family = await wood.open(wood.alice)
    tabs = [alice.tab, bob.tab, family]
    for tab in tabs:
        tab.expected_errors.append("WebSocket connection")

    os.kill(bot.pid, signal.SIGSTOP)
    try:
        await alice.carry("e2", "e3")
        await family.die.click()
    finally:
        await bot.kill()
    try:
        for tab in tabs:
            await expect(tab.alert).to_contain_text("No connection")
        await expect(alice.page.locator(".piece.pending")).to_have_text("D")
        await alice.tab.names("e3", "empty")
        await expect(alice.tab.moves).to_have_count(0)
    finally:
        await bot.start()

    await family.says(en.WHO_WALKS(who="alice", pips=1))
    for number, move in enumerate(ESCAPE[1:], 1):
        await hands[number % 2].move(move)
    await alice.tab.says(en.YOU_WIN)
    await expect(alice.tab.moves).to_have_count(len(ESCAPE))
    await expect(alice.page.locator(".pending")).to_have_count(0)
    for tab in tabs:
        assert await tab.page.locator("#alert").text_content() == ""


async def test_a_move_whose_answer_was_lost_counts_once_and_the_focus_stays(scene):
    await scene.first_move()
    alice, line = await Line.to(scene, scene.alice)

    line.delay()
    await Keys(alice).carry("e2", "e3")
    await line.answered()
    await expect(alice.page.locator(".piece.pending")).to_have_text("D")
    await line.cut()

    await alice.names("e3", en.YOUR_GOOD_GHOST(letter="D"))
    await alice.settled()
    assert await alice.page.locator("#alert").text_content() == ""
    await expect(alice.moves).to_have_count(1)
    await expect(alice.cell("e3")).to_be_focused()


async def test_a_page_gives_up_a_socket_that_has_gone_silent(scene):
    await scene.first_move()
    bob, line = await Line.to(scene, scene.bob, stopwatch=False)
    await bob.page.clock.install()

    line.delay()
    await scene.type_moves(ESCAPE[:1])
    await bob.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await bob.page.clock.fast_forward("00:06")

    await bob.says(en.YOUR_TURN)


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
async def test_offline_a_resignation_is_refused_aloud_and_no_clock_is_covered(scene, device):
    await scene.first_move()
    alice, line = await Line.to(scene, scene.alice, **device)

    await line.go_down()
    await expect(alice.alert).to_be_in_viewport(ratio=1)
    banner, stage = (
        await alice.alert.bounding_box(),
        await alice.page.locator("#stage").bounding_box(),
    )
    assert banner["y"] >= stage["y"] + stage["height"] or banner["x"] >= stage["x"] + stage["width"]
    await alice.button(en.RESIGN).tap()

    await expect(alice.alert).to_contain_text("that was not sent")
    await expect(alice.alert).to_be_in_viewport(ratio=1)
    await line.come_back()
    await expect(alice.alert).to_be_hidden()
    await Mouse(alice).move("e2e3")
    await alice.says(en.WAITING_FOR_PLAIN(who="bob"))
