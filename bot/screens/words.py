"""What every game's screens say alike: who plays, with which options, and how it ended."""

from bot.locales import Translator, phrase
from bot.screens.games import PRESENTERS
from bot.screens.presenter import NEUTRAL
from bot.screens.screen import channel_link, mention
from engine.computer.level import Level
from engine.games.game import AGREEMENT, TIME, Pace
from engine.session.commands import Closure
from engine.tables.view import Seated, TableView
from engine.venue import Dm

LEVELS = {Level.EASY: phrase("easy"), Level.NORMAL: phrase("normal"), Level.HARD: phrase("hard")}
PACES = {
    Pace.LIVE: phrase("live, 5 minutes a turn"),
    Pace.DAILY: phrase("daily, 24 hours a turn"),
}
_CLOSURES = {
    Closure.ABORTED: phrase("The game was aborted."),
    Closure.LEFT: phrase("There are not enough players left."),
    Closure.IDLE: phrase("Nothing has happened here for a long time."),
    Closure.TAKEN_OVER: phrase("The game had been abandoned, and someone needed the channel."),
    Closure.CHANNEL_GONE: phrase("Its channel is gone, or I was removed from the server."),
}


def name(player: Seated, t: Translator) -> str:
    if player.computer:
        computer = t("Computer ({level})", level=t(LEVELS[player.computer]))
        return f"{computer} {player.namesake}" if player.namesake else computer
    member = mention(player.user_id) if player.user_id else t("A former player")
    if player.guest:
        return t("Guest {number} of {member}", number=player.guest, member=member)
    return member


def names(table: TableView, t: Translator) -> list[str]:
    return [name(player, t) for player in table.players]


def title(table: TableView, t: Translator) -> str:
    return t(PRESENTERS[table.game].title)


def whereabouts(table: TableView, t: Translator) -> str:
    if isinstance(table.venue, Dm):
        return title(table, t)
    return t("{game} in {channel}", game=title(table, t), channel=channel_link(table.venue.id))


def roster(table: TableView, t: Translator) -> str:
    """Each player with the mark of their seat."""
    entries = []
    for seat, player in enumerate(table.players):
        mark = PRESENTERS[table.game].mark(seat, t).replace(" ", "\N{NO-BREAK SPACE}")
        entry = f"{mark}: {name(player, t)}"
        entries.append(f"~~{entry}~~" if player.withdrawn and not table.over else entry)
    if table.board and (neutral := PRESENTERS[table.game].neutral(table.board)):
        entries.append(t("Neutral ({mark}): {pieces}", mark=NEUTRAL, pieces="".join(neutral)))
    return " · ".join(entries)


def pace(table: TableView, t: Translator) -> str:
    return t("Pace: {pace}", pace=t(PACES[table.pace]))


def options(table: TableView, t: Translator) -> list[str]:
    own = PRESENTERS[table.game].options(table.options, t)
    # Only a member who keeps another waiting has a deadline.
    members = {player.user_id for player in table.players} - {None}
    timed = len(members) > 1 or len(table.players) == 1
    return [*own, pace(table, t)] if timed else own


def result(table: TableView, players: list[str], t: Translator) -> tuple[str, str]:
    """The result of a game that is over, and its reason. `players` names each seat."""
    outcome = table.outcome
    if outcome is None:
        assert table.closure
        return t("Closed with no result"), t(_CLOSURES[table.closure])
    if outcome.ending == AGREEMENT:
        return t("Draw"), t("The players agreed on it.")
    if outcome.ending == TIME:
        verdict, reason = None, t("The other side's time was up.")
    else:
        verdict, reason = PRESENTERS[table.game].verdict(outcome, t)
    if verdict or outcome.drawn:
        return verdict or t("Draw"), reason
    *others, last = (players[seat] for seat in outcome.winners)
    if others:
        return t("{others} and {last} win", others=t(", ").join(others), last=last), reason
    return t("{winner} wins", winner=last), reason
