"""Writes down all that each person receives, even what is edited or deleted a moment later."""

import json
import re
from collections import defaultdict
from hashlib import sha256

_IDS = re.compile(r"[0-9]{17,20}")
_TIMES = re.compile(r"<t:[0-9]+:R>|[0-9-]{10} [0-9:]{5} UTC")


class Witness:
    """Listens inside SimCord, whose public side shows only a message's latest state."""

    def __init__(self, world):
        self._backend = world.env.backend
        self._channel_id = world.channel.id
        self._players = {"ann": world.ann, "bob": world.bob, "cem": world.cem}
        self._names = {str(player.id): name for name, player in self._players.items()}
        self._places = {player.user.dm_channel.id: name for name, player in self._players.items()}
        self._step = 0
        self._received = defaultdict(list)
        self._backend.subscribers.insert(0, self._count_steps)
        self._overhear("commit_message", "send", lambda message, **_: message)
        self._overhear("edit_message", "edit", self._message)
        self._overhear("delete_message", "delete", self._message)
        self.counting = True
        """While this is off, all that happens is one step, however many taps it takes."""

    def received_by(self, name):
        """In steps. The messages of one step are sent side by side, and so have no order."""
        return sorted(self._received[name])

    def in_public(self):
        return self.received_by(None)

    def suggested(self, name, choices):
        self._note([name], "autocomplete", choices)

    def _count_steps(self, event, _payload):
        self._step += event == "INTERACTION_CREATE" and self.counting

    def _message(self, channel_id, message_id, *_):
        return self._backend.get_message(channel_id, message_id)

    def _overhear(self, method, deed, find):
        original = getattr(self._backend, method)

        def overheard(*arguments, **options):
            before = find(*arguments, **options)
            message = original(*arguments, **options) or before
            self._note(self._audience(message), deed, self._shown(message))
            return message

        setattr(self._backend, method, overheard)

    def _audience(self, message):
        if message.channel_id != self._channel_id:
            return [self._places[message.channel_id]]
        if not message.is_ephemeral:
            return [None, *self._players]
        return [name for name, player in self._players.items() if message.visible_to(player.id)]

    def _shown(self, message):
        files = [
            [file["filename"], file["description"], self._digest(file)]
            for file in message.attachments
        ]
        return {
            "place": self._places.get(message.channel_id, "channel"),
            "text": message.content,
            "components": message.components,
            "embeds": message.embeds,
            "files": files,
            "flags": message.flags,
            "is a reply": message.interaction_metadata is not None,
            "pings": message.ping_user_ids,
        }

    def _digest(self, file):
        return sha256(self._backend.cdn.get(file["url"])).digest().hex(" ")

    def _note(self, audience, deed, what):
        text = _TIMES.sub("<time>", json.dumps(what, ensure_ascii=False))
        text = _IDS.sub(lambda found: self._names.get(found[0], "<id>"), text)
        for name in audience:
            self._received[name].append((self._step, deed, text))
