"""Views in, text and buttons out. Pure."""
