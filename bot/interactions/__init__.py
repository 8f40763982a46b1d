"""Slash commands and taps in, engine commands and an answer out."""
