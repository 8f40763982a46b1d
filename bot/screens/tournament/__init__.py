"""A tournament's card in its channel, and its private pages."""
