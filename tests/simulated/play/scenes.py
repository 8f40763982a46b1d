"""Short games, and ways to read their boards as a player does."""

import re

from tests.simulated.world import buttons, labels

GOOD = ("b2 c1 d1 e1", "b6 c6 d6 e6")
"""Blue's only good ghost in front is on b2; all of Orange's front row is bad."""

ESCAPE = ["b2a2", "e5f5", "a2a3", "f5f4", "a3a4", "f4f5", "a4a5", "f5f4", "a5a6"]
"""Blue walks up the a-file into the exit."""


def alt(message):
    (picture,) = message.attachments
    return picture.description


def first_line(message):
    return message.content.partition("\n")[0]


def rows(message):
    return [[button.label for button in row.children] for row in message.components]


def good_ghosts(board):
    """By the marks on the buttons."""
    return {one.label for one in buttons(board, enabled=False) if str(one.emoji) == "😇"}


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


async def arrange_by_taps(player, good, board=None):
    board = board or (lambda: player.dm)
    for square in sorted(good_ghosts(board()) ^ set(good.split())):
        await player.tap(board(), square)
    await player.tap(board(), "Ready")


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
    user_id = int(re.search(r"<@(\d+)>", first_line(world.board()))[1])
    return next(player for player in players if player.id == user_id)


async def roll(world, player, face, *choices):
    """Rolls `face`, and then taps the button that begins with each of the choices."""
    world.die.faces = [face]
    for choice in ("Roll", *choices):
        (label,) = (one for one in labels(world.board()) if one.startswith(choice))
        await player.tap(world.board(), label)


async def hurry_to_the_goal(world, players):
    """Everyone moves the dwarf when they can, until the game is over. Gives who played."""
    played = set()
    for _ in range(300):
        if (player := on_turn(world, players)) is None:
            return played
        board = world.board()
        eager = [label for label in labels(board) if re.search("dwarf|river|sun|goal", label)]
        await player.tap(board, (eager or labels(board))[0])
        played.add(player)
    raise AssertionError("The game does not end")
