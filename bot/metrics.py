"""Prometheus metrics. Until `serving` is entered, recording does nothing and imports nothing.

Labels come from small fixed sets, never from players or games.
"""

from collections.abc import Iterator
from contextlib import contextmanager

_ANSWER_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 1.5, 3)


class _Instruments:
    def __init__(self) -> None:
        from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.answers = Histogram(
            "geisterbot_answer_seconds",
            "Time from an interaction to its answer",
            ["kind"],
            buckets=_ANSWER_BUCKETS,
            registry=registry,
        )
        self.commands = Counter(
            "geisterbot_commands", "Commands given to the engine", ["outcome"], registry=registry
        )
        self.deliveries = Counter(
            "geisterbot_deliveries", "Attempts to update a message", ["outcome"], registry=registry
        )
        self.checks = Gauge(
            "geisterbot_healthy", "1 while a health check passes", ["check"], registry=registry
        )


_instruments: _Instruments | None = None


def answered(kind: str, seconds: float) -> None:
    if _instruments:
        _instruments.answers.labels(kind).observe(seconds)


def commanded(outcome: str) -> None:
    if _instruments:
        _instruments.commands.labels(outcome).inc()


def delivered(outcome: str) -> None:
    if _instruments:
        _instruments.deliveries.labels(outcome).inc()


def checked(check: str, passed: bool) -> None:
    if _instruments:
        _instruments.checks.labels(check).set(passed)


@contextmanager
def serving(address: str, port: int) -> Iterator[None]:
    """Records metrics and serves them from a thread. Raises OSError if it cannot open the port."""
    global _instruments
    from prometheus_client import start_http_server

    instruments = _Instruments()
    server, _thread = start_http_server(port, address, instruments.registry)
    _instruments = instruments
    try:
        yield
    finally:
        _instruments = None
        server.shutdown()
        server.server_close()
