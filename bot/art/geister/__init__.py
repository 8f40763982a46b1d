"""The pictures of Geister."""
