"""Short games, and ways to read their boards as a player does."""

import re

from tests import en
from tests.simulated.world import buttons

GOOD = ("b2 c1 d1 e1", "b6 c6 d6 e6")
"""Blue's only good ghost in front is on b2; all of Orange's front row is bad."""

ESCAPE = ["b2a2", "e5f5", "a2a3", "f5f4", "a3a4", "f4f5", "a4a5", "f5f4", "a5a6"]
"""Blue walks up the a-file into the exit."""


def alt(message):
    (picture,) = message.attachments
    return picture.description


async def picture(message):
    (file,) = message.attachments
    return await file.read()


def first_line(message):
    return message.content.partition("\n")[0]


def task(board):
    """What is to be done now: the last line of a board with a picture."""
    return board.content.rpartition("\n")[2]


def rows(message):
    return [[button.label for button in row.children] for row in message.components]


def good_ghosts(board):
    """Their squares, by the emojis on the buttons."""
    ghosts = buttons(board, enabled=False)[:8]
    return {one.custom_id[-2:] for one in ghosts if one.emoji.name.startswith("good_ghost")}


def choices(board):
    """The enabled buttons of a turn in the wood, each with its child's symbol."""
    return [f"{one.emoji or ''} {one.label}".strip() for one in buttons(board)[:-1]]


def turns(world, moves, played=0):
    """Each move with its player, when Ann is Blue and Bob is Orange."""
    players = (world.ann, world.bob)
    return [(players[number % 2], move) for number, move in enumerate(moves, played)]


async def type_moves(world, moves, played=0):
    for player, move in turns(world, moves, played):
        await player.slash("move", move=move)


async def tap_moves(world, moves, played=0):
    for player, move in turns(world, moves, played):
        await player.move_by_taps(move)


async def lay_out(player, good, board=None):
    board = board or (lambda: player.board)
    for square in sorted(good_ghosts(board()) ^ set(good.split())):
        await player.tap_ghost(board(), square)


async def arrange_by_taps(player, good, board=None):
    await lay_out(player, good, board)
    await player.tap(board() if board else player.board, en.READY)


def posts(world, channel, since=0):
    """The new messages that the bot has tried to send to a channel."""
    path = f"/channels/{channel.id}/messages"
    calls = world.env.http_requests[since:]
    return [call.json for call in calls if (call.method, call.path) == ("POST", path)]


def pinged(post):
    assert not post["allowed_mentions"].get("parse")
    return [int(user_id) for user_id in post["allowed_mentions"].get("users", ())]


async def start_wood(world, *players):
    """The first of the players is Red, and begins."""
    for player in players:
        await player.slash("join", game="geisterwaeldchen")
    await players[0].slash("option first", player=players[0].member)
    await players[0].slash("start")


def on_turn(world, players):
    """None once the game is over."""
    if world.board().content.startswith("## "):
        return None
    return next(player for player in players if f"{player.name}:" in task(world.board()))


async def act(world, player, action):
    """Taps the button of the shared board that stands for an action, such as `move red`."""
    board = world.board()
    (button,) = (one for one in buttons(board) if one.custom_id.endswith(f":act:{action}"))
    await player.tap(board, custom_id=button.custom_id)


async def roll(world, player, face, *actions):
    world.die.faces = [face]
    for action in ("roll", *actions):
        await act(world, player, action)


async def hurry_to_the_goal(world, players):
    """Everyone moves the dwarf when they can, until the game is over. Gives who played."""
    played = set()
    for _ in range(300):
        if (player := on_turn(world, players)) is None:
            return played
        board = world.board()
        eager = [one for one in buttons(board) if re.search("🧙|river|sun|goal", one.label)]
        await player.tap(board, custom_id=(eager or buttons(board))[0].custom_id)
        played.add(player)
    raise AssertionError("The game does not end")
