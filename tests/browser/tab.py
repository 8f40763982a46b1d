"""A board in a browser, as its player sees it."""

import asyncio
import re

import pytest
from playwright.async_api import expect
from yarl import URL

PATIENCE_MS = 60_000
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 740, "height": 300}}
TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1200, "height": 760}}
_UNTIL_FOUND = """async (selector) => {
  while (!document.querySelector(selector)) await new Promise((go) => setTimeout(go, 10));
}"""
# The page's stopwatch moves only at a tap, so that no test depends on how busy the machine is.
_STOPWATCH = """{
  let now = 0;
  window.betweenTaps = 1000;
  performance.now = () => now;
  addEventListener("pointerdown", () => (now += betweenTaps), true);
}"""

in_both_browsers = pytest.mark.parametrize("browser_name", ["chromium", "firefox"])

expect.set_options(timeout=PATIENCE_MS)


class Tabs:
    """Each new one is in a browser profile of its own."""

    def __init__(self, browser):
        self._browser, self._tabs = browser, []

    async def new(self, *, stopwatch=True, **device):
        """Playwright's own clock runs only without `stopwatch`."""
        context = await self._browser.new_context(**DESKTOP | {"reduced_motion": "reduce"} | device)
        context.set_default_timeout(PATIENCE_MS)
        if stopwatch:
            await context.add_init_script(_STOPWATCH)
        self._tabs.append(Tab(await context.new_page()))
        return self._tabs[-1]

    async def beside(self, tab):
        """Opens another tab in that one's profile."""
        self._tabs.append(Tab(await tab.page.context.new_page()))
        return self._tabs[-1]

    async def close(self):
        """Gives what went wrong in any of them."""
        faults = [fault for tab in self._tabs for fault in tab.faults()]
        for context in {tab.page.context for tab in self._tabs}:
            await context.close()
        return faults


class Tab:
    def __init__(self, page):
        self.page = page
        self.status, self.alert = page.get_by_role("status"), page.get_by_role("alert")
        self.moves = page.locator(".moves li")
        self.die = page.locator(".die")
        self.expected_errors = []
        """Parts of the console's errors that the test brings about."""
        self._errors, self._addresses = [], []
        page.on("console", lambda line: line.type == "error" and self._errors.append(line.text))
        page.on("pageerror", lambda error: self._errors.append(error.stack))
        page.on("request", lambda request: self._addresses.append(URL(request.url)))
        page.on("websocket", lambda socket: self._addresses.append(URL(socket.url)))

    def faults(self):
        """Chromium reports a breach of the content security policy as an error too."""
        errors = [one for one in self._errors if not any(e in one for e in self.expected_errors)]
        return errors + [one for one in self._addresses if one.authority != self._home]

    @property
    def _home(self):
        return self._addresses[0].authority

    async def open(self, link):
        await self.page.goto(link)
        await self.has("#guide:not([hidden])")

    def cell(self, square):
        return self.page.locator(f"[data-square={square}]")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def figure(self, name):
        return self.page.locator(f".figure.{name}")

    def choice(self, name):
        return self.page.locator(".choices").get_by_role("button", name=name)

    async def says(self, text):
        await expect(self.status).to_contain_text(text)

    async def names(self, square, what):
        await expect(self.cell(square)).to_have_accessible_name(f"{square}, {what}")

    async def squares_of(self, what):
        cells = self.page.get_by_role("gridcell", name=re.compile(f"^.., {what}"))
        return set(await cells.evaluate_all("(cells) => cells.map((one) => one.dataset.square)"))

    async def has(self, selector):
        """Like `wait_for`, whose pauses between looks would add up over a game."""
        async with asyncio.timeout(PATIENCE_MS / 1000):
            await self.page.evaluate(_UNTIL_FOUND, selector)

    async def settled(self):
        """Until the last request is answered and shown."""
        await self.has("body:not(.sending)")

    async def my_turn(self):
        await self.has("body:not(.sending) #status.mine")

    async def tap_every(self, milliseconds):
        """Sets the time that passes, for the page, before each of the next taps."""
        await self.page.evaluate("(time) => (betweenTaps = time)", milliseconds)

    async def click(self, name):
        await self.button(name).click()
        await self.settled()
