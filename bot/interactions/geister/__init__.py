"""The commands and buttons that only Geister has."""
