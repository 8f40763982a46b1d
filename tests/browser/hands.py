"""The ways to play. Each uses nothing but its own kind of input."""

import time

from tests import en
from tests.browser.tab import DESKTOP, PHONE

_MOST_TAB_STOPS = 30
_FRAME_SECONDS = 0.016


async def middle(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Hand:
    device = DESKTOP

    def __init__(self, tab):
        self.tab, self.page = tab, tab.page

    async def move(self, move):
        """Of Geister, as in `b2b3`."""
        await self.tab.my_turn()
        await self.carry(move[:2], move[2:])
        await self.tab.settled()

    async def arrange(self, good):
        wanted, now = set(good.split()), await self.tab.squares_of("your good")
        assert wanted != now
        for origin, target in zip(sorted(now - wanted), sorted(wanted - now), strict=True):
            await self.move(origin + target)
        assert await self.tab.squares_of("your good") == wanted
        await self.press(self.tab.button(en.READY))

    async def press(self, locator):
        await self.activate(locator)
        await self.tab.settled()

    async def choose(self, name):
        """A child or ghost of Geisterwäldchen, as in `Ghost 1`."""
        await self.press(self.tab.choice(name))


class Pointer(Hand):
    """It drags, and chooses the figures in the wood rather than their buttons."""

    async def carry(self, origin, target):
        await self.hold(origin, await middle(self.tab.cell(target)))
        await self.release()

    async def choose(self, name):
        await self.touch(*await middle(self.tab.figure(name.lower().replace(" ", "-"))))
        await self.tab.settled()


class Mouse(Pointer):
    async def activate(self, locator):
        await locator.click()

    async def touch(self, x, y):
        await self.page.mouse.click(x, y)

    async def hold(self, origin, over):
        await self.page.mouse.move(*await middle(self.tab.cell(origin)))
        await self.page.mouse.down()
        await self.page.mouse.move(*over, steps=2)

    async def release(self):
        await self.page.mouse.up()


class Finger(Pointer):
    """Its drags are flicks, however busy the machine is."""

    device = PHONE
    _screen, _time = None, 0.0

    async def activate(self, locator):
        await locator.tap()

    async def touch(self, x, y):
        await self.page.touchscreen.tap(x, y)

    async def hold(self, origin, over):
        start = await middle(self.tab.cell(origin))
        self._time = time.time()
        await self._send("touchStart", start)
        await self._send("touchMove", [(a + b) / 2 for a, b in zip(start, over, strict=True)])
        await self._send("touchMove", over)

    async def release(self):
        await self._send("touchEnd")

    async def _send(self, kind, *points):
        """Playwright's own touchscreen can only tap."""
        self._screen = self._screen or await self.page.context.new_cdp_session(self.page)
        touches = [{"x": x, "y": y} for x, y in points]
        event = {"type": kind, "touchPoints": touches, "timestamp": self._time}
        await self._screen.send("Input.dispatchTouchEvent", event)
        self._time += _FRAME_SECONDS


class Taps(Hand):
    device = PHONE

    async def activate(self, locator):
        await locator.tap()

    async def carry(self, origin, target):
        for square in (origin, target):
            await self.page.touchscreen.tap(*await middle(self.tab.cell(square)))


class Keys(Hand):
    async def activate(self, locator):
        await self._tab_to(locator)
        await self.page.keyboard.press("Enter")

    async def carry(self, origin, target):
        await self._tab_to(self.page.get_by_role("grid"))
        for square, key in ((origin, en.ENTER), (target, "Space")):
            across, down = await self.tab.cell(square).evaluate(
                """(cell) => {
                  const [to, from] = [cell, document.activeElement].map((one) =>
                    one.getBoundingClientRect());
                  return [to.x - from.x, to.y - from.y].map((way) => Math.round(way / to.width));
                }"""
            )
            arrows = ["ArrowRight"] * across + ["ArrowLeft"] * -across
            for pressed in [*arrows, *["ArrowDown"] * down, *["ArrowUp"] * -down, key]:
                await self.page.keyboard.press(pressed)

    async def _tab_to(self, locator):
        for _ in range(_MOST_TAB_STOPS):
            key = await locator.evaluate(
                """(target) => {
                  const from = document.activeElement;
                  if (target.contains(from)) return null;
                  const ahead = from.compareDocumentPosition(target);
                  return ahead & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
                }"""
            )
            if key is None:
                return
            await self.page.keyboard.press(key)
        raise AssertionError(f"The Tab key does not reach {locator}")
