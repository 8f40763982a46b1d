"""The one message that follows a tournament, and the calls to check in."""

from collections.abc import Sequence

from bot.art.geister import podium
from bot.locales import Translator, phrase
from bot.screens import names, words
from bot.screens.button_id import Tag, in_reply
from bot.screens.games import PRESENTERS
from bot.screens.screen import (
    LONGEST_TEXT,
    Attachment,
    Button,
    Rows,
    Screen,
    Style,
    date_and_time,
    fitting,
    lines,
    mention,
    relative_time,
    rows_of,
    small,
)
from bot.screens.tournament import lists
from engine.club.tournament_view import Board, TournamentView
from engine.games import DEFAULT_GAME
from engine.games.game import Pace
from engine.tournament.state import System, TournamentEnding, TournamentPhase

SYSTEMS = {System.SWISS: phrase("Swiss"), System.ROUND_ROBIN: phrase("Round robin")}
STANDINGS, PAIRINGS = "standings", "pairings"
MENTIONS_PER_CALL = 64
"""Discord notifies at most 100, and a message has room for about 80."""

_ENDINGS = {
    TournamentEnding.COMPLETED: phrase("**The final standings**"),
    TournamentEnding.TOO_FEW_LEFT: phrase("**It has ended early:** too few players were left."),
    TournamentEnding.NO_PAIRING_LEFT: phrase("**It has ended early:** no new pairings were left."),
    TournamentEnding.CANCELLED: phrase("**It has been cancelled.**"),
}
_FOR_THE_REST = 650
"""So many of a message's characters are kept for the lines around its list."""
_MOST_LINES = 16


def card(view: TournamentView, t: Translator) -> Screen:
    if view.phase is TournamentPhase.ENTRY:
        entries = lists.entrants(view, t)
    elif view.phase is TournamentPhase.RUNNING:
        entries = lists.pairings(view, t, linked=_have_threads(view.boards[:_MOST_LINES]))
    else:
        entries = lists.standings(view, t)
    shown = page_of(entries)
    rest = len(entries) - len(shown)
    text = lines(
        heading(view, t),
        state(view, t),
        t("A moderator has voided a game, which no longer counts.") if view.is_corrected else None,
        *shown,
        t.plural("and {count} more", "and {count} more", rest) if rest else None,
        legend(t) if view.phase is TournamentPhase.OVER and entries else None,
    )
    return Screen(text, _buttons(view, t), _podium(view, t))


def has_threads(view: TournamentView) -> bool:
    return bool(view.boards) and _have_threads(view.boards)


def calls_to_check_in(view: TournamentView, t: Translator) -> list[Screen]:
    if view.check_in_until is None:
        return []
    late = (one.user_id for one in view.entrants.values() if one.user_id and not one.checked_in)
    text, calls = _check_in_by(view.check_in_until, t), []
    for number, user_ids in enumerate(rows_of(MENTIONS_PER_CALL, late)):
        button = _enter(view, t, f"{Tag.CALL} {number}")
        mentions = " ".join(map(mention, user_ids))
        calls.append(Screen(lines(mentions, text), [[button]], pings=tuple(user_ids)))
    return calls


def heading(view: TournamentView, t: Translator) -> str:
    control = view.terms.time_control(view.pace)
    terms = [
        t(SYSTEMS[view.system]),
        words.clock(control.total, control.increment, t)
        if control.total
        else t(words.PACES[view.pace]),
        *words.unusual(PRESENTERS[DEFAULT_GAME].options, view.terms.game_options, t),
    ]
    if minutes := view.terms.break_minutes:
        terms.append(t("{minutes} min between rounds", minutes=minutes))
    if view.rounds:
        terms.insert(1, t.plural("{count} round", "{count} rounds", view.rounds))
    return lines(f"## 🏆 {names.escaped(view.name)}", small(" · ".join(terms)))


def state(view: TournamentView, t: Translator) -> str:
    if view.ending:
        return t(_ENDINGS[view.ending])
    if view.phase is TournamentPhase.ENTRY:
        return _entering(view, t)
    if not view.round:
        return t("**The first round is being paired.**")
    if view.next_round_at:
        return t(
            "**Round {round} of {rounds} is over.** The next begins {when}.",
            round=view.round,
            rounds=view.rounds,
            when=relative_time(view.next_round_at),
        )
    ends_by = view.round_ends_by
    return lines(
        t(
            "**Round {round} of {rounds}.** Boards come by DM.",
            round=view.round,
            rounds=view.rounds,
        ),
        t("It ends by {time} at the latest.", time=date_and_time(ends_by)) if ends_by else None,
    )


def start_time(view: TournamentView, t: Translator) -> str | None:
    if view.starts_at is None:
        return None
    time, when = date_and_time(view.starts_at), relative_time(view.starts_at)
    if view.pace is Pace.LIVE:
        return t("It starts on {time} ({when}), with a check-in.", time=time, when=when)
    return t("It starts on {time} ({when}).", time=time, when=when)


def legend(t: Translator) -> str:
    return small(t("Points · Buchholz · Sonneborn-Berger"))


def page_of(entries: list[str]) -> list[str]:
    return fitting(entries[:_MOST_LINES], LONGEST_TEXT - _FOR_THE_REST)


def entry_buttons(view: TournamentView, t: Translator) -> list[Button]:
    enter = [_enter(view, t)] if view.open_for_entry else []
    return [] if view.ending else [*enter, Button(t("Withdraw"), in_reply(view.id, "withdraw"))]


def _have_threads(boards: Sequence[Board]) -> bool:
    """Tells whether all threads are open. The card waits for that, to save an edit for each."""
    return all(board.thread_id or board.result or board.is_aside for board in boards)


def _enter(view: TournamentView, t: Translator, tag: str = "") -> Button:
    label = t("Check in") if view.check_in_until else t("Enter")
    return Button(label, in_reply(view.id, "enter", tag), style=Style.BLUE)


def _check_in_by(time: float, t: Translator) -> str:
    return t("It begins {when}. Tap **Check in** to play.", when=relative_time(time))


def _entering(view: TournamentView, t: Translator) -> str:
    if view.check_in_until:
        return _check_in_by(view.check_in_until, t)
    if view.starts_at:
        entered = t.plural(
            "**{count} has entered.** Tap Enter to play Geister.",
            "**{count} have entered.** Tap Enter to play Geister.",
            len(view.entrants),
        )
        return lines(entered, start_time(view, t))
    return t.plural(
        "**{count} has entered.** Tap Enter to play Geister. The organiser starts it.",
        "**{count} have entered.** Tap Enter to play Geister. The organiser starts it.",
        len(view.entrants),
    )


def _buttons(view: TournamentView, t: Translator) -> Rows:
    standings = Button(t("Standings"), in_reply(view.id, "page", STANDINGS))
    if view.phase is TournamentPhase.ENTRY:
        start = Button(
            t("Start now") if view.starts_at else t("Start"),
            in_reply(view.id, "begin"),
            style=Style.GREEN,
        )
        everyone = standings._replace(label=t("Entrants"))
        last = [*([] if view.check_in_until else [start]), *([everyone] if view.entrants else [])]
    elif view.phase is TournamentPhase.RUNNING:
        last = [standings, Button(t("Pairings"), in_reply(view.id, "page", PAIRINGS))]
    else:
        last = [standings, Button(t("Run it again"), in_reply(view.id, "rerun"))]
    return list(filter(None, [entry_buttons(view, t), last]))


def _podium(view: TournamentView, t: Translator) -> Attachment | None:
    medals = tuple(one.medal for one in view.standings if one.medal)
    if not medals:
        return None
    alt = t("The podium, with a ghost on each of the places that the standings give a medal.")
    return Attachment(podium.draw, medals, alt, "podium.png")
