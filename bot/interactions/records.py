"""/stats and /leaderboard, in private and posted to the channel."""

from bot.interactions import permissions
from bot.interactions.request import Request
from bot.locales import Translator, phrase
from bot.screens import records
from bot.screens.button_id import ButtonId, read_id
from bot.screens.refusals import Obstacle
from bot.screens.screen import Screen
from engine.games import GAMES
from engine.refusal import Refusal
from engine.venue import Channel


async def stats(request: Request, user_id: int, name: str) -> None:
    t = await request.translator()
    screen = await _stats(request, user_id, {user_id: name}, t)
    in_server = isinstance(request.caller.venue, Channel)
    await request.say(screen if in_server else screen.with_rows(()))


async def leaderboard(request: Request, season: int | None) -> None:
    await request.say(await _leaderboard(request, season, await request.translator()))


async def post(request: Request, button: ButtonId) -> None:
    what, _, subject = button.argument.partition(" ")
    await permissions.check_may_post(request)
    t = await request.public_translator()
    if what == records.STATS and (user_id := read_id(subject)):
        screen = await _stats(request, user_id, {}, t)
    elif what == records.LEADERBOARD:
        screen = await _leaderboard(request, read_id(subject), t)
    else:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    await request.publish(records.posted(screen, request.interaction.user.display_name, t))
    await request.confirm(phrase("It is posted in the channel."))


async def _stats(request: Request, user_id: int, known: records.Names, t: Translator) -> Screen:
    club = request.club
    found = {game: await club.records.record(request.caller, game, user_id) for game in GAMES}
    rivals = {rival for record in found.values() for rival in record.head_to_head}
    names = await club.records.names(request.caller, {user_id, *rivals}) | dict(known)
    return records.stats(user_id, found, names, t)


async def _leaderboard(request: Request, season: int | None, t: Translator) -> Screen:
    club, caller = request.club, request.caller
    found = {game: await club.records.leaderboard(caller, game, season) for game in GAMES}
    listed = {one.user_id for standings in found.values() for one in standings}
    names, present = await club.records.names(caller, listed), await club.moderation.season(caller)
    return records.leaderboard(found, names, t, season or present, present)
