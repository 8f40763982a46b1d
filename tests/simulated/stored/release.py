"""What a release leaves behind: a database and the buttons that it posted.

Before releasing a version that stores or posts anything new, add its folder with
`python -m tests.simulated.stored.release VERSION`. Never change an older one.
"""

import asyncio
import json
import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from bot.delivery.emojis import Emojis
from bot.delivery.transport import view_of
from bot.screens.screen import Button, Screen
from tests import en
from tests.simulated.stored import club_night, quiet_week
from tests.simulated.world import buttons, simulated

FOLDER = Path(__file__).parent
CHANNELS = ("lobby", "setup", "geister", "geister_over", "wood", "wood_over")
GOOD = ("b2 c1 d1 e1", "b6 c6 d6 e5")
ESCAPE = "b2a2 e5e4 a2a3 e4e3 a3a4 e3e2 a4a5 d5d4 a5a6"
AGE = 600
"""Keeps the ids of a release's games and messages apart from those made at any other time."""


def furnish(world):
    """Gives the channels, and the ids of all that a release's database refers to."""
    channels = {name: world.guild.create_text_channel(name) for name in CHANNELS}
    ids = {"server": world.guild.id} | {name: one.id for name, one in channels.items()}
    for name in ("ann", "bob", "cem"):
        player = getattr(world, name)
        ids |= {name: player.id, f"{name}_dm": player.user.dm_channel.id}
    return channels, ids


def restore(folder, file, ids):
    """Puts a release's database in place, with this world's ids. Gives the release's buttons."""
    left = json.loads((FOLDER / folder / "discord.json").read_text())
    new_ids = {str(old): str(ids[name]) for name, old in left["ids"].items()}
    script = (FOLDER / folder / "database.sql").read_text()
    with closing(sqlite3.connect(":memory:")) as source, closing(sqlite3.connect(file)) as target:
        source.executescript(re.sub("|".join(new_ids), lambda old: new_ids[old[0]], script))
        source.backup(target)
    return left["buttons"]


async def tap_again(world, player, place, label, custom_id):
    """Taps a button with the id that a release gave it."""
    view = view_of(Screen("Old", [[Button(label, custom_id)]]), Emojis())
    with world.env.time_context():
        sent = await world.bot.get_partial_messageable(place.id).send("Old", view=view)
    return await player.tap(next(one for one in place.history() if one.id == sent.id), label)


def turn_buttons(message):
    return [button for button in buttons(message) if ":act:" in button.custom_id]


async def _play(world, channels):
    """Gives the messages whose buttons are to be kept, and no further ids."""
    ann, bob, cem = world.ann, world.bob, world.cem
    await cem.slash("settings", language="en", alerts=False)
    await ann.slash("join", channels["lobby"])
    await ann.slash("option exit", channels["lobby"], rule="classic")

    consents = [(player, "option disclose", {}) for player in (ann, bob)]
    await world.start_geister(channel=channels["geister_over"], options=consents, good=GOOD)
    for index, move in enumerate(ESCAPE.split()):
        await (ann, bob)[index % 2].slash("move", channels["geister_over"], move=move)

    await world.start_geister(channel=channels["setup"], good=GOOD[:1])
    kept = {"setup_dm": bob.dm}

    await world.start_geister(channel=channels["geister"], good=GOOD)
    await ann.move_by_taps("b2b3")
    kept["geister_dm"] = await bob.tap_ghost(bob.dm, "b5")
    kept["resign"] = await bob.slash("resign", channels["geister"])

    for name, taps in (("wood", 9), ("wood_over", 1000)):
        await cem.slash("join", channels[name], game="geisterwaeldchen")
        await cem.tap(world.board(channels[name]), en.ADD_GUEST)
        await cem.slash("start", channels[name])
        for _ in range(taps):
            if choices := turn_buttons(world.board(channels[name])):
                await cem.tap(world.board(channels[name]), custom_id=choices[0].custom_id)
    return kept | {name: world.board(channel) for name, channel in channels.items()}, {}


async def _write(folder, furnish, play):
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "geisterbot.db")
        async with simulated(f"sqlite:///{file}") as world:
            channels, ids = furnish(world)
            await world.wait(AGE)
            messages, more_ids = await play(world, channels)
        with closing(sqlite3.connect(file)) as database:
            dump = "\n".join(database.iterdump())
    kept = {
        name: {button.label: button.custom_id for button in buttons(message)}
        for name, message in messages.items()
    }
    left = json.dumps({"ids": ids | more_ids, "buttons": kept}, indent=1, ensure_ascii=False)
    folder.mkdir()
    (folder / "database.sql").write_text(dump + "\n")
    (folder / "discord.json").write_text(left + "\n")


if __name__ == "__main__":
    asyncio.run(_write(FOLDER / sys.argv[1], furnish, _play))
    asyncio.run(_write(FOLDER / sys.argv[1] / "club_night", club_night.furnish, club_night.play))
    asyncio.run(_write(FOLDER / sys.argv[1] / "quiet_week", quiet_week.furnish, quiet_week.play))
