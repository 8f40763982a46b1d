"""Trains the computer's Geister model. Run it again to resume from the checkpoint."""

import argparse
import pickle
from collections.abc import Sequence
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np

from engine.computer.geister.model.weights import SHIPPED, Model
from tools.training.calibration import calibrated
from tools.training.run import ROUNDS, Run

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
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("checkpoint", type=Path, help="a pickle, so resume only from your own")
    parser.add_argument("--seed", type=int, default=0, help="of a new run")
    parser.add_argument("--until", type=int, default=ROUNDS, help="stop after this round")
    parser.add_argument("--weights", type=Path, default=SHIPPED, help="written at the end")
    parser.add_argument("--games", type=int, default=400, help="for each trial of a lower level")
    arguments = parser.parse_args(argv)
    checkpoint: Path = arguments.checkpoint
    run = pickle.loads(checkpoint.read_bytes()) if checkpoint.exists() else Run(arguments.seed)
    while run.round < arguments.until:
        run.advance()
        if run.round % _REPORT == 0 or run.round == arguments.until:
            print(f"{run.report()}  {process_time():.0f} s", flush=True)
            draft = checkpoint.with_name(checkpoint.name + ".part")
            draft.write_bytes(pickle.dumps(run))
            draft.replace(checkpoint)
    model = calibrated(run.learner.policy.weights, run.learner.reading.weights, arguments.games)
    print("sharpness", *(f"{level} {pair.round(2)}" for level, pair in model.sharpness.items()))
    save(model, arguments.weights)


if __name__ == "__main__":
    main()
