"""The pictures of Geisterwäldchen."""
