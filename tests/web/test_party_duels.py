"""A Team Duel and a tournament on the real server, from a phone and a projector run by Space."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.chromium import check_page
from tests.support.party_command import party_command
from tests.support.party_pages import confirm, join, shows
from tests.support.party_sockets import Site
from triptych.online.invitation import read_address

QUIZ = "Question,Right answer,Wrong answer\n" + "".join(f"Tree {n}?,Oak,Elm\n" for n in range(30))


@pytest.fixture
def opened(devices, tmp_path):
    """Opens a party for an activity, with Ann on a phone and other guests on bare sockets."""
    (quiz := tmp_path / "trees.csv").write_text(QUIZ)
    with ExitStack() as closing:

        def open_party(activity, *others):
            party = closing.enter_context(party_command(quiz, "--activity", activity))
            server = SimpleNamespace(address=read_address(party.join_url.rpartition("/")[0]))
            site = Site(server, "", closing, party.code)
            projector, phone = devices.projector(party.host_url), devices.phone(party.join_url)
            join(phone, "Ann")
            guests = [site.guest(name) for name in others]
            shows(projector, others[-1])
            shows(projector, "Ann")
            space(projector, "Start")
            return projector, phone, guests

        yield open_party
        devices.close()  # before the server goes


def space(projector, button):
    expect(projector.locator("[data-space]:enabled")).to_contain_text(button)
    projector.keyboard.press("Space")


def answer(guest, poll, text):
    question = poll["question"]
    guest.play("answer", question=question["id"], option=question["options"].index(text))


def test_a_team_duel(opened):
    projector, phone, (ben,) = opened("team-duel", "Ben")
    ours = "O" if ben.screen("team-duel")["team"] == "X" else "X"
    if ours == "O":  # Ben's team moves first, and misses
        play_turn(projector, phone, ben, None)
    play_turn(projector, phone, ben, "Row 2, column 2")
    expect(projector.get_by_role("img", name=f"Row 2: empty, {ours}, empty.")).to_be_visible()


def play_turn(projector, phone, ben, square):
    """Ann answers rightly and Ben wrongly. `square` is Ann's vote, if it is her team's turn."""
    if square:
        phone.get_by_role("button", name=square).click()
        shows(projector, "1 of 1 voted")
    space(projector, "Close the vote")
    phone.get_by_role("button", name="Oak").click()
    asked = ben.screen("team-duel", lambda screen: (screen["poll"] or {}).get("can_answer"))
    answer(ben, asked["poll"], "Elm")
    shows(phone, "Your team takes the square" if square else "misses")
    shows(phone, "Correct!")
    check_page(phone, "team-duel-phone")
    check_page(projector, "team-duel-projector")
    space(projector, "Next")


@pytest.mark.long
def test_a_tournament(opened):
    projector, phone, guests = opened("tournament", "Ben", "Cy", "Di")
    duels = {guest: guest.screen("tournament")["duel"] for guest in guests}
    rival, duel = next(
        (guest, duel)
        for guest, duel in duels.items()
        if "Ann" in (duel["live"]["x"]["name"], duel["live"]["o"]["name"])
    )
    if duel["mark"] == "X":
        rival.play("pick", turn=duel["turn"], row=0, column=0)
        asked = rival.screen("tournament", lambda screen: screen["duel"]["poll"])["duel"]["poll"]
        shows(phone, "is answering")
        answer(rival, asked, "Elm")
    phone.get_by_role("button", name="Row 2, column 2").click()
    phone.get_by_role("button", name="Oak").click()
    shows(phone, "The square is yours")
    ours = "O" if duel["mark"] == "X" else "X"
    expect(projector.get_by_role("img", name=f"Row 2: empty, {ours}, empty.")).to_be_visible()
    check_page(projector, "tournament-projector")

    finish_round(projector)
    shows(phone, "Time is up: more marks")
    expect(projector.get_by_role("row").nth(1)).to_contain_text("Ann")
    check_page(phone, "tournament-phone")
    space(projector, "Next")
    shows(phone, "Round 2")
    while "The winners" not in projector.locator("main").text_content():
        finish_round(projector)
        if "The table so far" in projector.locator("main").text_content():
            space(projector, "Next")
            shows(projector, "under way")
    shows(phone, "You won!")
    check_page(projector, "tournament-podium")


def finish_round(projector):
    confirm(projector, "Finish round")
    expect(projector.locator("main")).not_to_contain_text("under way")
