"""What the computer is measured by: puzzles, a reader of tells, and outside programs."""
