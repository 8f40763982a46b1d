"""The answers to /settings and /server."""

from bot.locales import LANGUAGES, Translator, phrase
from bot.screens import words
from bot.screens.screen import Screen, channel_link, lines, role_mention, small
from engine.games import DEFAULT_GAME, GAMES
from engine.preferences import Confirm, Person, Server

CONFIRMING = {
    Confirm.NEVER: phrase("never"),
    Confirm.CAPTURES: phrase("captures only"),
    Confirm.ALWAYS: phrase("every move"),
}


def personal(person: Person, t: Translator) -> Screen:
    language = LANGUAGES[person.language] if person.language else t("as in my Discord")
    return Screen(
        lines(
            t("**Your settings**"),
            t("- Language: {language}", language=language),
            t("- Turn alerts: on") if person.alerts else t("- Turn alerts: off"),
            t("- Board: text") if person.text_board else t("- Board: picture"),
            t("- Challenges: on") if person.challenges else t("- Challenges: off"),
            t("- Confirming tap: {when}", when=t(CONFIRMING[Confirm(person.confirm)])),
            small(t("Change one with an option, as in `/settings alerts:False`.")),
        )
    )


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
