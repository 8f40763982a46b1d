"""Replays and records."""

import asyncio

from discord import Interaction
from discord.app_commands import Choice

from bot.interactions.request import Request, caller_of
from bot.locales import translator
from bot.screens import records, replay
from bot.screens.button_id import ButtonId, Verb, read_id
from bot.screens.refusals import Obstacle
from engine import replay as replaying
from engine.club import Club
from engine.games import GAMES
from engine.games.game import Refusal
from engine.table import Table
from engine.view import view_of

_LATEST = 25


async def replay_here(request: Request, game: str | None) -> None:
    if game is None:
        channel_id = request.place.channel_id
        past = await request.club.past_games(channel_id, request.caller.user_id, 1)
        # In the bot's DM it is the player's last game, wherever that was.
        past = [one for one in past if one.channel_id == channel_id or not request.place.server_id]
        game = str(past[0].id) if past else ""
    game_id = read_id(game.strip())
    if game_id is None:
        raise Refusal(Obstacle.NO_PAST_GAME)
    await replay_game(request, ButtonId(game_id, Verb.REPLAY))


async def replay_game(request: Request, order: ButtonId) -> None:
    table = await request.host.table(order.game_id)
    if not (table and request.may_see(table) and table.session.started and table.session.ended_at):
        raise Refusal(Obstacle.NO_PAST_GAME)
    view = view_of(table, table.number_of(request.caller.user_id))
    entries = await request.club.log(table.id)
    views = await asyncio.to_thread(replaying.views, table.session, entries, view.seat)
    t = await request.translator()
    if order.argument == replay.GIF:
        async with request.projector:
            animation = await asyncio.to_thread(replay.animation, view, views, t)
        await request.responder.reply(animation)
    elif order.argument == replay.RECORD:
        await request.responder.reply(replay.record(view, views, t))
    else:
        await request.say(replay.step(view, views, order.step, await request.medium(), t))


async def suggestions(club: Club, interaction: Interaction, typed: str) -> list[Choice[str]]:
    caller, channel_id = caller_of(interaction), interaction.channel_id or 0
    person = await club.person(caller)
    t = translator(person.language, person.locale)

    def choice(table: Table) -> Choice[str]:
        view = view_of(table, table.number_of(caller.user_id))
        return Choice(name=replay.choice(view, table.session.ended_at or 0, t), value=str(table.id))

    choices = map(choice, await club.past_games(channel_id, caller.user_id, _LATEST))
    return [one for one in choices if typed.casefold() in one.name.casefold()]


async def stats(request: Request, user_id: int) -> None:
    server_id = request.place.server_id
    if server_id is None and user_id != request.caller.user_id:
        raise Refusal(Obstacle.SERVERS_ONLY)
    found = {game: await request.club.record(server_id, game, user_id) for game in GAMES}
    await request.say(records.stats(user_id, found, await request.translator()))


async def leaderboard(request: Request) -> None:
    server_id = request.place.server_id
    if server_id is None:
        raise Refusal(Obstacle.SERVERS_ONLY)
    found = {game: await request.club.standings(server_id, game) for game in GAMES}
    await request.say(
        records.leaderboard(request.caller.user_id, found, await request.translator())
    )
