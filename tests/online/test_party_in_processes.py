"""A party on several processes that share one PostgreSQL."""

import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.online.test_party_server import answer_first_question, finish_first_question
from tests.support.chromium import chromium, devices_in
from tests.support.command import PATIENCE
from tests.support.online import serving
from tests.support.party_sockets import QUIZ, Page, Site, add_quiz, site_of

pytestmark = pytest.mark.long


@pytest.fixture
def sites(new_database, tmp_path):
    """Two processes, of which the first has a party."""
    add_quiz(tmp_path / "a")
    flags = "--no-stakes", "--database", new_database("postgres")
    with ExitStack() as stack:
        first, second = (stack.enter_context(serving(tmp_path / name, *flags)) for name in "ab")
        site = stack.enter_context(site_of(first))
        yield site, Site(second, site.secret, stack, site.new_party())


def wait_until(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.5)


def test_a_page_is_sent_to_the_process_with_its_party_until_that_dies(sites):
    first, second = sites
    assert [each["code"] for each in second.request("GET", "/api/parties").json()] == [first.code]
    assert second.page().next() == {"type": "moved", "url": first.server.address.url()}
    answered = answer_first_question(first)
    from_second = first.socket(origin=second.server.address.url())
    assert Page(from_second, first.code).view()["type"] == "door"

    first.server.kill()
    wait_until(lambda: second.page().next()["type"] != "moved")
    finish_first_question(second, *answered)


def test_a_real_phone_follows_its_party_from_one_process_to_the_other(sites):
    first, second = sites
    with chromium() as browser, devices_in(browser) as devices:
        devices.expect_error("WebSocket")
        # By number, since the processes know each other by no other name.
        phone = devices.phone("about:blank")
        phone.goto(second.server.address.url(f"/{first.code}"))
        phone.get_by_role("textbox", name="Nickname").fill("Wren")
        phone.get_by_role("button", name="Join", exact=True).click()
        host = first.host()
        host.view(lambda view: view["guests"])
        host.start(questions=QUIZ, seconds=300)
        expect(phone.get_by_role("button", name="Paris")).to_be_enabled()

        first.server.kill()
        phone.get_by_role("button", name="Paris").click()
        expect(phone.get_by_text("It is on the Seine.")).to_be_visible()
    assert second.host().screen("reveal")["top"][0]["points"] >= 500
