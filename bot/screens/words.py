"""What every game's screens say alike: where, who and with which options."""

from collections.abc import Sequence

from bot.locales import Translator, common_language, phrase, translator
from bot.screens import names
from bot.screens.games import PRESENTERS
from bot.screens.option import TABLE_OPTIONS, Option
from bot.screens.screen import channel_link, small
from engine.club.tournament_view import TournamentView
from engine.games.game import Pace, Value
from engine.session.clock import DAY, HOUR, MINUTE
from engine.tables.view import TableView
from engine.venue import Aside, Dm

PACES = {Pace.LIVE: phrase("live, 5 minutes a turn"), Pace.DAILY: phrase("daily, 24 hours a turn")}


def shared_translator(table: TableView | TournamentView) -> Translator:
    """Picks the channel's language: the server's choice, the members' language, or its locale."""
    server, shared = table.server, common_language(filter(None, table.languages))
    if server is None:
        return translator(shared, "")
    return translator(server.language or shared, server.locale)


def title(table: TableView, t: Translator) -> str:
    return t(PRESENTERS[table.game].title)


def whereabouts(table: TableView, t: Translator) -> str:
    if isinstance(table.venue, Aside):
        left = channel_link(table.venue.left_id)
        return t("{game} from {channel}", game=title(table, t), channel=left)
    if isinstance(table.venue, Dm):
        return title(table, t)
    return t(
        "{game} in {channel}", game=title(table, t), channel=channel_link(table.venue.nearest_id)
    )


def colour(table: TableView, chosen: str, t: Translator) -> str:
    symbol, name = PRESENTERS[table.game].colours[chosen]
    return f"{symbol} {t(name)}"


def roster(table: TableView, t: Translator) -> list[str]:
    """Each player with the symbol of their seat."""
    assert table.board
    entries = []
    for seat, player in enumerate(table.players):
        symbol = PRESENTERS[table.game].symbol(table.board, seat)
        entry = f"{symbol}\N{NO-BREAK SPACE}{names.of(player, t)}"
        entries.append(f"~~{entry}~~" if player.withdrawn and not table.over else entry)
    return entries


def where_and_who(table: TableView, t: Translator) -> str:
    return small(" · ".join([whereabouts(table, t), *roster(table, t)]))


def board_label(table: TableView, t: Translator) -> str:
    """Gives the label of the button that does what /board does."""
    is_private = table.rules.private_boards or table.on_private_boards
    return t("My board") if is_private else t("Bring the board here")


def pace(table: TableView, t: Translator) -> str:
    return clock(*table.clock, t) if table.clock else t("Pace: {pace}", pace=t(PACES[table.pace]))


def clock(total: float, increment: float, t: Translator) -> str:
    if total >= DAY:
        return t("24 hours a turn, {total} each in all", total=long_time(total, t))
    minutes, seconds = round(total / MINUTE), round(increment)
    if not seconds:
        return t("Clock: {minutes} min each", minutes=minutes)
    return t("Clock: {minutes} min each, +{seconds} s a move", minutes=minutes, seconds=seconds)


def long_time(seconds: float, t: Translator) -> str:
    """Words a daily game's time in its two largest units, rounded down."""
    days, rest = divmod(max(0, int(seconds)), DAY)
    hours, minutes = divmod(rest // MINUTE, HOUR // MINUTE)
    if not days:
        return t("{hours} h {minutes} min", hours=hours, minutes=minutes)
    if not hours:
        return t.plural("{count} day", "{count} days", days)
    return t("{days} d {hours} h", days=days, hours=hours)


def is_timed(table: TableView) -> bool:
    """Tells whether turns will have deadlines, which takes a second member to keep waiting."""
    members = {player.user_id for player in table.players} - {None}
    return len(members) > 1 or (len(table.players) == 1 and table.server is not None)


def options(table: TableView, t: Translator) -> list[str]:
    """A line for each of the game's own options, and for those of the table that matter."""
    own = [option.in_force(table.options, t) for option in PRESENTERS[table.game].options]
    if not is_timed(table):
        return own
    return [*own, pace(table, t), *unusual(TABLE_OPTIONS, table.table_options, t)]


def unusual(declared: Sequence[Option], options: Value, t: Translator) -> list[str]:
    """A line for each option that differs from its default."""
    changed = options.model_dump(exclude_defaults=True)
    return [option.in_force(options, t) for option in declared if option.name in changed]
