"""Opponents, matches and puzzles that measure the computer's Geister."""
