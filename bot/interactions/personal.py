"""A member's and a server's settings, and being forgotten."""

from bot.interactions import permissions
from bot.interactions.request import Request
from bot.locales import translator
from bot.screens import preferences, questions
from bot.screens.button_id import YES, ButtonId
from bot.screens.refusals import Obstacle
from engine.club.people import Preferences
from engine.club.servers import ServerSettings
from engine.database.errors import DatabaseUnavailable
from engine.refusal import Refusal

AUTOMATIC = "auto"
"""The choice of language that follows Discord's."""


async def settings(request: Request, language: str | None, changes: Preferences) -> None:
    if language is not None:
        changes["language"] = _chosen(language)
    people = request.club.people
    person = await (
        people.update(request.caller, **changes) if changes else people.get(request.caller)
    )
    await request.say(preferences.personal(person, translator(person.language, person.locale)))


async def server(request: Request, language: str | None, changes: ServerSettings) -> None:
    if channel_id := changes.get("puzzle_channel"):
        await permissions.check_puzzle_channel(request, channel_id)
    if language is not None:
        changes["language"] = _chosen(language)
    stored = await request.club.servers.update(request.caller, **changes)
    await request.say(preferences.of_server(stored, await request.translator()))


async def ask_to_forget(request: Request) -> None:
    await request.say(questions.forget(await request.translator()))


async def forget(request: Request, button: ButtonId) -> None:
    if button.argument != YES:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    t = await request.translator()
    table_ids = await request.club.erasure.withdraw(request.caller.user_id)
    await request.delivery.finish(table_ids)  # Their last boards, while their DM is known.
    try:
        await request.club.erasure.forget(request.caller.user_id, table_ids)
    except DatabaseUnavailable:
        raise Refusal(Obstacle.NOT_YET_FORGOTTEN) from None
    await request.say(t("I have forgotten you. You are welcome back with `/join` at any time."))


async def cancel(request: Request, _button: ButtonId) -> None:
    t = await request.translator()
    await request.say(t("Nothing has changed."))


def _chosen(language: str) -> str | None:
    return None if language == AUTOMATIC else language
