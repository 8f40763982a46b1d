"""A tournament's whole lists, a page at a time, and its private questions."""

from bot.locales import Translator
from bot.screens import names
from bot.screens.button_id import YES, in_reply
from bot.screens.questions import confirmation
from bot.screens.screen import Button, Menu, MenuEntry, Screen, lines
from bot.screens.tournament import card, lists
from engine.club.tournament_view import TournamentView
from engine.tournament.state import TournamentPhase

_MENU_ENTRIES = 25


def page(
    view: TournamentView,
    kind: str,
    start: int,
    user_id: int,
    t: Translator,
    *,
    organises: bool = False,
) -> Screen:
    """Shows a page of the pairings or standings, or before the first round of the entrants.

    `start` counts the lines on earlier pages.
    """
    own = view.entrant(user_id)
    if kind == card.PAIRINGS and view.boards:
        entries, footer = lists.pairings(view, t), None
    elif view.round:
        entries, footer = lists.standings(view, t), card.legend(t)
    else:
        entries, footer = lists.entrants(view, t), None
    start = start if start < len(entries) else 0
    shown = card.page_of(entries[start:])
    state = card.state(view, t)
    if own and view.phase is TournamentPhase.RUNNING and kind == card.PAIRINGS:
        games = (one for one in view.boards if own in (one.first, one.second))
        state = next(
            (t("Your game: {game}", game=lists.pairing(view, one, t)) for one in games), state
        )
    end = start + len(shown)
    turning = [
        Button(t("First"), in_reply(view.id, "page", kind), enabled=start > 0),
        Button(t("Next"), in_reply(view.id, "page", kind, end), enabled=end < len(entries)),
    ]
    rows = [turning if len(shown) < len(entries) else [], card.entry_buttons(view, t)]
    if organises and view.removable:
        rows.append([Button(t("Remove an entrant"), in_reply(view.id, "entrants"))])
    return Screen(lines(card.heading(view, t), state, *shown, footer), list(filter(None, rows)))


def withdraw(view: TournamentView, t: Translator) -> Screen:
    text = t(
        "Withdraw from {name}? You forfeit a game that you have not set up yet. You can finish "
        "one that you have begun, but you get no more.",
        name=names.escaped(view.name),
    )
    return confirmation(text, t("Yes, withdraw"), in_reply(view.id, "withdraw", YES), t)


def whom_to_remove(view: TournamentView, start: int, t: Translator) -> Screen:
    """Shows a menu of entrants. `start` counts those in earlier menus."""
    start = start if start < len(view.removable) else 0
    end = start + _MENU_ENTRIES
    named = sorted((names.plain(view.entrants[n].name or ""), n) for n in view.removable)
    entries = (MenuEntry(name, in_reply(view.id, "remove", step=n)) for name, n in named[start:end])
    more = [Button(t("Next"), in_reply(view.id, "entrants", step=end))]
    row = [
        *(more if len(named) > _MENU_ENTRIES else []),
        Button(t("Cancel"), in_reply(0, "cancel")),
    ]
    question = t("Whom do you want to remove from {name}?", name=names.escaped(view.name))
    return Screen(question, [row], menu=Menu(t("Entrants"), tuple(entries)))


def remove(view: TournamentView, number: int, t: Translator) -> Screen:
    text = t(
        "Remove {player} from {name}? They can finish a game that they have begun, but get no "
        "more and cannot enter again. That cannot be undone.",
        player=lists.name(view.entrants[number], t),
        name=names.escaped(view.name),
    )
    return confirmation(text, t("Yes, remove"), in_reply(view.id, "remove", YES, number), t)


def cancel(view: TournamentView, t: Translator) -> Screen:
    text = t(
        "Cancel {name}? Running games go on, but do not count for it. That cannot be undone.",
        name=names.escaped(view.name),
    )
    return confirmation(text, t("Yes, end it"), in_reply(view.id, "end", YES), t)
