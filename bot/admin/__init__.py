"""The admin's commands, which run the bot, check it and maintain its database."""
