"""Looking back: the history of a running game, and replays."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

import discord
from discord.app_commands import Choice, describe

from bot.interactions.declarations import Command, Scope, Suggestions, Typing, Verb, in_private
from bot.interactions.quotas import GifQueue
from bot.interactions.request import Request
from bot.interactions.scope import meant
from bot.locales import phrase
from bot.screens import replay
from bot.screens.button_id import ButtonId, read_id
from engine.club.records import Records, Replay
from engine.refusal import Reason, Refusal
from engine.tables import Caller, Right, Tables, TableView

LATEST = 25
"""How many finished games a command looks through, which is as many as Discord lets it suggest."""
_PLAYED = Scope(lambda table: table.was_played, Right.NONE)


def _in_private_unless_a_file(button: ButtonId, message: discord.Message) -> bool:
    return in_private(button, message) and button.argument not in (replay.GIF, replay.RECORD)


@dataclass
class PastHandlers:
    _tables: Tables
    _records: Records
    _gifs: GifQueue = field(default_factory=GifQueue)

    @Command("replay", phrase("Step through a finished game, or get it as a GIF or text"), cost=0)
    @describe(game=phrase("Which game; this channel's last one if you leave it out"))
    async def replay_here(self, request: Request, game: str | None = None) -> None:
        if game is None:
            past = await self._records.past_tables(request.caller, LATEST)
            table_id = next((one.id for one in meant(past, _PLAYED, request.caller)), None)
        else:
            table_id = read_id(game.strip())
        if table_id is None:
            raise Refusal(Reason.NO_PAST_GAME)
        await self.replay_table(request, ButtonId(table_id, "replay"))

    @Suggestions("replay", "game")
    async def past_games(self, typing: Typing) -> list[Choice[str]]:
        return await suggestions(typing, self._records.past_tables)

    @Verb("replay", cost=0, only_shows=True, answering=_in_private_unless_a_file)
    async def replay_table(self, request: Request, button: ButtonId) -> None:
        if button.argument == replay.GIF:
            await self._send_gif(request, button.table_id)
            return
        played = await self._records.replay(request.caller, button.table_id)
        if button.argument == replay.RECORD:
            await request.responder.reply(replay.record(*played, request.t))
        else:
            await _show_step(request, button, played)

    @Verb(
        "history",
        cost=0,
        only_shows=True,
        answering=in_private,
        scope=Scope(lambda table: table.started and table.rules.open_history, Right.NONE),
        command=phrase("Geister: step through this game, trace a ghost and mark your guesses"),
    )
    async def history(self, request: Request, button: ButtonId) -> None:
        played = await self._records.history(request.caller, button.table_id)
        if not button.argument:  # It opens at the latest move.
            button = button._replace(step=len(played.steps))
        await _show_step(request, button, played)

    @Verb("mark", cost=1)
    async def mark(self, request: Request, button: ButtonId) -> None:
        guess, _, piece = button.argument.partition(" ")
        await self._tables.mark(
            request.caller, button.table_id, piece, None if guess == replay.UNMARKED else guess
        )
        await self.history(request, button)

    async def _send_gif(self, request: Request, table_id: int) -> None:
        with self._gifs.place_for(request.caller.user_id):
            played = await self._records.replay(request.caller, table_id)
            drawn = await self._tables.pool.compute_apart(replay.animation_job(*played))
            await request.responder.reply(replay.animation(played.table, drawn, request.t))


async def suggestions(
    typing: Typing,
    search: Callable[[Caller, int, str], Awaitable[list[TableView]]],
    offered: Callable[[TableView], bool] = bool,
) -> list[Choice[str]]:
    """Suggests the finished games that `search` finds, if they fit what has been typed."""
    caller, t, wanted = typing.caller, typing.t, typing.text.strip()
    latest = await search(caller, LATEST, "")
    found = {one.id: one for one in latest if wanted.casefold() in replay.choice(one, t).casefold()}
    if wanted:
        found |= {one.id: one for one in await search(caller, LATEST, wanted)}
    newest_first = sorted(filter(offered, found.values()), key=lambda view: -view.id)
    return [Choice(name=replay.choice(view, t), value=str(view.id)) for view in newest_first]


async def _show_step(request: Request, button: ButtonId, played: Replay) -> None:
    piece = replay.piece_in(button.argument)
    await request.say(replay.step(*played, button.step, piece, request.medium, request.t))
