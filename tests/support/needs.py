"""What a test needs from outside the checkout, and what happens when that is missing."""

import os
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]


def require(available: bool, reason: str) -> None:
    """Skip the test for `reason` unless `available`. In CI nothing may skip, so it fails there."""
    __tracebackhide__ = True  # report the skip at the test that asked
    if available:
        return
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(f"CI may skip nothing: {reason}", pytrace=False)
    pytest.skip(reason)


def shared_file(relative: str | Path) -> Path:
    """A file of the shared test data, which is read in place and never copied into the project."""
    __tracebackhide__ = True
    # A relative folder counts from the checkout, so a test that changes directory still finds it.
    path = (CHECKOUT / (os.environ.get("TRIPTYCH_TEST_DATA") or "../shared") / relative).resolve()
    require(path.exists(), f"needs {path}; point TRIPTYCH_TEST_DATA at the shared folder")
    return path
