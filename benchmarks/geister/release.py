"""An earlier release's `hard`, taken from git's history and run in a process of its own."""

import pickle
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from engine.games.game import Action, Seat
from engine.games.geister.view import View
from tools.play.opponents import Player

COMMITS = {
    "release": "2d856f6ad7c688ce5653ef8915b04b83403c2140",
    "release110": "5354bd54d77e6a1dfab06e5e6eac6ce138a7db1d",
}
"""These are 1.0.0 and 1.1.0, by their names in the measures."""
_REPOSITORY = Path(__file__).resolve().parents[2]
_SERVER = """
import pickle, sys
from engine.computer.level import Level
from engine.computer.players import choose

while sys.stdin.buffer.peek():
    view, history, seat, seed, seconds = pickle.load(sys.stdin.buffer)
    print(choose("geister", view, history, seat, Level.HARD, seed, seconds=seconds), flush=True)
"""


class Unavailable(Exception):
    """git is missing, or this copy of the project lacks the release's commit."""


@contextmanager
def released(name: str, seconds: float) -> Iterator[Player]:
    with TemporaryDirectory() as folder:
        _unpack(COMMITS[name], Path(folder))
        # With `-c`, the working folder comes first on the path, ahead of today's `engine`.
        command, pipe = [sys.executable, "-c", _SERVER], subprocess.PIPE
        with subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe) as process:
            yield _player(process, seconds)


def _unpack(commit: str, folder: Path) -> None:
    archive = folder / "release.zip"
    command = ["git", "archive", f"--output={archive}", commit, "engine"]
    try:
        subprocess.run(command, cwd=_REPOSITORY, check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise Unavailable(f"git cannot read commit {commit[:7]}") from error
    shutil.unpack_archive(archive, folder)


def _player(process: subprocess.Popen[bytes], seconds: float) -> Player:
    def play(view: View, history: tuple[Action, ...], seat: Seat, rng: Random) -> Action:
        assert process.stdin
        assert process.stdout
        pickle.dump((view, history, seat, rng.getrandbits(32), seconds), process.stdin)
        process.stdin.flush()
        return process.stdout.readline().decode().strip()

    return play
