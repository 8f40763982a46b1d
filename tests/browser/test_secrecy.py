"""Whatever Alice hides, the other browsers receive the same bytes."""

import re

import pytest
from playwright.async_api import expect

from tests import en
from tests.browser.hands import Mouse

pytestmark = pytest.mark.asyncio(loop_scope="session")

_PONG = re.compile(r'\{"type":"pong","now":[\d.]+\}')
_KEY = re.compile(rb'^\{"key": "\w{64}"\}$')
_ARBITRARY = re.compile(r'(?<="table":")\d+|(?<="id":")[\d-]+|(?<="deadline":)[\d.]+')


class Received:
    """All that reaches a tab, but for the time of day and the ids that are drawn by chance."""

    def __init__(self, tab):
        self._responses, self._frames = [], []
        tab.page.on("response", lambda response: self._responses.append(response))
        tab.page.on("websocket", self._listen)

    def _listen(self, socket):
        socket.on("framereceived", lambda frame: self._frames.append(frame))

    def frames(self):
        """Ids and deadlines are numbered as they appear, so that a change of one still shows."""
        seen = {}
        return [
            _ARBITRARY.sub(lambda found: seen.setdefault(found[0], str(len(seen))), frame)
            for frame in self._frames
            if not _PONG.fullmatch(frame)
        ]

    async def files(self):
        found = set()
        for response in self._responses:
            headers = {(name, value) for name, value in response.headers.items() if name != "date"}
            body = _KEY.sub(b"a key", await response.body())
            found.add((response.url, frozenset(headers), body))
        return found


async def received_in_a_game(scene, swaps, marks):
    """By Alice, Bob and a spectator. The ghost on e2, which is captured, is never swapped."""
    await scene.start()
    tabs, received = [], []
    for user in (scene.alice, scene.bob, scene.carol):
        tabs.append(await scene.tabs.new())
        received.append(Received(tabs[-1]))
        await tabs[-1].open(await scene.link(user))
    alice, bob = map(Mouse, tabs[:2])

    async def everywhere(selector, count):
        """A page that is behind would be spared a state."""
        for tab in tabs:
            await expect(tab.page.locator(selector)).to_have_count(count)

    good, bad = [
        sorted(await alice.tab.squares_of(one) - {"e2"}) for one in ("your good", "your bad")
    ]
    for pair in zip(good[:swaps], bad[:swaps], strict=True):
        await alice.move("".join(pair))
    for hand in (alice, bob):
        await hand.tab.click(en.READY)
        await everywhere(".side.on-turn", 1)
    await everywhere(".steps:not([hidden])", 1)
    for square in marks:
        await alice.tab.cell(square).click()
        await expect(alice.tab.cell(square)).to_have_accessible_name(re.compile("probably"))
    for number, move in enumerate(["e2e3", "e5e4", "b2b3", "e4e3"]):
        await (alice, bob)[number % 2].move(move)
        await everywhere(".moves li", number + 1)
    await alice.tab.click(en.RESIGN)
    await alice.tab.click(en.CONFIRM)
    await everywhere("#status.over", 1)
    return [(one.frames(), await one.files()) for one in received]


async def test_set_ups_swaps_and_marks_change_nothing_that_the_others_receive(scene):
    alice, *others = await received_in_a_game(scene, swaps=0, marks=[])
    alice_now, *others_now = await received_in_a_game(scene.another(), swaps=3, marks=["b5", "e5"])

    assert alice[0] != alice_now[0]
    for (frames, files), (frames_now, files_now) in zip(others, others_now, strict=True):
        assert frames == frames_now
        assert files == files_now
        assert any('"over":true' in frame for frame in frames)
        assert any(body == b"a key" for *_, body in files)
