"""Mines the puzzles that `/puzzle` offers."""
