"""A browser for each file of tests, and devices in it for each test."""

import pytest

from tests.support.chromium import chromium, devices_in


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def devices(browser):
    with devices_in(browser) as opened:
        yield opened
