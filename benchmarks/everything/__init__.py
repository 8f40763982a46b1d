"""The CPU time of every interaction, on a usual input and on one ten times as large."""
