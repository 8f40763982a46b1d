"""A player who taps everything twice."""

from bot.locales import translator
from tests import en
from tests.browser.hands import middle
from tests.browser.tab import PHONE

QUICK, SLOW = 150, 1000
"""The milliseconds between two taps."""
_LISTEN = """{
  Object.assign(window, { clicks: 0, notes: 0, requests: [], state: null });
  addEventListener("click", (event) => event.isTrusted && clicks++, true);
  new MutationObserver((changes) => {
    notes += changes.filter(({ target }) => target.id === "slip" && !target.hidden).length;
  }).observe(document, { subtree: true, attributeFilter: ["hidden"] });
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    const message = JSON.parse(text);
    if (message.id) requests.push(message.wish ?? message.actions?.join() ?? message.type);
    if (message.key) {
      this.addEventListener("message", ({ data }) => {
        if (JSON.parse(data).type === "state") state = JSON.parse(data);
      });
    }
    send.call(this, text);
  };
  const tick = () => new Promise((go) => setTimeout(go, 5));
  window.afterClick = async (count) => {
    while (clicks < count) await tick();
    await new Promise(requestAnimationFrame); // A dialog tells of its closing by then.
    do await tick(); while (document.body.matches(".sending"));
    return { requests, asks: document.querySelector("dialog").open };
  };
}"""
_BUTTONS = """() => {
  const asking = [...state.buttons, ...state.waysOut].filter((one) => one.question);
  return [...document.querySelectorAll("#panel button, summary")].flatMap((one, index) => {
    if (!one.checkVisibility() || one.matches("li + li *")) return [];
    const kind = one.closest(".moves, .choices, .die")?.className;
    const name = kind || one.name || one.textContent;
    const asks = asking.some(({ label }) => label === name);
    const plays = !asks && !one.matches("summary, .steps *, .moves *, [aria-pressed]");
    const { x, y } = one.getBoundingClientRect();
    return [{ index, name, plays, place: `${Math.round(x)} ${Math.round(y + scrollY)}` }];
  });
}"""


class Fidget:
    """Taps everything twice, with the first tap's answer on the page before the second."""

    def __init__(self, tab, t):
        self.tab, self.page, self._t = tab, tab.page, t
        self.seen, self.tapped, self.requests = set(), set(), []
        self._clicks, self._tried = 0, set()

    @classmethod
    async def at(cls, scene, user, language):
        await scene.say(user, "settings", language=language)
        tab = await scene.tabs.new(**PHONE)
        await tab.page.add_init_script(_LISTEN)
        await tab.open(await scene.link(user))
        return cls(tab, translator(language, ""))

    async def press(self, label, **values):
        """Tries the rest of the screen, then goes on by this button and its question."""
        name = self._t(label, **values)
        await self.use(self.tab.button(name), name)

    async def turn(self, scene, face, *choices):
        """Takes a turn in Geisterwäldchen."""
        if face == en.JOKER:
            await self.press(en.JOKER)
        else:
            scene.load_die(face)
            await self.use(self.tab.die, "die")
        for name in choices:
            ghost = name.startswith("Ghost")
            label = self._t(*en.GHOST.forms, ghost=name[-1]) if ghost else self._t(name)
            await self.use(self.tab.choice(label), "choices")

    async def use(self, control, name):
        await control.wait_for()
        await self.try_the_screen()
        if await self._twice(control, name):
            await self._twice(self.page.locator("#confirm"), f"Confirm {name}")

    async def try_the_screen(self):
        """Taps each button that leaves the game as it is, unless it was tapped at that place."""
        for one in await self.page.evaluate(_BUTTONS):
            name = one["name"]
            self.seen.add(name)
            if not one["plays"] and (name, one["place"]) not in self._tried:
                self._tried.add((name, one["place"]))
                button = self.page.locator("#panel button, summary").nth(one["index"])
                if await self._twice(button, name):
                    await self._twice(self.page.locator("#cancel"), f"Cancel {name}")
        await self.page.evaluate(
            """() => {
              document.querySelector("[name=last]")?.click();
              document.querySelector("details").open = false;
            }"""
        )

    async def _twice(self, control, name):
        """Tells whether a question is open afterwards."""
        self.tapped.add(name)
        await control.scroll_into_view_if_needed()
        spot = await middle(control)
        first, second = await self._tap(spot, SLOW), await self._tap(spot, QUICK)
        if name == self._t(en.SHUFFLE):
            first["requests"].append("shuffle")
        assert second == first, f"A second tap on {name} turned {first} into {second}."
        self.requests = second["requests"]
        return second["asks"]

    async def _tap(self, spot, after):
        await self.tab.tap_every(after)
        await self.page.touchscreen.tap(*spot)
        self._clicks += 1
        return await self.page.evaluate("(count) => afterClick(count)", self._clicks)
