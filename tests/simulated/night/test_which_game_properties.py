"""Seeded evenings at which one member sits at several tables in a channel, its threads and a DM.

What she may mean is worked out here from how each table was made, apart from the bot's own rule.
"""

from random import Random
from typing import NamedTuple

import pytest

from bot.screens.button_id import ButtonId
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import GOOD
from tests.simulated.night.club import members, new_table
from tests.simulated.world import buttons

POSSIBLE = {
    "leave": {"lobby", "set-up", "challenge"},
    "resign": {"set-up", "play"},
    "abort": {"lobby", "set-up", "play"},
    "option limit": {"lobby", "challenge"},
}


class Made(NamedTuple):
    id: int
    place: object
    """A channel or thread, or None for the DM."""
    phase: str


def newest(world):
    return max(world.query("SELECT id FROM games"))


def versions(world):
    return set(world.query("SELECT id || ' ' || version FROM games"))


async def advance(world, first, second, place, phase):
    """From a lobby in which `first` sits."""
    await second.slash("join", place)
    if phase != "lobby":
        await first.slash("option first", place, player=first.member)
        await first.slash("start", place)
    for player, good in zip((first, second), GOOD if phase == "play" else (), strict=False):
        await player.slash("setup", place, good=good)


async def evening(world, chance):
    ann, bob, cem, emi, finn, gus = members(world, 6)
    attic, phases, tables = (
        world.guild.create_text_channel("attic"),
        ["lobby", "set-up", "play"],
        [],
    )
    for place, host in ((world.channel, chance.choice([ann, bob])), (attic, ann)):
        await host.slash("join", place)
        tables.append(Made(newest(world), place, chance.choice(phases)))
        await advance(world, host, cem, place, tables[-1].phase)
    for host in chance.sample([emi, finn], chance.randint(1, 2)):
        thread = await new_table(world, host)
        tables.append(Made(newest(world), thread, chance.choice(phases)))
        await advance(world, host, ann, thread, tables[-1].phase)
    if chance.random() < 0.5:
        await ann.slash("challenge", player=gus.member)
        tables.append(Made(newest(world), world.channel, "challenge"))
    if chance.random() < 0.7:
        await ann.tap(await ann.slash("help"), en.PLAY_THE_COMPUTER)
        tables.append(Made(newest(world), None, "play"))
        await choose(ann, await ann.slash_in_dm("setup", good=GOOD[0]), tables[-1].id)
    return tables, attic


async def choose(player, answer, table_id):
    if says(answer, en.WHICH_GAME):
        (button,) = (one for one in buttons(answer) if f":{table_id}:" in one.custom_id)
        await player.tap(answer, custom_id=button.custom_id)


def expected(world, tables, command, place, attic):
    reached = [
        table
        for table in tables
        if place in (None, table.place)
        or table.place is None
        or (place is world.channel and table.place is not attic)
    ]
    possible = [one for one in reached if one.phase in POSSIBLE[command]]
    return {one.id for one in [t for t in possible if place and t.place is place] or possible}


@pytest.mark.parametrize("seed", range(6))
async def test_a_command_reaches_the_one_table_that_is_meant_or_asks(world, seed):
    chance, ann = Random(seed), world.ann
    tables, attic = await evening(world, chance)
    places = list({table.place: None for table in tables} | {None: None})
    voted = set()
    asked = [(command, place) for command in POSSIBLE for place in places]

    for limit, (command, place) in enumerate(chance.sample(asked, len(asked)), 100):
        still_hers = world.query(
            "SELECT id FROM games JOIN players ON game_id = id "
            f"WHERE ended_at IS NULL AND user_id = {ann.id}"
        )
        tables = [table for table in tables if table.id in still_hers]
        wanted, before = expected(world, tables, command, place, attic), versions(world)
        options = {"moves": limit} if command == "option limit" else {}
        answer = await (
            ann.slash(command, place, **options) if place else ann.slash_in_dm(command, **options)
        )

        changed = {int(one.split()[0]) for one in versions(world) - before}
        offered = {ButtonId.read(one.custom_id).table_id for one in buttons(answer)} - {0}
        if len(wanted) > 1:
            assert (says(answer, en.WHICH_GAME), offered, changed) == (True, wanted, set())
        elif command == "resign" and wanted:
            assert (offered, changed) == (wanted, set())
        elif command == "abort":
            assert changed == wanted - voted  # A second vote is refused.
            voted |= changed
        else:
            assert changed == wanted
