"""The results page in a browser."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE, check_page
from tests.support.party import Evening
from tests.support.party_duels import DuelParty, play_round
from tests.support.party_sockets import party_site
from tests.support.results import PICTURES, lesson, play_quiz, storage_in
from triptych.core.rng import Rng
from triptych.party import inputs
from triptych.party.duels.tournament import TournamentSettings
from triptych.runs import replay
from triptych.store.packs import Packs

MARKUP = "<img src=x>"


def results_url(site):
    return f"{site.server.address.url('/results')}#secret={site.secret}"


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value


def check_that_a_guest_reaches_nothing(site):
    path = f"/api/results/{site.request('GET', '/api/results').json()[0]['id']}"
    routes = [("GET", "/api/results"), ("DELETE", path), ("POST", f"{path}/missed-pack")]
    routes += [("GET", path + end) for end in ("", "/export.csv", "/export.xlsx", "/duels/1")]
    token = site.guest("Eve").token
    assert {site.request(method, route, token).status_code for method, route in routes} == {401}


def test_a_teacher_reads_exports_reuses_and_deletes_a_result(tmp_path, devices):
    evening = lesson()
    evening.host(inputs.Rename(evening.seat("Cat"), MARKUP))
    with storage_in(tmp_path) as storage:
        storage.results.close_party(storage.add(evening))
    with party_site(tmp_path) as site:
        page = devices.projector(results_url(site))
        page.get_by_role("link", name="Rivers").click()
        expect(page.get_by_role("rowheader")).to_have_text(["Ann", "Ben", MARKUP])
        page.get_by_role("button", name="Wrong").click()
        expect(page.get_by_role("rowheader")).to_have_text(["Ben", MARKUP, "Ann"])
        check_page(page, "results-guests")
        check_that_a_guest_reaches_nothing(site)

        page.get_by_role("link", name="Ben").click()
        expect(page.get_by_text("Because 2.")).to_be_visible()
        page.go_back()
        workbook = downloaded(page, "Excel")
        assert workbook.suggested_filename.startswith("Rivers 2027-01-1")
        assert workbook.path().read_bytes().startswith(b"PK")

        page.get_by_role("button", name="Make a pack of the most missed").click()
        expect(page.get_by_role("link", name="Play it next")).to_be_focused()
        (missed,) = Packs(tmp_path).questions("Missed: Rivers")
        assert (missed.text, missed.picture) == ("Question 2?", PICTURES["map"])
        page.get_by_role("link", name="Play it next").click()
        expect(page.locator("body")).to_contain_text("Missed: Rivers")
        expect(page.get_by_role("button", name="Start")).to_be_visible()
        page.go_back()

        page.get_by_role("button", name="Delete").click()
        page.get_by_role("dialog").get_by_role("button", name="Delete").click()
        expect(page.get_by_role("heading", name="No results yet")).to_be_visible()


@pytest.mark.long
def test_every_part_is_accessible_and_a_large_room_is_paged_but_printed_whole(tmp_path, devices):
    names = [f"Guest {number}" for number in range(60)]
    crowd, cup = Evening(*names), DuelParty(3, TournamentSettings())
    play_quiz(crowd, *({n: i % 3 > 0 for i, n in enumerate(names[k:])} for k in range(3)))
    crowd.host(inputs.Void(3))
    play_round(cup, Rng(1))
    with storage_in(tmp_path) as storage:
        storage.add(crowd)
        storage.add(cup)
    with party_site(tmp_path) as site:
        page = devices.phone(results_url(site), SMALL_PHONE)
        tabs = page.get_by_role("navigation", name="Parts of the result")
        expect(page.get_by_role("link", name="Tournament")).to_be_visible()
        check_page(page, "results-list")
        page.get_by_role("link", name="Rivers").click()
        for tab in "Questions", "Guests", "Grid":
            tabs.get_by_role("link", name=tab).click()
            check_page(page, f"results-phone-{tab.lower()}")

        expect(page.get_by_role("rowheader")).to_have_count(50)
        page.evaluate("() => dispatchEvent(new Event('beforeprint'))")
        expect(page.get_by_role("rowheader")).to_have_count(60)
        page.get_by_role("searchbox").fill("guest 59")
        page.get_by_role("rowheader").get_by_role("link").click()
        expect(page.get_by_role("heading", name="Guest 59")).to_be_focused()
        check_page(page, "results-phone-guest")

        page.get_by_role("link", name="Results", exact=True).click()
        page.get_by_role("link", name="Tournament").click()
        tabs.get_by_role("link", name="Duels").click()
        assert replay.verify(replay.read(downloaded(page, "Computer").path())).over

        devices.expect_error("status of 401")
        guest = devices.phone(site.server.address.url("/results"))
        expect(guest.get_by_text("This page is for the host")).to_be_visible()
        check_page(guest, "results-refused")
