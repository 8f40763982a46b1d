"""The Discord side: commands, screens, pictures and their delivery."""
