"""All that the demo takes from SimCord's private API. Check it whenever the pin moves."""

import discord
from simcord import Env


def name_bot(env: Env, name: str) -> None:
    env.backend.edit_bot_profile(name)


def download(env: Env, attachment: discord.Attachment) -> bytes:
    data = env.backend.cdn.get(attachment.url)
    assert data is not None
    return data
