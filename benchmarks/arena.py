"""Plays one game of Geister under an outside referee, over the AI competition's TCP protocol."""

import argparse
import socket
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BufferedRWPair
from random import Random

from benchmarks.geister.protocol import Follower, ProtocolError
from engine.computer.level import Level
from tools.play.opponents import Player, computer

RESULTS = {"WON:": "won", "LST:": "lost", "DRW:": "drawn"}
ATTEMPTS = 20
PAUSE = 0.3
"""Between two games the referee reopens its ports, and drops whoever comes too early."""
GREETING_SECONDS = 5


def play(referee: BufferedRWPair, player: Player, rng: Random) -> str:
    """Answers a referee who has asked for the set-up. Returns one of the values of `RESULTS`."""
    game = Follower()

    def ask() -> str:
        return player(game.view(), tuple(game.history), game.seat, rng)

    _send(referee, game.setup_line(ask()))
    for line in (raw.decode(errors="replace") for raw in referee):
        word, field = line[:4], line[4:].strip()
        if word in RESULTS:
            return RESULTS[word]
        if word.startswith("NG"):
            raise ProtocolError("the referee refused our line")
        if word == "MOV?":
            game.see(field)
            _send(referee, game.move_line(ask()))
    raise ProtocolError("the referee hung up before the result")


@contextmanager
def connect(host: str, port: int) -> Iterator[BufferedRWPair]:
    """The lines to and from a referee, once it has asked for the set-up."""
    for _ in range(ATTEMPTS):
        try:
            link = socket.create_connection((host, port), GREETING_SECONDS)
        except ConnectionError:
            time.sleep(PAUSE)
            continue
        with link, link.makefile("rwb") as referee:
            if _greets(referee):
                link.settimeout(None)
                yield referee
                return
        time.sleep(PAUSE)
    raise ProtocolError("no referee asked for a set-up")


def _greets(referee: BufferedRWPair) -> bool:
    try:
        return referee.readline().startswith(b"SET?")
    except OSError:
        return False


def _send(referee: BufferedRWPair, line: str) -> None:
    referee.write(line.encode() + b"\r\n")
    referee.flush()


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.arena", description=__doc__)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=10000, help="10000 moves first, 10001 second")
    parser.add_argument("--level", type=Level, choices=list(Level), default=Level.HARD)
    parser.add_argument("--seconds", type=float, default=0.2, help="CPU time for a move")
    parser.add_argument("--seed", type=int, help="by default every game is different")
    arguments = parser.parse_args(argv)
    player = computer(arguments.level, arguments.seconds)
    try:
        with connect(arguments.host, arguments.port) as referee:
            print(play(referee, player, Random(arguments.seed)))
    except (OSError, OverflowError, ProtocolError) as error:
        print(f"No result from {arguments.host}:{arguments.port}: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
