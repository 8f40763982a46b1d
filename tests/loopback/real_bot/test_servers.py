"""Roles, permissions, languages and command lists, as real servers have them."""

import asyncio

import pytest

from bot.locales import LANGUAGES, translator
from bot.screens.refusals import Obstacle
from engine.refusal import Reason
from fake_discord import Permission
from tests import en
from tests.catalogue import says
from tests.loopback.real_bot.scene import LONG

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_role_is_accepted_only_if_a_call_would_notify_it(scene):
    server = scene.channel.guild
    server.granted[scene.alice.id] = Permission.MANAGE_GUILD
    silent = scene.world.add_role(server, "staff")
    players = scene.world.add_role(server, "players", mentionable=True)
    await scene.say(scene.alice, "server", role=players)
    assert says(await scene.say(scene.alice, "server", role=silent), Obstacle.ROLE_NOT_NOTIFIED)

    await scene.say(scene.alice, "join")
    await scene.press(scene.alice, await scene.until(lambda: scene.board), en.CALL_FOR_PLAYERS)
    await scene.until(lambda: scene.channel.last_message.pinged_roles == {players.id})


@pytest.mark.parametrize("obstacle", [Obstacle.ROLE_NOT_NOTIFIED, Obstacle.ROLE_GONE])
async def test_a_call_is_refused_if_its_role_can_no_longer_be_notified(scene, obstacle):
    server = scene.channel.guild
    server.granted[scene.alice.id] = Permission.MANAGE_GUILD
    role = scene.world.add_role(server, "players", mentionable=True)
    await scene.say(scene.alice, "server", role=role)
    if obstacle is Obstacle.ROLE_GONE:
        scene.world.delete_role(server, role)
    else:
        scene.world.forbid_mentions(server, role)
    await scene.say(scene.alice, "join")
    lobby = await scene.until(lambda: scene.board)
    assert says(await scene.press(scene.alice, lobby, en.CALL_FOR_PLAYERS), obstacle)


@pytest.mark.parametrize("name", ["CREATE_EVENTS", "MANAGE_EVENTS", "MANAGE_GUILD", "NONE"])
async def test_who_may_create_a_tournament(scene, name):
    scene.channel.guild.granted[scene.alice.id] = Permission[name]
    answer = await scene.say(scene.alice, "tournament create", name="Cup")
    assert says(answer, Reason.ORGANISERS_ONLY) == (name == "NONE")
    standings = await scene.say(scene.bob, "tournament standings")
    assert says(standings, Reason.NO_TOURNAMENT) == (name == "NONE")


@pytest.mark.parametrize(
    ("who", "name", "may"),
    [
        ("alice", "CREATE_EVENTS", True),
        ("bob", "CREATE_EVENTS", False),
        ("bob", "MANAGE_EVENTS", True),
    ],
)
async def test_create_events_is_no_right_to_cancel_the_tournament_of_another(scene, who, name, may):
    user, granted = getattr(scene, who), scene.channel.guild.granted
    granted[scene.alice.id], granted[user.id] = Permission.CREATE_EVENTS, Permission[name]
    await scene.say(scene.alice, "tournament create", name="Cup")

    answer = await scene.press(user, await scene.say(user, "tournament cancel"), en.YES_END_IT)

    assert says(answer, Reason.ANOTHERS_TOURNAMENT) != may


@pytest.mark.parametrize(
    ("locale", "community", "spoken"),
    [
        ("en-US", False, set(LANGUAGES)),
        ("fr", True, set(LANGUAGES)),
        ("en-US", True, {"en"}),
        ("ja", True, {"ja"}),
    ],
)
async def test_a_server_that_reports_no_language_is_greeted_in_all(
    scene, bot, locale, community, spoken
):
    async with asyncio.timeout(LONG):  # Until then, discord.py takes no server for a new one.
        while "Connected to Discord" not in bot.log:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    server = scene.world.add_guild(locale=locale, has_bot=False)
    server.community, channel = community, scene.world.add_channel(server)
    scene.world.add_bot(server)
    greeting = (await scene.discord.until(lambda: channel.last_message, LONG)).content
    heard = {
        code
        for code, name in LANGUAGES.items()
        if name in greeting or translator(code, "")("## 👻 Hello, everyone!") in greeting
    }
    assert heard == spoken


async def test_commands_that_need_a_server_are_not_offered_in_dms(scene):
    in_dms = scene.discord.offered_in(scene.world.dm(scene.alice))
    only_in_servers = scene.discord.offered_in(scene.channel) - in_dms
    assert only_in_servers == {"server", "moderate", "tournament", "challenge", "leaderboard"}


async def test_an_app_with_an_old_list_that_sends_them_from_a_dm_gets_a_refusal(scene):
    scene.channel = scene.world.dm(scene.alice)
    for command, options in {
        "server": {"pace": "live"},
        "moderate season": {},
        "tournament create": {"name": "Cup"},
        "challenge": {"player": scene.bob},
        "leaderboard": {},
    }.items():
        assert says(await scene.say(scene.alice, command, **options), Reason.SERVERS_ONLY)
