import pytest
from simcord import SetupError

from engine.refusal import Reason
from tests import en
from tests.catalogue import says
from tests.simulated.club.backstage import open_thread
from tests.simulated.club.steps import admin, beat, elsewhere


async def test_the_pace_holds_for_new_games_of_geister_on_that_server(world):
    ann = world.ann
    assert "Geister: live" in (await admin(world).slash("server", pace="live")).content
    channel, visitor = elsewhere(world, ann)

    await ann.slash("join")
    await visitor.slash("join", channel)

    assert en.PACE_IS(pace="live") in world.board().content
    assert en.PACE_IS(pace="daily") in world.board(channel).content
    await ann.slash("option pace", speed="daily")
    assert en.PACE_IS(pace="daily") in world.board().content


async def test_games_open_only_in_the_listed_channels_and_their_threads(world):
    ann, dora = world.ann, admin(world)
    chat = world.guild.create_text_channel("chat")

    reply = await dora.slash("server", allow=world.channel)

    assert en.ALLOWED_CHANNELS(channels=world.channel.mention) + "\n" in reply.content
    for place in (chat, await open_thread(world, chat)):
        assert says(
            await ann.slash("join", place),
            Reason.CHANNEL_NOT_ALLOWED,
            channels=world.channel.mention,
        )
        assert says(
            await ann.slash("computer", place),
            Reason.CHANNEL_NOT_ALLOWED,
            channels=world.channel.mention,
        )
        assert not any(message.author.bot for message in world.public(place))
    for place in (world.channel, await open_thread(world, world.channel)):
        assert says(await ann.slash("join", place), en.SEATED)


async def test_a_channel_taken_off_the_list_has_no_rematch_until_the_list_is_emptied(world):
    ann, dora = world.ann, admin(world)
    other = world.guild.create_text_channel("other")
    for channel in (world.channel, other, other):
        reply = await dora.slash("server", allow=channel)
    both = f"{world.channel.mention} {other.mention}"
    assert en.ALLOWED_CHANNELS(channels=both) + "\n" in reply.content
    await beat(ann, world.bob)

    await dora.slash("server", disallow=world.channel)
    assert says(
        await ann.tap(ann.dm, en.REMATCH), Reason.CHANNEL_NOT_ALLOWED, channels=other.mention
    )

    assert "any channel" in (await dora.slash("server", anywhere=True)).content
    assert says(await ann.tap(ann.dm, en.REMATCH), en.REMATCH_ACCEPTED)


async def test_a_category_cannot_be_listed_since_nobody_could_play_in_it(world):
    category = world.guild.create_category("fun")

    with pytest.raises(SetupError, match="allow"):
        await admin(world).slash("server", allow=category)


async def test_only_those_who_manage_the_server_can_change_it(world):
    ann = world.ann
    assert "server" not in ann.member.available_commands(world.channel)
    # An admin can show the command to everyone, which must not hand over the server.
    (command,) = (one for one in await world.bot.tree.fetch_commands() if one.name == "server")
    world.guild.set_command_permissions(command.id, {world.guild.default_role: True})

    assert says(await ann.slash("server", pace="live"), Reason.MANAGERS_ONLY)
    assert "Geister: daily" in (await admin(world).slash("server")).content
