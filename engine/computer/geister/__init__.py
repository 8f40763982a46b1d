"""The computer player for Geister."""
