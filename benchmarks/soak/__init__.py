"""Plays many games at once while the bot is killed and Discord fails, then counts the damage.

The players know only what messages show them. What they did and saw is the record against which
the database and the messages are checked at the end.
"""
