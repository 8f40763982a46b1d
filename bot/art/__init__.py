"""Turns a view into a PNG. Pure: the same view gives the same bytes, on any thread.

Every figure is a function that draws with a `Pen`. A `Picture` renders it once, on first use,
into a sprite in the game's palette, so a board costs a copy, some pastes and the encoding.
"""
