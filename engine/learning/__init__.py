"""Lessons, puzzles and the coach, for Geister. Pure: it gives facts, which the screens word.

Whatever takes `nodes` searches, and belongs in a worker process. All else is quick.
"""

GAME = "geister"
"""The only one that is taught."""
