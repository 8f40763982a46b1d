"""What the admin touches: running, checking and watching the bot."""
