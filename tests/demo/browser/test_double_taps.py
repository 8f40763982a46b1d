"""The second of two taps on one spot does nothing, whatever has moved under the finger.

A tour taps a button of every declared verb. A second tap follows each: on the button as it was
before the redraw, and on every button of the redrawn message and of the newest ones. Only where the
bot takes the buttons to have stayed does it spare the others, and there Chromium checks that.
"""

import sqlite3
from contextlib import closing
from copy import deepcopy
from unittest.mock import Mock, patch

import discord
import pytest

from bot.demo.server import simulated
from bot.demo.transcript import buttons
from bot.interactions.declarations import Verb, declared
from bot.interactions.double_taps import has_stayed
from bot.interactions.handlers import all_handlers
from bot.locales import LANGUAGES
from bot.screens.button_id import ButtonId
from engine.games.geisterwaeldchen.track import GHOST
from engine.session.clock import DAY, HOUR
from engine.tables import uptime
from tests.demo.browser.test_phone import Tour
from tests.simulated.world import LoadedDie

VERBS = {verb.name: verb for verb, _ in declared(Verb, all_handlers(*[Mock()] * 4))}
SLIP, LOOK = 0.3, 1
"""The seconds between the taps of a double tap, and before a deliberate one."""
AT_STAKE = "session FROM games", "state FROM tournaments", "* FROM attempts", "* FROM moderation"
"""What a verb that only shows has to leave as it is."""
UNANSWERED = {"type": discord.InteractionResponseType.deferred_message_update.value}


def verb_of(custom_id):
    return VERBS[ButtonId.read(custom_id).verb]


def is_live_move(button):
    verb = verb_of(button["custom_id"])
    return verb.is_move and not (verb.only_shows or button.get("disabled"))


def rows_with(stored, is_wanted):
    rows = enumerate(stored.components)
    return {number for number, row in rows if any(map(is_wanted, row["components"]))}


class ShakyTour(Tour):
    def __init__(self, server, language):
        super().__init__(server, language)
        self.tapped, self.stayed = set(), []

    def look(self, title, message):
        """Only the screens around a button that has stayed are measured."""

    async def tap(self, name, message, ending):
        await self.env.advance_time(LOOK)
        before = self.now(name, message)
        ids = (one.custom_id for one in buttons(before) if not one.disabled)
        custom_id = next(one for one in ids if one.endswith(ending) or f":{ending}" in one)
        stored = deepcopy(self.env.backend.get_message(before.channel.id, before.id))
        at_stake = self._at_stake()
        result = await self.actor(name, before).click(before, custom_id=custom_id)
        assert not verb_of(custom_id).only_shows or self._at_stake() == at_stake
        self.tapped.add(verb_of(custom_id).name)
        await self._tap_again(name, before, stored, custom_id, result)
        answer = result.followups[-1] if result.followups else result.response
        return answer and answer.message

    async def choose(self, name, panel, key, entry):
        menu = await self.tap(name, panel, key)
        values = (one.value for one in menu.components[0].children[0].options)
        value = next(one for one in values if entry in one)
        result = await self.actor(name, menu).select(menu, [value])  # A menu may be used at once.
        self.tapped.add(verb_of(value).name)
        if result.modal:
            result = await self.actor(name, menu).submit_modal(result, {"text": "Mia"})
        await self.env.advance_time(SLIP)
        await self._tap_all(name, [result.response.message])
        return result.response.message

    def actor(self, name, message):
        return self.members[name] if message.guild else self.members[name].user

    def seen(self, name, message):
        """The messages of that one's channel."""
        member = self.members[name]
        return (
            self.channel.history(viewer=member)
            if message.guild
            else member.user.dm_channel.history()
        )

    def now(self, name, message):
        return next((one for one in self.seen(name, message) if one.id == message.id), None)

    async def _tap_again(self, name, before, stored, custom_id, result):
        await self.env.advance_time(SLIP)
        after, newest = self.now(name, before), self.seen(name, before)[-2:]
        messages = {one.id: one for one in (*newest, after) if one}
        if after:
            redrawn = self.env.backend.get_message(after.channel.id, after.id)
            drawn, redrawn.components = redrawn.components, stored.components
            await self._tap_in_vain(name, before, custom_id)
            redrawn.components = drawn
            is_redrawn = result.response and result.response.id == after.id and not result.followups
            if is_redrawn and verb_of(custom_id).is_move and has_stayed(custom_id, before, after):
                place = [one.custom_id for one in buttons(before)].index(custom_id)
                self._keep(stored, redrawn, custom_id)
                await self._tap_all(name, [messages.pop(after.id)], moves_only_at=place)
        await self._tap_all(name, messages.values())

    async def _tap_all(self, name, messages, moves_only_at=None):
        for message in messages:
            for place, button in enumerate(buttons(message)):
                is_spared = verb_of(button.custom_id).is_move and moves_only_at not in (None, place)
                if not (button.disabled or is_spared):
                    await self._tap_in_vain(name, message, button.custom_id)

    async def _tap_in_vain(self, name, message, custom_id):
        if not verb_of(custom_id).only_shows:
            calls = len(self.env.http_requests)
            await self.actor(name, message).click(message, custom_id=custom_id)
            assert [one.json for one in self.env.http_requests[calls:]] == [UNANSWERED], custom_id

    def _at_stake(self):
        with closing(sqlite3.connect(self.env.bot.database.url.database)) as db:
            return [db.execute(f"SELECT {one}").fetchall() for one in AT_STAKE]

    def _keep(self, before, after, custom_id):
        """Notes the tapped row, and the other rows in which a tap would now be carried out."""
        (tapped,) = rows_with(before, lambda one: one["custom_id"] == custom_id)
        if live := rows_with(after, is_live_move) - {tapped}:
            title = f"{self.language}-twice-{len(self.stayed):02}"
            self.album.keep_stored(f"{title}-before", before)
            self.album.keep_stored(f"{title}-after", after)
            self.stayed.append((title, tapped, live))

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
        await self.tap("Bob", await self.behind_more("Bob", "resign"), "cancel")
        await self.slash("Bob", "move", move="b5b4")
        with patch.object(uptime, "LONGEST_PAUSE", 2 * DAY):  # One sweep, and not thousands.
            self.env.backend.advance_clock(DAY + HOUR)
            await self.env.advance_time(0)
        await self.tap("Bob", self.board(), "claim")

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
        for rival, answer in (("Bob", "refuse"), ("Dana", "retract"), ("Emi", "accept")):
            await self.slash("Ann", "challenge", player=self.members[rival])
            await self.tap("Ann" if answer == "retract" else rival, self.board(), answer)
        await self.tap("Dana", await self.slash("Dana", "join"), "table")
        await self.tap("Emi", await self.slash("Emi", "forget"), "forget")

    async def in_the_wood(self, die):
        await self.slash("Ann", "join", game="geisterwaeldchen")
        lobby = self.board()
        await self.tap("Ann", lobby, "guest")
        panel = await self.tap("Ann", lobby, "options")
        panel = await self.choose("Ann", panel, "options:guests", ":name:")
        await self.choose("Ann", panel, "options:first", "#0")
        await self.tap("Ann", lobby, "start")
        die.faces = [GHOST, GHOST, GHOST, 3]
        for ending in ["roll", "catch", "roll", "catch", "roll", "lift", "catch", "roll", "move"]:
            await self.tap("Ann", self.board(), f"act:{ending}")
        await self.slash("Ann", "abort")

    async def by_oneself(self):
        await self.tap("Ann", await self.slash("Ann", "help"), "learn")
        puzzle = await self.tap("Ann", await self.slash("Ann", "puzzle"), ",hint")
        puzzle = await self.tap("Ann", await self.tap("Ann", puzzle, ",solve"), "puzzle")
        await self.tap("Ann", puzzle, "try")
        board = await self.tap("Ann", await self.slash("Ann", "help"), "play")
        await self.tap("Ann", await self.tap("Ann", board, "act:ready"), "pick")
        await self.tap("Ann", self.dm("Ann"), "hint")

    async def tournament(self):
        await self.slash("Finn", "tournament create", name="Cup")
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

    async def rare_buttons(self, *verbs):
        """These take long to come by, so each is put on a reply. It is refused, as a first tap."""
        for verb in verbs:
            reply = await self.slash("Ann", "forget")
            stored = self.env.backend.get_message(reply.channel.id, reply.id)
            stored.components[0]["components"][0]["custom_id"] = str(ButtonId(0, verb))
            await self.tap("Ann", reply, verb)


def lands_on(rows, tapped, before, after):
    """Whether one of these rows has come to the middle of the tapped one's place. A chat may keep
    the message's top still, or its bottom."""
    spots = [sum(before.rows[tapped]) / 2 + shift for shift in (0, after.height - before.height)]
    return any(after.rows[row][0] < y < after.rows[row][1] for row in rows for y in spots)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_second_tap_does_nothing_after_a_button_of_any_verb(language):
    die = LoadedDie(1)
    async with simulated(die, web=True) as server:
        tour = ShakyTour(server, language)
        role = server.guild.create_role("Players", mentionable=True)
        await tour.slash("Finn", "server", language=language, role=role)
        for name in ("Ann", "Bob", "Finn"):
            await tour.slash(name, "settings", language=language)
        await tour.lobby()
        await tour.game()
        await tour.afterwards()
        await tour.in_the_wood(die)
        await tour.by_oneself()
        await tour.tournament()
        await tour.rare_buttons("colour", "kick", "move", "rated", "setup", "share", "unname")
        seen = await tour.album.measure()

    assert VERBS.keys() - tour.tapped == set()
    assert tour.stayed
    assert [
        title
        for title, tapped, live in tour.stayed
        if lands_on(live, tapped, seen[f"{title}-before"], seen[f"{title}-after"])
    ] == []
