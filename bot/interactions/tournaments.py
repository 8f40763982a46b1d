"""/tournament, and the buttons of its card."""

from bot.interactions import permissions
from bot.interactions.request import Request
from bot.locales import phrase
from bot.screens.button_id import YES, ButtonId
from bot.screens.refusals import Obstacle
from bot.screens.tournament import card, pages
from engine.games.game import Pace
from engine.refusal import Reason, Refusal
from engine.tables import Right, access
from engine.tournament.state import System, TournamentPhase


async def create(
    request: Request, name: str, system: System, pace: Pace, rounds: int | None
) -> None:
    await _check_organiser_and_channel(request)
    await request.club.tournaments.create(request.caller, name, system, pace, rounds)
    await request.confirm(
        phrase("Its card is in the channel. Start it there when all have entered.")
    )


async def standings(request: Request) -> None:
    view = await request.club.tournaments.view(request.caller)
    request.delivery.doubt_card(view.id)  # It may have been deleted, which no event tells of.
    t = await request.translator()
    await request.say(pages.page(view, card.STANDINGS, 0, request.caller.user_id, t))


async def ask_to_cancel(request: Request) -> None:
    access.channel(request.caller, Right.ORGANISE)
    view = await request.club.tournaments.view(request.caller)
    if view.ending:
        raise Refusal(Reason.TOURNAMENT_OVER)
    await request.say(pages.cancel(view, await request.translator()))


async def cancel(request: Request, button: ButtonId) -> None:
    if button.argument != YES:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    await request.club.tournaments.cancel(request.caller, button.table_id)
    await request.confirm(phrase("The tournament is cancelled."))


async def enter(request: Request, button: ButtonId) -> None:
    view = await request.club.tournaments.enter(request.caller, button.table_id)
    if view.check_in_until:
        await request.confirm(phrase("You are checked in. Your board comes by DM."))
    elif view.phase is TournamentPhase.RUNNING:
        await request.confirm(phrase("You have entered, and play from the next round."))
    else:
        await request.confirm(phrase("You have entered. I will notify you when it begins."))


async def withdraw(request: Request, button: ButtonId) -> None:
    view = await request.club.tournaments.view(request.caller, button.table_id)
    own = view.entrant(request.caller.user_id)
    if (
        view.phase is TournamentPhase.RUNNING
        and own
        and not own.withdrawn
        and button.argument != YES
    ):
        await request.say(pages.withdraw(view, await request.translator()))
        return
    await request.club.tournaments.withdraw(request.caller, button.table_id)
    await request.confirm(phrase("You have withdrawn."))


async def start(request: Request, button: ButtonId) -> None:
    await _check_organiser_and_channel(request)
    await request.club.tournaments.start(request.caller, button.table_id)
    await request.confirm(phrase("It runs by itself from here."))


async def page(request: Request, button: ButtonId) -> None:
    view = await request.club.tournaments.view(request.caller, button.table_id)
    kind = card.PAIRINGS if button.argument == card.PAIRINGS else card.STANDINGS
    t = await request.translator()
    await request.say(pages.page(view, kind, button.step, request.caller.user_id, t))


async def _check_organiser_and_channel(request: Request) -> None:
    """The engine checks the right too, but its lack is told before what the channel lacks."""
    access.channel(request.caller, Right.ORGANISE)
    await permissions.check_here(request)
    if obstacle := await permissions.why_no_thread_from_here(request):
        raise obstacle
