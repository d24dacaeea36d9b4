"""Getting into a party and being kept out of it, on a phone and on the projector."""

import re
import signal

import pytest
from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE, check_page
from tests.support.command import PATIENCE
from tests.support.party_command import party_command
from tests.support.party_pages import (
    button,
    heading,
    join,
    open_door,
    open_host,
    own_party,
    seated_phone,
    shows,
)
from tests.support.party_sockets import party_site

GENERATED = re.compile(r"[A-Z][a-z]+ [A-Z][a-z]+")


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with party_site(tmp_path_factory.mktemp("party")) as running:
        yield running


@pytest.fixture
def site(shared):
    with own_party(shared) as own:
        yield own


def test_a_wrong_code_a_taken_nickname_and_a_second_tab_each_have_a_way_on(devices, site):
    site.guest("Ann")
    phone = devices.phone(site.server.address.url("/AEIOU"), SMALL_PHONE)
    shows(phone, "No party has that code")
    phone.get_by_role("textbox", name="Code").fill(site.code.lower())
    phone.keyboard.press("Enter")

    join(phone, "ann")
    expect(phone.get_by_role("alert")).to_contain_text("Someone in this party has that nickname")
    check_page(phone, "phone-taken")
    button(phone, "Pick a name for me").tap()
    expect(phone.get_by_role("banner")).to_contain_text(GENERATED)

    second = phone.context.new_page()
    second.goto(phone.url)
    expect(heading(phone)).to_have_text("Open in another tab")
    button(phone, "Play here").tap()
    expect(heading(phone)).to_have_text("You are in!")


@pytest.mark.long
def test_a_new_device_gets_its_seat_back_when_the_host_allows_it(devices, site):
    host, old = open_host(devices, site), seated_phone(devices, site, "Ann")
    new = open_door(devices, site)
    join(new, "Ann")
    button(new, "That is me: get my seat back").tap()
    expect(heading(new)).to_have_text("Asking the host")
    check_page(new, "phone-claiming")
    shows(host, "That guest is still connected")
    check_page(host, "host-claim")
    button(host, "Refuse").click()
    shows(new, "The host did not give you that seat")

    button(new, "I was playing on another device").tap()
    check_page(new, "phone-claim")
    button(new, "Ask the host").tap()
    site.host().command("lock", on=True)
    shows(host, "The door is locked")
    button(host, "Allow").click()
    expect(new.get_by_role("banner")).to_contain_text("Ann")
    shows(old, "Your seat has moved to another device")


@pytest.mark.long
def test_the_host_locks_renames_and_removes(devices, site):
    host, phone = open_host(devices, site), open_door(devices, site)
    host.get_by_role("button", name="Guests").click()
    host.get_by_label("Lock the door").check()
    expect(heading(phone)).to_have_text("This party is locked")
    check_page(phone, "phone-locked")
    host.get_by_label("Lock the door").uncheck()
    join(phone, "Rude")

    host.get_by_label("Rename Rude").fill("Polite")
    host.keyboard.press("Enter")
    expect(phone.get_by_role("banner")).to_contain_text("Polite")
    button(host, "Double time for Polite").click()
    expect(button(host, "Double time for Polite")).to_have_attribute("aria-pressed", "true")
    check_page(host, "host-roster")
    button(host, "Remove Polite").click()
    button(host, "Remove").click()
    shows(phone, "The host has removed you")
    check_page(phone, "phone-removed")

    host.get_by_label("Generated nicknames only").check()
    other = open_door(devices, site)
    shows(other, "You will be given a nickname")
    button(other, "Join").tap()
    expect(other.get_by_role("banner")).to_contain_text(GENERATED)


@pytest.mark.long
def test_the_list_of_guests_is_in_alphabetical_order(devices, site):
    for name in ("Zoe", "émile", "Ann"):
        site.guest(name)
    host = open_host(devices, site)
    host.get_by_role("button", name="Guests").click()

    assert [box.input_value() for box in host.get_by_label("Rename").all()] == [
        "Ann", "émile", "Zoe",
    ]  # fmt: skip


@pytest.mark.long
def test_the_results_of_a_stopped_party_say_how_to_reach_them(devices):
    devices.expect_error("ERR_CONNECTION_REFUSED")
    with party_command() as party:
        host = devices.projector(party.host_url)
        shows(host, "Waiting for guests")
        party.process.send_signal(signal.SIGINT)
        party.process.wait(PATIENCE)

    button(host, "See the results").click()
    shows(host, "Triptych has stopped. Start a party again")


@pytest.mark.long
def test_a_full_party_says_so_and_its_lobby_still_fits(devices, site):
    host = open_host(devices, site)
    for _ in range(500):
        site.guest("")
    expect(heading(host)).to_have_text("500 guests")
    expect(host.get_by_text("and 440 more")).to_be_in_viewport(ratio=1)
    expect(heading(open_door(devices, site))).to_have_text("This party is full")


@pytest.mark.long
def test_the_host_ends_a_party_and_opens_another(devices, site):
    host, phone = open_host(devices, site), seated_phone(devices, site, "Ann")
    button(host, "End or change party").click()
    button(host, "End this party").click()
    button(host, "End the party").click()
    expect(heading(phone)).to_have_text("The party is over")
    expect(heading(host)).to_have_text("The party is over")
    check_page(host, "host-over")
    phone.reload()
    shows(phone, "No party has that code")
    check_page(phone, "phone-expired")

    button(host, "Open a new party").click()
    expect(heading(host)).to_have_text("Waiting for guests")
    assert site.code not in host.url


@pytest.mark.long
def test_an_empty_lobby_offers_each_network_and_advice_after_a_minute(devices, site):
    host = open_host(devices, site)
    shows(host, "Only this computer can join")
    [own] = site.request("GET", f"/api/join/{site.code}").json()
    links = [
        own | {"short": f"{address}/{site.code}", "network": network, "local_only": False}
        for address, network in (("10.8.0.2:7878", "VPN"), ("192.168.1.20:7878", "Wi-Fi"))
    ]
    host.route("**/api/join/*", lambda route: route.fulfill(json=links))
    host.clock.install()
    host.reload()

    host.get_by_label("Network").select_option("192.168.1.20:7878 Wi-Fi")
    expect(host.locator(".address")).to_have_text("192.168.1.20:7878")
    expect(host.get_by_text("firewall")).to_have_count(0)
    host.clock.fast_forward("01:00")
    shows(host, "firewall")
    check_page(host, "host-nobody")


@pytest.mark.long
def test_the_host_page_shows_nothing_until_it_is_given_the_secret(devices, site):
    devices.expect_error("status of 401")
    page = devices.projector(site.server.address.url("/host"))
    expect(heading(page)).to_have_text("This page is the host's")
    assert site.code not in page.content()
    check_page(page, "host-no-secret")

    page.goto(f"{page.url}#secret={site.secret}")
    expect(heading(page)).to_have_text("Waiting for guests")


@pytest.mark.long
def test_an_arrival_sounds_a_note_unless_the_projector_is_muted(devices, site):
    host = open_host(devices, site)
    host.evaluate("""() => {
        const start = OscillatorNode.prototype.start;
        window.notes = 0;
        OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
    }""")
    for press, name, notes in (("Mute", "Ann", 0), ("Unmute", "Ben", 1)):
        button(host, press).click()
        site.guest(name)
        shows(host, name)
        assert host.evaluate("() => notes") == notes
