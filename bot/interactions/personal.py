"""Help, preferences, and being forgotten."""

from bot.interactions.request import Request
from bot.locales import translator
from bot.screens import guide, preferences, questions
from bot.screens.button_id import YES, ButtonId
from bot.screens.refusals import Obstacle
from engine.games import DEFAULT_GAME, GAMES
from engine.games.game import Pace, Refusal
from engine.preferences import HouseRules

AUTOMATIC = "auto"
"""The choice of language that follows Discord's."""

MOST_CHANNELS = 50


async def overview(request: Request) -> None:
    await request.say(guide.overview(await request.translator()))


async def rules_here(request: Request, game: str | None) -> None:
    if game is None:
        table = await request.host.table_in(request.place.channel_id)
        game = table.session.game if table else DEFAULT_GAME
    await _rules(request, game)


async def rules(request: Request, order: ButtonId) -> None:
    if order.argument not in GAMES:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    await _rules(request, order.argument)


async def settings(
    request: Request, language: str | None, alerts: bool | None, text_board: bool | None
) -> None:
    switches = {"alerts": alerts, "text_board": text_board}
    changes = _language(language) | {name: on for name, on in switches.items() if on is not None}
    if changes:
        person = await request.club.set_preferences(request.caller, **changes)
    else:
        person = await request.person()
    await request.say(preferences.personal(person, translator(person.language, person.locale)))


async def server(
    request: Request,
    language: str | None,
    pace: Pace | None,
    allow: int | None,
    disallow: int | None,
    anywhere: bool,
) -> None:
    if request.place.server_id is None:
        raise Refusal(Obstacle.SERVERS_ONLY)
    if not request.interaction.permissions.manage_guild:
        raise Refusal(Obstacle.MANAGERS_ONLY)

    def amend(old: HouseRules) -> HouseRules:
        listed = (*(() if anywhere else old.channels), allow)
        channels = tuple(dict.fromkeys(one for one in listed if one and one != disallow))
        if len(channels) > MOST_CHANNELS:
            raise Refusal(Obstacle.TOO_MANY_CHANNELS, most=MOST_CHANNELS)
        paces = {**old.paces, DEFAULT_GAME: pace} if pace else old.paces
        return old.but(channels=channels, paces=paces)

    stored = await request.club.set_server(request.place, amend, **_language(language))
    await request.say(preferences.of_server(stored, await request.translator()))


async def ask_to_forget(request: Request) -> None:
    await request.say(questions.forget(await request.translator()))


async def forget(request: Request, order: ButtonId) -> None:
    if order.argument != YES:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    t = await request.translator()
    await request.club.forget(request.caller.user_id, request.courier.finish)
    await request.say(t("I have forgotten you. You are welcome back with `/join` at any time."))


async def cancel(request: Request, _order: ButtonId) -> None:
    t = await request.translator()
    await request.say(t("Nothing has changed."))


async def _rules(request: Request, game: str) -> None:
    await request.say(guide.rules(game, await request.medium(), await request.translator()))


def _language(choice: str | None) -> dict[str, object]:
    return {} if choice is None else {"language": None if choice == AUTOMATIC else choice}
