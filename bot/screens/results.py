"""How a game ended, told to the one who reads it."""

from collections import Counter
from collections.abc import Callable, Sequence

from bot.locales import Translator, phrase
from bot.screens import names
from bot.screens.games import PRESENTERS
from bot.screens.presenter import EndingText
from engine.games.game import AGREEMENT, TIME, Seat
from engine.results import RatingChange, Result, Unrated
from engine.session.commands import Closure
from engine.tables.view import TableView

_CLOSURES = {
    Closure.ABORTED: phrase("The game was aborted."),
    Closure.LEFT: phrase("There are not enough players left."),
    Closure.IDLE: phrase("Nothing has happened here for a long time."),
    Closure.TAKEN_OVER: phrase("The game had been abandoned, and someone needed the channel."),
    Closure.CHANNEL_GONE: phrase("Its channel is gone, or I was removed from the server."),
    Closure.DECLINED: phrase("The challenge was declined."),
    Closure.NO_SHOW: phrase("Neither player got ready in time."),
}
UNRATED = {
    Unrated.CASUAL: phrase("Not rated, as agreed."),
    Unrated.TOO_SHORT: phrase("Not rated: that takes two turns of each player."),
    Unrated.TOO_OFTEN: phrase("Not rated: the same players have had five rated games today."),
}
_ON_TIME = EndingText(
    phrase("{loser} ran out of time."),
    phrase("You ran out of time."),
    phrase("{loser} ran out of time."),
)


def headline(table: TableView, players: Sequence[str], you: Seat | None, t: Translator) -> str:
    """Says how a game has ended. `players` names each seat, and `you` is the reader's."""
    outcome = table.outcome
    if outcome is None:
        return t("Closed with no result")
    if table.voided:
        return t("Voided by a moderator")
    if outcome.drawn:
        return t("Draw")
    if not outcome.winners:
        return t(PRESENTERS[table.game].without_winner)
    if you is not None and len(table.players) == 2 and len(outcome.winners) == 1:
        return t("You win") if you in outcome.winners else t("You lost")
    *others, last = (players[seat] for seat in outcome.winners)
    if others:
        return t("{others} and {last} win", others=t(", ").join(others), last=last)
    return t("{winner} wins", winner=last)


def reason(
    table: TableView,
    players: Sequence[str],
    you: Seat | None,
    t: Translator,
    shown: Callable[[str], str] = names.escaped,
) -> str:
    """Says why a game has ended. `shown` prepares the name of whoever aborted it, seated or not."""
    outcome = table.outcome
    if outcome is None:
        assert table.closure
        if table.aborted_by:
            return t("{who} aborted the game.", who=shown(table.aborted_by))
        return t(_CLOSURES[table.closure])
    if table.voided:
        return t("The game no longer counts.")
    if outcome.ending == AGREEMENT:
        return t("The players agreed on it.")
    text = _ON_TIME if outcome.ending == TIME else PRESENTERS[table.game].endings[outcome.ending]
    if isinstance(text, str):
        return t(text)
    won = [one for seat, one in enumerate(players) if seat in outcome.winners]
    lost = [one for seat, one in enumerate(players) if seat not in outcome.winners]
    if you is None:
        sentence = text.to_others
    else:
        sentence = text.to_winner if you in outcome.winners else text.to_loser
    return t(sentence, winner=t(", ").join(won), loser=t(", ").join(lost))


def summary(table: TableView, you: Seat | None, t: Translator) -> str:
    """The headline and the reason on one line."""
    players = names.by_seat(table, t)
    return f"**{headline(table, players, you, t)}** · {reason(table, players, you, t)}"


def rating(change: RatingChange) -> str:
    return f"{change.after} ({change.after - change.before:+})".replace("-", "\N{MINUS SIGN}")


def tally(results: Counter[Result], t: Translator) -> str:
    won, drawn, lost = counts(results)
    text = t("{won} won, {drawn} drawn, {lost} lost", won=won, drawn=drawn, lost=lost)
    if not (level := results[Result.LEVEL]):
        return text
    together = t.plural(
        "{count} game won or lost together", "{count} games won or lost together", level
    )
    return f"{text} · {together}" if results.total() > level else together


def counts(results: Counter[Result]) -> tuple[int, int, int]:
    return results[Result.WIN], results[Result.DRAW], results[Result.LOSS]
