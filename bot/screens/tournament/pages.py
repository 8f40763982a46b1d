"""A tournament's whole lists, a page at a time, and its private questions."""

from bot.locales import Translator
from bot.screens import names
from bot.screens.button_id import YES, in_reply
from bot.screens.questions import confirmation
from bot.screens.screen import Button, Screen, lines
from bot.screens.tournament import card, lists
from engine.club.tournament_view import TournamentView
from engine.tournament.state import TournamentPhase


def page(view: TournamentView, kind: str, start: int, user_id: int, t: Translator) -> Screen:
    """`start` counts the lines on earlier pages. Before the first round, it lists the entrants."""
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
    return Screen(lines(card.heading(view, t), state, *shown, footer), list(filter(None, rows)))


def withdraw(view: TournamentView, t: Translator) -> Screen:
    text = t(
        "Withdraw from {name}? You forfeit a game that you have not set up yet. You can finish "
        "one that you have begun, but you get no more.",
        name=names.escaped(view.name),
    )
    return confirmation(text, t("Yes, withdraw"), in_reply(view.id, "withdraw", YES), t)


def cancel(view: TournamentView, t: Translator) -> Screen:
    text = t(
        "Cancel {name}? Running games go on, but do not count for it. That cannot be undone.",
        name=names.escaped(view.name),
    )
    return confirmation(text, t("Yes, end it"), in_reply(view.id, "end", YES), t)
