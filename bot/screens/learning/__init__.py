"""Lessons, puzzles and reviews of Geister. All are private messages that no table keeps."""
