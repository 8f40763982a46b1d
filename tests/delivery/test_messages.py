"""The stored record of a table's messages."""

import json

import pytest

from bot.delivery.messages import (
    CHANNEL,
    Destination,
    DestinationKind,
    Messages,
    MessageState,
    Token,
)

DM = Destination(DestinationKind.DM, 1)


def test_a_record_of_the_first_release_loads_whole():
    same = {"message": 11, "shown": "abc", "posts": 2, "posting": True, "failures": 3}
    same |= {"retry_at": 90.5, "closed": True}
    claim = {"worker": "[0] of 1", "run": "f00d", "serial": 4, "until": 130.0, "overlapped": True}
    token = {"secret": "s", "message": 11, "until": 900.0}
    spots = {
        "dm 1": same | {"edition": "turn 3", "litter": [9, 10], "claim": claim, "token": token},
        "channel": {"message": 12, "recheck_at": 70.0},
    }
    read = Messages.read(json.dumps({"format": 1, "spots": spots, "bumps": 5}))
    assert read.at(DM) == MessageState(
        **same, post_key="turn 3", to_delete=(9, 10), token=Token(**token), recheck_at=130
    )
    assert read.at(CHANNEL) == MessageState(message=12, recheck_at=70)
    assert (read.format, read.bumps, read.done) == (2, 5, False)
    assert Messages.read(read.text()) == read


def test_a_finished_record_of_the_first_release_stays_finished():
    assert Messages.read('{"format":1,"done":true}') == Messages(format=2, done=True)


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "[]",
        "null",
        "{}",
        '{"format":3}',
        '{"format":2,"states":{"channel":{"message":"x"}}}',
        '{"format":1,"spots":[]}',
        '{"format":1,"spots":{"channel":7}}',
        '{"format":1,"spots":{"channel":{"claim":{"run":"f00d"}}}}',
    ],
)
def test_an_unreadable_record_is_logged_and_counts_as_empty(text, caplog):
    assert Messages.read(text) == Messages(format=2)
    assert [record.levelname for record in caplog.records] == ["WARNING"]
