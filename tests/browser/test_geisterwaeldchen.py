"""Whole games of Geisterwäldchen, and its memory game."""

import pytest
from playwright.async_api import expect

from engine.games.geisterwaeldchen.track import GHOST
from tests import en
from tests.browser.hands import Finger, Keys, Mouse, Taps
from tests.browser.scene import RED_WINS
from tests.loopback.real_bot.scene import WOOD

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def play(scene, hand, face, *choices):
    if face == en.JOKER:
        await hand.press(hand.tab.button(en.JOKER))
    else:
        scene.load_die(face)
        await hand.press(hand.tab.die)
    for name in choices:
        await hand.choose(name)


@pytest.mark.parametrize(
    ("browser_name", "ways"),
    [
        pytest.param("chromium", (Mouse, Mouse), id="mouse"),
        pytest.param("chromium", (Finger, Taps), id="touch"),
        pytest.param("chromium", (Keys, Keys), id="keys"),
        pytest.param("firefox", (Mouse, Keys), id="firefox"),
    ],
)
async def test_a_whole_game_at_one_screen(scene, ways):
    await scene.family()
    tab = await scene.open(scene.alice, **ways[0].device)

    for number, turn in enumerate(RED_WINS):
        await play(scene, ways[number % 2](tab), *turn)

    await expect(tab.page.locator(".seats li:has(.crown)")).to_have_text("alice")
    await expect(tab.die).to_be_hidden()
    await expect(tab.button(en.REMATCH)).to_be_visible()


async def test_the_browser_plays_against_the_channel(scene):
    await scene.start(WOOD)
    alice = Mouse(await scene.open(scene.alice))

    await play(scene, alice, 3, "Red")
    await alice.tab.says(en.TO_ROLL_PLAIN(who="🔷 bob"))
    await expect(alice.tab.die).to_be_disabled()
    await scene.tap_action(scene.bob, "roll")
    await alice.tab.says(en.WHO_WALKS(who="bob", pips=3))
    await expect(alice.page.locator(".choosable, .choices button")).to_have_count(0)
    await scene.tap_action(scene.bob, "move red")

    await alice.tab.says(en.TO_ROLL_PLAIN(who="alice"))
    await expect(alice.tab.die).to_be_enabled()


async def test_a_turn_later_the_page_keeps_nothing_of_who_is_under_which_ghost(scene):
    async def page_after(scene, first, second):
        await scene.family()
        hand = Keys(await scene.open(scene.alice))
        await play(scene, hand, GHOST, first)
        await play(scene, hand, GHOST, second)
        await hand.tab.says(second)
        await play(scene, hand, 1, "Red")
        return await hand.page.evaluate(
            """() => {
              for (const clock of document.querySelectorAll(".clock")) clock.remove();
              return document.documentElement.outerHTML;
            }"""
        )

    one = await page_after(scene, "Green", "Yellow")
    other = await page_after(scene.another(), "Yellow", "Green")

    assert one == other
    assert "#green" not in one
    assert "#red" in one


async def test_a_tap_in_a_crowd_means_the_nearest_child(scene):
    await scene.family(guests=5)
    tab = await scene.open(scene.alice, **Finger.device)
    await play(scene, Finger(tab), 3)

    box = await tab.figure("red").bounding_box()
    await Finger(tab).touch(box["x"] + 0.7 * box["width"], box["y"] + 0.6 * box["height"])

    await tab.says(en.TO_ROLL_PLAIN(who=en.GUEST_OF(number=1, member="alice")))
    await tab.says("Red")
