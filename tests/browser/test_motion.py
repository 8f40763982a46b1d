"""Both games with their animations, and without for whoever asks for that."""

import pytest
from playwright.async_api import expect

from engine.games.geisterwaeldchen.track import GHOST
from tests import en
from tests.browser.hands import Mouse
from tests.browser.scene import ESCAPE
from tests.loopback.real_bot.scene import WOOD

pytestmark = [
    pytest.mark.asyncio(loop_scope="session"),
    pytest.mark.parametrize("reduced", [False, True], ids=["animated", "reduced"]),
]

_NOTE_ANIMATIONS = """{
  window.animated = new Set();
  const note = (element) => animated.add(element.closest(".piece, .die, .figure")?.classList[0]);
  for (const name of ["animationstart", "transitionrun"]) {
    addEventListener(name, (event) => note(event.target), true);
  }
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    note(this);
    return animate.apply(this, given);
  };
}"""


async def watched(scene, reduced):
    tab = await scene.tabs.new(reduced_motion="reduce" if reduced else "no-preference")
    await tab.page.add_init_script(_NOTE_ANIMATIONS)
    await tab.open(await scene.link(scene.alice))
    return Mouse(tab)


async def animated(hand):
    """Two frames on, whatever was about to start has started."""
    await hand.page.evaluate("new Promise(requestAnimationFrame)")
    await hand.page.evaluate("new Promise(requestAnimationFrame)")
    return set(await hand.page.evaluate("[...animated]"))


async def test_a_ghost_captures_another(scene, reduced):
    await scene.first_move()
    await scene.type_moves(ESCAPE[:4])
    alice = await watched(scene, reduced)

    await alice.move("e4e5")

    await expect(alice.page.locator(".piece:visible")).to_have_count(15)
    assert await animated(alice) == (set() if reduced else {"piece"})


async def test_turns_that_come_during_a_walk_are_shown_after_it(scene, reduced):
    await scene.start(WOOD)
    alice = await watched(scene, reduced)
    scene.load_die(3)
    await alice.press(alice.tab.die)

    await alice.tab.choice("Red").click()
    await scene.stored(lambda table: table.session.turn.step == 2)
    scene.load_die(GHOST)
    await scene.tap_action(scene.bob, "roll")
    await scene.tap_action(scene.bob, "catch red")

    await alice.tab.says(en.TO_ROLL_PLAIN(who="alice"))
    await expect(alice.tab.figure("red")).to_have_count(0)
    await expect(alice.tab.die).to_be_enabled()
    assert await animated(alice) == (set() if reduced else {"die", "figure"})
