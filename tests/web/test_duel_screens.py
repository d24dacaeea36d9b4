"""Every screen of Team Duel and Tournament, staged by the rules and drawn by the real pages."""

import json

import msgspec
import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE, SIDEWAYS, SMALL_PHONE, check_page
from tests.support.party_command import party_command
from tests.support.party_duels import DuelParty, play_round
from tests.support.pictures import plain_picture
from triptych.core.rng import Rng
from triptych.party import inputs
from triptych.party.cards import Card
from triptych.party.duels.inputs import TeamDuelSettings, TournamentSettings
from triptych.party.pages import host_view
from triptych.party.record import Start
from triptych.trivia.question import Question

pytestmark = pytest.mark.long

NAMES = "Amara Ben Chloé Dmitri Eun-ji Farouk Grace Hiro Isla Jamal Kateryna Luis Maximiliana Noor"
TREES = tuple(
    Card(
        Question(
            f"Which tree grows from an acorn, and can live for {300 + n} years?",
            ("Oak", "Ash", "Elm", "Horse chestnut"), 0, "Nature",
            explanation="An oak makes its first acorns when it is about forty years old.",
        )
    )
    for n in range(60)
)  # fmt: skip
_OVERFLOWING = """() => {
  const main = document.querySelector("main").getBoundingClientRect();
  return [...document.querySelectorAll("main :is(duel-board, .card, .live, .pair, table, p)")]
    .filter((each) => each.getBoundingClientRect().bottom > main.bottom)
    .map((each) => each.outerHTML.slice(0, 80));
}"""


class Stage:
    """A page whose socket is the test's, so that it can be shown any view at once."""

    def __init__(self, page, url, view):
        self.page, self._view, self._socket, self.sent = page, view, None, []
        page.route_web_socket("**/socket", self._connect)
        page.goto(url.replace("127.0.0.1", "party.test"))
        expect(page.locator("main h1")).not_to_contain_text("Connecting")

    def _connect(self, socket):
        self._socket = socket
        socket.on_message(self._hear)

    def _hear(self, text):
        self.sent.append(json.loads(text))
        self.show()

    def show(self):
        self._socket.send(msgspec.json.encode({"type": "state", "view": self._view()}).decode())

    def check(self, name, text):
        self.show()
        expect(self.page.locator("main")).to_contain_text(text)
        check_page(self.page, name)


class Projector(Stage):
    def check(self, name, text):
        super().check(name, text)
        assert self.page.evaluate(_OVERFLOWING) == []


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRIPTYCH_HOME", str(tmp_path_factory.mktemp("party")))
        with party_command() as running:
            yield running


def started(guests, settings, cards=TREES):
    room, names = DuelParty(0), NAMES.split()
    for seat in range(guests):
        room.join(f"{names[seat % len(names)]} {seat // len(names) or ''}".strip())
    room.host(Start(settings, cards, "Trees"))
    return room


def projector(devices, site, room):
    page = devices.projector("about:blank")
    return Projector(page, site.host_url, lambda: host_view(room.party, room.now))


def phone(devices, site, room, seat, size=PHONE):
    return Stage(devices.phone("about:blank", size), site.join_url, lambda: room.view(seat))


def team(room, mark):
    return [seat for seat in room.seats if room.phone(seat).team == mark]


def vote(room, cell):
    room.pick(team(room, room.projector.board.turn)[0], cell)
    room.tick()
    room.tick()  # past the time to read


def answer(room, right=True):
    for seat in room.seats:
        room.answer(seat, "Oak" if right and seat % 4 else "Elm" if seat % 3 else "Ash")


def play(room, *cells):
    for cell in cells:
        vote(room, cell)
        answer(room)
        room.host(inputs.Next())


def smallest_target(page):
    boxes = [each.bounding_box() for each in page.locator("duel-board button:enabled").all()]
    return min(min(box["width"], box["height"]) for box in boxes)


def test_a_team_duel_from_the_vote_to_the_podium(devices, site):
    room = started(28, TeamDuelSettings())
    play(room, (1, 1), (0, 1), (0, 2), (2, 2))
    ours = team(room, "X")
    stages = {
        "projector": projector(devices, site, room),
        "phone": phone(devices, site, room, ours[0]),
        "small": phone(devices, site, room, team(room, "O")[0], SMALL_PHONE),
    }

    def check(state, *texts):
        for (name, stage), text in zip(stages.items(), texts, strict=True):
            stage.check(f"team-{name}-{state}", text)

    for seat, cell in zip(ours, [(2, 0)] * 6 + [(0, 0)] * 3 + [(1, 2)], strict=False):
        room.pick(seat, cell)
    check("vote", "10 of 14 voted", "Your vote is in", "Team X is voting")
    room.tick()
    room.tick()
    check("question", "0 of 28 answered", "For your team's square", "For your own points")
    answer(room, right=False)
    check("miss", "Team X misses", "Your team misses", "Team X misses")
    room.host(inputs.Next())
    play(room, (1, 0))
    vote(room, (2, 0))
    answer(room)
    check("win", "Team X wins", "Your team wins!", "Team X wins")
    room.host(inputs.Next())
    check("podium", "Top scorers", "Points", "Points")


@pytest.mark.parametrize("size", [SMALL_PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_ultimate_has_targets_for_a_thumb_on_the_smallest_phone(devices, site, size):
    room = started(8, TeamDuelSettings("ultimate"))
    # X takes the top left board, and O's last mark sends X there, so any board may be played.
    play(room, (0, 1), (0, 3), (0, 2), (0, 6), (0, 0), (1, 1 + 3), (4, 5), (3, 6))
    stage = phone(devices, site, room, team(room, "X")[0], size)
    page = stage.page
    stage.check(f"ultimate-{size[0]}-any", "Play in any open board")
    assert smallest_target(page) >= 48
    expect(page.get_by_role("button", name="Top left board")).to_have_count(0)

    page.get_by_role("button", name="Bottom middle board").tap()
    stage.check(f"ultimate-{size[0]}-zoomed", "Vote for a square")
    assert smallest_target(page) >= 48
    box = page.locator("duel-board").bounding_box()
    assert box["y"] + box["height"] <= size[1]
    page.get_by_role("button", name="Row 8, column 6").tap()
    expect(page.get_by_role("button", name="Row 8, column 6", pressed=True)).to_be_visible()
    picks = [sent["input"] for sent in stage.sent if "input" in sent]
    assert picks == [{"type": "pick", "turn": room.projector.turn, "row": 7, "column": 5}]


@pytest.mark.parametrize(
    ("board", "cells", "animation"),
    [
        ("shifting", [(0, 0), (1, 1), (2, 1)], "shift"),
        ("scaleup", [(0, 0), (1, 1), (2, 1), (0, 2)], "board-grow"),
        ("ultimate", [(0, 1), (0, 3), (0, 2), (0, 6), (0, 0)], "draw-cross"),
    ],
)
def test_a_round_that_arrives_is_animated(devices, site, board, cells, animation):
    room = started(8, TeamDuelSettings(board))
    play(room, *cells[:-1])
    vote(room, cells[-1])
    stage = projector(devices, site, room)
    stage.page.evaluate(
        """() => { window.begun = [];
        addEventListener("animationstart", (event) => begun.push(event.animationName)) }"""
    )
    answer(room)
    stage.show()
    stage.page.wait_for_function("(name) => begun.includes(name)", arg=animation)
    stage.check(f"team-projector-{board}", "takes the square")


def test_a_mark_is_not_drawn_again_when_the_squares_become_buttons(devices, site):
    room = started(4, TeamDuelSettings())
    vote(room, (1, 1))
    stage = phone(devices, site, room, team(room, "O")[0])
    answer(room)
    stage.show()
    expect(stage.page.locator(".drawing")).to_have_count(1)
    room.host(inputs.Next())
    stage.show()

    expect(stage.page.locator("button.square:enabled")).to_have_count(8)
    expect(stage.page.locator(".drawing")).to_have_count(0)


def test_a_crowd_and_a_long_question_fit_the_projector(devices, site):
    shrub = "שיח נמוך שגדל בצל העצים הגבוהים של היער, 日本の森の低木"
    options = ("Oak", *(f"{n}: {shrub}" for n in range(5)))
    long = Question("Which of these trees is meant? " * 9, options, 0, explanation="Because. " * 30)
    room = started(500, TeamDuelSettings("ultimate"), (Card(long, "tree"),))
    page = devices.projector("about:blank")
    page.route("**/pictures/tree", lambda route: route.fulfill(body=plain_picture()))
    stage = Projector(page, site.host_url, lambda: host_view(room.party, room.now))
    for seat in team(room, "X"):
        room.pick(seat, (4, 4) if seat % 2 else (seat % 9, seat % 4))
    stage.check("team-crowd-vote", "and 230 more")
    room.tick()
    room.tick()
    stage.check("team-crowd-question", "0 of 500 answered")
    for seat in room.seats:
        room.answer(seat, options[seat % 6 if seat % 5 else 0])
    stage.check("team-crowd-reveal", "takes the square")


@pytest.mark.parametrize("format", ["swiss", "knockout"])
@pytest.mark.parametrize("players", [4, 28, 128])
def test_a_tournament_fits_the_projector(devices, site, players, format):
    room, rng = started(players, TournamentSettings(format=format)), Rng(3)
    stage, name = projector(devices, site, room), f"tournament-{format}-{players}"
    play_round(room, rng)
    stage.check(f"{name}-break", "The table so far" if format == "swiss" else "Who goes through")
    room.host(inputs.Next())
    for _ in range(6):
        for seat in room.seats:
            duel = room.phone(seat).duel
            if duel and duel.mover == duel.mark and duel.stage == "pick":
                room.pick(seat, rng.choice(duel.live.board.open))
                room.answer(seat, "Oak" if rng.below(5) else "Elm")
        room.wait(2500)
    stage.check(f"{name}-round", "under way")
    if (players, format) == (28, "knockout"):
        play_round(room, rng)
        room.host(inputs.Next())
        play_round(room, rng)
        stage.check(f"{name}-later", "Quarter-finals")
        room.host(inputs.End())
        stage.check(f"{name}-podium", "The winners")


def test_a_swiss_podium_says_how_equal_scores_were_split(devices, site):
    room = started(8, TournamentSettings(rounds=1))
    play_round(room, Rng(3))
    projector(devices, site, room).check("tournament-level", "the stronger opponents")


def test_a_team_duel_closes_its_options_in_a_pause_and_welcomes_a_late_arrival(devices, site):
    room = started(4, TeamDuelSettings())
    vote(room, (1, 1))
    room.host(inputs.Pause(on=True))
    page = phone(devices, site, room, room.seats[0]).page
    expect(page.get_by_role("button", name="Oak")).to_be_disabled()

    room.host(inputs.Pause(on=False))
    answer(room)
    room.join("Late")
    late = phone(devices, site, room, room.seats[-1])
    late.check("team-late", "You are in Team")
    expect(late.page.get_by_text("No answer")).to_have_count(0)


def test_boards_that_do_not_fit_take_turns(devices, site):
    room = started(32, TournamentSettings("ultimate"))
    for seat in room.seats:
        if room.phone(seat).duel.mark == "X":
            room.pick(seat, (seat % 9, seat % 7))
            room.answer(seat)
    page = devices.projector("about:blank")
    page.clock.install()
    stage = Projector(page, site.host_url, lambda: host_view(room.party, room.now))
    stage.check("tournament-ultimate", "16 duels under way")
    seen = set()
    for _ in range(2):
        seen.update(page.locator(".live bdi").all_text_contents())
        caption = page.get_by_text("Page").text_content()
        page.clock.fast_forward(8000)
        expect(page.get_by_text("Page")).not_to_have_text(caption)

    assert len(seen) == 32


@pytest.mark.parametrize("size", [SMALL_PHONE, SIDEWAYS, SMALL_PHONE[::-1]], ids=str)
def test_a_tournament_on_a_phone(devices, site, size):
    room = started(6, TournamentSettings("scaleup", rounds=2))
    seat = next(seat for seat in room.seats if room.phone(seat).duel.mark == "X")
    stage, name = phone(devices, site, room, seat, size), f"tournament-{size[0]}"
    stage.check(f"{name}-pick", "Choose a square")
    expect(stage.page.locator("duel-board")).to_be_in_viewport(ratio=1)
    room.pick(seat, (1, 1))
    stage.check(f"{name}-question", "Your answer?")
    last = stage.page.locator("button.option").last.bounding_box()
    assert last["y"] + last["height"] <= size[1]
    room.answer(seat)
    stage.check(f"{name}-reveal", "Correct!")
    play_round(room, Rng(3))
    stage.check(f"{name}-break", "The next round starts soon.")
    room.host(inputs.Next())
    play_round(room, Rng(4))
    stage.check(f"{name}-over", "points for your answers")
