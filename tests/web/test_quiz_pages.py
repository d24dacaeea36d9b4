"""Quiz and Homework, on the projector and on a phone, against the real server."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import HOST, PHONE, SIDEWAYS, SMALL_PHONE, check_page
from tests.support.party_pages import (
    button,
    confirm,
    heading,
    join,
    open_host,
    own_party,
    seated_phone,
    shows,
)
from tests.support.party_sockets import party_site
from tests.support.pictures import plain_picture
from triptych.store.packs import Packs
from triptych.trivia.question import Question

MARKUP = "<img src=x onerror=1>"
NAME = "<b>Ann</b> & co"
TAGS = Question(
    f"Which is bold? {MARKUP}",
    ("<b>this</b>", "<i>that</i>", "&lt;u&gt;"),
    0,
    category=MARKUP,
    seconds=120,
    explanation=f"B is for bold. {MARKUP}",
    picture=plain_picture(),
)
TOKYO = Question("日本の首都は?", ("東京", "الرباط"), 0, seconds=120, explanation="Since 1868.")
LONG = Question(
    "A train leaves at nine and another follows it at ten. " * 5 + "\n    When do they meet?",
    tuple(f"{hour} o'clock, " + "after a long way " * 5 + "north" for hour in range(1, 7)),
    0,
    seconds=120,
    explanation="The second gains forty kilometres each hour. " * 6,
    picture=plain_picture(),
)

_SPILLING = """() => [document.documentElement, ...document.querySelectorAll("main, footer, .fit")]
    .filter((each) => each.scrollHeight > each.clientHeight + 1
        || each.scrollWidth > each.clientWidth + 1)
    .map((each) => `${each.tagName} ${each.className}`)"""

_SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("main .written")]
    .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
# As on a phone that was locked: what is sent on today's socket is lost, with no event.
_DEADEN_SOCKET = """() => {
    const send = WebSocket.prototype.send;
    let dead;
    WebSocket.prototype.send = function (text) {
        if ((dead ??= this) !== this) send.call(this, text);
    };
}"""


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    home = tmp_path_factory.mktemp("party")
    Packs(home).add("Two", [TAGS, TOKYO])
    Packs(home).add("Long", [LONG])
    Packs(home).add("Four", [Question("Which is a tree?", ("Oak", "Cod", "Tin", "Rye"), 0)])
    with party_site(home) as running:
        yield running


@pytest.fixture
def site(shared):
    with own_party(shared) as own:
        yield own


def check_projector(page, name):
    check_page(page, name)
    assert page.evaluate(_SPILLING) == []


def test_a_quiz_is_run_by_space_alone_and_markup_stays_text(devices, site):
    host = open_host(devices, site, "pack=Two")
    assert site.secret not in host.url
    phone = seated_phone(devices, site, NAME)
    shows(host, NAME)
    check_projector(host, "host-lobby")

    host.keyboard.press("Space")
    expect(heading(host)).to_have_text(TAGS.text)
    expect(button(phone, TAGS.answer)).to_be_visible()
    phone.reload()
    expect(heading(phone)).to_have_text(TAGS.text)
    expect(heading(phone)).to_be_focused()
    check_page(phone, "phone-question")
    shows(host, site.code)
    button(phone, TAGS.answer).tap()
    expect(heading(phone)).to_have_text(re.compile(r"Correct! \+[\d,]+"))
    shows(phone, TAGS.explanation)
    shows(host, "1 of 1 got it right")
    shows(host, TAGS.explanation)
    check_projector(host, "host-reveal")

    host.keyboard.press("Space")
    button(phone, "الرباط").tap()
    expect(heading(phone)).to_have_text("Not this time")
    expect(button(host, "Next")).to_be_visible()
    host.keyboard.press("Space")
    expect(heading(host)).to_have_text("The winners")
    shows(host, NAME)
    expect(heading(phone)).to_have_text("You won!")
    expect(phone.get_by_role("heading", level=3)).to_have_text([TOKYO.text])
    check_page(phone, "phone-podium")

    host.keyboard.press("Space")
    expect(heading(host)).to_have_text("Running total")


@pytest.mark.long
def test_the_host_pauses_adds_time_skips_voids_and_lets_it_run(devices, site):
    host, phone = open_host(devices, site, "pack=Two"), seated_phone(devices, site, "Ann")
    button(host, "Start").click()
    button(host, "Skip").click()
    expect(button(phone, "東京")).to_be_visible()

    button(host, "Pause").click()
    shows(phone, "The host has paused the game")
    expect(button(phone, "東京")).to_be_disabled()
    left = int(phone.get_by_role("timer").inner_text())
    for added in (15, 30):
        button(host, "Add time").click()
        expect(host.get_by_role("timer")).to_have_text(str(left + added))
    expect(phone.get_by_role("timer")).to_have_text(str(left + 30))
    check_page(phone, "phone-paused")
    check_projector(host, "host-paused")
    host.keyboard.press("Space")  # resumes, although the mouse left the focus on Add time

    button(phone, "東京").tap()
    shows(phone, "Correct!")
    check_page(phone, "phone-right")
    confirm(host, "Void question")
    expect(heading(phone)).to_have_text("This one does not count")
    shows(phone, "0 points")
    check_projector(host, "host-void")
    button(host, "Let it run").click()
    expect(heading(host)).to_have_text("No points this time")


@pytest.mark.long
def test_a_tap_while_the_server_is_down_counts_when_it_is_back(devices, triptych_home):
    devices.expect_error("WebSocket")
    Packs(triptych_home).add("Two", [TAGS, TOKYO])
    with party_site(triptych_home) as site:
        host, phone = open_host(devices, site, "pack=Two"), seated_phone(devices, site, "Ann")
        button(host, "Start").click()
        expect(button(phone, TAGS.answer)).to_be_visible()
        site.server.kill()

    button(phone, TAGS.answer).tap()
    expect(button(phone, TAGS.answer)).to_have_attribute("aria-pressed", "true")
    shows(phone, "Connection lost")
    shows(host, "Connection lost")
    check_page(phone, "phone-lost")

    with party_site(triptych_home, site.server.address.port):
        shows(phone, "Correct!")
        shows(host, "1 of 1 got it right")
        expect(phone.get_by_text("Connection lost")).to_have_count(0)


@pytest.mark.long
def test_a_socket_that_dies_in_silence_is_replaced_and_the_tap_sent_again(devices, site):
    host, phone = site.host(), seated_phone(devices, site, "Ann")
    host.start(questions={"packs": ["Two"]})
    expect(button(phone, TAGS.answer)).to_be_visible()
    phone.evaluate(_DEADEN_SOCKET)

    button(phone, TAGS.answer).tap()
    shows(phone, "Sending your answer")
    shows(phone, "Correct!")


@pytest.mark.long
def test_a_phone_that_wakes_replaces_its_dead_socket_before_the_next_heartbeat(devices, site):
    phone = devices.phone("about:blank")
    phone.clock.install(time=0)
    phone.goto(site.server.address.url(f"/{site.code}").replace("127.0.0.1", HOST))
    join(phone, "Ann")
    shows(phone, "You are in!")
    phone.clock.pause_at(phone.evaluate("() => Date.now()") / 1000 + 1)
    phone.evaluate(_DEADEN_SOCKET)

    with phone.expect_websocket():
        phone.evaluate("() => document.dispatchEvent(new Event('visibilitychange', {bubbles: 1}))")
        phone.clock.run_for(2000)


@pytest.mark.long
def test_nothing_moves_for_someone_who_asks_for_reduced_motion(devices, site):
    host, phone = open_host(devices, site, "pack=Long"), seated_phone(devices, site, "Ann")
    for page in (host, phone):
        page.emulate_media(reduced_motion="reduce")
        page.evaluate("""() => {
            window.begun = [];
            addEventListener("animationstart", (event) => begun.push(event.animationName));
        }""")
    button(host, "Start").click()
    button(phone, LONG.answer).tap()
    button(host, "Next").click()
    shows(host, "The winners")
    shows(phone, "You won!")

    assert [page.evaluate("() => begun") for page in (host, phone)] == [[], []]


@pytest.mark.long
def test_a_picture_is_enlarged_and_kept_for_the_explanation(devices, site):
    host, phone = open_host(devices, site, "pack=Two"), seated_phone(devices, site, "Ann")
    button(host, "Start").click()
    expect(button(phone, TAGS.answer)).to_be_visible()
    phone.get_by_alt_text("The question's picture").tap()
    assert phone.get_by_alt_text("enlarged").bounding_box()["width"] == PHONE[0]
    check_page(phone, "phone-enlarged")

    button(host, "Show answer").click()
    expect(heading(phone)).to_have_text("No answer")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(phone.get_by_alt_text("The question's picture")).to_be_visible()
    host.get_by_alt_text("The question's picture").press("Enter")
    expect(host.get_by_role("dialog", name="Picture")).to_be_visible()
    host.keyboard.press("Space")
    expect(host.get_by_role("dialog")).to_have_count(0)
    expect(heading(host)).to_have_text(TAGS.text)

    late = seated_phone(devices, site, "Ben")
    expect(heading(late)).to_have_text("You are in!")
    shows(late, "You will play from the next question.")


@pytest.mark.long
def test_four_options_fit_the_smallest_phone_sideways_and_a_pause_moves_none(devices, site):
    host, phone = site.host(), seated_phone(devices, site, "Ann", SMALL_PHONE[::-1])
    host.start(questions={"packs": ["Four"]})
    last = phone.locator("button.option").last
    expect(last).to_be_in_viewport(ratio=1)
    check_page(phone, "phone-sideways")
    before = last.bounding_box()

    host.command("pause", on=True)
    shows(phone, "The host has paused the game")
    assert last.bounding_box() == before


@pytest.mark.long
def test_the_longest_question_fits_the_projector_and_the_smallest_phone(devices, site):
    host = open_host(devices, site, "pack=Long")
    phone = seated_phone(devices, site, "W" * 20, SMALL_PHONE)
    button(host, "Start").click()
    expect(button(phone, LONG.answer)).to_be_visible()
    check_projector(host, "host-long")
    assert host.evaluate(_SMALLEST_TEXT) >= 20
    for width, height in (SMALL_PHONE, SIDEWAYS):
        phone.set_viewport_size({"width": width, "height": height})
        check_page(phone, f"phone-long-{width}")
        assert min(each.bounding_box()["height"] for each in phone.locator("button").all()) >= 48

    button(phone, LONG.answer).press("Enter")
    shows(host, "got it right")
    check_projector(host, "host-long-reveal")
    assert host.evaluate(_SMALLEST_TEXT) >= 17
    expect(heading(phone)).to_be_in_viewport(ratio=1)
    button(host, "Next").click()
    shows(host, "The winners")
    check_projector(host, "host-podium")

    host.goto(host.url.partition("?")[0] + "?pack=Two")  # as the results link to a new pack
    expect(host.get_by_label("Pack")).to_have_value("Two")


@pytest.mark.long
def test_homework_brings_back_a_missed_question_and_shows_progress(devices, site):
    host = open_host(devices, site, "pack=Two&activity=homework")
    button(host, "Start").click()
    phone = seated_phone(devices, site, "Ann")
    shows(phone, "2 questions")
    check_page(phone, "phone-homework")

    for name in ("Start", TAGS.answer, "Next", "الرباط", "Next"):
        button(phone, name).tap()
    expect(heading(phone)).to_have_text("Try those again")
    shows(host, "2/2")
    for name in ("Next", "東京"):
        button(phone, name).tap()
    button(phone, "Next").tap()
    expect(heading(phone)).to_have_text("All done!")
    shows(phone, "1 of 2")
    shows(host, "1 of 1 finished")
    button(host, "Copy the link").click()
    shows(host, f"Copied http://127.0.0.1:{site.server.address.port}/{site.code}")
    check_projector(host, "host-homework")

    confirm(host, "Close homework")
    expect(heading(phone)).to_have_text("You won!")


@pytest.mark.long
def test_homework_can_withhold_its_answers_until_it_closes(devices, site):
    host = open_host(devices, site, "pack=Two&activity=homework")
    host.get_by_role("button", name="Options").click()
    host.get_by_label("Show answers").select_option(label="When it closes")
    for name in ("Done", "Start"):
        button(host, name).click()
    phone = seated_phone(devices, site, "Ann")

    for name in ("Start", TAGS.answer):
        button(phone, name).tap()
    expect(heading(phone)).to_have_text("Handed in")
    check_page(phone, "phone-handed-in")
    for name in ("Next", "الرباط"):
        button(phone, name).tap()
    expect(heading(phone)).to_have_text("All done!")

    confirm(host, "Close homework")
    shows(phone, "東京")


@pytest.mark.long
def test_the_options_reach_the_activity(devices, site):
    host, phone = open_host(devices, site), seated_phone(devices, site, "Ann")
    host.get_by_role("button", name="Options").click()
    host.get_by_role("checkbox", name="Geography").check()
    host.get_by_label("Number of questions").fill("3")
    host.get_by_label("Time to answer").select_option("90 seconds")
    host.get_by_label("Scoring").select_option("Accuracy only")
    check_page(host, "host-options")
    button(host, "Done").click()
    host.keyboard.press("Space")

    shows(host, "Question 1 of 3 · Geography")
    expect(phone.get_by_role("timer")).to_have_text(re.compile(r"^(90|[678]\d)$"))
