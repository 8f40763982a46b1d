"""What the real bot sends, on each route that it uses, is what Discord's own description allows."""

import pytest
import pytest_asyncio

from benchmarks.soak.scratch import scratch_database
from bot.screens.button_id import in_reply
from engine.database.connection import Database
from engine.store import people
from fake_discord import BotProcess, Callback, FakeDiscord, Fault, Permission, quick_bot
from tests import en
from tests.loopback.openapi.description import FILE, problems
from tests.loopback.real_bot.scene import LONG, QUICK_SWEEP, WOOD, Scene
from tests.loopback.real_bot.test_threads import the_only_thread

pytestmark = pytest.mark.asyncio(loop_scope="session")
needs_description = pytest.mark.skipif(
    not FILE.exists(), reason="../shared/data/discord-openapi.json is absent; see CONTRIBUTING.md"
)

NEVER_CALLED = {"get_message", "get_by_token", "delete_by_token", "unknown"}
"""The fake Discord has these routes besides the bot's. It refuses any route that it lacks."""


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def discord():
    async with FakeDiscord(keep_files=False) as discord:
        discord.deadlines.acknowledge = LONG
        yield discord


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def sent(discord):
    requests = []
    discord.traffic.on_request.append(requests.append)
    async with scratch_database(None) as url:
        database = Database(url)
        async with BotProcess(discord, database_url=url, command=quick_bot.command(QUICK_SWEEP)):
            for play in (a_game_and_a_thread_beside_it, a_party, a_tournament, trouble):
                await play(Scene(discord, database))
            await discord.quiet()
        await database.dispose()
    assert not discord.traffic.violations
    return requests


async def a_game_and_a_thread_beside_it(scene):
    await scene.first_move()
    await scene.move(scene.alice, "b2", en.UP)
    await scene.press(scene.carol, await scene.say(scene.carol, "join"), en.NEW_TABLE)
    inside = await the_only_thread(scene)
    await inside.say(scene.carol, "leave")
    await scene.until(lambda: inside.channel.archived)
    await scene.resign(scene.bob)
    await scene.discord.autocomplete(scene.bob, scene.channel, "replay", "game").suggested(LONG)
    for command in ("replay", "puzzle", "help", "rules", "settings", "leaderboard"):
        await scene.say(scene.bob, command)


async def a_party(scene):
    await scene.lobby(WOOD)
    await scene.press(scene.alice, scene.board, en.ADD_GUEST)
    panel = await scene.press(scene.alice, scene.board, en.OPTIONS)
    form = scene.discord.tap(scene.alice, panel, custom_id=in_reply(scene.id, "name", "2"))
    await form.acknowledged(LONG)
    await scene.say(scene.alice, "start")
    await scene.converged()


async def a_tournament(scene):
    server = scene.channel.guild
    server.granted[scene.alice.id] = Permission.MANAGE_GUILD
    await scene.say(scene.alice, "server", role=scene.world.add_role(server, "a", mentionable=True))
    await scene.lobby(with_bob=False)
    await scene.press(scene.alice, scene.board, en.CALL_FOR_PLAYERS)
    await scene.until(lambda: scene.channel.last_message.pinged_roles)
    await scene.say(scene.alice, "tournament create", name="Cup")
    await scene.until(lambda: "Cup" in scene.channel.last_message.content)
    card = scene.channel.last_message
    scene.world.close_dms(scene.carol)
    for user in (scene.alice, scene.bob, scene.carol, scene.world.add_user("dora")):
        await scene.press(user, card, en.ENTER)
    await scene.press(scene.alice, card, en.START)
    await scene.until(lambda: sum(bool(one.last_message) for one in scene.channel.threads) == 2)


async def trouble(scene):
    """Lost answers and a busy database lead to a search, to defers and to a follow-up."""
    scene.channel = scene.world.add_thread(scene.channel, private=True)
    scene.world.mention_bot(scene.channel)
    scene.faults.script("POST", scene.path(), Fault.reset(after=True))
    await scene.lobby(with_bob=False)
    scene.faults.script("POST", "/interactions/*", Fault.error(400))
    await scene.say(scene.carol, "help")
    scene.alice.locale = "de"  # To store that, the bot has to wait for the database.
    async with scene.database.write() as db:
        await people.amend_person(db, scene.alice.id, locale="en-US")
        tap = scene.discord.tap(scene.alice, scene.board, en.JOIN)
        await tap.acknowledged(LONG)
    await tap.answered(LONG)


async def test_every_route_and_every_kind_of_answer_has_been_used(discord, sent):
    assert {route.kind for route in discord.routes} - {one.kind for one in sent} == NEVER_CALLED
    assert {one.json["type"] for one in sent if one.kind == "callback"} == set(Callback)


@needs_description
async def test_all_requests_are_valid(sent):
    assert [(one.kind, found) for one in sent if (found := problems(one))] == []


def with_a_long_label(request):
    button = {"type": 2, "style": 1, "custom_id": "a", "label": "x" * 81}
    rows = {"components": [{"type": 1, "components": [button]}]}
    change = {"data": rows, "type": 4} if request.kind == "callback" else rows
    return request._replace(json=request.json | change)


@needs_description
@pytest.mark.parametrize(
    ("kind", "spoil"),
    [
        *(
            (kind, with_a_long_label)
            for kind in ("post_message", "edit_message", "callback", "followup", "edit_by_token")
        ),
        ("open_thread", lambda one: one._replace(json=one.json | {"auto_archive_duration": 5})),
        ("edit_thread", lambda one: one._replace(json={"name": "x" * 101})),
        ("open_dm", lambda one: one._replace(json={"recipient_id": "ann"})),
        ("create_emoji", lambda one: one._replace(json={"name": "ghost"})),
        ("put_commands", lambda one: one._replace(json=[one.json[0] | {"contexts": [7]}])),
        ("list_messages", lambda one: one._replace(query={"limit": "101"})),
        ("list_messages", lambda one: one._replace(query={"most": "5"})),
        ("add_thread_member", lambda one: one._replace(path=f"{one.path}x")),
        ("add_thread_member", lambda one: one._replace(method="POST")),
        ("delete_message", lambda one: one._replace(json={"reason": "old"})),
    ],
)
async def test_a_planted_fault_is_found(sent, kind, spoil):
    request = next(one for one in sent if one.kind == kind)
    assert not problems(request)
    assert problems(spoil(request))
