"""All that the demo takes from SimCord's private API. Check it at each upgrade of SimCord.

SimCord is made for tests: its clock stands still, and its Preview shows one channel and changes
only when asked to. This module adapts both for a person who plays.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from copy import copy
from datetime import UTC, datetime
from importlib.resources import files
from io import BytesIO
from typing import Any, NamedTuple

import discord
from aiohttp import web
from PIL import Image
from simcord import ChannelHandle, Env, MemberActor, UserHandle
from simcord._runtime import _CallbackRecord
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview
from simcord.preview._commands import build_catalog
from simcord.preview._pages import HISTORY_WINDOW_SIZE, _Page
from simcord.preview._server import PreviewServer

from bot.art.geister.icons import ICONS
from bot.demo.typed import option_value, read_command
from bot.timing import SHORTEST_SLEEP

_SETTLE_SECONDS = 120
_SHORT_WAIT_SECONDS = 1
_ADDITIONS = {"/preview.css": "page.css", "/app.js": "page.js"}


class Place(NamedTuple):
    """An entry of the page's "Viewing as" menu."""

    name: str
    viewer: MemberActor | UserHandle
    channel: ChannelHandle

    @property
    def key(self) -> str:
        return f"{self.viewer.id} in {self.channel.id}"


@asynccontextmanager
async def running(bot: discord.Client, name: str) -> AsyncIterator[Env]:
    """Runs the bot as `simcord.run` does, but at today's date, and leaves its errors to the log."""
    env = _Env(bot, settle_timeout=_SETTLE_SECONDS)
    env.backend.clock._epoch = datetime.now(UTC)
    env.backend.bot_user.name = name
    await env.start()
    try:
        with env.time_context():
            yield env
    finally:
        await env.shutdown()


def download(env: Env, attachment: discord.Attachment) -> bytes:
    data = env.backend.cdn.get(attachment.url)
    assert data is not None
    return data


def _emoji_pictures(env: Env) -> dict[str, tuple[str, bytes]]:
    """Draws the uploaded emojis by their URLs, since SimCord keeps only their names."""
    return {
        f"{CDN_BASE}/emojis/{one.id}.png": (f"{one.id}.png", ICONS[one.name]())
        for one in env.backend.application_emojis.values()
    }


def thread_members(env: Env, thread: ChannelHandle) -> set[int]:
    return set(env.backend.get_channel(thread.id).thread_members)


def _ids_by_name(env: Env, kind: str) -> dict[str, int]:
    """Lists what an option of this kind can name."""
    backend = env.backend
    named: dict[str, list[Any]] = {
        "user": list(backend.users.values()),
        "channel": list(backend.channels.values()),
        "role": [role for guild in backend.guilds.values() for role in guild.roles.values()],
    }
    return {one.name: one.id for one in named.get(kind, ()) if one.name}


class _Env(Env):
    def _schedule_timer(self, record: _CallbackRecord, *arguments: Any) -> None:
        """Leaves long timers to `advance_time`. Otherwise a tap would wait for a turn alert."""
        assert record.when is not None
        if record.when - self._virtual_time <= _SHORT_WAIT_SECONDS:
            super()._schedule_timer(record, *arguments)


class LivePreview(Preview):
    """One page for the channel and all DMs, which follows whatever the bot does."""

    _PAGE_LEASE_SECONDS = 24 * 3600.0  # A browser may freeze a tab in the background.

    def __init__(
        self, env: Env, places: Callable[[], Sequence[Place]], with_names: Callable[[str], str]
    ) -> None:
        """`places` is asked again and again, since threads and visitors are added."""
        self._list_places, self._places = places, dict[str, Place]()
        self._find_places()
        first = next(iter(self._places.values()))
        super().__init__(
            env,
            first.channel,
            (first.viewer,),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=_emoji_pictures(env),
            port=0,
        )
        self._server = _PageServer(self)
        self._with_names = with_names
        self.one_at_a_time = asyncio.Lock()  # SimCord refuses operations that overlap.
        self._published: dict[str, str] = {}

    async def advance_time(self, seconds: float) -> None:
        async with self.one_at_a_time:
            await self.env.advance_time(seconds)

    def show_changes(self) -> None:
        """Publishes only the changed pages, since a tap on a republished page is refused."""
        for page in list(self._pages.values()):
            if page is not self._python and self._published[page.id] != self._contents(page):
                self._publish(page)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self.one_at_a_time:
            # The clock moves in steps, and the bot sees no double tap where no time has passed.
            await self.env.advance_time(SHORTEST_SLEEP)
            page = self._get_page(context_id)
            self.channel = self._place(page).channel
            line = str(body.get("content", "")).lstrip()
            if body.get("kind") == "send_message" and line.startswith("/"):
                body = self._as_command(page, body, line)
            return await super()._action(context_id, body)

    def _as_command(self, page: _Page, body: Mapping[str, Any], line: str) -> dict[str, Any]:
        """Turns a typed line into a command. As chat, it would show a set-up to the opponent."""
        entries = {entry["invocation"]: entry for entry in build_catalog(self, page)["entries"]}
        known = {name: [one["name"] for one in entry["options"]] for name, entry in entries.items()}
        chat = ("content", "reply_to_id", "target_id")
        action = {key: body[key] for key in body if key not in chat} | {"kind": "run_command"}
        if (command := read_command(line, known)) is None:
            return action  # With no command in it, the Preview refuses it.
        name, typed = command
        kinds = {one["name"]: one["type"] for one in entries[name]["options"]}
        options = {
            option: option_value(text, kinds[option], _ids_by_name(self.env, kinds[option]))
            for option, text in typed.items()
        }
        return action | {
            "command_id": entries[name]["commandId"],
            "path": entries[name]["path"],
            "schema_fingerprint": entries[name]["schemaFingerprint"],
            "options": options,
        }

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **_: Any) -> Any:
        """Serves our own pictures as they are. SimCord would start a process to check each."""
        return await super()._prepare_asset(context_id, asset_id, download=True)

    def _viewer(self, viewer_id: Any) -> Any:
        place = self._places.get(str(viewer_id))
        return place.viewer if place else super()._viewer(viewer_id)

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """Puts no message in focus, so that a page follows the newest."""

    def _publish(self, page: _Page, **options: Any) -> None:
        page.channel_id = self._place(page).channel.id
        self._advance_presentation_time()
        super()._publish(page, **options)
        self._published[page.id] = self._contents(page)

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        self._measure_pictures(page)
        payload = super()._page_payload(page)
        return payload | {
            "viewers": [{"id": key, "name": place.name} for key, place in self._places.items()],
            "viewerId": self._place(page).key,
            # In a DM, SimCord leaves mentions of the channel and the opponent as numbers.
            "messages": json.loads(self._with_names(json.dumps(payload["messages"]))),
        }

    def _measure_pictures(self, page: _Page) -> None:
        """Keeps the buttons from jumping while a picture loads."""
        for asset in page.assets.values():
            if asset.digest and asset.contentType.startswith("image/") and not asset.validated:
                asset.width, asset.height = Image.open(BytesIO(self._blobs[asset.digest].data)).size
                asset.validated = True

    def _find_places(self) -> None:
        """Updates the places. Each has its own copy of its viewer, by which `_place` finds it."""
        for place in self._list_places():
            known = self._places.get(place.key)
            self._places[place.key] = place._replace(
                viewer=known.viewer if known else copy(place.viewer)
            )

    def _place(self, page: _Page) -> Place:
        return next(place for place in self._places.values() if place.viewer is page.viewer)

    def _contents(self, page: _Page) -> str:
        messages = self.env.backend.messages.get(page.channel_id, {}).values()
        visible = [message for message in messages if message.visible_to(page.viewer.id)]
        self._find_places()
        return repr([visible[-HISTORY_WINDOW_SIZE:], [one.name for one in self._places.values()]])


class _PageServer(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if name := _ADDITIONS.get(request.path):
            response.text = f"{response.text}\n{(files(__package__) / name).read_text()}"
        return response
