"""The answers to /rules and /help, and a new server's greeting."""

from bot.locales import LANGUAGES, SOURCE_LANGUAGE, Translator, translator
from bot.screens.board import Medium
from bot.screens.button_id import in_reply
from bot.screens.games import PRESENTERS
from bot.screens.screen import Attachment, Button, Rows, Screen, Style, lines, rows_of, small
from engine.games import GAMES


def rules(game: str, medium: Medium, t: Translator) -> Screen:
    presenter = PRESENTERS[game]
    title = t(presenter.title)
    text = lines(f"## {title}", t(presenter.rules))
    if Medium.PICTURE not in medium:
        return Screen(text)
    alt = t("A board of {game} that shows the rules above.", game=title)
    return Screen(text, attachment=Attachment(_draw_rules, game, alt, "rules.png"))


def overview(t: Translator, privacy_url: str | None, *, in_dm: bool = False) -> Screen:
    # The brackets keep Discord from adding a preview of the page.
    link = f"<{privacy_url}>"
    privacy = privacy_url and small(t("Privacy policy: {link}", link=link))
    return Screen(lines("## 👻 geisterbot", _pitch(t), privacy), _first_steps(t, in_dm))


def greeting(language: str | None) -> Screen:
    """Greets a server. If its language is not known, each language gets a line of its own."""
    t = translator(language, "")
    others = [] if language else [_also_in(one) for one in LANGUAGES if one != SOURCE_LANGUAGE]
    text = lines(t("## 👻 Hello, everyone!"), _pitch(t), *others)
    return Screen(text, _first_steps(t, in_dm=False))


def commands(t: Translator, *, web: bool = False) -> Screen:
    steps = t(
        "## How to play here\n"
        "1. `/join` opens a game in this channel, or takes a seat. For the party game, "
        "choose Geisterwäldchen as its `game`.\n"
        "2. Nobody around? `/computer` seats me. That works in my DMs too.\n"
        "3. `/start`, then play with the buttons. In Geister your own board comes by DM; "
        "with DMs closed, `/board` shows it."
    )
    listed = t(
        "**Learning Geister:** `/learn`, `/puzzle`, `/review`\n"
        "**Finding a game:** `/games`, `/challenge`, `/tournament`\n"
        "**Before the start:** `/leave`, `/kick`, `/option first`, `/option pace`, "
        "`/option rated`\n"
        "**Only in Geister:** `/option disclose`, `/option exit`, `/option limit`, "
        "`/option clock`, "
        "`/setup b1 c1 d2 e2`, `/move b2b3`, `/history`, `/draw`\n"
        "**Only in Geisterwäldchen:** `/option jokers`\n"
        "**In a game:** `/board`, `/resign`, `/abort`, and `/claim` when another player's "
        "time is up\n"
        "**Afterwards:** `/replay`, `/stats`, `/leaderboard`\n"
        "**For you:** `/settings` for language, turn alerts and a text board; `/forget`\n"
        "**For admins:** `/server`, `/moderate`"
    )
    browser = t("**In a browser:** `/web` for a private link to the board") if web else None
    buttons = [
        Button(t("Rules of {game}", game=t(presenter.title)), in_reply(0, "rules", game))
        for game, presenter in PRESENTERS.items()
    ]
    return Screen(f"{steps}\n\n{lines(listed, browser)}", rows_of(1, buttons))


def _also_in(language: str) -> str:
    t = translator(language, "")
    return t("I also speak {language}: type `/help` to begin.", language=LANGUAGES[language])


def _pitch(t: Translator) -> str:
    return t(
        "I host **Geister**, a duel of bluffs that takes five minutes to learn, and "
        "**Geisterwäldchen**, a race of dice for the whole family.\n"
        "To play, two people type `/join` and one types `/start`. "
        "There is a new `/puzzle` every day."
    )


def _first_steps(t: Translator, in_dm: bool) -> Rows:
    game = next(name for name, rules in GAMES.items() if rules.allows_guests)
    family = Button(t("Play with your family"), in_reply(0, "open", game), "👻")
    return [
        [Button(t("Learn Geister"), in_reply(0, "learn"), "🎓", Style.GREEN)],
        [Button(t("Play the computer"), in_reply(0, "play"), "🤖")],
        [family if in_dm else Button(t("Open a game"), in_reply(0, "open"), "👻")],
        [Button(t("All commands"), in_reply(0, "commands"), "📖")],
    ]


def _draw_rules(game: str) -> bytes:
    return PRESENTERS[game].draw_rules()
