"""The lines above a board: at most three in play, with what to do now last."""

from collections.abc import Collection

from bot.locales import Translator
from bot.screens import names, results, words
from bot.screens.games import PRESENTERS
from bot.screens.screen import channel_link, lines, relative_time, small
from engine.games.game import GameView, Pace
from engine.session.clock import MINUTE
from engine.tables.view import TableView
from engine.venue import Aside, Channel


def in_play(
    table: TableView,
    view: GameView,
    picked: str | None,
    t: Translator,
    closed_dms: Collection[int] = (),
) -> str:
    presenter, players = PRESENTERS[table.game], names.by_seat(table, t)
    warning = presenter.warning(view, t)
    told = [*notices(table, players, t), *_how_to_agree(table, t)]
    notice = " ".join(filter(None, [*_reminder(table, t), *told, warning]))
    if table.turn.number == 0:
        context, news = _opponents(table, t), _fine_print(_terms(table, t))
    else:
        context, news = _clocks(table, t) or _deadline(table, t), presenter.news(view, players, t)
    if table.rules.private_boards:
        context = [*(_place(table) if table.me else words.roster(table, t)), *context]
    if table.paused_until:
        return lines(notice or _fine_print(context), news, paused(table.paused_until, t))
    task = presenter.task(table, view, players, picked, t)
    if late := [players[s] for s in table.turn.seats if table.players[s].user_id in closed_dms]:
        who = t(" and ").join(late)
        task = t.plural(
            "**{who}, tap My board.** I cannot send you a DM.",
            "**{who}, tap My board.** I cannot send you a DM.",
            len(late),
            who=who,
        )
    return lines(notice or _fine_print(context), news, task)


def at_the_end(table: TableView, view: GameView, t: Translator) -> str:
    players, you = names.by_seat(table, t), table.seat
    presenter, change = PRESENTERS[table.game], table.me and table.me.rating
    return lines(
        f"## {results.headline(table, players, you, t)}",
        results.reason(table, players, you, t),
        change and t("Your rating is now {rating}.", rating=results.rating(change)),
        table.unrated and small(t(results.UNRATED[table.unrated])),
        presenter.final_news(view, players, t),
        _fine_print([*_place(table), *_rated_roster(table, t)]),
        small(secrecy(table, t)) if table.rules.needs_consent else None,
    )


def paused(until: float, t: Translator) -> str:
    return t(
        "⏸️ **Paused.** It goes on {when}, or with **Resume** under **More**.",
        when=relative_time(until),
    )


def ends_soon(table: TableView) -> str | None:
    """Words when the turn ends, or gives None unless that is soon."""
    soon = table.warned and not table.overdue
    return relative_time(table.deadline) if soon and table.deadline else None


def is_claimable(table: TableView) -> bool:
    """Tells whether the time is up, and someone who is not late themselves is there to claim."""
    late = {table.players[seat].user_id for seat in table.turn.seats}
    present = {player.user_id for player in table.players if not player.withdrawn}
    is_excluded = table.seat in table.turn.seats or (table.me and table.me.withdrawn)
    return table.overdue and not is_excluded and bool(present - late - {None})


def is_offered_draw(table: TableView) -> bool:
    """Tells whether the viewer has an offer of a draw to answer."""
    others = (player for player in table.players if player != table.me)
    return table.me is not None and any(player.offers_draw for player in others)


def _fine_print(parts: list[str]) -> str | None:
    return small(" · ".join(parts)) if parts else None


def _deadline(table: TableView, t: Translator) -> list[str]:
    if table.deadline is None or table.overdue:
        return []
    return [t("Turn ends {when}", when=relative_time(table.deadline))]


def _clocks(table: TableView, t: Translator) -> list[str]:
    """Words the clocks. A message cannot count down, so the running one also says when it ends."""
    if table.pace is Pace.DAILY:
        return [*_deadline(table, t), *_totals(table, t)]
    told = []
    for seat, player in enumerate(table.players):
        if player.time_left is not None and table.deadline and table.board:
            symbol = PRESENTERS[table.game].symbol(table.board, seat)
            minutes, seconds = divmod(max(0, int(player.time_left)), MINUTE)
            ends = t("runs out {when}", when=relative_time(table.deadline))
            told.append(f"{symbol} {minutes}:{seconds:02}")
            told[-1] += f", {ends}" if seat in table.turn.seats else ""
    return told


def _totals(table: TableView, t: Translator) -> list[str]:
    """Words the total time that each player of a daily game had left when the turn began."""
    return [
        f"{PRESENTERS[table.game].symbol(table.board, seat)} {words.long_time(player.time_left, t)}"
        for seat, player in enumerate(table.players)
        if player.time_left is not None
    ]


def _place(table: TableView) -> list[str]:
    """Links the game's channel, by which a player tells their private boards apart."""
    venue = table.venue
    if isinstance(venue, Aside):
        return [channel_link(venue.left_id)]
    return [channel_link(venue.nearest_id)] if table.me and isinstance(venue, Channel) else []


def _opponents(table: TableView, t: Translator) -> list[str]:
    others = (player for player in table.players if table.me not in (player, None))
    return [t("Against {opponent}", opponent=names.of(player, t)) for player in others]


def _terms(table: TableView, t: Translator) -> list[str]:
    """Lists the unusual options during a set-up, when a player who dislikes them can leave."""
    unusual = words.unusual(PRESENTERS[table.game].options, table.options, t)
    unusual += [words.pace(table, t)] if table.clock and table.deadline and not table.strict else []
    return unusual if unusual and table.pace is Pace.DAILY else [*unusual, *_deadline(table, t)]


def _reminder(table: TableView, t: Translator) -> list[str]:
    if table.awaits_me and table.viewer and table.viewer.alerts and (when := ends_soon(table)):
        return [t("⏰ **Your turn ends {when}.**", when=when)]
    return []


def _how_to_agree(table: TableView, t: Translator) -> list[str]:
    return [t("To agree, tap **More**.")] if table.is_asked_to_pause else []


def notices(table: TableView, players: list[str], t: Translator) -> list[str]:
    """Says who is late and who has asked for what, without markup, so a web page can too."""
    told = []
    if table.overdue and table.seat in table.turn.seats:
        told.append(t("⌛ You are late. Move before the win is claimed."))
    elif is_claimable(table):
        late = t(" and ").join(players[seat] for seat in table.turn.seats)
        told.append(t("⌛ {late} is out of time. Tap Claim, or wait.", late=late))
    for name, player in zip(players, table.players, strict=True):
        if player.offers_draw and player == table.me:
            told.append(t("🤝 You have offered a draw."))
        elif player.offers_draw:
            told.append(t("🤝 {player} offers a draw.", player=name))
    voters = [name for name, one in zip(players, table.players, strict=True) if one.votes_abort]
    if table.me and table.me.votes_abort:
        told.append(t("🛑 You have asked to call the game off."))
    elif voters:
        who = t(", ").join(voters)
        told.append(
            t.plural(
                "🛑 {who} would like to call it off. To agree, type /abort.",
                "🛑 {who} would like to call it off. To agree, type /abort.",
                len(voters),
                who=who,
            )
        )
    resting = [name for name, one in zip(players, table.players, strict=True) if one.votes_pause]
    if table.is_asked_to_pause:
        told.append(t("⏸️ {who} would like a pause.", who=t(", ").join(resting)))
    elif resting:
        told.append(t("⏸️ You have asked for a pause."))
    return told


def _rated_roster(table: TableView, t: Translator) -> list[str]:
    return [
        f"{entry} {results.rating(player.rating)}" if player.rating and not table.me else entry
        for entry, player in zip(words.roster(table, t), table.players, strict=True)
    ]


def secrecy(table: TableView, t: Translator) -> str:
    if table.disclosed:
        return t("Both agreed to disclose, so the survivors are shown.")
    return t("The survivors stay secret.")
