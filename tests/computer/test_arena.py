import socket
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from benchmarks import arena
from engine.games import GAMES
from engine.games.geister.arranging import setup_action
from engine.games.geister.board import STARTING_SQUARES, as_seen, square_at
from engine.games.geister.state import ExitRule, Kind, Options
from tools.play.opponents import at_random, rushing

GEISTER = GAMES["geister"]
STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


class Referee:
    """Seats one client against a random player, and keeps the views that the client is due."""

    def __init__(self, seat, seed):
        self.seat, self.rng = seat, Random(seed)
        self.state = GEISTER.start([False, False], Options(exit=ExitRule.CLASSIC), self.rng)
        self.names = [list(squares) for squares in STARTING_SQUARES]
        self.due = []

    def serve(self, listener):
        link, _ = listener.accept()
        link.settimeout(10)
        with link, link.makefile("rb") as lines:
            link.sendall(b"SET?\r\n")
            self.arrange(lines.readline().decode())
            while not self.state.outcome:
                if self.state.on_turn == (self.seat,):
                    self.due.append((GEISTER.view(self.state, self.seat), self.state.moves))
                    link.sendall(f"OK \r\nMOV?{self.field()}\r\n".encode())
                    self.move(self.seat, self.read_move(lines.readline().decode()))
                else:
                    self.move(1 - self.seat, self.random_move())
            link.sendall(f"OK \r\n{self.verdict()}{self.field()}\r\n".encode())

    def arrange(self, line):
        assert (line[:4], line[8:]) == ("SET:", "\r\n")
        named = zip("ABCDEFGH", self.names[self.seat], strict=True)
        good = [square for letter, square in named if letter not in line[4:8]]
        self.state = GEISTER.apply(self.state, self.seat, setup_action(good), self.rng)
        self.state = GEISTER.apply(self.state, 1 - self.seat, "ready", self.rng)

    def read_move(self, line):
        assert (line[:4], line[5], line[7:]) == ("MOV:", ",", "\r\n")
        origin = self.names[self.seat]["ABCDEFGH".index(line[4])]
        (x, y), (east, south) = as_seen(origin, self.seat), STEPS[line[6]]
        return origin + (square_at(x + east, y + south, self.seat) or "out")

    def random_move(self):
        seat = 1 - self.seat
        return at_random(GEISTER.view(self.state, seat), self.state.moves, seat, self.rng)

    def move(self, seat, action):
        self.state = GEISTER.apply(self.state, seat, action, self.rng)
        own, other, origin, target = self.names[seat], self.names[1 - seat], action[:2], action[2:]
        if target in other:
            other[other.index(target)] = "99b" if self.state.last_capture is Kind.GOOD else "99r"
        own[own.index(origin)] = "88b" if target == "out" else target

    def field(self):
        kinds = self.state.sides[self.seat].ghosts
        colours = {square: "B" if kind is Kind.GOOD else "R" for square, kind in kinds.items()}
        return "".join(
            name
            if len(name) == 3
            else "{}{}".format(*as_seen(name, self.seat)) + colours.get(name, "u")
            for name in self.names[self.seat] + self.names[1 - self.seat]
        )

    def verdict(self):
        if self.state.outcome.drawn:
            return "DRW:"
        return "WON:" if self.seat in self.state.outcome.winners else "LST:"


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(10)
        yield server


@pytest.fixture
def background(monkeypatch):
    monkeypatch.setattr(arena, "PAUSE", 0)
    with ThreadPoolExecutor(1) as threads:
        yield threads.submit


def command(listener):
    port = listener.getsockname()[1]
    return arena.main(
        ["--host", "127.0.0.1", "--port", str(port), "--level", "easy", "--seed", "1"]
    )


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("player", [at_random, rushing])
def test_the_client_rebuilds_every_view_and_the_history(listener, background, player, seat):
    referee, given = Referee(seat, seed=2), []
    serving = background(referee.serve, listener)

    def noting(view, history, seat, rng):
        given.append((view, history))
        return player(view, history, seat, rng)

    with arena.connect(*listener.getsockname()) as lines:
        result = arena.play(lines, noting, Random(3))
    serving.result()
    assert given[1:] == referee.due
    assert result == arena.RESULTS[referee.verdict()]


def test_the_command_comes_back_after_a_dropped_connection(listener, background, capsys):
    referee = Referee(1, seed=4)

    def drop_then_serve():
        listener.accept()[0].close()
        referee.serve(listener)

    serving = background(drop_then_serve)
    assert command(listener) == 0
    serving.result()
    assert capsys.readouterr().out == arena.RESULTS[referee.verdict()] + "\n"


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [(b"", "hung up"), (b"NG \r\n", "refused"), (b"OK \r\nMOV?14B\r\n", "unreadable board")],
)
def test_a_broken_game_ends_in_one_sentence(listener, background, capsys, answer, complaint):
    def misbehave():
        with listener.accept()[0] as link:
            link.sendall(b"SET?\r\n")
            link.recv(100)
            link.sendall(answer)

    background(misbehave)
    assert command(listener) == 1
    assert complaint in capsys.readouterr().err
