import re
import shutil
import signal

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 60_000
OFFLINE = [
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Window:
    def __init__(self, browser, address):
        self.page = browser.new_page(viewport={"width": 360, "height": 740})
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.goto(address)
        self.messages = self.page.get_by_role("log")
        self.wait()

    def wait(self):
        """Until the page takes the next action."""
        expect(self.page.locator("#action-status")).to_have_text(
            re.compile("(ready|completed|updated|switched)$"), timeout=PATIENCE_MS
        )

    def view_as(self, place):
        self.page.get_by_label("Viewing as", exact=True).select_option(place)
        self.wait()

    def send(self, command):
        self.page.locator("#channel-composer-input").press_sequentially(command)
        self.page.get_by_role("option", name=command).first.click()
        expect(self.page.locator("#send-message")).to_be_in_viewport(ratio=1)
        self.page.locator("#send-message").click()
        self.wait()

    def type(self, line):
        self.page.locator("#channel-composer-input").fill("")
        self.page.locator("#channel-composer-input").press_sequentially(line)
        self.page.keyboard.press("Enter")

    def tap(self, label):
        self.messages.get_by_role("button").filter(has_text=label).last.click()
        self.wait()

    def shows(self, text):
        expect(self.messages).to_contain_text(text, timeout=PATIENCE_MS)


@pytest.fixture
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("there is no chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


def address_of(demo):
    return next(line.strip() for line in demo.stdout if "http://127.0.0.1:" in line)


def test_a_newcomer_plays_both_sides_from_join_to_a_move(browser, start_demo, scratch):
    demo = start_demo()
    window = Window(browser, address_of(demo))
    window.send("/replay")
    window.type("/join")
    window.shows("You have a seat")
    window.type("/option limit 44")
    window.shows("Draw after 44 moves")
    window.type("/setpu b1 c1 d2 e2")
    window.type("/setup b1 c1 d2 e2")
    window.shows("The game has not started yet")
    window.view_as("Cem in #games (DMs closed)")
    window.tap("Join")
    window.tap("Start")
    window.shows("Cem, tap My board. I cannot send you a DM.")
    window.tap("My board")
    window.tap("Ready")
    window.view_as("Ann's DM")
    window.shows("Against Cem")
    window.tap("Ready")
    window.shows("Turn ends")

    if "Your turn" not in window.messages.inner_text():
        window.view_as("Cem in #games (DMs closed)")
    window.tap(re.compile(r"^\W*B$"))  # Whoever begins has the first rows.
    window.tap("Up")

    window.view_as("Bob in #games")
    window.shows("c2 → c3")
    assert "b1 c1" not in window.messages.inner_text()
    expect(window.messages.locator(".attachment-image")).to_be_in_viewport(timeout=PATIENCE_MS)

    window.view_as("Finn in #cup")
    window.tap("Start")
    window.shows("Round 1 of 3")

    demo.send_signal(signal.SIGINT)
    assert (demo.wait(60), demo.stderr.read()) == (0, "")
    assert list(scratch.iterdir()) == []


def test_sigterm_ends_the_demo_and_leaves_nothing(start_demo, scratch):
    demo = start_demo()
    address_of(demo)

    demo.terminate()

    assert (demo.wait(60), demo.stderr.read()) == (0, "")
    assert list(scratch.iterdir()) == []
