"""An event loop whose clock starts at 0 and skips every wait. For code without I/O or threads."""

import asyncio
from functools import wraps
from selectors import DefaultSelector


class _SkippingSelector(DefaultSelector):
    elapsed = 0

    def select(self, timeout=None):
        assert timeout is not None, "All tasks wait, and nothing will wake them"
        self.elapsed += timeout
        return super().select(0)


class _VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.skipping = _SkippingSelector()
        super().__init__(self.skipping)

    def time(self):
        return self.skipping.elapsed


def now():
    return asyncio.get_running_loop().time()


def on_virtual_time(test):
    @wraps(test)
    def run(*args, **kwargs):
        with asyncio.Runner(loop_factory=_VirtualLoop) as runner:
            runner.run(test(*args, **kwargs))

    return run
