"""Measures messages in the demo's page at the width of a phone.

Set SCREENSHOTS to a folder to keep a picture of each.
"""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from bot.demo.internals import LivePreview, Place
from tests.browser.programs import chromium
from tests.demo.browser.window import Window

_EARLY = datetime(2026, 1, 1, tzinfo=UTC)
_BROWSER_THREAD = ThreadPoolExecutor(max_workers=1)
"""Playwright's objects work only in the thread that made them."""
_MEASURE = """async (message) => {
  message.scrollIntoView({ block: "end" });
  const pictures = () => [...message.querySelectorAll(".attachment-image, img.custom-emoji")];
  while (!pictures().every((picture) => picture.naturalWidth)) {
    await new Promise(requestAnimationFrame);
  }
  await document.fonts.ready;
  message.scrollIntoView({ block: "end" });
  const box = (element) => element.getBoundingClientRect();
  const view = box(document.getElementById("channel-timeline"));
  const rows = [...message.querySelectorAll(".component-row")];
  const buttons = message.querySelectorAll(".component-button:not([aria-disabled=true])");
  return {
    height: box(message).height,
    has_header: Boolean(message.querySelector(".message-header")),
    pictures: pictures().length,
    wrapped: rows.filter((row) => box(row).height > 44).map((row) => row.innerText),
    in_view: box(message.querySelector(".message-content")).bottom - 22 >= view.top,
    rows: rows.map((row) => [box(row).top - box(message).top, box(row).bottom - box(message).top]),
    buttons: [...buttons].map((one) => [
      one.innerText, box(one).top - box(message).top, box(one).bottom - box(message).top,
    ]),
  };
}"""


class Measures(NamedTuple):
    height: float
    has_header: bool
    pictures: int
    wrapped: list
    in_view: bool
    """The last line of text and all below it, when the message is at the foot of the screen."""
    rows: list
    """Of each: its top and bottom."""
    buttons: list
    """Of each that is enabled: its label, top and bottom."""


@cache
def _browser():
    """Gives the one Chromium for all albums. It ends with this process."""
    return sync_playwright().start().chromium.launch(**chromium())


class Album:
    """Keeps copies of messages in Finn's DM, so that one visit of the page measures them all."""

    def __init__(self, server):
        self._server, self._backend = server, server.env.backend
        self._user = server.members["Finn"].user
        self._titles = {}

    def keep(self, title, message):
        self.keep_stored(title, self._backend.get_message(message.channel.id, message.id))

    def keep_stored(self, title, stored):
        copy = deepcopy(stored)
        copy.id, copy.channel_id = self._backend.snowflake(), self._user.dm_channel.id
        # So far apart, each has a header of its own, as the original has.
        copy.timestamp = (_EARLY + timedelta(minutes=10 * len(self._titles))).isoformat()
        if copy.interaction_metadata:
            copy.interaction_metadata["user"]["id"] = str(self._user.id)
        self._backend.messages[copy.channel_id][copy.id] = copy
        self._titles[copy.id] = title

    async def measure(self, crops=None):
        """Gives the measures by title. The folder `crops` gets a picture of each message alone."""
        places = [Place("Finn's DM", self._user, self._user.dm_channel)]
        async with LivePreview(
            self._server.env, lambda: places, self._server.with_names
        ) as preview:
            visit = _BROWSER_THREAD.submit(self._visit, preview.url, crops)
            return await asyncio.wrap_future(visit)

    def _visit(self, address, crops):
        with Window(_browser(), address).page as page:
            found = {}
            for message_id, title in self._titles.items():
                message = page.locator(f'.channel-message[data-message-id="{message_id}"]')
                found[title] = Measures(**message.evaluate(_MEASURE))
                if folder := os.environ.get("SCREENSHOTS"):
                    page.screenshot(path=Path(folder) / f"{title}.png")
                if crops:
                    message.screenshot(path=crops / f"{title}.png")
            return found
