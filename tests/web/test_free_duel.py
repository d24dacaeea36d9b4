"""An ordinary free duel, opened from its link, against the arcade's client."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.support.arcade_rival import arcade_rival
from tests.support.chromium import SMALL_PHONE, check_page
from tests.support.online import serving
from tests.support.online_duels import CLUB, FREE, STAKED, configured, ending, move
from tests.support.party_pages import join, shows
from tests.support.pictures import plain_picture
from triptych.online import wire
from triptych.online.terms import Terms
from triptych.runs import replay as replays

PACK = [replace(each, explanation="The club says so.", picture=plain_picture()) for each in CLUB]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def fox(server, tmp_path_factory):
    with (
        arcade_rival(server.address, tmp_path_factory.getbasetemp()) as rival,
        rival.holding(configured(server, PACK)),
    ):
        yield rival


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_a_phone_beats_the_arcade_and_has_a_rematch(devices, server, fox):
    page = devices.phone(server.address.url(f"/{fox.open_room()}"))
    shows(page, "Empty seat")
    check_page(page, "free-door")
    join(page, "<b>Mia</b>")
    press(page, "Ready")

    fox.take_turn(0, (0, 0), right=False)
    shows(page, "Fox was wrong")
    press(page, "Row 2, column 1")
    press(page, "Eliminate two")
    expect(page.locator("button.option[aria-disabled=true]")).to_have_count(2)
    press(page, "First letter")
    shows(page, "Starts with “R”")
    page.reload()
    expect(page.get_by_role("button", name="First letter")).to_be_disabled()
    expect(page.get_by_alt_text("The question's picture")).not_to_have_js_property(
        "naturalWidth", 0
    )
    check_page(page, "free-question")
    press(page, "Right")
    shows(page, "The club says so.")
    expect(page.get_by_label("The last question").get_by_role("img")).to_be_visible()

    for moves, column in ((6, 2), (10, 3)):
        fox.take_turn(moves, (0, column - 2))
        press(page, f"Row 2, column {column}")
        press(page, "Right")
    shows(page, "You win!")
    check_page(page, "free-won")
    result = replays.verify(fox.call(ending)).result()
    assert (result["rows"], result["players"]) == (["XX.", "OOO", "..."], ["Fox", "<b>Mia</b>"])

    fox.ask(wire.Ready(fox.client.place.room.terms))
    shows(page, "Fox wants a rematch.")
    press(page, "Rematch")
    shows(page, "Choose a square")
    press(page, "Resign")
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    shows(page, "<b>Mia</b> resigned")


@pytest.mark.long
def test_a_laptop_watches_while_a_small_phone_plays_blitz(devices, server, fox):
    link = server.address.url(f"/{fox.open_room(replace(FREE, mode='blitz'))}")
    phone, laptop = devices.phone(link, SMALL_PHONE), devices.projector(link)
    shows(phone, "Empty seat")
    check_page(phone, "free-small-door")
    join(phone, "Mia")
    shows(laptop, "You are watching")
    check_page(phone, "free-small-ready")
    press(phone, "Ready")
    fox.take_turn(0, (1, 1))
    shows(phone, "Choose a square")
    expect(phone.get_by_role("timer")).to_be_visible()
    check_page(phone, "free-small-pick")
    check_page(laptop, "free-laptop-pick")

    phone.get_by_role("button", name="Row 1, column 1").press("Enter")
    shows(laptop, "Mia is answering")
    expect(laptop.get_by_role("button")).to_have_count(0)
    asked = phone.get_by_role("heading", level=1).text_content()
    press(phone, "Skip")
    expect(phone.get_by_role("heading", level=1)).not_to_have_text(asked)
    check_page(phone, "free-small-question")
    check_page(laptop, "free-laptop-question")
    press(phone, "Bean")
    shows(phone, "Not this time")
    fox.until(lambda client: len(client.view.moves) == 6)
    fox.call(move, "resign:X")
    shows(laptop, "Mia wins")
    shows(phone, "What you missed")
    expect(phone.get_by_role("listitem").get_by_alt_text("The question's picture")).to_be_visible()
    check_page(phone, "free-small-over")
    check_page(laptop, "free-laptop-over")


@pytest.mark.long
def test_a_room_that_a_browser_cannot_play_in_says_why(devices, server, fox):
    for terms, why in (
        (STAKED, "That duel has a stake"),
        (Terms("battle"), "only from the arcade"),
    ):
        shows(devices.phone(server.address.url(f"/{fox.open_room(terms)}")), why)
        fox.ask(wire.Leave(for_good=True), wire.Left)
    page = devices.phone(server.address.url(f"/{fox.open_room()}"))
    shows(page, "Empty seat")
    fox.ask(wire.Leave(for_good=True), wire.Left)
    shows(page, "Fox has called the match off.")
