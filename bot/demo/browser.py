"""The demo in a browser: one page on which a person is every member in turn."""

import asyncio
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Coroutine
from contextlib import suppress

from bot.demo import shortcut
from bot.demo.internals import LivePreview
from bot.demo.server import ADMIN, CLOSED_DMS, DemoServer, simulated
from bot.demo.transcript import say

_TICK_SECONDS = 0.2
_LONGEST_STEP_SECONDS = 60  # The time for which the machine has slept does not count.

_TIPS = {
    "New to Geister": "Send `/learn` for six short lessons, and then `/puzzle`.",
    "Against the computer": "Send `/computer`, tap Start, then My board.",
    "Both sides": "Send `/join` as Ann, tap Join and Start as Bob, then play in their DMs.",
    "Closed DMs": f"{CLOSED_DMS} accepts none, and plays with My board in the channel.",
    "Geisterwäldchen": "Send `/join` with that game. Two to six can play.",
    "A tournament": f"Tap Start as {ADMIN} in #cup, then play in Ann's, Bob's and Dana's DMs.",
    "More": f"`/replay`, `/stats`, `/help`. {ADMIN} is the admin, and has `/server`.",
}
_SWITCHING = (
    '"Viewing as", at the top of the page, switches between six members, their DMs and threads.\n'
    "Open the page in two windows to see two of them at once."
)


async def serve() -> int:
    stop = _stop_on_signals()
    async with simulated(web=True) as server:
        await server.offer_tournament()
        preview = LivePreview(server.env, server.places, server.with_names)
        async with preview, shortcut.serving(server, preview) as web_board:
            await _post_tips(server, web_board)
            _print_tips(preview.url, web_board)
            _open_browser(preview.url)
            await _until_one_ends(
                stop.wait(), preview.wait_closed(), _keep_time(preview), _keep_showing(preview)
            )
    return 0


async def _until_one_ends(*jobs: Coroutine[None, None, object]) -> None:
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def _post_tips(server: DemoServer, web_board: str) -> None:
    tips = (f"- **{topic}:** {tip}" for topic, tip in _TIPS.items())
    guide = server.guild.create_webhook(server.channel, name="Demo")
    link = f"**[Drag ghosts against the computer]({web_board})**, or send `/web` in any game."
    await guide.send("\n".join(["## A simulated Discord", _SWITCHING, *tips, "", link]))


def _print_tips(url: str, web_board: str) -> None:
    say("The bot is running on a simulated Discord. If no browser opens, go to")
    say(f"\n  {url}\n\n{_SWITCHING}\n")
    for topic, tip in _TIPS.items():
        say(f"  {topic:<22}{tip.replace('`', '')}")
    say(f"  {'Drag and drop':<22}Go to {web_board}, or send /web in any game.")
    say("\nCtrl+C ends the demo. Nothing is kept.")


def _open_browser(url: str) -> None:
    has_desktop = os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"}
    if sys.platform == "linux" and not has_desktop:
        return  # A text browser would take over the terminal, and cannot show the page.
    # In a thread, because some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _stop_on_signals() -> asyncio.Event:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels the demo instead.
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def _keep_time(preview: LivePreview) -> None:
    """Moves the simulated clock with the real one, so that alerts and time limits work."""
    loop = asyncio.get_running_loop()
    last = loop.time()
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        before, last = last, loop.time()
        await preview.advance_time(min(last - before, _LONGEST_STEP_SECONDS))


async def _keep_showing(preview: LivePreview) -> None:
    """Refreshes the pages, also during a tap, so that a move shows while the computer thinks."""
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        preview.show_changes()
