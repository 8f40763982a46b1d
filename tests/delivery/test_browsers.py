"""Moves in browsers reach Discord's boards with whatever room the rate limit has left."""

from contextlib import asynccontextmanager

from benchmarks.load.population import GameIds, in_a_browser, in_play
from benchmarks.load.prefilling import prefilled
from benchmarks.load.stage import staged
from benchmarks.scale.bystander import type_move
from benchmarks.web.players import play, signed_in
from benchmarks.web.run import boards_current, web_settings
from fake_discord import BotProcess

LONG = 60


@asynccontextmanager
async def browsing(games, others=()):
    everyone = [*games, *others]
    async with (
        prefilled(everyone, len(everyone)) as database,
        staged(everyone, len(everyone)) as stage,
        BotProcess(stage, database_url=str(database.url), env=web_settings()),
        signed_in(stage, [one.game for one in games]) as pairs,
    ):
        yield stage, database, pairs


async def test_a_game_in_discord_goes_ahead_of_those_in_browsers():
    games, typed = [in_a_browser(GameIds(number)) for number in range(40)], in_play(GameIds(40))
    written = []
    async with browsing(games, [typed]) as (stage, database, pairs):
        stage.world.on_write.append(lambda write: written.append(write.message.channel.id))
        await play(pairs, len(pairs), per_second=1000)
        await type_move(stage, typed).answered(LONG)
        await boards_current(stage, database, [*games, typed])
    overtaken = written[written.index(typed.game.channel_id) :]
    assert games[-1].game.channel_id in overtaken


async def test_only_the_dm_of_someone_who_has_not_moved_in_a_browser_is_edited_by_token():
    game = in_play(GameIds(0))
    async with browsing([game]) as (stage, database, pairs):
        stage.traffic.reset()
        await play(pairs, 1, per_second=1)
        await boards_current(stage, database, [game])
        assert (stage.traffic.limited["edit_message"], stage.traffic.exempt.total()) == (2, 1)
