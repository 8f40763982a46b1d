"""Turns a view into the JSON that a page shows. All its sentences and names are plain text."""

from typing import Any

from bot.locales import Translator
from bot.screens import names, questions, results, status, words
from bot.screens.games import PRESENTERS
from bot.web.geister import GeisterWebPresenter
from bot.web.geisterwaeldchen import GeisterwaeldchenWebPresenter
from bot.web.messages import Json, Wish
from bot.web.presenter import WebPresenter, asking, button
from engine.games.game import Pace
from engine.games.geister import Geister
from engine.games.geisterwaeldchen import Geisterwaeldchen
from engine.session.commands import Closure
from engine.tables import TableView
from engine.tables.feed import Snapshot

_WEB_PRESENTERS: dict[str, WebPresenter[Any]] = {
    Geister.name: GeisterWebPresenter(),
    Geisterwaeldchen.name: GeisterwaeldchenWebPresenter(),
}


def message(snapshot: Snapshot, t: Translator) -> Json:
    table, presenter = snapshot.table, _WEB_PRESENTERS[snapshot.table.game]
    players = names.plain_by_seat(table, t)
    headline, news = _headline_and_news(table, players, t)
    return {
        "type": "state",
        "table": str(table.id),
        "game": table.game,
        "title": words.title(table, t),
        "seat": table.seat,
        "step": table.turn.step,
        "over": table.over,
        "awaitsMe": table.awaits_me,
        "headline": headline,
        "news": news,
        "notices": _notices(snapshot, players, t),
        "terms": _terms(table, players, t),
        "players": [_player(table, seat, name) for seat, name in enumerate(players)],
        "board": table.board and presenter.board(table, table.board, t),
        "buttons": _after_game(snapshot, t) if table.over else _in_play(table, t),
        "waysOut": _out_of_the_lobby(snapshot, t) if table.over else _other_choices(table, t),
        "guide": presenter.guide(t),
        "options": words.options(table, t),
    }


def _headline_and_news(table: TableView, players: list[str], t: Translator) -> tuple[str, str]:
    if table.over:
        told = table, players, table.seat, t
        return results.headline(*told), results.reason(*told, shown=names.plain)
    if table.board is None:
        return t("Waiting for the start"), t("Start the game in Discord, and it appears here.")
    if table.paused_until:
        return t("Paused"), t("Any player can resume the game. After 30 days it goes on by itself.")
    task = _WEB_PRESENTERS[table.game].task(table, table.board, players, t)
    return task, PRESENTERS[table.game].news(table.board, players, t) or ""


def _player(table: TableView, seat: int, name: str) -> Json:
    player, on_turn = table.players[seat], seat in table.turn.seats
    return {
        "name": name,
        "onTurn": on_turn,
        "withdrawn": player.withdrawn,
        "won": seat in table.winners,
        "timeLeft": None if table.pace is Pace.DAILY else player.time_left,
        "deadline": table.deadline if on_turn else None,
        "rating": player.rating and results.rating(player.rating),
    }


def _terms(table: TableView, players: list[str], t: Translator) -> list[str]:
    """Lists the small print. Unusual options are in it for as long as a player can still leave."""
    told = []
    if game := table.tournament:
        place = t("Round {round}, board {board}", round=game.round, board=game.board)
        told += [table.tournament_name or "", place]
    if table.over:
        return told
    if table.turn.number == 0:
        told += words.unusual(PRESENTERS[table.game].options, table.options, t)
        told += [words.pace(table, t)] if table.clock else []
    for name, player in zip(players, table.players, strict=True):
        if table.pace is Pace.DAILY and player.time_left is not None:
            total = words.long_time(player.time_left, t)
            told.append(t("{player}: {total} in all", player=name, total=total))
    return told


def _notices(snapshot: Snapshot, players: list[str], t: Translator) -> list[str]:
    table, rematch = snapshot
    if table.board is None:
        return []
    if not table.over:
        warning = PRESENTERS[table.game].warning(table.board, t)
        return [*status.notices(table, players, t), *filter(None, [warning])]
    secrecy = status.secrecy(table, t) if table.rules.needs_consent else None
    told = [
        PRESENTERS[table.game].final_news(table.board, players, t),
        table.unrated and t(results.UNRATED[table.unrated]),
        (rematch and _about_rematch(rematch, t)) or secrecy,  # A phone has room for one of them.
    ]
    return list(filter(None, told))


def _about_rematch(rematch: TableView, t: Translator) -> str | None:
    if rematch.me is None:
        return None
    if not rematch.me.invited:
        if any(player.invited for player in rematch.players):
            return t("You are in. The rematch starts when all are.")
        return t("No rematch. You are still in the lobby, where anyone can join and start a game.")
    willing = [names.plain_of(one, t) for one in rematch.players if not one.invited]
    return t.plural(
        "{who} would like a rematch.",
        "{who} would like a rematch.",
        len(willing),
        who=t(" and ").join(willing),
    )


def _in_play(table: TableView, t: Translator) -> list[Json]:
    if table.board is None or table.me is None:
        return []
    buttons = _WEB_PRESENTERS[table.game].buttons(table, table.board, t) if table.awaits_me else []
    if status.is_offered_draw(table):
        question = t("End the game in a draw?")
        buttons.append(
            button(t("Accept draw"), asking(Wish.ACCEPT_DRAW), question=question, apart=True)
        )
    if status.is_claimable(table):
        buttons.append(button(t("Claim"), asking(Wish.CLAIM), apart=True))
    if _pause_needs_answer(table):
        buttons += _pausing(table, t)
    return buttons


def _after_game(snapshot: Snapshot, t: Translator) -> list[Json]:
    """Gives the buttons for a rematch. The chosen one stays, shown as pressed, so none moves."""
    table, rematch = snapshot
    if not (table.started and table.me) or table.closure is Closure.CHANNEL_GONE:
        return []
    me = rematch.me if rematch else None
    offered = {Wish.REMATCH: t("Rematch")}
    if table.rules.needs_consent and table.server:
        offered[Wish.REMATCH_AND_DISCLOSE] = t("Rematch and disclose")
    chosen = None
    if me and not me.invited:
        chosen = Wish.REMATCH_AND_DISCLOSE if me.discloses and table.server else Wish.REMATCH
    buttons = [
        button(label, None)
        if wish is chosen
        else button(label, asking(wish), primary=wish is Wish.REMATCH and not chosen)
        for wish, label in offered.items()
    ]
    if level := table.next_level:
        label = t("Play level {level}", level=t(names.LEVELS[level]))
        buttons.append(button(label, asking(Wish.NEXT_LEVEL)))
    if me and me.invited:
        buttons.append(button(t("Decline"), asking(Wish.DECLINE_REMATCH), apart=True))
    return buttons


def _out_of_the_lobby(snapshot: Snapshot, t: Translator) -> list[Json]:
    rematch = snapshot.rematch
    if not (rematch and rematch.me) or rematch.me.invited:
        return []
    question = t("Give up your seat in the lobby?")
    return [button(t("Leave the lobby"), asking(Wish.LEAVE_LOBBY), question=question)]


def _other_choices(table: TableView, t: Translator) -> list[Json]:
    return [*([] if _pause_needs_answer(table) else _pausing(table, t)), *_ways_out(table, t)]


def _pause_needs_answer(table: TableView) -> bool:
    """Tells whether Pause or Resume is the next step, which a phone shows without scrolling."""
    return table.is_asked_to_pause or table.paused_until is not None


def _pausing(table: TableView, t: Translator) -> list[Json]:
    if table.me is None or table.me.withdrawn or table.me.votes_pause or not table.allows_pause:
        return []
    if table.paused_until:
        question = t("Resume the game for all players?")
        return [button(t("Resume"), asking(Wish.RESUME), question=question, apart=True)]
    wish = Wish.AGREE_TO_PAUSE if table.is_asked_to_pause else Wish.PAUSE
    question = t("Pause the game for up to 30 days, if all players agree?")
    return [button(t("Pause"), asking(wish), question=question, apart=table.is_asked_to_pause)]


def _ways_out(table: TableView, t: Translator) -> list[Json]:
    if not table.started or table.me is None or table.me.withdrawn:
        return []
    if table.may_walk_away:
        question = t("Leave this game? It ends with no result.")
        return [button(t("Leave"), asking(Wish.LEAVE), question=question)]
    question = questions.about_resigning(table, words.title(table, t), t)
    resign = button(t("Resign"), asking(Wish.RESIGN), question=question)
    if table.me.offers_draw:
        return [button(t("Take back draw"), asking(Wish.RETRACT_DRAW)), resign]
    if not table.allows_draws or status.is_offered_draw(table):
        return [resign]
    return [button(t("Offer draw"), asking(Wish.OFFER_DRAW)), resign]
