"""Trains the computer's Geister model from nothing, by regularised self-play."""
