"""A run's figures: as JSON, for a terminal, and as the table in the docs."""

import re
from itertools import zip_longest
from statistics import median_low
from typing import NamedTuple

from benchmarks.everything.meter import Cost, Samples
from benchmarks.everything.scenes.playing import WHOLE_MOVE

_ABREAST = 3
_IN_THE_DOCS = re.compile(r"(?<=<!-- everything -->\n).*(?=<!-- /everything -->)", re.DOTALL)


class Row(NamedTuple):
    """The medians of one interaction."""

    loop_ms: float
    large_loop_ms: float
    total_ms: float
    large_total_ms: float
    moves: float
    """The event loop's time at the dearer size, over that of a whole move at the usual size."""
    growth: float
    """The total time at the large size, over that at the usual one."""


def rows(usual: Samples, large: Samples) -> dict[str, Row]:
    """The dearest for the event loop come first."""
    found, move = {}, _median(usual[WHOLE_MOVE]).loop
    for name in usual:
        one, ten = _median(usual[name]), _median(large[name])
        ratios = max(one.loop, ten.loop) / move, ten.total / one.total
        figures = one.loop, ten.loop, one.total, ten.total, *ratios
        found[name] = Row(*(round(figure, 2) for figure in figures))
    return dict(sorted(found.items(), key=lambda item: -item[1].moves))


def as_text(found: dict[str, Row]) -> str:
    heading = " " * 32 + "".join(f"{field:>16}" for field in Row._fields)
    lines = (f"{name:32}" + "".join(f"{one:16.2f}" for one in row) for name, row in found.items())
    return "\n".join([heading, *lines])


def written_into(page: str, found: dict[str, Row], seed: int, load: float) -> str:
    """Gives the page with a new table between its two marks. `load` is the load average."""
    cells = [_cells(name, found[name]) for name in sorted(found)]
    height = -(-len(cells) // _ABREAST)
    columns = (cells[top : top + height] for top in range(0, len(cells), height))
    lines = [
        ["| Loop | Total"] * _ABREAST,
        ["---|--:|--:"] * _ABREAST,
        *zip_longest(*columns, fillvalue="| |"),
    ]
    table = "".join(f"| {' | '.join(line)} |\n" for line in lines)
    about = f"This run had the seed {seed}, and began at a load average of {load:.1f}."
    written, count = _IN_THE_DOCS.subn(f"\n{table}\n{about}\n\n", page)
    if not count:
        raise ValueError("The page has no place for the table")
    return written


def _cells(name: str, row: Row) -> str:
    loop = f"{row.loop_ms:,.0f} / {row.large_loop_ms:,.0f}" if row.large_loop_ms else ""
    return f"`{name}` | {loop} | {row.total_ms:,.0f} / {row.large_total_ms:,.0f}"


def _median(costs: list[Cost]) -> Cost:
    return Cost(*map(median_low, zip(*costs, strict=True)))
