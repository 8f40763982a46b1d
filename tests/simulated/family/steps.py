"""What a family does before its game."""

from tests import en
from tests.simulated.world import entries


async def lobby_in_the_dm(parent, *children):
    await parent.slash_in_dm("join", game="geisterwaeldchen")
    for number, name in enumerate(children, 1):
        await parent.tap(parent.board, en.ADD_GUEST)
        await parent.name_guest(f"Guest {number}", name, parent.board)


async def colour_menu(member, lobby, whose=None):
    menu = await member.tap(await member.tap(lobby, en.OPTIONS), en.COLOUR)
    return await member.choose(menu, whose) if whose else menu


async def choose_colour(member, lobby, colour, whose=None):
    return await member.choose(await colour_menu(member, lobby, whose), colour)


def offered(menu):
    return [entry.label for entry in entries(menu)]
