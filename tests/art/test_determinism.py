import hashlib
import os
import subprocess
import sys
from itertools import islice
from pathlib import Path

from benchmarks.drawing import DRAWERS, random_views
from engine.games import GAMES

# A new process has no sprites yet, so its threads race to build them.
ON_THREADS = """
import hashlib
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from benchmarks.drawing import DRAWERS, GAMES, random_views

for name, draw in DRAWERS.items():
    views = islice(random_views(GAMES[name], 0), 30, 38)
    print(hashlib.sha256(b"".join(ThreadPoolExecutor(4).map(draw, views))).hexdigest())
"""


def test_another_process_draws_the_same_bytes_on_several_threads():
    elsewhere = subprocess.run(
        [sys.executable, "-c", ON_THREADS],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    here = [
        b"".join(map(draw, islice(random_views(GAMES[name], 0), 30, 38)))
        for name, draw in DRAWERS.items()
    ]
    assert elsewhere.stdout.split() == [hashlib.sha256(pngs).hexdigest() for pngs in here]
