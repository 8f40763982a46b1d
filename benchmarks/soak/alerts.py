"""Checks the DMs that the application's owner got about the bot's troubles."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.admin.alert_dms import BEGAN, ENDED

MOST_ABOUT_A_TROUBLE = 6
"""As many as the bot may send in a day."""


def floods(alerts: Sequence[str]) -> Iterator[str]:
    """Finds a trouble that was told too often, or twice with no word of its end in between."""
    headlines = [alert.partition("\n")[0] for alert in alerts]
    for subject, count in Counter(map(_subject, headlines)).items():
        if count > MOST_ABOUT_A_TROUBLE:
            yield f"the admin got {count} alerts of {subject}"
        about_it = (one for one in headlines if _subject(one) == subject)
        for earlier, later in pairwise(about_it):
            if earlier == later:
                yield f"the admin was told twice: {later}"


def _subject(headline: str) -> str:
    return headline.removeprefix(BEGAN).removeprefix(ENDED).strip()
