import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import BigInteger, insert

from bot.delivery.messages import Messages
from engine.database import schema
from engine.database.url import sqlite_file
from engine.store.personal_data import USER_ID_COLUMNS
from tests import en
from tests.admin.stored import execute, game, in_thread, person
from tests.simulated.club.steps import outplay, resign, tables_naming
from tests.simulated.world import simulated

NOT_PEOPLE = {"notices.id", "games.id", "servers.id", "tournaments.id", "application.id"}
NOT_PEOPLE_ANYWHERE = {"game_id", "server_id", "channel_id", "parent_id", "dm_channel_id"}
NOT_PEOPLE_ANYWHERE |= {"tournament_id", "request_id", "notice_id"}


@pytest.fixture
def export(geisterbot):
    def run(url, user_id):
        outcome = in_thread(geisterbot, "export", str(user_id), DATABASE_URL=url)
        assert outcome.code == 0
        return outcome.out

    return run


def test_every_column_that_can_hold_a_persons_id_is_exported():
    """A new one belongs into `USER_ID_COLUMNS`, or above if it is something else's id."""
    wide = {
        str(column)
        for table in schema.metadata.tables.values()
        for column in table.c
        if isinstance(column.type, BigInteger) and column.name not in NOT_PEOPLE_ANYWHERE
    }
    exported = {f"{table}.{name}" for table, names in USER_ID_COLUMNS.items() for name in names}
    assert wide - NOT_PEOPLE == exported


async def test_an_export_has_all_about_the_member_and_nobody_elses_settings(
    export, any_database_url
):
    async with simulated(any_database_url) as world:
        ann, bob = world.ann, world.bob
        await ann.slash("settings", language="ja", alerts=False)
        await bob.slash("settings", language="de")
        await ann.slash("settings", language="auto")
        ann.rename("Queen")
        await outplay(world.cem, ann)
        await ann.slash("join", game="geisterwaeldchen")
        await bob.slash("join")
        await ann.tap(world.board(), "Add guest")
        await ann.name_guest("Guest 1", "Mia")
        await ann.slash("start")
        naming = await tables_naming(any_database_url, ann.id)

    text = export(any_database_url, ann.id)

    found = json.loads(text)
    assert naming == {name for name in schema.metadata.tables if found.get(name)} - {"games"}
    assert [(one["id"], one["alerts"]) for one in found["people"]] == [(str(ann.id), False)]
    assert [one["guests"] for one in found["people"]] == [["Mia"]]
    assert [(one["win"], one["loss"]) for one in found["ratings"]] == [(0, 1)]
    assert [one["result"] for one in found["players"]] == ["loss", None]
    lost, running = found["games"]
    commands = [one["type"] for request in lost["requests"] for one in request["commands"]]
    assert commands == ["join", "act", "act", "act", "resign"]
    assert (running["game"], running["ended_at"]) == ("geisterwaeldchen", None)
    assert (found["people"][0]["name"], found["nicknames"][0]["nickname"]) == ("Ann", "Queen")
    assert "Mia" in str(found["players"][1]["notes"])
    assert '"de"' not in text


async def test_the_opponents_hidden_ghosts_and_marks_change_nothing(export, tmp_path):
    async def exports(name, good):
        """Ann's and Bob's, in the set-up, in play and after the end."""
        url, found = f"sqlite+aiosqlite:///{tmp_path / name}", []
        async with simulated(url) as world:
            ann, bob = world.ann, world.bob

            def note():
                texts = (export(url, player.id) for player in (ann, bob))
                found.append(
                    [json.loads(text, object_hook=_without_ids_and_times) for text in texts]
                )

            await world.start_geister()
            for square in good[1]:
                await bob.tap_ghost(bob.dm, square)
            await bob.slash("setup", good=good[0])
            note()
            await ann.slash("setup", good="b1 b2 c1 c2")
            await ann.slash("move", move="b2b3")
            await bob.tap(await bob.slash("history"), good[2])
            note()
            await resign(bob)
            note()
        return found

    one = await exports("one.db", ("b5 b6 c5 c6", (), "Mark good"))
    other = await exports("other.db", ("d5 d6 e5 e6", ("b5", "b5"), "Mark bad"))

    for (anns, bobs), (anns_other, bobs_other) in zip(one, other, strict=True):
        assert anns == anns_other
        assert bobs["games"][0]["board"] != bobs_other["games"][0]["board"]


def _without_ids_and_times(found):
    """They differ between any two runs."""
    varying = ("id", "at", "turn_began", "deadline")
    return {name: one for name, one in found.items() if not name.endswith(varying)}


async def test_no_interaction_token_is_exported(export, database_url):
    async with simulated(database_url) as world:
        await world.start_geister()
        await world.ann.tap(world.ann.dm, en.READY)
        ann_id, dm_id = world.ann.id, world.ann.dm.id
    with closing(sqlite3.connect(sqlite_file(database_url))) as db:
        [(boards,)] = db.execute("SELECT boards FROM games")
    tokens = [one.token.secret for one in Messages.read(boards).states.values() if one.token]

    text = export(database_url, ann_id)

    assert tokens
    assert not any(token in text for token in tokens)
    assert json.loads(text)["games"][0]["dm_message_id"] == str(dm_id)


def test_a_damaged_game_is_named_and_not_quoted(export, database_url):
    seat = insert(schema.players).values(game_id=7, number=0, user_id=1)
    execute(database_url, person(1), game(7, session='{"hidden": "ghosts"'), seat)

    text = export(database_url, 1)

    assert json.loads(text)["unreadable_games"] == [{"id": "7"}]
    assert "hidden" not in text
