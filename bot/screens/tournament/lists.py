"""Entrants, pairings and standings, a line for each."""

from bot.locales import Translator, phrase
from bot.screens import names
from bot.screens.screen import channel_url
from engine.club.tournament_view import Board, Entrant, TournamentView
from engine.tournament.standings import Standing
from engine.tournament.state import Result

_SCORES = {
    Result.FIRST_WON: "1–0",
    Result.SECOND_WON: "0–1",
    Result.DRAW: "½–½",
    Result.FIRST_ABSENT: phrase("0–1, not played"),
    Result.SECOND_ABSENT: phrase("1–0, not played"),
    Result.BOTH_ABSENT: phrase("0–0, not played"),
    Result.VOID: phrase("0–0, void"),
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def name(entrant: Entrant, t: Translator) -> str:
    return names.member(entrant.user_id, entrant.name) if entrant.user_id else t("A former player")


def entrants(view: TournamentView, t: Translator) -> list[str]:
    return [f"{'✅' if one.checked_in else '👤'} {name(one, t)}" for one in view.entrants.values()]


def pairings(view: TournamentView, t: Translator, *, linked: bool = True) -> list[str]:
    """Whoever is named first begins."""
    boards = [
        f"`{number}` {pairing(view, board if linked else board._replace(thread_id=None), t)}"
        for number, board in enumerate(view.boards, 1)
    ]
    bye = [t("{player} has a bye, which scores 1.", player=name(view.bye, t))] if view.bye else []
    return [*boards, *bye]


def pairing(view: TournamentView, board: Board, t: Translator) -> str:
    text = f"{name(board.first, t)} – {name(board.second, t)}"
    if board.thread_id:
        text = f"[{text}]({channel_url(view.server.id, board.thread_id)})"
    return f"{text} · **{t(_SCORES[board.result])}**" if board.result else text


def standings(view: TournamentView, t: Translator) -> list[str]:
    return [_standing(view, one, t) for one in view.standings]


def podium(view: TournamentView) -> list[Standing]:
    """The first three places, without those who have no points."""
    return [one for one in view.standings if one.place in _MEDALS and one.points]


def _standing(view: TournamentView, one: Standing, t: Translator) -> str:
    player = name(view.entrants[one.number], t)
    place = _MEDALS[one.place] if view.ending and one in podium(view) else f"`{one.place:>2}`"
    player = f"~~{player}~~" if one.withdrawn else player
    return f"{place} {player} **{one.points:g}** · {one.buchholz:g} · {one.sonneborn_berger:g}"
