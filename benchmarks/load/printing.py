"""Prints the figures of the load and scale benchmarks."""

import json
from typing import TextIO

from benchmarks.load.scale import Figures


def print_figures(figures: Figures, *, as_json: bool, file: TextIO | None = None) -> None:
    rounded = {key: round(value, 3) for key, value in figures.items()}
    if as_json:
        print(json.dumps(rounded), file=file)
        return
    for key, value in rounded.items():
        print(f"{key:32}{value:10g}", file=file)
