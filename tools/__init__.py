"""Programs that make the files which the bot ships: the trained model and the puzzles."""
