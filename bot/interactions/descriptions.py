"""Translates what Discord shows about the commands."""

import discord
from discord.app_commands import TranslationContextLocation as Location
from discord.app_commands import TranslationContextTypes, Translator, locale_str

from bot.locales import translator

_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


class Descriptions(Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: TranslationContextTypes
    ) -> str | None:
        if context.location in _NAMES:
            return None
        text = translator(None, locale.value).lookup(string.message)
        return None if text == string.message else text
