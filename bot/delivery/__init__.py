"""Keeps the bot's messages in Discord up to date, whatever fails on the way."""
