"""The questions of /moderate, with the latest decisions below each."""

from collections.abc import Mapping, Sequence

from bot.locales import Translator, phrase
from bot.screens import names, replay, words
from bot.screens.button_id import in_reply
from bot.screens.questions import confirmation
from bot.screens.records import Names
from bot.screens.screen import Screen, lines, relative_time, small
from engine.store.moderation import Decision, Measure
from engine.tables.view import TableView

_MOST_NAMED = 2
"""If more of a voided game's players were named, the list might not fit into one message."""
_DONE = {
    Measure.VOID: phrase("{moderator} voided {game}"),
    Measure.BAN: phrase("{moderator} banned {member}"),
    Measure.UNBAN: phrase("{moderator} lifted the ban of {member}"),
    Measure.SEASON: phrase("{moderator} started a season"),
}


def void(table: TableView, t: Translator) -> Screen:
    text = lines(
        names.escaped(replay.choice(table, t)),
        t(
            "Void this game? It no longer counts anywhere, and this season's ratings become what "
            "they would have been without it. That cannot be undone."
        ),
    )
    return confirmation(text, t("Yes, void it"), _deciding(Measure.VOID, table.id), t)


def ban(user_id: int, name: str, t: Translator) -> Screen:
    text = t(
        "Ban {member} from this server's games and leaderboard? "
        "They give up their open games and tournaments here.",
        member=names.escaped(name),
    )
    return confirmation(text, t("Yes, ban"), _deciding(Measure.BAN, user_id), t)


def unban(user_id: int, name: str, t: Translator) -> Screen:
    text = t("Let {member} play on this server again?", member=names.escaped(name))
    return confirmation(text, t("Yes, lift it"), _deciding(Measure.UNBAN, user_id), t)


def season(present: int, t: Translator) -> Screen:
    text = t(
        "Start season {next}? Every rating starts afresh, and `/leaderboard` keeps the final "
        "table of season {present}. That cannot be undone.",
        next=present + 1,
        present=present,
    )
    return confirmation(text, t("Yes, start it"), _deciding(Measure.SEASON, present), t)


def record(
    decisions: Sequence[Decision], known: Names, games: Mapping[int, TableView], t: Translator
) -> str:
    def name(user_id: int | None) -> str:
        return names.member(user_id, known.get(user_id)) if user_id else t("A former player")

    def told(one: Decision) -> str:
        who = {"moderator": name(one.moderator_id), "member": name(one.user_id)}
        return t(_DONE[Measure(one.measure)], game=_game(games.get(one.game_id or 0), t), **who)

    return lines(*(small(f"{relative_time(one.at)} · {told(one)}") for one in decisions))


def _game(table: TableView | None, t: Translator) -> str:
    if table is None:
        return t("a game")
    players = names.by_seat(table, t)
    others = " …" if players[_MOST_NAMED:] else ""
    return f"{words.title(table, t)} ({' – '.join(players[:_MOST_NAMED])}{others})"


def _deciding(measure: Measure, subject: int) -> str:
    return in_reply(0, "moderate", f"{measure} {subject}")
