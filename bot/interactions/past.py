"""Replays and records."""

import asyncio

from discord import Interaction
from discord.app_commands import Choice

from bot.interactions.request import Request, caller_of
from bot.locales import translator
from bot.screens import records, replay
from bot.screens.button_id import ButtonId, Verb, read_id
from engine.club import Club
from engine.games import GAMES
from engine.refusal import Reason, Refusal
from engine.venue import Dm

_LATEST = 25


async def replay_here(request: Request, typed: str | None) -> None:
    table_id = await _last_played(request) if typed is None else read_id(typed.strip())
    if table_id is None:
        raise Refusal(Reason.NO_PAST_GAME)
    await replay_table(request, ButtonId(table_id, Verb.REPLAY))


async def replay_table(request: Request, button: ButtonId) -> None:
    t, load = await request.translator(), request.club.records.replay
    if button.argument == replay.GIF:
        async with request.gif_lock:  # Those who wait for it hold no game in memory.
            view, steps = await load(request.caller, button.table_id)
            animation = await asyncio.to_thread(replay.animation, view, steps, t)
        await request.responder.reply(animation)
        return
    view, steps = await load(request.caller, button.table_id)
    if button.argument == replay.RECORD:
        await request.responder.reply(replay.record(view, steps, t))
    else:
        await request.say(replay.step(view, steps, button.step, await request.medium(), t))


async def suggestions(club: Club, interaction: Interaction, typed: str) -> list[Choice[str]]:
    caller = caller_of(interaction)
    person = await club.people.get(caller)
    t = translator(person.language, person.locale)
    past = await club.records.past_tables(caller, _LATEST)
    choices = (Choice(name=replay.choice(view, t), value=str(view.id)) for view in past)
    return [one for one in choices if typed.casefold() in one.name.casefold()]


async def stats(request: Request, user_id: int) -> None:
    found = {
        game: await request.club.records.record(request.caller, game, user_id) for game in GAMES
    }
    await request.say(records.stats(user_id, found, await request.translator()))


async def leaderboard(request: Request) -> None:
    found = {game: await request.club.records.leaderboard(request.caller, game) for game in GAMES}
    await request.say(records.leaderboard(found, await request.translator()))


async def _last_played(request: Request) -> int | None:
    """In the bot's DM it is the player's last game, wherever that was."""
    here = request.caller.venue
    past = await request.club.records.past_tables(request.caller, 1)
    return next((one.id for one in past if one.venue.id == here.id or isinstance(here, Dm)), None)
