"""Trains the shipped Geister model further. Run it again to resume from the checkpoint."""

import argparse
import pickle
from collections.abc import Sequence
from pathlib import Path
from time import process_time
from typing import Any

import jax
import numpy as np

from engine.computer.geister.model.weights import SHIPPED, Model, load
from tools.training.calibration import calibrated, untempered
from tools.training.fitting import fitted
from tools.training.run import SHARES, Run

_REPORT = 25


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
    run = _resumed(arguments.checkpoint) or Run(
        untempered(model), arguments.seed, arguments.rounds, arguments.boards
    )
    while run.round < run.rounds:
        run.advance()
        if run.round % _REPORT == 0 or run.round == run.rounds:
            _keep(run, arguments.checkpoint)
            _report(run.report())
    if run.rounds:
        model = calibrated(jax.device_get(run.learner.networks), arguments.games)
    rng = np.random.default_rng(arguments.seed)
    save(fitted(model, arguments.games, rng, _report), arguments.weights)


def _resumed(checkpoint: Path) -> Run | None:
    return pickle.loads(checkpoint.read_bytes()) if checkpoint.exists() else None


def _keep(run: Run, checkpoint: Path) -> None:
    draft = checkpoint.with_name(checkpoint.name + ".part")
    draft.write_bytes(pickle.dumps(run))
    draft.replace(checkpoint)


def _report(line: str) -> None:
    print(f"{process_time():5.0f} s  {line}", flush=True)


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("checkpoint", type=Path, help="a pickle, so resume only from your own")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--rounds", type=int, default=1000, help="of a new run; 0 only fits the styles anew"
    )
    parser.add_argument("--boards", type=int, default=768, help="of a new run; more suit a GPU")
    parser.add_argument(
        "--games", type=int, default=750, help="for each trial of a level, and each kind of style"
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
