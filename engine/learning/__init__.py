"""Lessons, puzzles and the coach, for Geister. Pure: it gives facts, which the screens word.

Whatever takes `nodes` searches or asks the computer, and belongs in a worker process. The computer
needs numpy, so it is imported only inside those functions. All else is quick.
"""

GAME = "geister"
"""The only one that is taught."""
