"""Computer players. They are given a seat's view and the public history, never a state."""
