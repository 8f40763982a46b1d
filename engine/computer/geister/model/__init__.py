"""The trained model, and Geister on arrays for it.

The rules and the networks change no array in place, so training runs the same code in JAX.
"""
