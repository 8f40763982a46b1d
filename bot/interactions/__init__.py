"""Turns slash commands and taps into commands for the engine, and answers them."""
