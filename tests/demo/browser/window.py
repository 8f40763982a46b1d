"""The demo's simulated Discord in a window as narrow as a phone."""

import re
import time

from playwright.sync_api import expect

from bot.timing import Timing

PATIENCE_MS = 60_000


class Window:
    def __init__(self, browser, address):
        self.page = browser.new_page(viewport={"width": 360, "height": 740})
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.goto(address)
        self.messages = self.page.get_by_role("log")
        self._place, self._may_tap_at = None, {}
        self.wait()

    def wait(self):
        """Until the page takes the next action."""
        expect(self.page.locator("#action-status")).to_have_text(
            re.compile("(ready|completed|updated|switched)$"), timeout=PATIENCE_MS
        )

    def view_as(self, place):
        self.page.get_by_label("Viewing as", exact=True).select_option(label=place)
        self._place = place
        self.wait()

    def place(self, beginning):
        """The whole name of an entry of "Viewing as", once there is one that begins so."""
        menu = self.page.get_by_label("Viewing as", exact=True)
        return menu.locator("option", has_text=beginning).text_content()

    def send(self, command):
        self.page.locator("#channel-composer-input").press_sequentially(command)
        self.page.get_by_role("option", name=command).first.click()
        expect(self.page.locator("#send-message")).to_be_in_viewport(ratio=1)
        self.page.locator("#send-message").click()
        self.wait()

    def type(self, line):
        self.page.locator("#channel-composer-input").fill("")
        self.page.locator("#channel-composer-input").press_sequentially(line)
        # The page ignores Enter until it has dealt with the answer to the line before.
        expect(self.page.locator("#send-message")).to_be_enabled(timeout=PATIENCE_MS)
        with self.page.expect_response("**/api/action"):
            self.page.keyboard.press("Enter")

    def tap(self, label):
        """Pauses after a tap in the same place, or the bot would take the two for a double tap."""
        time.sleep(max(0, self._may_tap_at.get(self._place, 0) - time.monotonic()))
        self.messages.get_by_role("button").filter(has_text=label).last.click()
        self.wait()
        self._may_tap_at[self._place] = time.monotonic() + 2 * Timing().double_tap

    def shows(self, text):
        expect(self.messages).to_contain_text(text, timeout=PATIENCE_MS)
