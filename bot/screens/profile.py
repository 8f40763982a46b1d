"""The part of a member's own /stats that is the same in their DM and on every server."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import datetime

from bot.art import chart
from bot.locales import Translator
from bot.screens import names, results
from bot.screens.board import Medium
from bot.screens.games import PRESENTERS
from bot.screens.learning import puzzle
from bot.screens.screen import Attachment, Screen, lines, small
from engine.club.profile import Profile
from engine.elo import DatedRating

_DRAWN, _LISTED = 80, 4
"""How many points of a rating's course are shown, in the picture and in text."""


def own(profile: Profile, medium: Medium, t: Translator) -> Screen:
    """Shows puzzles, and games in the DM or against the computer. With none, it has no text."""
    in_dm = (
        lines("### " + t("{game} in the DM", game=t(PRESENTERS[game].title)), results.tally(one, t))
        for game, one in profile.in_dm.items()
    )
    text = lines(_computer(profile, medium, t), _puzzles(profile, medium, t), *in_dm)
    return Screen(text, attachment=_picture(profile, t) if Medium.PICTURE in medium else None)


def _computer(profile: Profile, medium: Medium, t: Translator) -> str | None:
    if not profile.against_computer:
        return None
    ratings = profile.computer_ratings
    return lines(
        t("### Against the computer"),
        _rating("🔷", ratings[-1].rating, ratings, medium, t) if ratings else None,
        *(
            t("- Against {rival}: {results}", rival=names.computer(level, t), results=told)
            for level, one in profile.against_computer.items()
            if (told := results.tally(one, t))
        ),
    )


def _puzzles(profile: Profile, medium: Medium, t: Translator) -> str | None:
    if not (solving := profile.puzzles):
        return None
    solved = t.plural("{count} puzzle solved", "{count} puzzles solved", solving.solved)
    return lines(
        f"### {t('Puzzles')}",
        _rating("🔶", solving.rating, solving.ratings, medium, t),
        " · ".join(filter(None, [solved, puzzle.streak(solving.streak, t)])),
    )


def _rating(
    mark: str, now: int, course: Sequence[DatedRating], medium: Medium, t: Translator
) -> str:
    """Words a rating and its course. `mark` has the colour of its line in the picture."""
    told = t("Rating **{rating}**", rating=now)
    if (best := max((point.rating for point in course), default=now)) > now:
        told += " · " + t("highest {rating}", rating=best)
    if Medium.TEXT not in medium:
        return f"{mark} {told}"
    dated = (f"<t:{int(at)}:d> {rating}" for at, rating in _sampled(course, _LISTED))
    return lines(told, small(" → ".join(dated)) if len(course) > 1 else None)


def _picture(profile: Profile, t: Translator) -> Attachment | None:
    courses = profile.computer_ratings, profile.puzzles.ratings if profile.puzzles else ()
    if all(len(course) < 2 for course in courses):
        return None
    first = min(course[0].at for course in courses if course)
    last = max(course[-1].at for course in courses if course)
    drawn = tuple(
        tuple(((at - first) / (last - first or 1), rating) for at, rating in _sampled(one, _DRAWN))
        for one in courses
    )
    since, until = (f"{datetime.fromtimestamp(at, profile.zone):%Y-%m-%d}" for at in (first, last))
    computer, puzzles = (
        " → ".join(str(point.rating) for point in _sampled(one, _LISTED)) or "–" for one in courses
    )
    alt = t(
        "Ratings from {since} to {until}. Against the computer: {computer}. Puzzles: {puzzles}.",
        since=since,
        until=until,
        computer=computer,
        puzzles=puzzles,
    )
    return Attachment(chart.draw, chart.Chart(drawn, since, until), alt, "ratings.png")


def _sampled(course: Sequence[DatedRating], most: int) -> Sequence[DatedRating]:
    """Keeps the first point, and the latest one at each of some evenly spaced times."""
    if len(course) <= most:
        return course
    first, span = course[0].at, course[-1].at - course[0].at
    times = (first + span * step / (most - 1) for step in range(1, most - 1))
    kept = {bisect_right(course, at, key=lambda point: point.at) - 1 for at in times}
    return [course[index] for index in sorted({0, *kept, len(course) - 1})]
