"""What the bot costs, and how it behaves under load: `python -m benchmarks.load`."""
