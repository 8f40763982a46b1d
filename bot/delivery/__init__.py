"""Discord out: keeps every message of a table up to date, whatever fails on the way."""
