"""The answers to /stats and /leaderboard."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.locales import Translator, phrase
from bot.screens import names
from bot.screens.button_id import in_reply
from bot.screens.games import PRESENTERS
from bot.screens.results import counts, tally
from bot.screens.screen import LONGEST_TEXT, Button, Screen, fitting, lines, small
from engine.results import Record, Result, Standing

STATS, PROFILE, LEADERBOARD, PUZZLES = "stats", "profile", "leaderboard", "puzzles"

Names = Mapping[int, str]
"""Maps user ids to names, as far as those are known."""

_PLACED = phrase("Rating **{rating}**, place {place} of {count}: {results}")
_NOT_PLACED = phrase("Rating **{rating}**, not on the leaderboard: {results}")


def stats(user_id: int, records: Mapping[str, Record], known: Names, t: Translator) -> Screen:
    player = _name(user_id, known)
    sections = [
        lines(f"### {t(PRESENTERS[game].title)}", *told)
        for game, record in records.items()
        if (told := _record(record, known, t))
    ]
    if not sections:
        return Screen(t("{player} has finished no game here yet.", player=player))
    text = lines(t("**Results of {player}**", player=player), *sections, _note(t))
    return Screen(text, [[_post(f"{STATS} {user_id}", t)]])


def own_stats(
    user_id: int, profile: Screen, records: Mapping[str, Record], known: Names, t: Translator
) -> Screen:
    """Gives a member's profile, followed by their `records` on this server, if they are on one."""
    if not profile.text:
        return stats(user_id, records, known, t)
    sections = [
        lines("### " + t("{game} on this server", game=t(PRESENTERS[game].title)), *told)
        for game, record in records.items()
        if (told := _record(_among_people(record), known, t))
    ]
    title = t("**Results of {player}**", player=_name(user_id, known))
    text = _within(LONGEST_TEXT, lines(title, profile.text, *sections))
    return replace(profile, text=text, rows=[[_post(PROFILE, t)]])


def solvers(standings: Sequence[Standing], known: Names, t: Translator) -> Screen:
    heading, games = f"### 🧩 {t('Puzzles')}", Button(t("Games"), in_reply(0, "leaders"), "🏆")
    note = small(t("Only puzzles that were tried on this server count, and none from a DM."))
    if not standings:
        nobody = t("Nobody has tried a puzzle here in the last 90 days. `/puzzle` sets one.")
        return Screen(lines(heading, nobody, note), [[games]])
    rows = (
        _standing(one, known, (one.results[Result.WIN], one.results[Result.LOSS]))
        for one in standings
    )
    text = lines(heading, *rows, small(t("Rating · solved at once–missed")), note)
    return Screen(text, [[_post(PUZZLES, t)], [games]])


def leading_to_puzzles(screen: Screen, t: Translator) -> Screen:
    puzzles = Button(t("Puzzles"), in_reply(0, "leaders", PUZZLES), "🧩")
    return screen.with_rows([*screen.rows, [puzzles]])


def leaderboard(
    boards: Mapping[str, Sequence[Standing]], known: Names, t: Translator, season: int, present: int
) -> Screen:
    sections = [
        lines(
            f"### 🏆 {t(PRESENTERS[game].title)}",
            *(_standing(one, known, counts(one.results)) for one in standings),
        )
        for game, standings in boards.items()
        if standings
    ]
    heading = _season(season, present, t)
    if not sections and season != present:
        return Screen(lines(heading, t("Nobody had a rating then.")))
    if not sections:
        nobody = t("Nobody has played a rated game here in the last 90 days. `/join` opens one.")
        return Screen(lines(heading, nobody, _note(t)))
    text = lines(heading, *sections, small(t("Rating · won–drawn–lost")), _note(t))
    return Screen(_within(LONGEST_TEXT, text), [[_post(f"{LEADERBOARD} {season}", t)]])


def new_season(season: int, t: Translator) -> Screen:
    text = t(
        "This season is new, and nobody has a rating in it yet. `/join` opens a game, and "
        "`/leaderboard season:{last}` shows the last season.",
        last=season - 1,
    )
    return Screen(lines(_season(season, season, t), text, _note(t)))


def posted(screen: Screen, by: str, t: Translator) -> Screen:
    footer = small(t("Posted by {player}", player=names.escaped(by)))
    text = lines(_within(LONGEST_TEXT - len(footer), screen.text), footer)
    return Screen(text, attachment=screen.attachment)


def _season(season: int, present: int, t: Translator) -> str | None:
    """Names the season, unless the server is still in its first."""
    if present == 1:
        return None
    if season == present:
        return t("**Season {season}**", season=season)
    return t("**Season {season}**, final table", season=season)


def _within(room: int, text: str) -> str:
    """Drops the last lines if there is no room for them, as with the longest names."""
    return lines(*fitting(text.splitlines(), room))


def _post(what: str, t: Translator) -> Button:
    return Button(t("Post to the channel"), in_reply(0, "post", what))


def _among_people(record: Record) -> Record:
    """Leaves out the games against the computer, which the profile has."""
    alone = sum(record.against_computer.values(), Counter[Result]())
    return record._replace(unrated=record.unrated - alone, against_computer={})


def _name(user_id: int, known: Names) -> str:
    return names.member(user_id, known.get(user_id))


def _standing(one: Standing, known: Names, figures: Sequence[int]) -> str:
    told = "–".join(map(str, figures))
    return f"`{one.place:>2}` {_name(one.user_id, known)} **{one.rating}** · {told}"


def _record(record: Record, known: Names, t: Translator) -> list[str]:
    def against(rival: str, results: Counter[Result]) -> str:
        return t("- Against {rival}: {results}", rival=rival, results=tally(results, t))

    told = []
    if standing := record.standing:
        text = _NOT_PLACED if standing.place is None else _PLACED
        place = {"place": standing.place, "count": record.rated_players}
        told.append(t(text, rating=standing.rating, results=tally(standing.results, t), **place))
    told += [against(_name(rival, known), one) for rival, one in record.head_to_head.items()]
    if record.unrated:
        told.append(t("Not rated: {results}", results=tally(record.unrated, t)))
    told += [against(names.computer(level, t), r) for level, r in record.against_computer.items()]
    return told


def _note(t: Translator) -> str:
    return small(t("Not rated: casual or very short games, and those with a computer or guest."))
