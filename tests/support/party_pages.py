"""A party's pages in a browser, as a host and guests use them."""

from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.party_sockets import Site


@contextmanager
def own_party(shared):
    """A new party on a server that several tests share."""
    with ExitStack() as closing:
        site = Site(shared.server, shared.secret, closing)
        site.new_party()
        yield site


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heading(page):
    return page.get_by_role("heading", level=1)


def shows(page, text):
    expect(page.locator("body")).to_contain_text(text)


def confirm(page, name):
    """Press a button, and then the one of the same name in the dialog that asks."""
    button(page, name).click()
    button(page.get_by_role("dialog", name=f"{name}?"), name).click()


def open_host(devices, site, query=""):
    link = site.server.address.url(f"/host?code={site.code}&{query}#secret={site.secret}")
    page = devices.projector(link)
    expect(button(page, "Start")).to_be_visible()
    return page


def open_door(devices, site, size=PHONE):
    return devices.phone(site.server.address.url(f"/{site.code}"), size)


def join(page, nickname):
    page.get_by_role("textbox", name="Nickname").fill(nickname)
    button(page, "Join").click()


def seated_phone(devices, site, nickname, size=PHONE):
    page = open_door(devices, site, size)
    join(page, nickname)
    expect(page.get_by_role("banner")).to_contain_text(nickname)
    return page
