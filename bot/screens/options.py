"""The private panel on which a player sets a table's options by taps."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from bot.locales import Translator
from bot.screens import names, words
from bot.screens.button_id import BY_LOT, NO, NUMBERED, YES, in_reply
from bot.screens.games import PRESENTERS
from bot.screens.option import TABLE_OPTIONS, Option
from bot.screens.screen import Button, Form, Menu, MenuEntry, Screen, lines, rows_of, small
from engine.games.game import Value
from engine.session.clock import MINUTE
from engine.tables.notes import LONGEST_NAME
from engine.tables.view import Seated, TableView

_CLOCKS = (3, 2), (5, 5), (10, 5), (15, 10), (30, 0)


class _Page(NamedTuple):
    """One option on the panel, in the reader's language."""

    key: str
    label: str
    explanation: str
    values: Sequence[MenuEntry]


def panel(table: TableView, key: str, t: Translator) -> Screen:
    """Shows the page of the option with that key, or else the list of all options."""
    options = _options(table, t)
    if option := next((one for one in (*options, *_for_seats(table, t)) if one.key == key), None):
        back = Button(t("All options"), in_reply(table.id, "options"))
        text = lines(f"**{option.label}**", option.explanation)
        return Screen(text, [[back]], menu=Menu(t("Choose"), tuple(option.values)))
    text = lines(
        t("**Options.** Tap one to change it."),
        *map(_in_force, options),
        small(t("A change shuffles your ghosts anew.")) if table.started else None,
    )
    buttons = (Button(one.label, in_reply(table.id, "options", one.key)) for one in options)
    return Screen(text, rows_of(2, buttons))


def changes(table: TableView, t: Translator) -> list[str]:
    """Lists who has set which options, with a line for each person."""
    labels = {option.key: option.label for option in _options(table, t)}
    changed: dict[str, list[str]] = {}
    for key, number in table.changed_by.items():
        who = next((names.of(one, t) for one in table.players if one.number == number), None)
        if key in labels:
            changed.setdefault(who or t("Someone who has left"), []).append(labels[key])
    return [
        t("{player} changed: {options}", player=who, options=t(", ").join(what))
        for who, what in changed.items()
    ]


def guest_name(table_id: int, number: int, t: Translator, *, in_dm: bool) -> Form:
    label = t("Their name") if in_dm else t("Everyone in the channel sees it")
    return Form(t("Name your guest"), in_reply(table_id, "name", str(number)), label, LONGEST_NAME)


def known_guests(table: TableView, t: Translator) -> Screen | None:
    """Offers the remembered names for the viewer's newest guest, if any name is still free."""
    newest = max(player.number for player in _own_seats(table))
    return panel(table, f"guest {newest}", t) if _unused_names(table) else None


def name_key(name: str) -> str:
    """Stands for a remembered name in a menu, where the name itself might not fit."""
    return f"{crc32(name.encode()):x}"


def _in_force(option: _Page) -> str | None:
    value = next((entry.label for entry in option.values if entry.chosen), None)
    return value and f"**{option.label}** · {names.escaped(value)}"


def _options(table: TableView, t: Translator) -> list[_Page]:
    options = [_named(table, one, table.options, t) for one in PRESENTERS[table.game].options]
    options.append(_first(table, t))
    if words.is_timed(table):
        options += (_pace(table, t), _clock(table, t))
        options += (_named(table, one, table.table_options, t) for one in TABLE_OPTIONS)
    if table.consent_open:
        options.append(_disclose(table, t))
    options.append(_colours(table, t))
    if not table.challenge:
        options += (_computer(table, t), _guests(table, t))
    return [option for option in options if option.values]


def _named(table: TableView, option: Option, options: Value, t: Translator) -> _Page:
    def entry(value: object) -> MenuEntry:
        custom_id = in_reply(table.id, "option", f"{option.name}={value}")
        return MenuEntry(option.worded(value, t), custom_id, value == chosen)

    chosen = getattr(options, option.name)
    values = option.offered if chosen in option.offered else sorted([*option.offered, chosen])
    return _Page(option.name, t(option.label), t(option.explanation), list(map(entry, values)))


def _first(table: TableView, t: Translator) -> _Page:
    def entry(label: str, argument: str, *, chosen: bool) -> MenuEntry:
        return MenuEntry(label, in_reply(table.id, "first", argument), chosen)

    seats = (
        entry(names.plain_of(player, t), f"{NUMBERED}{player.number}", chosen=seat == table.first)
        for seat, player in enumerate(table.players)
    )
    values = [entry(t("By lot"), BY_LOT, chosen=table.first is None), *seats]
    return _Page("first", t("Who begins"), t("Who takes the first turn."), values)


def _pace(table: TableView, t: Translator) -> _Page:
    values = [
        MenuEntry(
            t(label), in_reply(table.id, "pace", pace), pace is table.pace and not table.clock
        )
        for pace, label in words.PACES.items()
    ]
    explanation = t("How long a turn may take. After that, the others may claim the win.")
    return _Page("pace", t("Pace"), explanation, values)


def _clock(table: TableView, t: Translator) -> _Page:
    def entry(label: str, minutes: int, increment: int) -> MenuEntry:
        chosen = (table.clock or (0, 0)) == (minutes * MINUTE, increment)
        return MenuEntry(label, in_reply(table.id, "clock", f"{minutes}+{increment}"), chosen)

    in_force = [(round(table.clock[0] / MINUTE), round(table.clock[1]))] if table.clock else []
    clocks = sorted({*_CLOCKS, *in_force})
    values = [entry(t("No clock"), 0, 0)]
    values += (entry(words.clock(total * MINUTE, more, t), total, more) for total, more in clocks)
    explanation = t("Each has so much time for the whole game. Whoever runs out loses at once.")
    return _Page("clock", t("Clock"), explanation, values if table.rules.allows_clock else [])


def _disclose(table: TableView, t: Translator) -> _Page:
    given = bool(table.me and table.me.discloses)
    values = [
        MenuEntry(t("I agree"), in_reply(table.id, "disclose", YES), given),
        MenuEntry(t("I do not agree"), in_reply(table.id, "disclose", NO), not given),
    ]
    explanation = t("If both agree, everyone sees at the end what the surviving ghosts were.")
    return _Page("disclose", t("Disclose"), explanation, values)


def _computer(table: TableView, t: Translator) -> _Page:
    """Offers the levels. In a game for two a choice replaces the computer, else it adds one."""
    seated = {player.computer for player in table.players if max(table.rules.seats) == 2}
    values = [
        MenuEntry(t(label), in_reply(table.id, "computer", level), level in seated)
        for level, label in names.LEVELS.items()
        if table.has_room or any(seated)
    ]
    explanation = t("Seats the computer at this level. Easy is for a first evening.")
    return _Page("computer", t("Computer"), explanation, values)


def _guests(table: TableView, t: Translator) -> _Page:
    def entry(guest: Seated) -> MenuEntry:
        form = in_reply(table.id, "name", str(guest.number))
        choice = in_reply(table.id, "options", f"guest {guest.number}")
        return MenuEntry(names.plain_of(guest, t), choice if _unused_names(table) else form)

    values = [entry(player) for player in _own_seats(table) if player.guest]
    return _Page("guests", t("Name a guest"), t("Choose a guest, and type their name."), values)


def _colours(table: TableView, t: Translator) -> _Page:
    """Asks whose colour is meant, unless the viewer has only their own seat."""
    seats = _own_seats(table) if table.rules.colours else []
    if len(seats) == 1:
        return _colour_of(table, seats[0], t)._replace(key="colours", label=t("Colour"))
    values = [
        MenuEntry(names.plain_of(one, t), in_reply(table.id, "options", f"colour {one.number}"))
        for one in seats
    ]
    return _Page("colours", t("Colour"), t("Whose colour do you want to choose?"), values)


def _for_seats(table: TableView, t: Translator) -> list[_Page]:
    """The pages about one seat, to which other pages lead."""
    seats = _own_seats(table)
    colours = [_colour_of(table, player, t) for player in seats if table.rules.colours]
    return [*colours, *(_name_of(table, player, t) for player in seats if player.guest)]


def _colour_of(table: TableView, player: Seated, t: Translator) -> _Page:
    def entry(label: str, colour: str | None) -> MenuEntry:
        custom_id = in_reply(table.id, "colour", f"{player.number} {colour or BY_LOT}")
        return MenuEntry(label, custom_id, colour == player.colour)

    taken = {one.colour for one in table.players if one.user_id not in (None, player.user_id)}
    free = (colour for colour in table.rules.colours if colour not in taken)
    values = [entry(words.colour(table, colour, t), colour) for colour in free]
    values.append(entry(t("Any free colour"), None))
    explanation = t("It stays the same in a rematch.")
    return _Page(f"colour {player.number}", _about(t("Colour"), player, t), explanation, values)


def _name_of(table: TableView, guest: Seated, t: Translator) -> _Page:
    def entry(label: str, verb: str, *arguments: str) -> MenuEntry:
        return MenuEntry(label, in_reply(table.id, verb, " ".join([str(guest.number), *arguments])))

    values = [entry(names.plain(one), "name", name_key(one)) for one in _unused_names(table)]
    values.append(entry(t("Type another name"), "name"))
    values.append(entry(t("Forget these names"), "unname"))
    explanation = t("Only you see this list.")
    if table.server:
        explanation = t("Only you see this list. Everyone here will see the name that you choose.")
    return _Page(f"guest {guest.number}", _about(t("Name"), guest, t), explanation, values)


def _about(label: str, player: Seated, t: Translator) -> str:
    return f"{label} · {names.of(player, t)}"


def _own_seats(table: TableView) -> list[Seated]:
    return [one for one in table.players if table.me and one.user_id == table.me.user_id]


def _unused_names(table: TableView) -> list[str]:
    used = {player.guest_name for player in _own_seats(table)}
    return [name for name in table.viewer.guests if name not in used] if table.viewer else []
