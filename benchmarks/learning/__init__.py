"""Mines the puzzles, and measures the coach."""
