"""Discord out: keeps messages up to date, whatever fails on the way."""
