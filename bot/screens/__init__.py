"""Pure functions that turn a view into the text, buttons and picture of a message."""
