"""Every table that a club night fills is exported, forgotten, and deleted with its server."""

import json

from engine.database import schema
from engine.session.clock import DAY
from tests import en
from tests.admin.stored import in_thread
from tests.simulated.club.backstage import remove_bot
from tests.simulated.club.steps import admin, outplay, stored, tables_naming
from tests.simulated.night.club import ban, forget
from tests.simulated.world import simulated

OF_A_CLUB_NIGHT = {"bans", "challenges", "entrants", "final_standings", "kicks", "moderation"}
LIMITS = {"challenges", "kicks", "meetings"}


async def test_nothing_is_left_out(geisterbot, any_database_url):
    async with simulated(any_database_url) as world:
        ann, bob, cem, dora = world.ann, world.bob, world.cem, admin(world)
        emi, attic = world.player("emi"), world.guild.create_text_channel("attic")
        await outplay(ann, bob)
        await dora.tap(await dora.slash("moderate season"), "Yes, start it")
        for player in (bob, ann):
            await player.slash("join")
        await bob.slash("kick", player=ann.member)
        await ann.slash("challenge", player=cem.member)
        await cem.slash("challenge", player=ann.member)
        await dora.slash("tournament create", attic, name="Cup")
        card = world.board(attic)
        for player in (ann, bob, cem, emi):
            await player.tap(card, "Enter")
        await emi.tap(card, "Withdraw")
        await dora.tap(card, en.START)
        await ban(dora, ann)

        naming = await tables_naming(any_database_url, ann.id)
        text = in_thread(geisterbot, "export", str(ann.id), DATABASE_URL=any_database_url).out
        found = json.loads(text)
        assert naming > OF_A_CLUB_NIGHT
        exported = {name for name in schema.metadata.tables if found.get(name)}
        assert exported - naming == {"games", "notices"}  # These two name nobody.
        assert exported > naming
        assert (len(found["challenges"]), str(dora.id) in text) == (2, False)

        for player in (ann, dora):
            await forget(player)
        assert await tables_naming(any_database_url, ann.id) == {"bans", "moderation", *LIMITS}
        assert await tables_naming(any_database_url, dora.id, emi.id) == set()

        await remove_bot(world)
        await world.wait(31 * DAY)
        left = {name for name, rows in (await stored(any_database_url)).items() if rows}
        assert left == {"alembic_version"}
