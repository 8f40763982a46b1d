"""Measurements of the real bot, and the stand-in Discord that they run against."""
