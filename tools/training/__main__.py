"""Trains the deep policy, from the shipped small one. The same command resumes the run."""

import argparse
import pickle
from collections.abc import Sequence
from pathlib import Path
from time import strftime
from typing import Any

import jax
import numpy as np

from engine.computer.geister.model.tower import has_tower
from engine.computer.geister.model.weights import SHIPPED, Model, load
from tools.training.belief import refitted
from tools.training.calibration import calibrated
from tools.training.deepening import deepened
from tools.training.fitting import fitted
from tools.training.run import SHARES, Run

_REPORT = 30


def save(model: Model, path: Path) -> None:
    """Writes the weights as `weights.load` reads them."""
    arrays: dict[str, Any] = {
        f"{part}.{name}": matrix.astype(np.float16)
        for part, weights in model._asdict().items()
        for name, matrix in weights.items()
    }
    with path.open("wb") as file:
        np.savez(file, **arrays)


def main(argv: Sequence[str] | None = None) -> None:
    arguments, model = _arguments(argv), load()
    rng = np.random.default_rng(arguments.seed)
    start = model.policy if arguments.small else deepened(model.policy, rng)
    run = _resumed(arguments.checkpoint) or Run(
        model, start, arguments.seed, arguments.rounds, arguments.boards
    )
    while run.round < run.rounds:
        run.advance()
        if run.round % _REPORT == 0 or run.round == run.rounds:
            _keep(run, arguments.checkpoint)
            _report(run.report())
    trained = jax.device_get(run.learner.average)
    if has_tower(trained):
        save(model._replace(deep=trained), arguments.weights)
    else:
        model = model._replace(policy=trained)
        model = model._replace(reading=refitted(model, run.league, rng))
        model = model._replace(sharpness=calibrated(model, arguments.games))
        save(fitted(model, arguments.games, rng, _report), arguments.weights)


def _resumed(checkpoint: Path) -> Run | None:
    return pickle.loads(checkpoint.read_bytes()) if checkpoint.exists() else None


def _keep(run: Run, checkpoint: Path) -> None:
    draft = checkpoint.with_name(checkpoint.name + ".part")
    draft.write_bytes(pickle.dumps(run))
    draft.replace(checkpoint)


def _report(line: str) -> None:
    print(f"{strftime('%X')}  {line}", flush=True)


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("checkpoint", type=Path, help="a pickle, so resume only from your own")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=270, help="of a new run")
    parser.add_argument("--boards", type=int, default=768, help="of a new run; more suit a GPU")
    parser.add_argument(
        "--small",
        action="store_true",
        help="a new run trains the small policy instead, and fits the belief, levels and styles",
    )
    parser.add_argument(
        "--games", type=int, default=750, help="with --small, for each level and kind of style"
    )
    parser.add_argument("--weights", type=Path, default=SHIPPED, help="written at the end")
    arguments = parser.parse_args(argv)
    if arguments.boards < 1 or arguments.boards % sum(SHARES):
        parser.error(f"--boards must be a positive multiple of {sum(SHARES)}")
    if arguments.rounds < 0 or arguments.games < 2:
        parser.error("--rounds must be at least 0, and --games at least 2")
    return arguments


if __name__ == "__main__":
    main()
