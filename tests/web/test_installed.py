"""The pages as an installation serves them. `.ci/wheel` points this at one made from a wheel."""

import json
import os
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.party_command import party_command


@pytest.fixture
def party():
    if links := os.environ.get("TRIPTYCH_TEST_PARTY"):
        yield SimpleNamespace(**json.loads(links))
    else:
        with party_command() as running:
            yield running


@pytest.mark.long
def test_a_guest_joins_and_every_page_of_the_host_opens(devices, party):
    host, guest = devices.projector(party.host_url), devices.phone(party.join_url)
    guest.get_by_role("textbox", name="Nickname").fill("Ada")
    guest.get_by_role("button", name="Join", exact=True).click()

    expect(host.get_by_text("Ada", exact=True).first).to_be_visible()
    typefaces = guest.evaluate("async () => [...await document.fonts.ready].map((f) => f.status)")
    assert typefaces == ["loaded"]
    for name in ("Questions", "Results"):
        host.get_by_role("link", name=name, exact=True).click()
        expect(host.get_by_role("link", name=name, exact=True)).to_have_attribute(
            "aria-current", "page"
        )
