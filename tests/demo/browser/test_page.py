import asyncio
import re
import signal

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.demo.internals import LivePreview
from bot.demo.server import simulated
from bot.demo.transcript import latest
from tests import en
from tests.browser.programs import chromium
from tests.demo.browser.window import PATIENCE_MS, Window


@pytest.fixture
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**chromium())


def address_of(demo):
    return next(line.strip() for line in demo.stdout if "http://127.0.0.1:" in line)


def test_a_newcomer_plays_both_sides_from_join_to_a_move(browser, start_demo, scratch):
    demo = start_demo()
    window = Window(browser, address_of(demo))
    window.send("/replay")
    window.type("/join")
    window.shows(en.SEATED(game="Geister", start=en.START))
    window.type("/option limit 44")
    window.shows(en.DRAW_AFTER(count=44))
    window.type("/setpu b1 c1 d2 e2")
    window.type("/setup b1 c1 d2 e2")
    window.shows("The game has not started yet")
    window.view_as("Cem in #games (DMs closed)")
    window.tap(en.JOIN)
    window.tap(en.START)
    window.shows("Cem, tap My board. I cannot send you a DM.")
    window.tap(en.MY_BOARD)
    window.tap(en.READY)
    window.view_as("Ann's DM")
    window.shows(en.AGAINST(opponent="Cem"))
    window.tap(en.READY)
    window.shows("Turn ends")

    if en.TAP_A_GHOST.replace("*", "") not in window.messages.inner_text():
        window.view_as("Cem in #games (DMs closed)")
    window.tap(re.compile(r"^\W*B$"))  # Whoever begins has the first rows.
    window.tap(en.UP)

    window.view_as("Bob in #games")
    window.shows("c2 → c3")
    assert "b1 c1" not in window.messages.inner_text()
    expect(window.messages.locator(".attachment-image")).to_be_in_viewport(timeout=PATIENCE_MS)

    window.view_as("Finn in #cup")
    window.tap(en.START)
    window.shows("Round 1 of 3")

    demo.send_signal(signal.SIGINT)
    assert (demo.wait(60), demo.stderr.read()) == (0, "")
    assert list(scratch.iterdir()) == []


def test_a_newcomer_drags_a_ghost_against_the_computer_after_one_click(browser, start_demo):
    window = Window(browser, address_of(start_demo()))
    with window.page.context.expect_page() as opened:
        window.page.get_by_role("link", name="Drag ghosts").click()
    board = opened.value
    board.set_default_timeout(PATIENCE_MS)

    good, bad = (board.get_by_role("gridcell", name=one).first for one in ("your good", "your bad"))
    square = bad.get_attribute("data-square")
    good.drag_to(bad)
    board.get_by_role("gridcell", name=f"{square}, your good").wait_for()
    board.locator("body:not(.sending)").get_by_role("button", name=en.READY).click()

    board.get_by_text(en.YOUR_TURN).wait_for()
    expect(board.locator(".side").first).to_contain_text(en.COMPUTER)
    window.view_as("Visitor 1's DM")
    window.shows(en.TAP_A_GHOST.replace("*", ""))


def test_typed_options_name_members_and_switches_and_a_thread_can_be_viewed(browser, start_demo):
    window = Window(browser, address_of(start_demo()))
    window.type("/settings alerts:False")
    window.shows("Turn alerts: off")
    window.type("/join")
    window.shows(en.SEATED(game="Geister", start=en.START))
    window.view_as("Bob in #games")
    window.type("/challenge @cem")
    window.shows("challenges you")
    window.view_as("Cem in #games (DMs closed)")
    window.tap(re.compile(f"^{en.ACCEPT}$"))

    window.view_as(window.place("Cem in the thread"))

    window.tap(en.MY_BOARD)
    window.shows(en.AGAINST(opponent="Bob"))


def test_sigterm_ends_the_demo_and_leaves_nothing(start_demo, scratch):
    demo = start_demo()
    address_of(demo)

    demo.terminate()

    assert (demo.wait(60), demo.stderr.read()) == (0, "")
    assert list(scratch.iterdir()) == []


async def test_a_double_tap_counts_once_although_the_demo_s_clock_has_not_moved_on():
    def tap_twice(address):
        with sync_playwright() as playwright:
            window = Window(playwright.chromium.launch(**chromium()), address)
            for _ in range(2):
                with window.page.expect_response("**/api/action"):
                    window.messages.get_by_role("button").filter(has_text=en.ADD_GUEST).click()
                window.wait()

    async with simulated() as server:
        await server.members["Ann"].slash(server.channel, "join", game="geisterwaeldchen")
        async with LivePreview(server.env, server.places, server.with_names) as preview:
            await asyncio.to_thread(tap_twice, preview.url)
        assert latest(server.channel).content.count("👤") == 2
