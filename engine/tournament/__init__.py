"""One tournament, from entry to the final standings. Pure: chance is passed in.

`entry` takes it to the start, `rounds` from there to the end, and `standings` ranks the entrants.
`terms` holds what the organiser chose, and `schedule` says when things happen.
"""
