"""Proves wins in Geister from one seat's view, for the computer player and for learning. Pure."""
