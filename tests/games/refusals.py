"""Catches a refusal, so that a test can compare its reason and details in one line."""

import pytest

from engine.refusal import Refusal


def refusal(function, *arguments):
    with pytest.raises(Refusal) as caught:
        function(*arguments)
    return caught.value.reason, caught.value.details
