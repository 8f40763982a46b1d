"""The sentence and the button of each kind of notice."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.locales import Translator, common_language, phrase, translator
from bot.screens import names, results, words
from bot.screens.button_id import Tag, in_reply
from bot.screens.screen import (
    Button,
    Screen,
    Style,
    channel_link,
    lines,
    mention,
    relative_time,
    server_url,
)
from engine.club.notices import NoticeView, Reader
from engine.notices import NoticeKind


class Step(NamedTuple):
    """What a reader can do next."""

    label: str
    verb: str


class Wording(NamedTuple):
    sentence: str
    """It may use the placeholders that `_facts` fills."""
    step: Callable[[NoticeView], Step]


def _play(_view: NoticeView) -> Step:
    return Step(phrase("Play the computer"), "play")


def _replay(view: NoticeView) -> Step:
    return Step(phrase("Replay"), "replay") if view.table and view.table.over else _play(view)


def _leave(_view: NoticeView) -> Step:
    return Step(phrase("Leave"), "leave")


def _pause(_view: NoticeView) -> Step:
    return Step(phrase("Pause"), "pause")


def _board(view: NoticeView) -> Step:
    is_shared = view.table and not view.table.on_private_boards
    return Step(phrase("Bring the board here") if is_shared else phrase("My board"), "board")


def _standings(_view: NoticeView) -> Step:
    return Step(phrase("Standings"), "page")


def _enter(view: NoticeView) -> Step:
    is_open = view.tournament and view.tournament.open_for_entry
    return Step(phrase("Enter"), "enter") if is_open else _standings(view)


def _entrants(_view: NoticeView) -> Step:
    return Step(phrase("Entrants"), "page")


def _come_back(view: NoticeView) -> Step:
    readers = {reader.person.id for reader in view.readers.values()}
    may_return = view.tournament and readers & view.tournament.may_return
    return Step(phrase("Come back"), "enter") if may_return else _enter(view)


WORDINGS = {
    NoticeKind.LOBBY_LAPSED: Wording(
        phrase("Nobody started {game}, so the lobby has closed. `/join` there opens a new one."),
        _play,
    ),
    NoticeKind.LOBBY_ABORTED: Wording(
        phrase("A moderator has closed your lobby for {game}."), _play
    ),
    NoticeKind.KICKED: Wording(phrase("You no longer have a seat in the lobby for {game}."), _play),
    NoticeKind.REMATCH_DECLINED: Wording(
        phrase("Your rematch of {game} was declined. You still have a seat in its lobby."), _leave
    ),
    NoticeKind.CHALLENGE_DECLINED: Wording(
        phrase("{rival} has declined your challenge to {game}."), _play
    ),
    NoticeKind.CHALLENGE_LAPSED: Wording(
        phrase("{rival} has not answered your challenge to {game}, so it has lapsed."), _play
    ),
    NoticeKind.CHALLENGE_OFF: Wording(phrase("Your challenge to {game} is off."), _play),
    NoticeKind.DROPPED: Wording(phrase("You ran out of time, and are out of {game}."), _replay),
    NoticeKind.SET_ASIDE: Wording(
        phrase(
            "Your game of {game} ({players}) has made room for others. "
            "It goes on by DM, just as it was."
        ),
        _board,
    ),
    NoticeKind.THREAD_DELETED: Wording(
        phrase(
            "The thread for your game of {game} ({players}) was deleted. The game goes on by DM."
        ),
        _board,
    ),
    NoticeKind.PAUSE_ASKED: Wording(
        phrase(
            "You are asked to pause {game} ({players}) for up to 30 days. "
            "Any player can resume it. To decline, play on."
        ),
        _pause,
    ),
    NoticeKind.PAUSED: Wording(
        phrase("All have agreed, so {game} ({players}) is paused for up to 30 days."), _board
    ),
    NoticeKind.RESUMED: Wording(
        phrase("A player has resumed {game} ({players}). The turn has its full time."), _board
    ),
    NoticeKind.PAUSE_OVER: Wording(
        phrase("The 30 days are over, so {game} ({players}) goes on. The turn has its full time."),
        _board,
    ),
    NoticeKind.GAME_CLOSED: Wording(phrase("Your game of {game} is over. {result}"), _replay),
    NoticeKind.GAME_DAMAGED: Wording(
        phrase("I had to close a game of yours with no result, because its data was damaged."),
        _play,
    ),
    NoticeKind.GAME_VOIDED: Wording(
        phrase("A moderator has voided your game of {game} ({players}). It no longer counts."),
        _replay,
    ),
    NoticeKind.BANNED: Wording(
        phrase(
            "A moderator has banned you from the games on {server}. "
            "You have left your open games and tournaments there."
        ),
        _play,
    ),
    NoticeKind.UNBANNED: Wording(phrase("You may play on {server} again."), _play),
    NoticeKind.STARTS_SOON: Wording(
        phrase("{tournament} starts {when}. You are in it."), _entrants
    ),
    NoticeKind.START_POSTPONED: Wording(
        phrase(
            "An outage has held up {tournament}, so it now starts at the same time on another "
            "day, {when}. You keep your place."
        ),
        _entrants,
    ),
    NoticeKind.TOO_FEW_TO_START: Wording(
        phrase(
            "{tournament} has not started, because too few have entered. You keep your place, "
            "and an organiser can start it later."
        ),
        _entrants,
    ),
    NoticeKind.REMOVED: Wording(
        phrase("An organiser has removed you from {tournament}."), _standings
    ),
    NoticeKind.CHECK_IN_MISSED: Wording(
        phrase("{tournament} has begun without you, because you did not check in."), _enter
    ),
    NoticeKind.BYE: Wording(
        phrase("You have a bye in round {round} of {tournament}, so there is no game to play."),
        _standings,
    ),
    NoticeKind.FORFEIT_WON: Wording(
        phrase("You win round {round} of {tournament} by forfeit."), _standings
    ),
    NoticeKind.NO_SHOW: Wording(
        phrase("You did not get ready for round {round} of {tournament}, and were withdrawn."),
        _come_back,
    ),
    NoticeKind.TOURNAMENT_COMPLETED: Wording(phrase("{tournament} is over."), _standings),
    NoticeKind.TOURNAMENT_ENDED_EARLY: Wording(
        phrase("{tournament} has ended early, because no more games could be paired."), _standings
    ),
    NoticeKind.TOURNAMENT_CANCELLED: Wording(
        phrase("{tournament} has been cancelled."), _standings
    ),
    NoticeKind.PLACE_CORRECTED: Wording(
        phrase("A moderator has voided a game of {tournament}, which changes your place."),
        _standings,
    ),
}


def tag(notice_id: int, group: int | None = None) -> str:
    """Gives the argument of the button by which a notice's DM or mention is recognised."""
    return f"{Tag.NOTICE} {notice_id}" + ("" if group is None else f" {group}")


def by_dm(view: NoticeView, reader: Reader) -> Screen:
    t = translator(reader.person.language, reader.person.locale)
    view = replace(view, readers={0: reader})  # The button depends on what this reader can do.
    place = t("You finish in place {place}.", place=reader.place) if reader.place else None
    return Screen(lines(_sentence(view, t), place), [[_button(view, tag(view.id), t)]])


def by_mention(view: NoticeView, readers: Sequence[Reader], group: int) -> Screen:
    """Makes one message for all these readers, in their language if they share one."""
    assert view.server
    shared = common_language(one.person.language or one.person.locale for one in readers)
    t = translator(shared or view.server.language, view.server.locale)
    user_ids = tuple(one.person.id for one in readers)
    text = lines(" ".join(map(mention, user_ids)), _sentence(view, t))
    return Screen(text, [[_button(view, tag(view.id, group), t)]], pings=user_ids)


def _sentence(view: NoticeView, t: Translator) -> str:
    return t(WORDINGS[view.notice.kind].sentence, **_facts(view, t))


def _button(view: NoticeView, argument: str, t: Translator) -> Button:
    label, verb = WORDINGS[view.notice.kind].step(view)
    subject_id = view.notice.game_id or view.notice.tournament_id or 0
    return Button(t(label), in_reply(subject_id, verb, argument), style=Style.BLUE)


def _facts(view: NoticeView, t: Translator) -> dict[str, object]:
    notice, table = view.notice, view.table

    def located(what: str) -> str:
        if notice.channel_id is None:
            return what
        return t("{game} in {channel}", game=what, channel=channel_link(notice.channel_id))

    if table:
        players = names.by_seat(table, t)
        return {
            "game": located(words.title(table, t)),
            "players": " – ".join(players),
            "rival": players[-1] if players else None,
            "result": results.summary(table, None, t) if table.over else None,
        }
    if view.tournament:
        name = f"**{names.escaped(view.tournament.name)}**"
        starts_at = view.tournament.starts_at
        when = relative_time(starts_at) if starts_at else t("soon")
        return {"tournament": located(name), "round": notice.round, "when": when}
    return {"server": notice.server_id and server_url(notice.server_id)}
