"""The private panel on which a player sets a table's options by taps."""

from bot.locales import Translator
from bot.screens import names, words
from bot.screens.button_id import BY_LOT, NO, NUMBERED, YES, Verb, in_reply
from bot.screens.games import PRESENTERS
from bot.screens.presenter import Option
from bot.screens.screen import Button, Entry, Form, Menu, Screen, lines, rows_of, small
from engine.tables.notes import LONGEST_NAME
from engine.tables.view import TableView


def panel(table: TableView, key: str, t: Translator) -> Screen:
    """The option with that key, or else all of them."""
    options = _options(table, t)
    if option := next((one for one in options if one.key == key), None):
        back = Button(t("All options"), in_reply(table.id, Verb.OPTIONS))
        text = lines(f"**{option.label}**", option.explanation)
        return Screen(text, [[back]], menu=Menu(t("Choose"), tuple(option.values)))
    text = lines(
        t("**Options.** Tap one to change it."),
        *map(_in_force, options),
        small(t("A change shuffles your ghosts anew.")) if table.started else None,
    )
    buttons = (Button(one.label, in_reply(table.id, Verb.OPTIONS, one.key)) for one in options)
    return Screen(text, rows_of(2, buttons))


def guest_name(table_id: int, number: int, t: Translator) -> Form:
    custom_id = in_reply(table_id, Verb.NAME, str(number))
    return Form(t("Name your guest"), custom_id, t("Everyone in the channel sees it"), LONGEST_NAME)


def _in_force(option: Option) -> str | None:
    value = next((entry.label for entry in option.values if entry.chosen), None)
    return value and f"**{option.label}** · {names.escaped(value)}"


def _options(table: TableView, t: Translator) -> list[Option]:
    options = [*PRESENTERS[table.game].choices(table, table.options, t), _first(table, t)]
    if words.is_timed(table):
        options.append(_pace(table, t))
    if table.rules.needs_consent and not table.started:
        options.append(_disclose(table, t))
    options += (_computer(table, t), _guests(table, t))
    return [option for option in options if option.values]


def _first(table: TableView, t: Translator) -> Option:
    def entry(label: str, argument: str, *, chosen: bool) -> Entry:
        return Entry(label, in_reply(table.id, Verb.FIRST, argument), chosen)

    seats = (
        entry(names.plain_of(player, t), f"{NUMBERED}{player.number}", chosen=seat == table.first)
        for seat, player in enumerate(table.players)
    )
    values = [entry(t("By lot"), BY_LOT, chosen=table.first is None), *seats]
    return Option("first", t("Who begins"), t("Who takes the first turn."), values)


def _pace(table: TableView, t: Translator) -> Option:
    values = [
        Entry(t(label), in_reply(table.id, Verb.PACE, pace), pace is table.pace)
        for pace, label in words.PACES.items()
    ]
    explanation = t("How long a turn may take. After that, the others may claim the win.")
    return Option("pace", t("Pace"), explanation, values)


def _disclose(table: TableView, t: Translator) -> Option:
    given = bool(table.me and table.me.discloses)
    values = [
        Entry(t("I agree"), in_reply(table.id, Verb.DISCLOSE, YES), given),
        Entry(t("I do not agree"), in_reply(table.id, Verb.DISCLOSE, NO), not given),
    ]
    explanation = t("If both agree, everyone sees at the end what the surviving ghosts were.")
    return Option("disclose", t("Disclose"), explanation, values)


def _computer(table: TableView, t: Translator) -> Option:
    """Where there is one seat for it, a level replaces the one before. Otherwise it adds a seat."""
    seated = {player.computer for player in table.players if max(table.rules.seats) == 2}
    values = [
        Entry(t(label), in_reply(table.id, Verb.COMPUTER, level), level in seated)
        for level, label in names.LEVELS.items()
        if table.has_room or any(seated)
    ]
    explanation = t("Seats the computer at this level. Easy is for a first evening.")
    return Option("computer", t("Computer"), explanation, values)


def _guests(table: TableView, t: Translator) -> Option:
    values = [
        Entry(names.plain_of(player, t), in_reply(table.id, Verb.NAME, str(player.number)))
        for player in table.players
        if player.guest and table.me and player.user_id == table.me.user_id
    ]
    return Option("guests", t("Name a guest"), t("Choose a guest, and type their name."), values)
