"""Keeps every message of a game up to date, whatever fails on the way."""
