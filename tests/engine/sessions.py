"""A session with a clock and a log, for tests that need no database."""

from random import Random

import pytest

from engine.games import GAMES
from engine.refusal import Refusal
from engine.session import commands, lobby, log

ANN, BOB, CEM = 0, 1, 2


class Sitting:
    def __init__(self, game="geister", members=0, seed=1):
        self.now = 1_000_000.0
        self.chance = Random(seed)
        self.session = lobby.new(game, GAMES[game].pace, self.now)
        self.entries = []
        for number in range(members):
            self.do(number, commands.Join())

    def do(self, by, *asked):
        self.session, entry = log.record(self.session, by, asked, self.now, self.chance)
        self.entries.append(entry)
        return self.session

    def refusal(self, by, command):
        with pytest.raises(Refusal) as raised:
            self.do(by, command)
        return raised.value.reason

    def start(self):
        return self.do(ANN, commands.SetFirst(number=ANN), commands.Start())

    def act(self, by, action):
        return self.do(by, commands.Act(action=action, step=self.session.turn.step))

    def wait(self, seconds, credit=0):
        self.now += seconds
        return self.do(None, commands.Tick(turn_credit=credit, idle_credit=credit))


def geister_under_way():
    sitting = Sitting(members=2)
    sitting.start()
    sitting.act(ANN, "ready")
    sitting.act(BOB, "ready")
    return sitting
