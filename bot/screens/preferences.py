"""The answers to /settings and /server."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bot.locales import LANGUAGES, Translator, phrase, zones
from bot.screens import words
from bot.screens.option import Parameter
from bot.screens.screen import Screen, channel_link, lines, role_mention, small
from engine.games import DEFAULT_GAME, GAMES
from engine.preferences import Confirm, Person, Server

AUTOMATIC = "auto"
LANGUAGE_CHOICES = {AUTOMATIC: phrase("As in Discord"), **LANGUAGES}
_CONFIRMING = {
    Confirm.NEVER: phrase("never"),
    Confirm.CAPTURES: phrase("captures only"),
    Confirm.ALWAYS: phrase("every move"),
}


class Preference(NamedTuple):
    parameter: Parameter
    """Its option of /settings, which is named as its field of `Preferences` is."""
    worded: Callable[[Any, Translator], str]


PREFERENCES = (
    Preference(
        Parameter("language", phrase("The language of your private messages"), LANGUAGE_CHOICES),
        lambda code, t: t(
            "- Language: {language}", language=LANGUAGES.get(code) or t("as in my Discord")
        ),
    ),
    Preference(
        Parameter(
            "alerts", phrase("Whether you are notified of your turns, challenges and results"), bool
        ),
        lambda on, t: t("- Turn alerts: on") if on else t("- Turn alerts: off"),
    ),
    Preference(
        Parameter(
            "text_board",
            phrase("Text in place of pictures, for screen readers and slow links"),
            bool,
        ),
        lambda on, t: t("- Board: text") if on else t("- Board: picture"),
    ),
    Preference(
        Parameter(
            "confirm", phrase("Geister: which moves take one more tap, against slips"), _CONFIRMING
        ),
        lambda when, t: t("- Confirming tap: {when}", when=t(_CONFIRMING[when])),
    ),
    Preference(
        Parameter("challenges", phrase("Whether others may challenge you"), bool),
        lambda on, t: t("- Challenges: on") if on else t("- Challenges: off"),
    ),
    Preference(
        Parameter("timezone", phrase("Your time zone: type a city or a country"), str),
        lambda zone, t: t("- Time zone: {zone}", zone=zones.label(zone or "UTC")),
    ),
)


def personal(person: Person, t: Translator) -> Screen:
    chosen = (one.worded(getattr(person, one.parameter.name), t) for one in PREFERENCES)
    advice = small(t("Change one with an option, as in `/settings alerts:False`."))
    return Screen(lines(t("**Your settings**"), *chosen, advice))


def of_server(server: Server, t: Translator) -> Screen:
    language = LANGUAGES[server.language] if server.language else t("that of the players")
    pace = server.house_rules.paces.get(DEFAULT_GAME, GAMES[DEFAULT_GAME].pace)
    channels = " ".join(map(channel_link, server.house_rules.channels)) or t("any channel")
    role, puzzles = server.house_rules.role, server.house_rules.puzzle_channel
    return Screen(
        lines(
            t("**This server's settings**"),
            t("- Language: {language}", language=language),
            t("- Pace of a new game of Geister: {pace}", pace=t(words.PACES[pace])),
            t("- Games may be opened in: {channels}", channels=channels),
            t(
                "- An open seat may notify: {role}",
                role=role_mention(role) if role else t("nobody"),
            ),
            t(
                "- The daily puzzle is posted in: {channel}",
                channel=channel_link(puzzles) if puzzles else t("no channel"),
            ),
            small(t("Change one with an option, as in `/server allow:#games`.")),
        )
    )
