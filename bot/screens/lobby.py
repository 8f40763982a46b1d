"""The lobby card."""

from bot.locales import Translator
from bot.screens import names, options, results, words
from bot.screens.button_id import YES, in_reply, on_board
from bot.screens.games import PRESENTERS
from bot.screens.screen import Button, Rows, Screen, Style, lines, relative_time, small
from engine.computer.level import Level
from engine.games.game import Pace
from engine.tables.view import Seated, TableView


def card(table: TableView, t: Translator) -> Screen:
    title = words.title(table, t)
    heading = t("{game}: rematch", game=title) if _is_rematch(table) else title
    sharing = t("Tap **Add guest** for someone who plays at your screen")
    text = lines(
        f"## 👻 {heading}",
        t(PRESENTERS[table.game].pitch),
        *(_player(table, player, t) for player in table.players),
        _next_step(table, t),
        *map(small, terms(table, t)),
        small(_disclosure(table, t)) if table.rules.needs_consent else None,
        small(sharing) if table.rules.allows_guests else None,
    )
    return Screen(text, _buttons(table, t))


def terms(table: TableView, t: Translator) -> list[str]:
    return [*words.options(table, t), _first(table, t), *options.changes(table, t)]


def long_wait(table: TableView, new_game: str | None, t: Translator) -> Screen:
    """Answers someone who has joined a lobby whose host has probably gone offline.

    `new_game` is the game of the table that they are offered instead, if one can be opened.
    """
    host = next(player for player in table.players if player.is_host)
    text = lines(
        t(
            "You have a seat. {host} began to wait for a game of {game} {when}.",
            host=names.of(host, t),
            game=words.title(table, t),
            when=relative_time(table.host_acted_at),
        ),
        t("You can start at once. They need not be online.")
        if table.pace is Pace.DAILY
        else t("You can start at once, but they may be away."),
        t("Or tap **New table** to wait for someone else instead.") if new_game else None,
        small(words.pace(table, t)),
    )
    start = Button(t("Start"), in_reply(table.id, "start"), style=Style.GREEN)
    instead = Button(t("New table"), in_reply(table.id, "table", new_game or ""))
    return Screen(text, [[start, instead]] if new_game else [[start]])


def invitation(table: TableView, t: Translator) -> Screen:
    """Invites to a rematch a player who plays by DM, and so may not see its card."""
    assert table.rematch_of
    willing = [names.of(one, t) for one in table.players if not one.invited]
    text = t.plural(
        "{who} would like a rematch of {game}.",
        "{who} would like a rematch of {game}.",
        len(willing),
        who=t(" and ").join(willing),
        game=words.whereabouts(table, t),
    )
    decline = Button(t("Decline"), on_board(table.id, "decline"))
    rematch, *disclosing = rematch_buttons(table, table.rematch_of, t)
    return Screen(text, [[rematch, decline], disclosing])


def rematch_buttons(table: TableView, table_id: int, t: Translator) -> list[Button]:
    buttons = [Button(t("Rematch"), on_board(table_id, "rematch"), "🔁", Style.GREEN)]
    if table.rules.needs_consent and table.server:
        buttons.append(Button(t("Rematch and disclose"), on_board(table_id, "rematch", YES)))
    return buttons


def closed(table: TableView, t: Translator) -> Screen:
    """Tells the end of a lobby that never became a game, or of a game shown nowhere else."""
    players = names.by_seat(table, t)
    result = results.headline(table, players, table.seat, t)
    reason = results.reason(table, players, table.seat, t)
    return Screen(
        lines(
            f"**{words.whereabouts(table, t)}: {result}.** {reason}",
            small(t("`/join` opens a new game.")),
        )
    )


def _player(table: TableView, player: Seated, t: Translator) -> str:
    notes = {
        t("has not accepted yet"): player.invited,
        t("agrees to disclose"): player.discloses and table.rules.needs_consent,
        t("wants to abort"): player.votes_abort,
    }
    name = f"{'🤖' if player.computer else '👤'} {names.of(player, t)}"
    if player.colour:
        name += f" · {words.colour(table, player.colour, t)}"
    return " · ".join([name, *(note for note, holds in notes.items() if holds)])


def _next_step(table: TableView, t: Translator) -> str:
    if any(player.invited for player in table.players):
        return t("**It starts when everyone has tapped Rematch or Join.**")
    if not (_can_start(table) or table.server):
        return t("**Who plays with you?** Add a guest or the computer.")
    if not _can_start(table):
        return t("**Waiting for players.** Tap Join, or add the computer.")
    if table.has_room:
        most = max(table.rules.seats)
        return t("**Tap Start when everyone is in.** Up to {most} can play.", most=most)
    return t("**Everyone is here.** Tap Start.")


def _first(table: TableView, t: Translator) -> str:
    if table.first is None:
        return t("Who begins is drawn by lot")
    return t("{player} begins", player=names.of(table.players[table.first], t))


def _disclosure(table: TableView, t: Translator) -> str:
    if _can_start(table) and all(player.discloses for player in table.players):
        return t("The survivors will be disclosed at the end")
    return t("The survivors stay secret unless both tap Disclose")


def _buttons(table: TableView, t: Translator) -> Rows:
    def button(label: str, verb: str, argument: str = "", style: Style = Style.GREY) -> Button:
        return Button(label, on_board(table.id, verb, argument), style=style)

    # Join and Start stay enabled: a refusal can say why, and a grey button cannot.
    start = Style.GREEN if _can_start(table) else Style.GREY
    join = Style.BLUE if table.has_room else Style.GREY
    seats = [button(t("Add computer"), "computer", Level.EASY)]
    if table.rules.needs_consent:
        seats.insert(0, button(t("Disclose"), "disclose", YES))
    if table.rules.allows_guests:
        seats.insert(0, button(t("Add guest"), "guest"))
    last = [button(t("Options"), "options"), button(t("Rules"), "rules", table.game)]
    removable = any(player.computer or player.guest for player in table.players)
    return [
        [
            *([button(t("Join"), "join", style=join)] if table.server else []),
            button(t("Leave"), "leave"),
            button(t("Start"), "start", style=start),
        ],
        seats,
        *([[button(t("Remove seat"), "unseat")]] if removable else []),
        *([[button(t("Call for players"), "call")]] if _may_call(table) else []),
        last,
    ]


def _may_call(table: TableView) -> bool:
    has_role = table.server is not None and table.server.house_rules.role is not None
    return has_role and table.has_open_seat and not table.role_called


def _is_rematch(table: TableView) -> bool:
    """Tells a rematch from an ordinary lobby, which it becomes once all others have declined."""
    return bool(table.rematch_of) and len(table.players) > 1


def _can_start(table: TableView) -> bool:
    return sum(not player.invited for player in table.players) in table.rules.seats
