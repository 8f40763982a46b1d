"""Short visits that between them use every command, button and web message."""

from benchmarks.everything.scenes import alone, lobbies, playing, servers, web
from benchmarks.everything.visit import SCENES

__all__ = ["SCENES", "alone", "lobbies", "playing", "servers", "web"]
