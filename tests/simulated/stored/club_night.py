"""What releases since 1.1.0 leave behind besides: threads, tournaments, puzzles and the like."""

from tests import en
from tests.simulated.club.steps import GOOD, admin, outplay
from tests.simulated.learning.solving import solve_todays
from tests.simulated.night.club import Cup, ban, latest, new_table

CHANNELS = ("rated", "clock", "challenge", "entry")
PEOPLE = ("emi", "finn", "gus")
THREADS = ("cup_thread", "table_thread")


def furnish(world):
    """Gives the channels and people by name, and the ids that go with them."""
    named = {name: world.guild.create_text_channel(name) for name in CHANNELS}
    named |= {"games": world.channel, "ann": world.ann, "bob": world.bob, "cem": world.cem}
    people = {name: world.player(name) for name in PEOPLE}
    ids = {"server": world.guild.id} | {name: one.id for name, one in (named | people).items()}
    for name in ("ann", "bob", "cem", *PEOPLE):
        ids[f"{name}_dm"] = (named | people)[name].user.dm_channel.id
    return named | people, ids


async def play(world, named):
    """Gives the messages whose buttons are to be kept, and the ids of the threads."""
    ann, bob, cem = world.ann, world.bob, world.cem
    emi, finn, gus = (named[name] for name in PEOPLE)
    dora, kept = admin(world), {}

    await outplay(ann, bob, named["rated"])
    kept["result"] = world.board(named["rated"])
    await dora.tap(await dora.slash("moderate season"), en.YES_START_IT)
    await ban(dora, gus)
    kept["solved"] = await solve_todays(world, ann)
    kept["lesson"] = await ann.slash("learn")
    kept["help"] = await ann.slash("help")

    clock = [(emi, "option clock", {"minutes": 60, "increment": 5})]
    await world.start_geister(emi, finn, named["clock"], options=clock)
    await emi.tap(emi.dm, en.SAVE)
    for player, good in zip((emi, finn), GOOD, strict=True):
        await player.slash("setup", named["clock"], good=good)
    await emi.slash("move", named["clock"], move="b2b3")
    kept["history"] = await finn.tap(await finn.slash("history", named["clock"]), en.MARK_BAD)
    kept["more"] = await finn.tap(finn.board, en.MORE)

    await emi.slash("challenge", named["challenge"], player=cem.member)
    kept["challenge"] = latest(world, "challenge", named["challenge"])
    await dora.slash("tournament create", named["entry"], name="Next Cup")
    kept["entry"] = world.board(named["entry"])
    await emi.tap(kept["entry"], en.ENTER)

    cup = Cup(world, 3)
    await cup.start(format="round-robin")
    (game,) = cup.games
    await world.start_geister(emi, finn)
    thread = await new_table(world, ann)
    kept["table"] = world.board(thread)
    return kept, dict(zip(THREADS, (game.thread.id, thread.id), strict=True))
