"""Whatever happens to the writes, the messages end up right, and each has one writer at a time.

A table that wants a thread gets exactly one. That a message has one writer is checked at the
start of every write, by `World.check_sole_writer`.
"""

import logging

import pytest

from tests.delivery.simulation import play

SEEDS = range(150)


@pytest.mark.parametrize(
    "troubles",
    [
        (),
        ("crashes",),
        ("crashes", "ends"),
        ("suspensions",),
        ("threads", "crashes"),
        ("threads", "suspensions"),
    ],
    ids=lambda troubles: " and ".join(("faults", *troubles)),
)
def test_delivery_converges_once_the_faults_stop(troubles, caplog):
    caplog.set_level(logging.ERROR, "bot.delivery.writer")
    for seed in SEEDS:
        try:
            world = play(seed, **dict.fromkeys(troubles, True))
            world.settle()
            world.check_converged()
        except AssertionError as error:
            error.add_note(f"Seed {seed}")
            raise
