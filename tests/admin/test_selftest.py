import asyncio
import os
import re
import signal
import sys
from dataclasses import dataclass

import pytest

from bot.admin.selftest import messages, surroundings, threads
from bot.admin.selftest.command import ASSUMPTIONS, parse_channel
from bot.admin.selftest.report import FILE
from bot.art.geister.icons import ICONS
from fake_discord import BotProcess, Fault, Permission
from fake_discord.errors import ApiError
from fake_discord.process import PROJECT

LONG = 90


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    def judged(self, verdict):
        lines = [line for line in self.out.splitlines() if line.startswith(f"{verdict} ")]
        return [one for one in ASSUMPTIONS if any(one.statement in line for line in lines)]


@pytest.fixture
def channel(discord):
    return discord.world.add_channel(discord.world.add_guild())


async def start(channel, **environment):
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "selftest", f"<#{channel.id}>"),
        env={**os.environ, "PYTHONPATH": str(PROJECT), **environment},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )


async def outcome_of(process):
    out, err = await asyncio.wait_for(process.communicate(), LONG)
    assert b"Traceback" not in err
    return Outcome(process.returncode, out.decode(), err.decode())


async def selftest(channel, **environment):
    return await outcome_of(await start(channel, **environment))


def litter(discord):
    channels = discord.world.channels.values()
    open_threads = [one for one in channels if one.opened_by_bot and not one.archived]
    return open_threads + [message for one in channels for message in one.history()]


async def test_all_holds_beside_a_running_bot_whose_game_goes_on(discord, channel):
    alice, bob = map(discord.world.add_user, ("alice", "bob"))
    discord.world.move_to_team()
    async with BotProcess(discord):
        await discord.slash(alice, channel, "join").answered(LONG)
        lobby = await discord.until(lambda: channel.last_message, LONG)
        written = []
        discord.world.on_write.append(written.append)
        outcome = await selftest(channel)
        assert (outcome.code, outcome.err) == (0, "")
        assert outcome.judged("held") == list(ASSUMPTIONS)
        assert litter(discord) == [lobby]
        assert discord.world.owner in {one.message.private_to for one in written}
        assert all(button.disabled for one in written for button in one.message.buttons)
        await discord.slash(bob, channel, "join").answered(LONG)
        await discord.until(lambda: "bob" in discord.world.current(lobby).content, LONG)
    assert discord.gateway.identifies == 1
    assert sorted(discord.world.emojis.values()) == sorted(ICONS)
    assert not discord.traffic.violations


async def test_the_report_has_the_limits_and_no_secret_name_or_id(discord, channel):
    def refuse(request):
        if request.kind == "open_dm":
            raise ApiError(400, 1, f"A relay that quotes {discord.token}")

    discord.traffic.on_request.append(refuse)
    discord.faults.thread_limit = 50, 300
    outcome = await selftest(channel, DATABASE_URL="postgresql://ann:hunter2@localhost/club")
    report = FILE.read_text(encoding="utf-8")
    assert outcome.out.startswith(report.split("\n\n")[1])
    assert re.search(r"/threads: 200 in \d+ ms; 49 of 50 left for (300|299)", report)
    assert not re.search(r"\d{8}|127\.0\.0\.1|/api/|hunter2|games|guild", report)
    assert discord.token not in report + outcome.out + outcome.err


def deny(permission):
    return lambda _, channel: setattr(channel, "denied", permission)


def close_dms(code):
    return lambda discord, _: discord.world.close_dms(discord.world.owner, code)


def on(kind, act, when=lambda *_: True):
    """Discord does something else with the calls of one kind: `act` changes or refuses them."""

    def deviate(discord, channel):
        def hook(request):
            if request.kind == kind and when(request, channel):
                act(request, channel)

        discord.traffic.on_request.append(hook)

    return deviate


def ignore(field):
    return lambda request, _: request.json.pop(field, None)


def refuse(status, code):
    def act(*_):
        raise ApiError(status, code, "Refused")

    return act


def drop_emojis(request, _):
    for row in request.json["components"]:
        for button in row["components"]:
            button.pop("emoji", None)


def is_deleted(request, channel):
    id = int(request.path.rpartition("/")[2])
    return all(id not in one.messages for one in (channel, *channel.threads))


def has_thread(_, channel):
    return bool(channel.threads)


def is_archived(request, channel):
    return any(one.archived and str(one.id) in request.path for one in channel.threads)


def delete_threads_with_their_messages(discord, channel):
    def hook(write):
        if write.action == "delete" and (thread := discord.world.channels.get(write.message.id)):
            discord.world.delete_channel(thread)

    discord.world.on_write.append(hook)


BUG = "report this as a bug"
BREAKS = [
    (messages.posting, deny(Permission.ATTACH_FILES), "Attach Files"),
    (messages.history, on("list_messages", refuse(403, 50001)), "Read Message History"),
    (messages.picture, on("post_message", ignore("attachments")), BUG),
    (messages.editing, on("edit_message", ignore("attachments")), BUG),
    (
        messages.removing_picture,
        on("edit_message", ignore("attachments"), lambda one, _: not one.json["attachments"]),
        BUG,
    ),
    (messages.repeating_nonce, on("post_message", ignore("enforce_nonce")), BUG),
    (messages.deleting, on("edit_message", refuse(404, 0), is_deleted), BUG),
    (messages.own_emojis, on("post_message", drop_emojis), BUG),
    (messages.own_emojis, on("create_emoji", refuse(400, 30008)), "code 30008"),
    (
        messages.missing_emoji,
        on("post_message", refuse(400, 50035), lambda one, _: "missing" in str(one.json)),
        BUG,
    ),
    (threads.opening, deny(Permission.CREATE_PUBLIC_THREADS), "Create Public Threads"),
    (threads.opening_again, on("open_thread", refuse(400, 50035), has_thread), BUG),
    (threads.posting_inside, deny(Permission.SEND_MESSAGES_IN_THREADS), "Messages in Threads"),
    (threads.adding_member, on("add_thread_member", refuse(403, 50001)), "see this channel"),
    (threads.archiving, on("edit_thread", ignore("name")), BUG),
    (threads.reopening, on("post_message", refuse(400, 50083), is_archived), BUG),
    (threads.outliving, delete_threads_with_their_messages, BUG),
    (surroundings.direct_message, close_dms(50007), "allow DMs"),
    (
        surroundings.rate_limits,
        lambda discord, _: setattr(discord.faults, "announces_limits", False),
        BUG,
    ),
    (surroundings.clock, lambda discord, _: setattr(discord.world.ids, "seconds_ahead", 60), "NTP"),
]


def test_every_assumption_is_broken_below():
    assert {assumption for assumption, *_ in BREAKS} == set(ASSUMPTIONS)


@pytest.mark.parametrize(
    ("assumption", "spoil", "remedy"), BREAKS, ids=[one.check.__name__ for one, *_ in BREAKS]
)
async def test_only_the_broken_assumption_is_blamed(discord, channel, assumption, spoil, remedy):
    spoil(discord, channel)
    outcome = await selftest(channel)
    assert outcome.code == 78
    assert outcome.judged("BROKEN") == [assumption]
    assert remedy in outcome.out
    skipped = outcome.judged("skipped")
    assert all({assumption, *skipped} & set(one.needs) for one in skipped)
    assert len(outcome.judged("held")) == len(ASSUMPTIONS) - len(skipped) - 1
    assert not litter(discord)


@pytest.mark.parametrize(
    "spoil",
    [deny(Permission.READ_MESSAGE_HISTORY), on("post_message", ignore("enforce_nonce"))],
    ids=["by its nonce", "by its button"],
)
async def test_an_outage_breaks_no_assumption_and_a_lost_post_is_found(discord, channel, spoil):
    spoil(discord, channel)
    discord.faults.script("POST", "/channels/*/messages", Fault.error(503, after=True))
    discord.faults.script("DELETE", "*", Fault.error(503))
    outcome = await selftest(channel)
    assert outcome.code == 78
    assert (outcome.judged("UNCLEAR"), outcome.judged("BROKEN")) == ([messages.posting], [])
    assert not litter(discord)


async def test_what_cannot_be_removed_is_admitted(discord):
    voice = discord.world.add_voice_channel(discord.world.add_guild())
    discord.faults.script(
        "DELETE",
        f"/channels/{discord.world.dm(discord.world.owner).id}/*",
        Fault.error(503),
        times=None,
    )
    outcome = await selftest(voice)
    assert outcome.judged("skipped") == list(threads.ASSUMPTIONS)
    assert not outcome.judged("BROKEN")
    assert outcome.code == 78
    assert "could not clean up" in outcome.out


@pytest.mark.parametrize(
    ("number", "path", "after"),
    [(signal.SIGINT, "/channels/*/messages", False), (signal.SIGTERM, "*/threads", True)],
)
async def test_a_signal_in_mid_call_leaves_nothing_behind(discord, channel, number, path, after):
    call = discord.faults.hold("POST", path, after=after)
    process = await start(channel)
    await call.arrived(LONG)
    deletion = discord.faults.hold("DELETE", "*")
    process.send_signal(number)
    await deletion.arrived(LONG)
    process.send_signal(number)  # An impatient second one.
    deletion.release()
    outcome = await outcome_of(process)
    call.release()
    await discord.until(lambda: not discord.traffic.in_flight)
    assert outcome.code == 130
    assert "Stopped early" in FILE.read_text(encoding="utf-8")
    assert not litter(discord)


@pytest.mark.parametrize(
    "text",
    [
        " 22 ",
        "<#22>",
        "https://discord.com/channels/11/22",
        "https://ptb.discord.com/channels/11/22/33",
        "https://discordapp.com/channels/11/22/",
    ],
)
def test_a_channel_is_named_as_discord_copies_it(text):
    assert parse_channel(text) == 22


async def test_a_wrong_channel_gets_one_sentence(discord, channel, geisterbot):
    channel.denied = Permission.VIEW_CHANNEL
    dm = discord.world.dm(discord.world.add_user("alice"))
    for text, remedy in [
        (discord.token, "Copy Link"),
        (f"https://discord.com/channels/{channel.guild_id}", "Copy Link"),
        (str(channel.guild_id), "no channel"),
        (str(channel.id), "View Channel"),
        (str(dm.id), "no place"),
    ]:
        problem = (await asyncio.to_thread(geisterbot, "selftest", text)).problem
        assert remedy in problem
        assert discord.token not in problem
    assert "post_message" not in discord.traffic.limited
