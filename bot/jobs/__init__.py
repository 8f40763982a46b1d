"""Work that no request waits for: the sweep, and the jobs that it starts."""
