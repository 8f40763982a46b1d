"""Plays the game of docs/first-game.md against the real bot, and takes that page's pictures.

Run it as `python -m tests.demo.browser.first_game`, with chromium on the PATH.
"""

import asyncio
from pathlib import Path

from PIL import Image

from bot.art.geister.icons import icon_name
from bot.demo.server import simulated
from bot.demo.transcript import buttons
from engine.games.geister.letters import LETTERS
from engine.games.geister.state import Kind
from tests.demo.browser.test_phone import Tour
from tests.simulated.world import LoadedDie

FOLDER = Path(__file__).parents[3] / "docs" / "images" / "first-game"
ANNS_GOOD_GHOSTS = "BDEG"


async def arrange(tour):
    """Taps each of Ann's ghosts that the random layout has the wrong way round."""
    for letter in LETTERS[0]:
        board = tour.dm("Ann")
        button = next(one for one in buttons(board) if one.label == letter)
        if (button.emoji.name == icon_name(0, Kind.GOOD)) != (letter in ANNS_GOOD_GHOSTS):
            await tour.members["Ann"].user.click(board, custom_id=button.custom_id)


async def move(tour, moves):
    for number, one in enumerate(moves.split()):
        await tour.slash(("Ann", "Bob")[number % 2], "move", move=one)


async def play(tour):
    keep = tour.album.keep
    for name in ("Ann", "Bob"):
        await tour.slash(name, "join")
    keep("lobby", tour.board())
    await tour.slash("Ann", "option first", player=tour.members["Ann"])
    await tour.slash("Ann", "start")
    await arrange(tour)
    keep("set-up", tour.dm("Ann"))
    await tour.tap("Ann", tour.dm("Ann"), "act:ready")
    await tour.slash("Bob", "setup", good="b5 c6 d6 e5")
    keep("move", await tour.tap("Ann", tour.dm("Ann"), "pick:d2"))
    await move(tour, "d2d3 d5d4 d3d4 e5d5")
    keep("capture", tour.dm("Ann"))
    await move(tour, "e2f2 d5d4 f2f3 b5a5 f3f4 a5a4 f4f5 a4a3 f5f6")
    keep("win", tour.dm("Ann"))


async def main():
    async with simulated(LoadedDie(1)) as server:
        tour = Tour(server, "en")
        await play(tour)
        await tour.album.measure(crops=FOLDER)
    for file in FOLDER.glob("*.png"):
        picture = Image.open(file).convert("RGB")
        picture.quantize(method=Image.Quantize.FASTOCTREE).save(file, optimize=True)


if __name__ == "__main__":
    asyncio.run(main())
