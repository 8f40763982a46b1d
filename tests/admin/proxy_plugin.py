"""For proxy.py: whatever a client asks for, it is connected to the fake Discord on loopback."""

import os

from proxy.http.parser import HttpParser
from proxy.http.proxy import HttpProxyBasePlugin


class ToFakeDiscord(HttpProxyBasePlugin):
    def before_upstream_connection(self, request: HttpParser) -> HttpParser:
        request.host, request.port = b"127.0.0.1", int(os.environ["FAKE_DISCORD_PORT"])
        return request
