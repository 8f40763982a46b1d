"""`geisterbot selftest`: tries on Discord itself what the bot assumes of it."""
