"""The database itself: connecting to it, its schema, and its upkeep. `engine.store` queries it."""
