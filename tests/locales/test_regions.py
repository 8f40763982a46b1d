"""Catalogues that a contributor might add, for a language or for one of its regions."""

import polib
import pytest

from bot import discord_internals, locales
from tests.simulated.club.backstage import locales as clients
from tests.simulated.world import labels, simulated


@pytest.fixture
def add_catalogue(tmp_path, monkeypatch):
    """In a copy of the folder. Its sentences are the language's code."""
    for file in locales.FOLDER.glob("*.po"):
        (tmp_path / file.name).write_bytes(file.read_bytes())
    monkeypatch.setattr(locales, "FOLDER", tmp_path)

    def add(language):
        catalogue = polib.POFile()
        catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
        catalogue.append(polib.POEntry(msgid="How to play here", msgstr=language))
        catalogue.append(polib.POEntry(msgid="All commands", msgstr=language))
        catalogue.save(str(tmp_path / f"{language}.po"))
        monkeypatch.setitem(locales.LANGUAGES, language, language)

    yield add
    locales._translator.cache_clear()


@pytest.mark.parametrize(("catalogues", "chosen"), [(["pt", "pt-BR"], "pt-BR"), (["pt"], "pt")])
async def test_a_region_gets_its_own_catalogue_or_else_its_language_s(
    add_catalogue, database_url, catalogues, chosen
):
    for language in catalogues:
        add_catalogue(language)

    async with simulated(database_url) as world:
        clients(world)[world.ann.id] = "pt-BR"
        reply = await world.ann.slash("help")
        commands = await discord_internals.command_payloads(world.bot.tree)

    assert labels(reply)[-1] == chosen
    [command] = (one for one in commands if one["name"] == "help")
    assert command["description_localizations"]["pt-BR"] == chosen
