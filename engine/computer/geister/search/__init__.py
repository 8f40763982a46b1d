"""An alpha-beta search in which each hidden ghost counts as far as it is believed to be good.

Cells are counted as the side on turn at the root counts them, so that side is always seat 0.
"""
