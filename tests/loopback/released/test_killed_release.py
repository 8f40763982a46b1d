"""This version starts on what a killed release left behind, and its buttons play on."""

import re

import pytest

from bot.timing import Timing
from engine.database.url import sqlite_file
from fake_discord import BotProcess, FakeDiscord, quick_bot
from tests import en
from tests.catalogue import says
from tests.loopback.released.capture import FOLDER, Club, ghost_on

VERSIONS = sorted(file.parent.name for file in FOLDER.glob("*/database.sql"))
ESCAPE = "a2a3 f5f4 a3a4 f4f5 a4a5 f5f4 a5a6"


def test_there_is_a_capture():
    assert VERSIONS


@pytest.mark.parametrize("version", VERSIONS)
async def test_old_buttons_play_every_game_to_its_end(version, database_url):
    async with FakeDiscord(keep_files=False) as discord:
        discord.deadlines.acknowledge = 60
        club = Club(discord)
        club.restore(version, sqlite_file(database_url))
        # Only version 1.0 rated a game that was resigned before its first move.
        await play_on(club, database_url, rated=2 if version == "1.0.0" else 1)


def labels(message):
    return [button.label for button in message.buttons] if message else []


async def play_on(club, database_url, rated):
    async def shows(find, sentence):
        return await club.discord.until(lambda: find() and says(find(), sentence) and find(), 60)

    def tap_old_button(name, label):
        """By now an alert may be due, and the board then posted anew."""
        custom_id = old[name].button(label).custom_id
        return club.discord.tap(club.people[name], club.dm(name), custom_id=custom_id)

    old = {name: club.dm(name) for name in ("bob", "cem", "dora")}
    wood, finished = club.board("wood"), club.board("finished")
    command = quick_bot.command(Timing(sweep=0.25))
    async with BotProcess(club.discord, database_url=database_url, command=command) as bot:
        await shows(lambda: club.board("geister"), "b2\xa0→\xa0a2")
        await club.discord.quiet(1, within=60)
        picked = await tap_old_button("bob", ghost_on(old["bob"], "e5")).answered(60)
        await club.tap("bob", picked, en.LEFT)
        await shows(lambda: club.board("geister"), "e5\xa0→\xa0f5")
        for number, move in enumerate(ESCAPE.split()):
            await club.say(("ann", "bob")[number % 2], "geister", "move", move=move)
        await shows(lambda: club.board("geister"), en.ESCAPED)
        stats = await club.say("ann", "geister", "stats")
        record = f"place 1 of 2: {rated} won, 0 drawn, 0 lost\n- Against bob: {rated} won"
        assert record in stats.content

        for name in ("cem", "dora"):
            await tap_old_button(name, "Ready").acknowledged(60)
        await club.discord.until(lambda: en.UP in labels(club.dm("cem")), 60)

        await club.tap("ann", wood, "Roll")
        await club.discord.until(
            lambda: {en.MORE} == {en.MORE, en.ROLL} & {*labels(club.board("wood"))}, 60
        )

        await club.say("ann", "voted", "abort")
        await shows(lambda: club.board("voted"), en.ABORTED)
        assert en.REPLAY in (await club.say("ann", "voted", "replay")).content

        for name in ("ann", "bob"):
            await club.tap(name, finished, "Rematch")
        await shows(lambda: club.channels["finished"].last_message, en.WAITING_FOR_SET_UP)
    assert " ERROR " not in bot.log


@pytest.mark.parametrize("version", [one for one in VERSIONS if one != "1.0.0"])
async def test_a_clock_a_challenge_and_a_tournament_play_on(version, database_url):
    async with FakeDiscord(keep_files=False) as discord:
        discord.deadlines.acknowledge = 60
        club = Club(discord)
        club.restore(f"{version}/club_night", sqlite_file(database_url))
        challenge = club.channels["setup"].last_message
        command = quick_bot.command(Timing(sweep=0.25))
        async with BotProcess(discord, database_url=database_url, command=command) as bot:
            await discord.until(lambda: "b2\xa0→\xa0a2" in club.dm("bob").content, 60)
            assert not club.dm("bob").attachments  # He had chosen the text board.
            for number, move in enumerate(["e5f5", *ESCAPE.split()], 1):
                await club.say(("ann", "bob")[number % 2], "geister", "move", move=move)
            await discord.until(lambda: says(club.dm("ann"), en.NOT_RATED_AS_AGREED), 60)
            assert says(club.dm("ann"), en.YOU_WIN)
            assert says(await club.say("ann", "geister", "replay"), en.REPLAY_AT, index=0, last=9)

            await club.tap("dora", challenge, en.ACCEPT)
            await discord.until(lambda: en.READY in labels(club.dm("cem")), 60)

            for _ in range(3):
                await resign_the_round(club)
            await discord.until(lambda: says(club.card(), en.FINAL_STANDINGS), 60)
        assert " ERROR " not in bot.log


async def resign_the_round(club):
    """With three entrants, a round is one game."""
    discord, linked = club.discord, r"(\w+) – \w+.*https\S+/(\d+)\)?$"
    game = await discord.until(lambda: re.search(linked, club.card().content, re.MULTILINE), 60)
    club.channels["thread"] = discord.world.channels[int(game[2])]
    await club.tap(game[1], await club.say(game[1], "thread", "resign"), en.YES_RESIGN)
    await discord.until(lambda: f"{game[0]}\n" not in f"{club.card().content}\n", 60)
