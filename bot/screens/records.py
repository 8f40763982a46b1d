"""The answers to /stats and /leaderboard."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.locales import Translator
from bot.screens.games import PRESENTERS
from bot.screens.screen import Screen, lines, mention, small
from engine.results import Record, Result, Standing

_MOST_RIVALS = 5
_TOP = 10


def stats(user_id: int, records: Mapping[str, Record], t: Translator) -> Screen:
    sections = [
        lines(f"### {t(PRESENTERS[game].title)}", *told)
        for game, record in records.items()
        if (told := _record(user_id, record, t))
    ]
    if not sections:
        return Screen(t("{player} has finished no game here yet.", player=mention(user_id)))
    return Screen(lines(t("**Results of {player}**", player=mention(user_id)), *sections, _note(t)))


def leaderboard(user_id: int, boards: Mapping[str, Sequence[Standing]], t: Translator) -> Screen:
    """The best of each game, and the reader wherever they stand."""
    sections = [
        lines(
            f"### 🏆 {t(PRESENTERS[game].title)}",
            *(
                f"`{one.place:>2}` {mention(one.user_id)} **{one.rating}** · {_short(one.results)}"
                for index, one in enumerate(standings)
                if index < _TOP or one.user_id == user_id
            ),
        )
        for game, standings in boards.items()
        if standings
    ]
    if not sections:
        return Screen(lines(t("No rated game has ended here yet. `/join` opens one."), _note(t)))
    return Screen(lines(*sections, small(t("Rating · won–drawn–lost")), _note(t)))


def _record(user_id: int, record: Record, t: Translator) -> list[str]:
    told = [
        t(
            "Rating **{rating}**, place {place} of {count}: {results}",
            rating=standing.rating,
            place=standing.place,
            count=len(record.standings),
            results=_results(standing.results, t),
        )
        for standing in record.standings
        if standing.user_id == user_id
    ]
    rivals = sorted(record.head_to_head.items(), key=lambda rival: (-rival[1].total(), rival[0]))
    told += [
        t("- Against {rival}: {results}", rival=mention(rival), results=_results(results, t))
        for rival, results in rivals[:_MOST_RIVALS]
    ]
    if record.unrated:
        told.append(t("Not rated: {results}", results=_results(record.unrated, t)))
    return told


def _results(results: Counter[Result], t: Translator) -> str:
    won, drawn, lost = (results[result] for result in Result)
    return t("{won} won, {drawn} drawn, {lost} lost", won=won, drawn=drawn, lost=lost)


def _short(results: Counter[Result]) -> str:
    return "–".join(str(results[result]) for result in Result)


def _note(t: Translator) -> str:
    return small(t("Games with a computer player or a shared screen are not rated."))
