"""The real bot on a simulated Discord (SimCord), with no token and a database of its own."""

import asyncio
import io
import sys

from bot.demo import browser, script


def main(headless: bool) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    return asyncio.run(script.play() if headless else browser.serve())
