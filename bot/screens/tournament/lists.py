"""Entrants, pairings and standings, a line for each."""

from bot.locales import Translator, phrase
from bot.screens import names
from bot.screens.screen import channel_url
from engine.club.tournament_view import Board, EntrantView, TournamentView
from engine.tournament.standings import TournamentStanding
from engine.tournament.state import PairingResult

_SCORES = {
    PairingResult.FIRST_WON: "1–0",
    PairingResult.SECOND_WON: "0–1",
    PairingResult.DRAW: "½–½",
    PairingResult.FIRST_ABSENT: phrase("0–1, not played"),
    PairingResult.SECOND_ABSENT: phrase("1–0, not played"),
    PairingResult.BOTH_ABSENT: phrase("0–0, not played"),
    PairingResult.VOID: phrase("0–0, void"),
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def name(entrant: EntrantView, t: Translator) -> str:
    return names.member(entrant.user_id, entrant.name) if entrant.user_id else t("A former player")


def entrants(view: TournamentView, t: Translator) -> list[str]:
    return [f"{'✅' if one.checked_in else '👤'} {name(one, t)}" for one in view.entrants.values()]


def pairings(view: TournamentView, t: Translator, *, linked: bool = True) -> list[str]:
    """Lists a round's games. In each, whoever is named first begins."""
    boards = [
        f"`{number}` {pairing(view, board if linked else board._replace(thread_id=None), t)}"
        for number, board in enumerate(view.boards, 1)
    ]
    bye = [t("{player} has a bye, which scores 1.", player=name(view.bye, t))] if view.bye else []
    return [*boards, *bye]


def pairing(view: TournamentView, board: Board, t: Translator) -> str:
    text = f"{name(board.first, t)} – {name(board.second, t)}"
    if board.thread_id:
        # Within a link, Discord would show a name's emojis and escapes as raw markdown.
        label, url = t("Thread"), channel_url(view.server.id, board.thread_id)
        text = f"{text} · [{label}]({url})"
    return f"{text} · **{t(_SCORES[board.result])}**" if board.result else text


def standings(view: TournamentView, t: Translator) -> list[str]:
    left_out = (
        t(
            "~~{player}~~ left before playing half, so none of their games count.",
            player=name(one, t),
        )
        for one in view.left_out
    )
    return [*(_standing(view, one, t) for one in view.standings), *left_out]


def _standing(view: TournamentView, one: TournamentStanding, t: Translator) -> str:
    player = name(view.entrants[one.number], t)
    place = _MEDALS[one.medal] if one.medal else f"`{one.place:>2}`"
    player = f"~~{player}~~" if one.withdrawn else player
    return f"{place} {player} **{one.points:g}** · {one.buchholz:g} · {one.sonneborn_berger:g}"
