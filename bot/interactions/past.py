"""Looking back: the history of a running game, and replays."""

import asyncio
from collections.abc import Callable

from discord import Interaction
from discord.app_commands import Choice

from bot.interactions.request import Request, caller_of
from bot.locales import translator
from bot.screens import replay
from bot.screens.button_id import ButtonId, Verb, read_id
from engine.club import Club
from engine.club.records import Replay
from engine.refusal import Reason, Refusal
from engine.tables import TableView
from engine.venue import Channel, Dm

_LATEST = 25


async def replay_here(request: Request, typed: str | None) -> None:
    table_id = await _last_played(request) if typed is None else read_id(typed.strip())
    if table_id is None:
        raise Refusal(Reason.NO_PAST_GAME)
    await replay_table(request, ButtonId(table_id, Verb.REPLAY))


async def replay_table(request: Request, button: ButtonId) -> None:
    if button.argument == replay.GIF:
        await _send_gif(request, button.table_id)
        return
    played = await request.club.records.replay(request.caller, button.table_id)
    if button.argument == replay.RECORD:
        await request.responder.reply(replay.record(*played, await request.translator()))
    else:
        await _show_step(request, button, played)


async def history(request: Request, button: ButtonId) -> None:
    played = await request.club.records.history(request.caller, button.table_id)
    if not button.argument:  # It opens at the latest move.
        button = button._replace(step=len(played.steps))
    await _show_step(request, button, played)


async def mark(request: Request, button: ButtonId) -> None:
    guess, _, piece = button.argument.partition(" ")
    await request.tables.mark(
        request.caller, button.table_id, piece, None if guess == replay.UNMARKED else guess
    )
    await history(request, button)


async def suggestions(
    club: Club, interaction: Interaction, typed: str, offered: Callable[[TableView], bool] = bool
) -> list[Choice[str]]:
    caller = caller_of(interaction)
    person = await club.people.get(caller)
    t = translator(person.language, person.locale)
    wanted = typed.strip()
    latest = await club.records.past_tables(caller, _LATEST)
    found = {one.id: one for one in latest if wanted.casefold() in replay.choice(one, t).casefold()}
    if wanted:
        found |= {one.id: one for one in await club.records.past_tables(caller, _LATEST, wanted)}
    newest_first = sorted(filter(offered, found.values()), key=lambda view: -view.id)
    return [Choice(name=replay.choice(view, t), value=str(view.id)) for view in newest_first]


async def _send_gif(request: Request, table_id: int) -> None:
    with request.gifs.place_for(request.caller.user_id):
        t = await request.translator()
        async with request.gifs.lock:  # Those who wait for it hold no game in memory.
            view, steps = await request.club.records.replay(request.caller, table_id)
            animation = await asyncio.to_thread(replay.animation, view, steps, t)
        await request.responder.reply(animation)


async def _show_step(request: Request, button: ButtonId, played: Replay) -> None:
    t, medium = await request.translator(), await request.medium()
    piece = replay.piece_in(button.argument)
    await request.say(replay.step(*played, button.step, piece, medium, t))


async def _last_played(request: Request) -> int | None:
    """In the bot's DM it is the player's last game, wherever that was."""
    here = request.caller.venue
    past = await request.club.records.past_tables(request.caller, 1)
    return next((one.id for one in past if isinstance(here, Dm) or _is_near(one, here.id)), None)


def _is_near(table: TableView, channel_id: int) -> bool:
    venue = table.venue
    under = isinstance(venue, Channel) and venue.own and venue.parent_id == channel_id
    return under or venue.id == channel_id
