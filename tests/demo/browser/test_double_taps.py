"""The second of two taps on one spot does nothing, whatever has moved under the finger.

Each button of each screen is tapped. A second tap follows: on the same button, on the redrawn
message and on the newest ones. Where the bot spares a button because it cannot be on the same spot,
Chromium checks that at 360 px.
"""

import re
from contextlib import closing
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

import pytest

from bot import screens
from bot.demo.server import simulated
from bot.demo.transcript import buttons
from bot.locales import LANGUAGES, translator
from bot.screens.button_id import ButtonId
from bot.screens.screen import rows_of
from engine.games.geisterwaeldchen.track import GHOST
from engine.session.clock import DAY, HOUR, MINUTE
from engine.tables import uptime
from tests.demo.browser.phone import Album
from tests.demo.browser.shaky import VERBS, ShakyTour
from tests.simulated.learning.solving import todays
from tests.simulated.play.scenes import ESCAPE, GOOD
from tests.simulated.world import LoadedDie

MESSAGES_ON_A_PAGE, ROWS_IN_A_MESSAGE = 50, 5


def table_of(message):
    return ButtonId.read(buttons(message)[0].custom_id).table_id


class WholeTour(ShakyTour):
    def __init__(self, server, language, die):
        super().__init__(server, language, die)
        self._role = server.guild.create_role("Players", mentionable=True)

    async def everywhere(self):
        for member in self.members.values():
            await member.slash(self.channel, "settings", language=self.language)
        await self.slash("Finn", "server", language=self.language, role=self._role)
        await self.lobby()
        await self.game()
        await self.afterwards()
        await self.in_the_wood()
        await self.a_missed_win()
        await self.two_games()
        await self.by_oneself()
        await self.tournament()
        await self.rare_buttons("colour", "kick", "move", "rated", "setup", "unname")

    async def lobby(self):
        help_ = await self.slash("Ann", "help")
        await self.tap("Ann", await self.tap("Ann", help_, "commands"), "rules")
        await self.tap("Ann", await self.slash("Ann", "help"), "open")
        lobby = self.board()
        for ending in ("computer", "unseat", "call"):
            await self.tap("Ann", lobby, ending)
        for ending in ("join", "leave", "join", "disclose"):
            await self.tap("Bob", lobby, ending)
        panel = await self.tap("Ann", lobby, "options")
        choices = {"exit": "classic", "clock": "10+5", "pace": "daily", "first": "#0"}
        for key, entry in choices.items():
            panel = await self.choose("Ann", panel, f"options:{key}", entry)
        await self.tap("Ann", lobby, "start")

    async def game(self):
        await self.slash("Ann", "settings", confirm="captures")
        await self.slash("Bob", "settings", text_board=True)
        board = self.dm("Ann")
        for ending in ("act:shuffle", "save", "act:", "load"):
            await self.tap("Ann", board, ending)
        await self.slash("Ann", "setup", good="b1 c2 d1 e2")
        await self.tap("Bob", self.dm("Bob"), "act:ready")
        for name, move in (("Ann", "c2c3"), ("Bob", "c5c4")):
            await self.tap(
                name, await self.tap(name, self.dm(name), f"pick:{move[:2]}"), f"act:{move}"
            )
        board = await self.tap("Ann", await self.tap("Ann", self.board(), "board"), "refresh")
        for ending in ("pick:c3", "pick:c3c4", "act:c3c4"):
            await self.tap("Ann", board, ending)
        await self.tap("Bob", await self.behind_more("Bob", "history"), "mark")
        for name, ending in ("Ann", "web"), ("Ann", "pause"), ("Bob", "pause"), ("Bob", "resume"):
            await self.behind_more(name, ending)
        await self.behind_more("Ann", "draw")
        await self.tap("Ann", self.board(), "more")
        await self.tap("Bob", await self.behind_more("Bob", "resign"), "cancel")
        await self.slash("Bob", "move", move="b5b4")
        await self.wait(DAY + HOUR)
        await self.tap("Bob", self.board(), "claim")

    async def wait(self, seconds):
        with patch.object(uptime, "LONGEST_PAUSE", 2 * DAY):  # One sweep, and not thousands.
            self.env.backend.advance_clock(seconds)
            await self.env.advance_time(0)

    async def behind_more(self, name, ending):
        return await self.tap(name, await self.tap(name, self.board(), "more"), ending)

    async def afterwards(self):
        result = self.board()
        for ending in ("replay", "review", "rematch"):
            await self.tap("Ann", result, ending)
        await self.tap("Bob", self.dm("Bob"), "decline")
        await self.tap("Finn", await self.slash("Finn", "abort"), "abort")
        await self.tap(
            "Ann",
            await self.tap("Ann", await self.slash("Ann", "leaderboard"), "leaders"),
            "leaders",
        )
        await self.tap("Ann", await self.slash("Ann", "stats"), "post")
        await self.tap("Finn", await self.slash("Finn", "moderate season"), "moderate")
        await self.slash("Finn", "moderate void", game=str(table_of(result)))
        for measure in ("ban", "unban"):
            await self.slash("Finn", f"moderate {measure}", player=self.members["Bob"])
        for rival, answer in (("Bob", "refuse"), ("Dana", "retract"), ("Emi", "accept")):
            await self.slash("Ann", "challenge", player=self.members[rival])
            await self.tap("Ann" if answer == "retract" else rival, self.board(), answer)
        await self.tap("Dana", await self.slash("Dana", "join"), "table")
        await self.slash("Bob", "join")
        await self.tap("Emi", await self.slash("Emi", "forget"), "forget")

    async def in_the_wood(self):
        await self.slash("Ann", "join", game="geisterwaeldchen")
        lobby = self.board()
        await self.tap("Ann", lobby, "guest")
        panel = await self.tap("Ann", lobby, "options")
        panel = await self.choose("Ann", panel, "options:guests", ":name:")
        await self.choose("Ann", panel, "options:first", "#0")
        await self.tap("Ann", lobby, "start")
        self.die.faces = [GHOST, GHOST, GHOST, *[3] * 10, GHOST]
        turns = [["catch blue"], ["catch green"], ["lift 1", "catch yellow"], *[["move red"]] * 10]
        for choices in (*turns, ["catch blue"]):  # After that, there is a joker to play.
            for ending in ("roll", *choices):
                await self.tap("Ann", self.board(), f"act:{ending}")
        await self.slash("Ann", "abort")

    async def a_missed_win(self):
        await self.slash("Ann", "join")
        await self.wait(20 * MINUTE)  # Ann is then told that someone has come.
        await self.slash("Bob", "join")
        await self.slash("Ann", "option first", player=self.members["Ann"])
        await self.slash("Ann", "start")
        for name, good in zip(("Ann", "Bob"), GOOD, strict=True):
            await self.slash(name, "setup", good=good)
        for name, move in zip(cycle(("Ann", "Bob")), [*ESCAPE[:8], "e2e3", "b5a5"]):
            await self.slash(name, "move", move=move)
        await self.tap("Ann", await self.slash("Ann", "resign"), "resign")
        page = await self.slash("Ann", "review")
        while not any(":try:" in one.custom_id for one in buttons(page)):
            page = await self.tap("Ann", page, "review:next")
        await self.tap("Ann", await self.tap("Ann", page, "try"), ",solve")

    async def two_games(self):
        await self.slash("Dana", "challenge", player=self.members["Finn"])
        await self.tap("Finn", self.board(), "accept")
        await self.slash("Dana", "challenge", player=self.members["Bob"])
        await self.tap("Bob", self.board(), "accept")
        await self.explore(
            "Dana", [(await self.members["Dana"].user.slash("draw")).response.message]
        )
        await self.tap("Dana", self.dm("Dana"), "act:ready")

    async def by_oneself(self):
        await self.tap("Ann", await self.slash("Ann", "help"), "learn")
        puzzle = await self.tap("Ann", await self.slash("Ann", "puzzle"), ",hint")
        puzzle = await self.tap("Ann", await self.tap("Ann", puzzle, ",solve"), "puzzle")
        await self.tap("Ann", puzzle, "try")
        puzzle = await self.slash("Bob", "puzzle")
        puzzle = await self._exercise(puzzle, map(str, todays(self).line[::2]), "Bob")
        await self.tap("Bob", puzzle, "share")
        await self.explore("Ann", [(await self.members["Ann"].user.slash("help")).response.message])
        board = await self.tap("Ann", await self.slash("Ann", "help"), "play")
        await self.tap("Ann", await self.tap("Ann", board, "act:ready"), "pick")
        await self.tap("Ann", self.dm("Ann"), "hint")

    async def tournament(self):
        await self.slash("Finn", "tournament create", name="Cup", start="in 2h")
        card = self.board()
        for name, ending in zip(
            ("Ann", "Ann", "Ann", "Bob", "Dana", "Finn"),
            ("enter", "withdraw", *["enter"] * 4),
            strict=True,
        ):
            await self.tap(name, card, ending)
        question = await self.choose("Finn", await self.tap("Finn", card, "page"), "entrants", "")
        await self.tap("Finn", question, "remove")
        await self.tap("Finn", card, "begin")
        await self.tap("Finn", await self.slash("Finn", "tournament cancel"), "end")
        await self.tap("Finn", self.board(), "rerun")
        await self.tap("Finn", await self.slash("Finn", "tournament cancel"), "end")
        await self.slash("Finn", "tournament create", name="Night", pace="live")
        for name in ("Ann", "Bob", "Dana", "Finn"):
            await self.tap(name, self.board(), "enter")
        await self.tap("Finn", self.board(), "begin")
        await self.slash("Finn", "server", puzzles=self.channel)
        await self.wait(MINUTE)
        await self.look_around("Ann")

    async def rare_buttons(self, *verbs):
        """These take long to come by, so each is put on a reply. It is refused, as a first tap."""
        for verb in verbs:
            reply = await self.slash("Ann", "forget")
            stored = self.stored(reply)
            stored.components[0]["components"][0]["custom_id"] = str(ButtonId(0, verb))
            await self.tap("Ann", reply, verb)


def declared_labels(language):
    """Gives the labels that the screens' source gives to buttons, but for those with values."""
    source = "".join(one.read_text() for one in Path(screens.__file__).parent.rglob("*.py"))
    found = re.findall(r'(?:[Bb]utton\(\s*|confirmation\(text, )t\("([^"{]+)"\)', source)
    return set(map(translator(language, ""), found))


def lands_on(rows, tapped, before, after):
    """Whether one of these rows has come to the middle of the tapped one's place. A chat may keep
    the message's top still, or its bottom."""
    spots = [sum(before.rows[tapped]) / 2 + shift for shift in (0, after.height - before.height)]
    return any(after.rows[row][0] < y < after.rows[row][1] for row in rows for y in spots)


async def measured(server, language, messages):
    """Measures stored messages at 360 px, in as many visits as the page needs."""
    found = []
    for batch in rows_of(MESSAGES_ON_A_PAGE, enumerate(messages.values())):
        album = Album(server)
        for number, stored in batch:
            album.keep_stored(f"{language}-twice-{number:02}", stored)
        found += (await album.measure()).values()
    return dict(zip(messages, found, strict=True))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_button_of_every_screen(language):
    die = LoadedDie(1)
    async with simulated(die, web=True) as server:
        with closing(WholeTour(server, language, die)) as tour:
            await tour.everywhere()
            plain = tour.stored(await tour.slash("Ann", "forget"))
        shared = (row for labels, row in tour.rows.items() if len(labels) > 1)
        packed = (replace(plain, components=rows) for rows in rows_of(ROWS_IN_A_MESSAGE, shared))
        seen = await measured(server, language, tour.shapes | dict(enumerate(packed)))

    assert declared_labels(language) - tour.labels == set()
    assert VERBS.keys() - tour.verbs == set()
    assert [row for one in seen.values() for row in one.wrapped] == []
    assert tour.other_rows
    for row, others, before, after in tour.other_rows:
        assert not lands_on(others, row, seen[before], seen[after]), (before, after)
