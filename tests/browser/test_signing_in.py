"""From the link in Discord to a seat at the board."""

import pytest
from playwright.async_api import expect

from tests import en
from tests.browser.hands import Mouse
from tests.browser.tab import in_both_browsers

pytestmark = pytest.mark.asyncio(loop_scope="session")

MOST_BYTES = 150_000


@in_both_browsers
async def test_a_link_is_for_one_browser_leaves_the_address_bar_and_outlasts_a_reload(scene):
    await scene.first_move()
    link = await scene.link(scene.alice)
    alice, other = await scene.tabs.new(), await scene.tabs.new()
    other.expected_errors.append("403")

    await alice.open(link)
    await other.page.goto(link)
    await other.says("/web")
    await expect(other.page.get_by_role("grid")).to_have_count(0)
    assert alice.page.url == other.page.url == link.partition("#")[0]

    await alice.page.reload()
    await alice.names("b1", en.YOUR_GOOD_GHOST(letter="E"))
    await other.page.goto(await scene.link(scene.bob))  # Only the fragment differs.
    await other.names("b5", en.YOUR_GOOD_GHOST(letter="V"))


@in_both_browsers
async def test_its_owner_can_open_a_link_again_in_the_same_tab_or_after_closing_that(scene):
    await scene.first_move()
    link, alice = await scene.link(scene.alice), await scene.tabs.new()
    await alice.open(link)

    async with alice.page.expect_response("**/key"):
        await alice.page.goto(link)
    await alice.names("b1", en.YOUR_GOOD_GHOST(letter="E"))
    again = await scene.tabs.beside(alice)
    await alice.page.close()
    await again.open(link)

    await again.names("b1", en.YOUR_GOOD_GHOST(letter="E"))
    await again.page.evaluate("sessionStorage.clear()")
    await again.page.reload()
    await again.says(
        "You are not signed in"
    )  # What outlasts the tab is of no use without the link.


async def test_being_forgotten_takes_the_game_off_the_page(scene):
    await scene.first_move()
    await scene.type_moves(["e2e3", "b5b4"])
    alice = await scene.open(scene.alice)
    await alice.click(en.RESIGN)

    question = await scene.say(scene.alice, "forget")
    await scene.press(scene.alice, question, question.buttons[0].label)

    await alice.says("You are not signed in")
    await expect(alice.page.locator("[role=grid], .moves, .steps, button:visible")).to_have_count(0)


async def test_a_browser_that_blocks_storage_can_still_play(scene):
    await scene.first_move()
    alice = await scene.tabs.new()
    await alice.page.add_init_script(
        """for (const name of ["sessionStorage", "localStorage"]) {
          Object.defineProperty(window, name, {
            get() { throw new DOMException("Access is denied", "SecurityError"); },
          });
        }"""
    )

    await alice.open(await scene.link(scene.alice))
    await Mouse(alice).move("e2e3")

    await alice.names("e3", en.YOUR_GOOD_GHOST(letter="D"))


async def test_a_lobby_turns_into_the_board_and_names_stay_text(scene):
    scene.bob.name = name = "<img src=x><b>&amp;"
    await scene.lobby(with_bob=False)
    alice = await scene.open(scene.alice)
    await alice.says("Waiting for the start")

    await scene.say(scene.bob, "join")
    await expect(alice.page.locator(".lobby li")).to_have_text(["alice", name])
    await scene.say(scene.alice, "start")
    await alice.click(en.READY)

    await alice.says(f"Waiting for {name} to set up")
    await expect(alice.page.locator(".side .name")).to_have_text([name, "alice"])
    await expect(alice.page.locator("img")).to_have_count(0)


async def test_a_change_of_language_reaches_the_open_board(scene):
    await scene.first_move()
    alice = await scene.open(scene.alice)

    await scene.say(scene.alice, "settings", language="de")
    await scene.type_moves(["e2e3"])

    await expect(alice.page.locator("html")).to_have_attribute("lang", "de")
    await alice.names("e2", "leer")
    await expect(alice.button(en.ONE_MOVE_BACK)).to_have_count(0)


async def test_the_page_is_small_and_a_move_loads_nothing_more(scene):
    await scene.first_move()
    alice, loaded = await scene.open(scene.alice), []
    alice.page.on("request", lambda request: loaded.append(request.url))
    await Mouse(alice).move("e2e3")

    sizes = await alice.page.evaluate(
        """() => performance.getEntries()
          .filter((one) => "decodedBodySize" in one && !one.name.includes(".svg"))
          .map((one) => one.decodedBodySize)"""
    )

    assert [url for url in loaded if not url.endswith("icon.svg")] == []
    assert min(sizes) > 0
    assert sum(sizes) < MOST_BYTES
