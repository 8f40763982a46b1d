"""Plays games of Geister between programs, for training and for the benchmarks."""
