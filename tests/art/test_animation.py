import pickle
import subprocess
import sys
from io import BytesIO
from itertools import islice
from random import Random

import pytest
from PIL import Image, ImageSequence

from benchmarks.drawing import DRAWERS, random_views
from benchmarks.load.population import GameIds, in_play
from bot.art import png
from bot.art.animation import FRAME_MS, LAST_FRAME_MS, gif
from bot.screens import replay
from engine.games import GAMES
from engine.tables.view import view_of


def pixels(image):
    return image.convert("RGB").tobytes()


def noise(seed):
    image = Image.frombytes("P", (200, 200), bytes(n % 200 for n in Random(seed).randbytes(40_000)))
    image.putpalette(Random(0).randbytes(3 * 200))
    return png.encode(image)


@pytest.mark.parametrize("name", DRAWERS)
def test_each_frame_shows_its_board_exactly_and_the_last_stays_longer(name):
    pngs = [DRAWERS[name](view) for view in islice(random_views(GAMES[name], 0), 30, 36)]
    pngs.insert(2, pngs[1])
    animation = Image.open(BytesIO(gif(iter(pngs))))
    shown = [(pixels(frame), frame.info["duration"]) for frame in ImageSequence.Iterator(animation)]
    assert [frame for frame, _ in shown] == [pixels(Image.open(BytesIO(png))) for png in pngs]
    assert [duration for _, duration in shown] == [FRAME_MS] * 6 + [LAST_FRAME_MS]
    assert animation.info["loop"] == 0


def test_an_endless_game_is_thinned_to_fit_and_still_ends_on_its_last_board():
    # Noise does not compress: unthinned, these frames would take some 100 MB.
    boards, last = [noise(seed) for seed in range(7)], noise(7)
    data = gif([*islice(boards * 300, 1999), last])
    animation = Image.open(BytesIO(data))
    animation.seek(animation.n_frames - 1)
    assert len(data) < 8_000_000
    assert pixels(animation) == pixels(Image.open(BytesIO(last)))


def test_one_frame_is_enough_and_none_is_refused():
    assert Image.open(BytesIO(gif([noise(0)]))).n_frames == 1
    with pytest.raises(ValueError, match="at least one frame"):
        gif([])


def test_the_worker_that_draws_a_gif_loads_neither_discord_nor_the_database():
    view = view_of(in_play(GameIds(0)).table, None)
    job = pickle.dumps(replay.animation_job(view, [view.board]))
    code = "import pickle, sys; pickle.load(sys.stdin.buffer)(); print(*sys.modules)"
    worker = subprocess.run(
        [sys.executable, "-c", code], input=job, capture_output=True, check=True, timeout=60
    )
    assert {b"discord", b"sqlalchemy"}.isdisjoint(worker.stdout.split())
