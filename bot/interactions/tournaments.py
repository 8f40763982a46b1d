"""/tournament, and the buttons of its card, which carry its id in place of a table's."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from discord import app_commands
from discord.app_commands import choices, describe

from bot.delivery.api import Delivery
from bot.interactions import moments, permissions
from bot.interactions.arguments import choices_of
from bot.interactions.declarations import Group, Verb
from bot.interactions.request import Request, known
from bot.locales import language_of, phrase
from bot.screens.button_id import YES, ButtonId
from bot.screens.games import PRESENTERS
from bot.screens.screen import Screen, lines
from bot.screens.tournament import card, pages
from engine.club.tournament_view import TournamentView
from engine.club.tournaments import Tournaments
from engine.games import DEFAULT_GAME
from engine.games.game import Pace
from engine.refusal import Reason, Refusal
from engine.tables import Right, access
from engine.tournament import terms
from engine.tournament.state import System, TournamentPhase

_TOURNAMENT = Group("tournament", phrase("Tournaments of Geister"), in_dms=False)
_PACES = {
    Pace.DAILY: phrase("daily, 24 hours a turn"),
    Pace.LIVE: phrase("live, with a check-in and a clock"),
}
(_EXIT,) = (one.parameter for one in PRESENTERS[DEFAULT_GAME].options if one.name == "exit")


@dataclass
class TournamentHandlers:
    _tournaments: Tournaments
    _delivery: Delivery

    @_TOURNAMENT("create", phrase("Open a tournament in this channel (for organisers)"), cost=4)
    @app_commands.rename(system="format", break_minutes="break", exit_rule="exit")
    @describe(
        name=phrase("What it is called"),
        system=phrase("Swiss if you leave it out. In a round robin everyone meets everyone"),
        pace=phrase("Daily if you leave it out"),
        rounds=phrase("For Swiss; enough for the entrants if you leave it out"),
        start=phrase("When it starts by itself, in your time zone: 20:00, fri 8pm, in 2h"),
        break_minutes=phrase("Minutes between live rounds; 2 if you leave it out"),
        minutes=phrase("Each player's time for a game; 10 if live, and 10080 (7 days) if daily"),
        exit_rule=_EXIT.description,
    )
    @choices(
        system=choices_of(card.SYSTEMS),
        pace=choices_of(_PACES),
        exit_rule=choices_of(cast(Mapping[str, str], _EXIT.values)),
    )
    async def create(
        self,
        request: Request,
        name: str,
        system: str = System.SWISS.value,
        pace: str = Pace.DAILY.value,
        rounds: int | None = None,
        start: str | None = None,
        break_minutes: int | None = None,
        minutes: int | None = None,
        exit_rule: str | None = None,
    ) -> None:
        await _check_organiser_and_channel(request)
        options = {"exit": exit_rule} if exit_rule else {}
        chosen = terms.chosen(Pace(pace), rounds, break_minutes, minutes, options)
        time = None if start is None else await _moment(request, start)
        view = await self._tournaments.create(
            request.caller, name, System(system), Pace(pace), chosen, time
        )
        await _confirm_creation(request, view)

    @Verb("rerun", cost=4)
    async def repeat(self, request: Request, button: ButtonId) -> None:
        await _check_organiser_and_channel(request)
        view = await self._tournaments.repeat(request.caller, button.table_id)
        await _confirm_creation(request, view)

    @_TOURNAMENT("standings", phrase("The standings of this channel's latest tournament"), cost=4)
    async def standings(self, request: Request) -> None:
        view = await self._tournaments.view(request.caller)
        self._delivery.doubt_card(view.id)  # It may have been deleted, which no event tells of.
        await request.say(_page(request, view, card.STANDINGS, 0))

    @_TOURNAMENT("cancel", phrase("Cancel this channel's tournament (for organisers)"), cost=0)
    async def ask_to_cancel(self, request: Request) -> None:
        access.channel(request.caller, Right.ORGANISE)
        view = await self._tournaments.view(request.caller)
        if view.ending:
            raise Refusal(Reason.TOURNAMENT_OVER)
        await request.say(pages.cancel(view, request.t))

    @Verb("end", cost=4)
    async def cancel(self, request: Request, button: ButtonId) -> None:
        known(button.argument, [YES])
        await self._tournaments.cancel(request.caller, button.table_id)
        await request.confirm(phrase("The tournament is cancelled."))

    @Verb("enter", cost=2)
    async def enter(self, request: Request, button: ButtonId) -> None:
        view = await self._tournaments.enter(request.caller, button.table_id)
        if view.check_in_until:
            await request.confirm(phrase("You are checked in. Your board comes by DM."))
        elif view.phase is TournamentPhase.RUNNING:
            await request.confirm(phrase("You have entered, and play from the next round."))
        else:
            entered = request.t("You have entered. I will notify you when it begins.")
            await request.say(lines(entered, card.start_time(view, request.t)))
        # The DM is opened now, since Discord may take it for spam if a round opens many at once.
        await self._delivery.dm_of(request.person)

    @Verb("withdraw", cost=2)
    async def withdraw(self, request: Request, button: ButtonId) -> None:
        view = await self._tournaments.view(request.caller, button.table_id)
        own = view.entrant(request.caller.user_id)
        if (
            view.phase is TournamentPhase.RUNNING
            and own
            and not own.withdrawn
            and button.argument != YES
        ):
            await request.say(pages.withdraw(view, request.t))
            return
        await self._tournaments.withdraw(request.caller, button.table_id)
        await request.confirm(phrase("You have withdrawn."))

    @Verb("begin", cost=0)
    async def start(self, request: Request, button: ButtonId) -> None:
        await _check_organiser_and_channel(request)
        await self._tournaments.start(request.caller, button.table_id)
        await request.confirm(phrase("It runs by itself from here."))

    @Verb("page", cost=0, only_shows=True)
    async def page(self, request: Request, button: ButtonId) -> None:
        view = await self._tournaments.view(request.caller, button.table_id)
        kind = card.PAIRINGS if button.argument == card.PAIRINGS else card.STANDINGS
        await request.say(_page(request, view, kind, button.step))

    @Verb("entrants", cost=0, only_shows=True)
    async def ask_whom_to_remove(self, request: Request, button: ButtonId) -> None:
        access.channel(request.caller, Right.ORGANISE)
        view = await self._tournaments.view(request.caller, button.table_id)
        if not view.removable:
            raise Refusal(Reason.NOBODY_TO_REMOVE)
        await request.say(pages.whom_to_remove(view, button.step, request.t))

    @Verb("remove", cost=2)
    async def remove(self, request: Request, button: ButtonId) -> None:
        """The button's step is the entrant's number."""
        access.channel(request.caller, Right.ORGANISE)
        view = await self._tournaments.view(request.caller, button.table_id)
        if button.step not in view.removable:
            raise Refusal(Reason.NOBODY_TO_REMOVE)
        if button.argument != YES:
            await request.say(pages.remove(view, button.step, request.t))
            return
        await self._tournaments.remove(request.caller, button.table_id, button.step)
        await request.confirm(phrase("They are removed."))


def _page(request: Request, view: TournamentView, kind: str, start: int) -> Screen:
    caller = request.caller
    organises = Right.ORGANISE in caller.rights
    return pages.page(view, kind, start, caller.user_id, request.t, organises=organises)


async def _moment(request: Request, text: str) -> float:
    person, now = request.person, request.caller.at
    assert now is not None
    return await moments.read(
        text, now, person.timezone, language_of(person.language or person.locale)
    )


async def _confirm_creation(request: Request, view: TournamentView) -> None:
    t = request.t
    if view.starts_at:
        await request.say(lines(t("Its card is in the channel."), card.start_time(view, t)))
    else:
        await request.say(t("Its card is in the channel. Start it there when all have entered."))


async def _check_organiser_and_channel(request: Request) -> None:
    """Checks the right before the engine does, so it is named before a missing permission."""
    access.channel(request.caller, Right.ORGANISE)
    await permissions.check_here(request)
    if obstacle := permissions.why_no_thread_from_here(request):
        raise obstacle
