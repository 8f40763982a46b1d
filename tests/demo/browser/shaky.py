"""A member who taps every button that comes into view, and taps twice."""

import re
import sqlite3
from contextlib import asynccontextmanager, contextmanager
from copy import copy
from unittest.mock import Mock

import discord
from simcord.results import to_discord_message

from bot.demo.transcript import buttons
from bot.interactions.declarations import Verb, declared
from bot.interactions.double_taps import is_beside, is_in_another_row
from bot.interactions.handlers import all_handlers
from bot.locales import LANGUAGES, translator
from bot.screens.button_id import ButtonId
from bot.screens.refusals import Obstacle
from tests.demo.browser.test_phone import Tour

VERBS = {verb.name: verb for verb, _ in declared(Verb, all_handlers(*[Mock()] * 4))}
SLIP, LOOK = 0.3, 1
"""The seconds between the taps of a double tap, and before a deliberate one."""
AT_STAKE = "session FROM games", "state FROM tournaments", "* FROM attempts", "* FROM moderation"
"""What a verb that only shows has to leave as it is."""
UNANSWERED = {"type": discord.InteractionResponseType.deferred_message_update.value}
TOLD = {translator(language, "")(Obstacle.SLIP) for language in LANGUAGES}


def verb_of(custom_id):
    return VERBS[ButtonId.read(custom_id).verb]


def alike(text):
    """Leaves out numbers and ghosts' letters, which make no other screen."""
    return re.sub(r"\d+|\b[A-Z]\b", "#", text, flags=re.ASCII)


def layout(message):
    rows = ([getattr(one, "label", "") for one in row.children] for row in message.components)
    return tuple(tuple(map(alike, row)) for row in rows)


def row_of(message, custom_id):
    rows = ([one.custom_id for one in row.children] for row in message.components)
    return next(number for number, ids in enumerate(rows) if custom_id in ids)


def contents(db):
    names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    return {name: db.execute(f"SELECT * FROM {name}").fetchall() for (name,) in names}


def refill(db, table, rows):
    db.execute(f"DELETE FROM {table}")
    for row in rows:
        db.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)


class ShakyTour(Tour):
    """On its way, it tries each button of each new screen, and then undoes what that did."""

    def __init__(self, server, language, die):
        super().__init__(server, language)
        self.die, self.verbs, self.labels = die, set(), set()
        self.rows = {}
        """One row of each kind. If one wrapped, a spared neighbour could come under the finger."""
        self.other_rows, self.shapes = set(), {}
        """Where the bot has spared a second tap in another row, for Chromium to check."""
        self._tried, self._backend = set(), self.env.backend
        self._db = sqlite3.connect(self.env.bot.database.url.database)
        self._db.execute("PRAGMA synchronous = OFF")

    def close(self):
        self._db.close()

    def look(self, title, message):
        """Keeps nothing, since `rows` has all that has to fit."""

    async def slash(self, name, command, /, **options):
        reply = await super().slash(name, command, **options)
        await self.explore(name, [reply])
        await self.look_around(name)
        return reply

    async def look_around(self, name):
        await self.explore(name, self._newest(name, self.channel.id, 2))
        for other, member in self.members.items():
            await self.explore(other, self._newest(other, member.user.dm_channel.id, 2))

    async def tap(self, name, message, ending):
        await self.explore(name, [message])
        await self.env.advance_time(LOOK)
        message = self._now(name, message)
        ids = (one.custom_id for one in buttons(message) if not one.disabled)
        found = [one for one in ids if one.endswith(ending) or f":{ending}" in one]
        assert found, (ending, message.content)
        answer = await self._twice(name, message, found[0])
        await self.explore(name, [answer, message])
        await self.look_around(name)
        return answer

    async def choose(self, name, panel, key, entry):
        menu = await self.tap(name, panel, key)
        values = (one.value for one in menu.components[0].children[0].options)
        value = next(one for one in values if entry in one)
        actor = self._actor(name, menu)
        result = await actor.select(menu, [value])  # A menu may be used at once.
        self.verbs.add(verb_of(value).name)
        if result.modal:
            result = await actor.submit_modal(result, {"text": "Mia"})
        await self.env.advance_time(SLIP)
        await self._tap_in_vain(name, result.response.message)
        return result.response.message

    async def explore(self, name, messages):
        for message in filter(None, messages):
            while self._untried(self._now(name, message)):
                await self.env.advance_time(LOOK)  # The computer may move meanwhile.
                message = self._now(name, message) or message
                for key, custom_id in self._untried(self._now(name, message))[:1]:
                    self._tried.add(key)
                    async with self._undone():
                        answer = await self._twice(name, message, custom_id)
                        await self.explore(name, [answer, message])

    def _untried(self, message):
        found = (
            ((layout(message), place, verb_of(button.custom_id)), button.custom_id)
            for place, button in enumerate(buttons(message) if message else ())
            if not button.disabled
        )
        return [(key, custom_id) for key, custom_id in found if key not in self._tried]

    async def _twice(self, name, before, custom_id):
        """Taps a button, and then all that might have come under the finger. Gives the answer."""
        verb, stored = verb_of(custom_id), copy(self.stored(before))
        at_stake = verb.only_shows and self._at_stake()
        result = await self._actor(name, before).click(before, custom_id=custom_id)
        assert not verb.only_shows or self._at_stake() == at_stake
        self.verbs.add(verb.name)
        self.rows |= zip(layout(before), stored.components, strict=True)
        self.labels |= {one.label for one in buttons(before) if one.custom_id == custom_id}
        await self.env.advance_time(SLIP)

        after = self._now(name, before)
        if after and not verb.only_shows:  # The phone has not redrawn the message yet.
            assert await self._second_tap(name, before, custom_id, stored) == [UNANSWERED]
        if after:
            is_redrawn = result.response and result.response.id == after.id and not result.followups
            spared = self._spared(stored, before, custom_id, after, verb.is_move and is_redrawn)
            await self._tap_in_vain(name, after, {custom_id, *spared})
        for newest in self._newest(name, before.channel.id, 2):
            if newest.id != before.id:
                await self._tap_in_vain(name, newest, {custom_id}, most=1)
        answer = result.followups[-1] if result.followups else result.response
        return answer and answer.message

    def _spared(self, stored, before, first, after, is_move):
        """Gives the buttons that the bot takes to be elsewhere, and keeps the screens."""
        ids = [one.custom_id for one in buttons(after) if not one.disabled]
        ids = [one for one in ids if not verb_of(one).only_shows]
        beside = [one for one in ids if is_beside(before, first, after, one)]
        moves = [one for one in ids if is_move and verb_of(one).is_move]
        apart = [one for one in moves if is_in_another_row(before, first, after, one)]
        if apart:
            row, rows = row_of(before, first), frozenset(row_of(after, one) for one in apart)
            self.other_rows.add((row, rows, self._shape(stored), self._shape(self.stored(after))))
        return [*beside, *apart]

    def _shape(self, stored):
        """Keeps one message of each height, and gives the key to it."""
        frame = stored.flags, bool(stored.interaction_metadata), len(stored.attachments)
        key = alike(stored.content), len(stored.components), *frame
        self.shapes.setdefault(key, copy(stored))
        return key

    async def _tap_in_vain(self, name, message, spared=(), most=None):
        """Taps one button of each verb, since the rule treats all that are not spared alike."""
        ids = (one.custom_id for one in buttons(message) if not one.disabled)
        by_verb = {verb_of(one): one for one in ids if one not in spared}
        for custom_id in [one for verb, one in by_verb.items() if not verb.only_shows][:most]:
            (answer,) = await self._second_tap(name, message, custom_id)
            assert answer["data"]["content"] in TOLD, custom_id

    async def _second_tap(self, name, message, custom_id, stored=None):
        """Gives all that the bot then sends. `stored` is what the member still sees."""
        calls = len(self.env.http_requests)
        with self._messages_undone():
            if stored:
                self._backend.messages[stored.channel_id][stored.id] = stored
            await self._actor(name, message).click(message, custom_id=custom_id)
        return [one.json for one in self.env.http_requests[calls:]]

    @asynccontextmanager
    async def _undone(self):
        db = self._db
        with self._messages_undone():
            tables, faces = contents(db), list(self.die.faces)
            yield
            self.die.faces = faces
            with db:
                versions = db.execute("SELECT version, id FROM games").fetchall()
                for name, rows in contents(db).items():
                    if rows != tables[name]:
                        refill(db, name, tables[name])
                # The bot remembers each table's newest version.
                db.executemany("UPDATE games SET version = ? WHERE id = ?", versions)

    @contextmanager
    def _messages_undone(self):
        channels = self._backend.messages
        kept = {id: [*map(copy, messages.values())] for id, messages in channels.items()}
        yield
        for channel_id in channels:
            channels[channel_id] = {one.id: one for one in kept.get(channel_id, ())}

    def _at_stake(self):
        return [self._db.execute(f"SELECT {one}").fetchall() for one in AT_STAKE]

    def stored(self, message):
        return self._backend.get_message(message.channel.id, message.id)

    def _actor(self, name, message):
        return self.members[name] if message.guild else self.members[name].user

    def _newest(self, name, channel_id, count):
        """Gives the last messages that the member sees. `history` would build them all."""
        messages, user_id = self._backend.messages.get(channel_id, {}), self.members[name].id
        seen = [one for _, one in sorted(messages.items()) if one.visible_to(user_id)]
        return [to_discord_message(self.env, one) for one in seen[-count:]]

    def _now(self, name, message):
        """Gives the message as it is now, or None if the member does not see it any more."""
        stored = self._backend.messages[message.channel.id].get(message.id)
        is_seen = stored and stored.visible_to(self.members[name].id)
        return to_discord_message(self.env, stored) if is_seen else None
