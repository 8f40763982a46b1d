"""Rules, game sessions and their storage. Nothing here knows of Discord."""
