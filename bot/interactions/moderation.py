"""/moderate. Each command asks, and the button of its question decides."""

from dataclasses import replace

import discord

from bot.interactions.request import Request
from bot.locales import phrase
from bot.screens import moderation as screens
from bot.screens.button_id import ButtonId, read_id
from bot.screens.refusals import Obstacle
from bot.screens.screen import Screen, lines
from engine.club.moderation import Measure
from engine.refusal import Refusal
from engine.tables import TableView

_DONE = {
    Measure.VOID: phrase("The game is void."),
    Measure.BAN: phrase("They are banned."),
    Measure.UNBAN: phrase("They may play again."),
    Measure.SEASON: phrase("The new season has begun."),
}


def can_be_voided(server_id: int | None, table: TableView) -> bool:
    is_theirs = table.server is not None and table.server.id == server_id
    return is_theirs and table.outcome is not None and not table.voided


async def ask_to_void(request: Request, typed: str) -> None:
    view = await request.club.moderation.voidable(request.caller, read_id(typed.strip()) or 0)
    await _say_with_record(request, screens.void(view, await request.translator()))


async def ask_to_ban(request: Request, who: discord.User | discord.Member) -> None:
    await _say_with_record(
        request, screens.ban(who.id, who.display_name, await request.translator())
    )


async def ask_to_unban(request: Request, who: discord.User | discord.Member) -> None:
    t = await request.translator()
    await _say_with_record(request, screens.unban(who.id, who.display_name, t))


async def ask_for_season(request: Request) -> None:
    present = await request.club.moderation.season(request.caller)
    await _say_with_record(request, screens.season(present, await request.translator()))


async def decide(request: Request, button: ButtonId) -> None:
    name, _, number = button.argument.partition(" ")
    if name not in set(Measure) or (subject := read_id(number)) is None:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    measure, moderation = Measure(name), request.club.moderation
    carry_out = {
        Measure.VOID: moderation.void,
        Measure.BAN: moderation.ban,
        Measure.UNBAN: moderation.unban,
        Measure.SEASON: moderation.end_season,
    }
    await carry_out[measure](request.caller, subject)
    if measure is Measure.VOID:
        await request.club.recount.run()
    await _say_with_record(request, Screen((await request.translator())(_DONE[measure])))


async def _say_with_record(request: Request, screen: Screen) -> None:
    """Only a manager gets the record, so anyone else is refused here."""
    decisions = await request.club.moderation.latest(request.caller)
    named = {
        one for decision in decisions for one in (decision.moderator_id, decision.user_id) if one
    }
    known = await request.club.records.names(request.caller, named)
    record = screens.record(decisions, known, await request.translator())
    await request.say(replace(screen, text=lines(screen.text, record)))
