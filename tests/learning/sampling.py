"""The slow checks run on a seeded sample, or with `TEST_EXHAUSTIVE=1` on everything."""

import os
from random import Random


def sample(items, size):
    return list(items) if os.environ.get("TEST_EXHAUSTIVE") else Random(1).sample(items, size)
