"""/help, /rules and /board."""

import re

from tests import en
from tests.catalogue import says
from tests.simulated.play.scenes import GOOD, alt, start_wood
from tests.simulated.world import labels, simulated


async def test_help_names_every_command_and_leads_to_the_rules(web, world):
    reply = await world.ann.slash("help")
    assert (await world.ann.slash_in_dm("help")).content == reply.content
    listed = await world.ann.tap(reply, en.ALL_COMMANDS)

    named = set(re.findall(r"`/(option \w+|\w+)", listed.content))
    tree = world.bot.tree
    options = {one.qualified_name for one in tree.get_command("option").commands}
    unnamed = {"option", "help", "rules"} | (set() if web else {"web"})
    assert named == ({one.name for one in tree.get_commands()} | options) - unnamed
    rules = await world.ann.tap(listed, "Rules of Geisterwäldchen")
    assert "dwarf" in rules.content
    assert "Privacy" not in reply.content


async def test_help_links_the_privacy_policy(database_url, monkeypatch):
    monkeypatch.setenv("PRIVACY_URL", "https://example.org/my_bot/privacy/")
    async with simulated(database_url) as world:
        reply = await world.ann.slash("help")

    assert reply.content.endswith("Privacy policy: <https://example.org/my_bot/privacy/>")


async def test_rules_are_those_of_the_channel_s_game_unless_another_is_named(world):
    ann = world.ann
    assert (await ann.slash("rules")).content.startswith("## Geister\n")
    await ann.slash("join", game="geisterwaeldchen")

    here, named = await ann.slash("rules"), await ann.slash("rules", game="geister")
    tapped = await world.cem.tap(world.board(), en.RULES)

    assert here.content.startswith("## Geisterwäldchen\n")
    assert named.content.startswith("## Geister\n")
    assert (tapped.content, tapped.flags.ephemeral) == (here.content, True)
    assert await here.attachments[0].read() != await named.attachments[0].read()


async def test_board_gives_a_player_their_own_view_and_anyone_else_the_spectator_s(world):
    await world.start_geister(good=GOOD)

    own, watched = await world.ann.slash("board"), await world.cem.slash("board")
    tapped = await world.cem.tap(world.board(), en.MY_BOARD)

    lasting = [label for label in labels(own) if label != en.REFRESH]
    assert (own.content, lasting) == (world.ann.dm.content, labels(world.ann.dm))
    assert f"{en.SIDE_YOU(side='Blue')}: {en.GOOD_ON(squares='b2 c1 d1 e1')}" in alt(own)
    assert alt(watched) == alt(tapped) == alt(world.board())
    assert not says(alt(watched), en.GOOD_ON)
    assert labels(watched) == []


async def test_board_moves_a_shared_board_to_the_bottom(world):
    await start_wood(world, world.ann, world.bob)
    chat = await world.cem.member.send(world.channel, "Who is winning?")

    reply = await world.bob.slash("board")

    above, board = world.public()
    assert above.id == chat.id
    assert en.ROLL in labels(board)
    assert "bottom" in reply.content
    assert not reply.attachments
