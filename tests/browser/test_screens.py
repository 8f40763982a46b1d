"""Each kind of screen: whether it fits a phone held either way, and what axe-core finds.

Set SCREENSHOTS to a folder to keep pictures of each on a phone, a tablet and a desktop.
"""

import os
from itertools import product
from pathlib import Path

import pytest
from playwright.async_api import expect

from bot.locales import LANGUAGES, SOURCE_LANGUAGE, translator
from engine.games.geisterwaeldchen.track import GHOST
from tests.browser.scene import ESCAPE
from tests.browser.tab import DESKTOP, PHONE, SIDEWAYS, TABLET

pytestmark = pytest.mark.asyncio(loop_scope="session")

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SCHEMES = ("light", "dark")
DEVICES = {"tablet": TABLET, "desktop": DESKTOP, "sideways": SIDEWAYS, "phone": PHONE}
_PLAYWRIGHT_S_STYLE = "sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA="
"""The page's policy refuses the `body {}` that Playwright adds for a picture in Firefox."""
_AUDIT = """async () => {
  const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}"""
_MISFITS = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame); // It adapts to its new size.
  scrollTo(0, 0);
  const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
  const those = (selector, fault, has) =>
    [...document.querySelectorAll(selector)]
      .filter((one) => one.checkVisibility() && has(one.getBoundingClientRect(), one))
      .map((one) => `${one.id || one.getAttribute("class") || one.innerText} ${fault}`);
  const coversGraves = (box, one) => {
    const graves = one.closest(".side").querySelector(".graveyard").getBoundingClientRect();
    return box.right > graves.left && box.bottom > graves.top;
  };
  const isOutOfList = (box, one) => {
    const list = one.closest("ol").getBoundingClientRect();
    return box.top < list.top - 1 || box.bottom > list.bottom + 1;
  };
  const isCutOff = (box) => box.right > clientWidth || box.bottom > clientHeight;
  const needed = ".board, .wood, .side, #headline, .die, .choices button, #buttons .primary";
  return [
    ...(scrollWidth > clientWidth ? ["the page is too wide"] : []),
    ...those(needed, "needs scrolling", isCutOff),
    ...those(".board", "is too small", (box) => box.width / 6 < 44),
    ...those(".side .name", "has no room", (box) => box.width < 60),
    ...those(".side .clock", "covers the graveyard", coversGraves),
    ...those(".moves [aria-current]", "is scrolled out of the list", isOutOfList),
  ];
}"""

# German has the longest labels.
everywhere = pytest.mark.parametrize(
    ("browser_name", "language"), [*product(["chromium"], LANGUAGES), ("firefox", "de")]
)


class Tour:
    def __init__(self, scene, language, browser_name="chromium"):
        self.scene, self.language, self.faults = scene, language, []
        self._browser_name = browser_name
        scene.alice.name, scene.bob.name = "Alice von Geisterstein", "ボブとおばけのなかまたち"

    async def open(self, user):
        await self.scene.say(user, "settings", language=self.language)
        tab = await self.scene.open(user, **PHONE, locale=self.language)
        await expect(tab.page.locator("html")).to_have_attribute("lang", self.language)
        return tab

    async def look(self, title, tab, sign):
        """Once the selector `sign` finds something."""
        page = tab.page
        await page.locator(sign).first.wait_for()
        for name in ("sideways", "phone"):
            await page.set_viewport_size(DEVICES[name]["viewport"])
            self.faults += [f"{title}, {name}: {one}" for one in await page.evaluate(_MISFITS)]
        if self.language == SOURCE_LANGUAGE:
            await self._audit(title, page)
        if folder := os.environ.get("SCREENSHOTS"):
            tab.expected_errors.append(_PLAYWRIGHT_S_STYLE)
            for (name, device), scheme in product(DEVICES.items(), SCHEMES):
                await page.set_viewport_size(device["viewport"])
                if self._browser_name == "chromium":
                    await page.emulate_media(color_scheme=scheme)
                file = f"web-{self._browser_name}-{self.language}-{title}-{name}-{scheme}.png"
                # Hiding the caret takes an inline style, which the page's policy forbids.
                await page.screenshot(path=Path(folder) / file, caret="initial")

    async def _audit(self, title, page):
        if not await page.evaluate("'axe' in window"):
            await page.evaluate(AXE.read_text())
        for scheme in SCHEMES:
            await page.emulate_media(color_scheme=scheme)
            self.faults += [f"{title}, {scheme}: {one}" for one in await page.evaluate(_AUDIT)]


@everywhere
async def test_geister(scene, language, browser_name):
    tour = Tour(scene, language, browser_name)
    await scene.lobby()
    await scene.say(scene.alice, "option clock", minutes=30)
    await scene.say(scene.alice, "option exit", rule="classic")
    alice = await tour.open(scene.alice)
    await tour.look("lobby", alice, ".lobby")
    await scene.say(scene.alice, "start")
    await tour.look("set-up", alice, "#buttons .primary")
    await expect(alice.page.locator("#terms")).to_contain_text("30")
    await scene.arrange()
    await scene.type_moves(ESCAPE[:6])
    await expect(alice.moves).to_have_count(6)
    await alice.cell("d5").click()
    await alice.page.locator(".piece [href='#mark-good']").wait_for()
    await alice.cell("e5").click()
    await tour.look("picked", alice, ".possible")
    await alice.moves.first.click()
    await tour.look("past", alice, ".past")
    await alice.page.locator("#ways-out button").last.click()
    await tour.look("question", alice, "dialog")
    await alice.page.keyboard.press("Escape")
    await alice.moves.last.click()
    carol = await tour.open(scene.carol)
    await scene.type_moves([*ESCAPE[6:], "c5c4"])
    await scene.say(scene.bob, "draw")
    await tour.look("step-off", alice, "#buttons .apart")
    await alice.page.locator("#buttons .primary").click()
    await tour.look("result", alice, "#status.over")
    await alice.page.locator("#buttons button").last.click()
    await tour.look("rematch", alice, "[aria-pressed]")
    await carol.page.locator("summary").click()
    await tour.look("spectator", carol, "#guide li")
    await carol.page.evaluate("sessionStorage.clear()")
    await carol.page.reload()
    await tour.look("signed-out", carol, "#headline:has-text('/web')")

    assert tour.faults == []


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_pause(scene, language):
    tour = Tour(scene, language)
    await scene.begin_with("pace", speed="daily")
    alice, bob = await tour.open(scene.alice), await tour.open(scene.bob)
    t = translator(language, None)
    pause = t("Pause")
    for title, tab in ("pause-offered", alice), ("pause-asked", bob):
        await tour.look(title, tab, f"button:text-is('{pause}')")
        if tab is bob:
            await expect(tab.page.locator("#buttons button")).to_be_in_viewport(ratio=1)
        await tab.page.get_by_role("button", name=pause, exact=True).click()
        await tour.look(f"{title}-question", tab, "dialog")
        await tab.page.locator("#confirm").click()
        await tab.settled()
    await tour.look("paused", alice, f"#buttons button:text-is('{t('Resume')}')")
    await expect(alice.page.locator("#buttons button")).to_be_in_viewport(ratio=1)

    assert tour.faults == []


@everywhere
async def test_geisterwaeldchen(scene, language, browser_name):
    tour = Tour(scene, language, browser_name)
    await scene.family(guests=5)
    tab = await tour.open(scene.alice)
    await tour.look("wood-roll", tab, ".die")
    for title, face in [("walk", 3), ("catch", GHOST), (None, GHOST), ("lift", GHOST)]:
        scene.load_die(face)
        await tab.die.click()
        if title:
            await tour.look(f"wood-{title}", tab, ".choices button")
        await tab.page.locator("body:not(.sending) .choices button").first.click()
        await tab.settled()
    await tab.page.locator("#ways-out button").last.click()
    await tab.page.locator("#confirm").click()
    await tour.look("wood-result", tab, "#status.over")

    assert tour.faults == []
