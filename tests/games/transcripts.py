"""Recorded games as readable text, in `recorded/<game>.txt`.

The lines that start with `>` are the game's log; the rest is what everyone saw after each. To
record a game, or to accept a change in the views, write the log and run

    python -m tests.games.transcripts
"""

import json
import re
from itertools import zip_longest
from pathlib import Path

from engine.games import GAMES
from engine.games.chance import Replayed
from tests.games.titles import TITLES

FOLDER = Path(__file__).parent / "recorded"
ENTRY = re.compile(r"> (?:start|seat (?P<seat>\d)): (?P<what>.+?)(?: draws (?P<draws>\[.*\]))?")


def path_of(name):
    return FOLDER / f"{name}.txt"


def transcript(name):
    """The text that the log in a game's file gives under the present rules."""
    game, blocks = GAMES[name], []
    lines = path_of(name).read_text(encoding="utf-8").splitlines()
    for entry in (ENTRY.fullmatch(line) for line in lines if line.startswith(">")):
        chance = Replayed(json.loads(entry["draws"] or "[]"))
        if entry["seat"] is None:
            table = json.loads(entry["what"])
            state = game.start(table["people"], game.options_type(**table["options"]), chance)
        else:
            state = game.apply(state, int(entry["seat"]), entry["what"], chance)
        blocks.append("\n".join([entry[0], *_views(name, state, len(table["people"]))]))
    outcome = game.outcome(state)
    ending = f"Won by {list(outcome.winners)}: {outcome.ending}" if outcome else "Unfinished"
    return "\n\n".join([*blocks, ending]) + "\n"


def _views(name, state, players):
    """Side by side, or once if all are alike."""
    viewers = {f"seat {seat}": seat for seat in range(players)} | {"spectator": None}
    columns = [
        [label, *TITLES[name].describe(GAMES[name].view(state, viewer))]
        for label, viewer in viewers.items()
    ]
    if all(column[1:] == columns[0][1:] for column in columns):
        first, *rest = columns[0][1:]
        return [f"all see: {first}", *(f"         {line}" for line in rest)]
    width = max(len(line) for column in columns for line in column)
    rows = zip_longest(*columns, fillvalue="")
    return [" | ".join(cell.ljust(width) for cell in row).rstrip() for row in rows]


if __name__ == "__main__":
    for title in GAMES:
        path_of(title).write_text(transcript(title), encoding="utf-8")
