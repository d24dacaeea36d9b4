"""Free duels from a browser's socket: what it is sent, and what it may not do."""

import base64
import json
import sqlite3
from contextlib import ExitStack, closing

import pytest
from msgspec.structs import replace

from tests.support.arcade_rival import arcade_rival
from tests.support.online import serving
from tests.support.online_duels import CLUB, FREE, STAKED, configured, key_to, overview
from tests.support.party_sockets import Site
from tests.support.pictures import plain_picture
from triptych.online import wire
from triptych.online.terms import Terms


@pytest.fixture
def site(server):
    with ExitStack() as sockets:
        yield Site(server, "", sockets)


@pytest.fixture
def fox(server, tmp_path, names):
    with arcade_rival(server.address, tmp_path, names[0]) as rival:
        yield rival


def play_of(page, such_that=lambda play: True):
    return page.view(lambda view: view["play"] and such_that(view["play"]))["play"]


def seated(site, code, nickname="Mia"):
    page = site.page(code=code)
    page.send("take_seat", nickname=nickname)
    page.send("ready", terms=page.view(lambda view: view["seat"] is not None)["terms"])
    return page


def at_her_question(site, fox, terms=FREE):
    """Mia's page and what it shows, once the arcade has had its turn and she has a question."""
    site.code = fox.open_room(terms)
    page = seated(site, site.code)
    fox.take_turn(0, (0, 0))
    page.send("move", text="pick:1.1", seen=2)
    return page, play_of(page, lambda play: play["seen"] == 3)


def test_a_page_has_no_key_or_explanation_until_the_answer_is_in(site, fox, server):
    picture = plain_picture()
    pack = [replace(q, explanation=f"Because of {q.answer}.", picture=picture) for q in CLUB]
    with fox.holding(configured(server, pack)):
        hidden = replace(FREE, options=FREE.options | {"category": "hidden"})
        page, play = at_her_question(site, fox, hidden)
        watcher = site.page()
        asking = play["asking"]
        question = asking["question"]
        explanation = f"Because of {question['options'][key_to(question)]}."

        assert play_of(watcher)["asking"] == asking
        assert asking.keys() == {"question", "struck", "letter", "hints"}
        assert question.keys() == {
            "id",
            "number",
            "count",
            "text",
            "picture",
            "category",
            "options",
        }
        assert (asking["struck"], asking["letter"], question["category"]) == ([], "", "")
        assert base64.b64decode(question["picture"].split(",")[1]) == picture
        assert 28_000 < play["timer"]["left_ms"] <= play["timer"]["total_ms"] == 30_000
        assert not any(explanation in text for text in page.heard + watcher.heard)
        assert {json.loads(text)["type"] for text in page.heard} == {"duel_page"}

        page.send("move", text=f"answer:{key_to(question)}", seen=3)
        play = play_of(page, lambda play: play["seen"] == 4)

    assert (play["judged"]["right"], play["judged"]["explanation"]) == (
        key_to(question),
        explanation,
    )
    assert play["board"]["rows"] == ["X..", ".O.", "..."]


def test_a_match_with_a_guest_moves_no_rating_and_is_listed_with_both_names(site, fox, names):
    page, _ = at_her_question(site, fox)
    page.send("move", text="resign:O", seen=0)
    outcome = play_of(page, lambda play: play["outcome"])["outcome"]
    lobby = fox.call(overview)

    assert (outcome["winner"], outcome["reason"]) == ("X", "Mia resigned")
    assert [(m.names, m.winner, m.change) for m in lobby.finished] == [((names[0], "Mia"), 0, 0)]
    assert not {"Mia", names[0]} & {rated.name for rated in lobby.ratings["duel"]}


def test_a_nickname_locks_no_name_but_cannot_be_the_rivals(site, fox, names, server, tmp_path):
    page = site.page(code=fox.open_room())
    for nickname, why in ((names[0].upper(), "someone plays in that room as"), (" ", "a name is")):
        page.send("take_seat", nickname=nickname)
        assert (refusal := page.refusal())["text"].startswith(why)
        assert not refusal["fatal"]
    page.send("take_seat", nickname=names[1])

    assert page.view(lambda view: view["seat"] == 1)["seats"][1]["name"] == names[1]
    with arcade_rival(server.address, tmp_path, names[1]) as owl:
        assert owl.client.welcome.you.name == names[1]


def test_a_spectator_can_neither_sit_nor_move(site, fox):
    at_her_question(site, fox)
    watcher = site.page()
    assert not watcher.view()["can_sit"]

    watcher.send("take_seat", nickname="Zed")
    assert watcher.refusal()["text"] == "there is no free seat for you in this room"
    watcher.send("move", text="answer:0", seen=3)
    assert watcher.refusal()["text"] == "a spectator can only watch"


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        (STAKED, "that duel has a stake, so it needs the arcade's wallet"),
        (Terms("battle"), "that room can be joined only from the arcade"),
    ],
    ids=["staked", "battle"],
)
def test_a_room_that_needs_the_arcade_says_so(site, fox, terms, why):
    refusal = site.page(code=fox.open_room(terms)).next()
    fox.ask(wire.Leave(for_good=True), wire.Left)

    assert (refusal["text"], refusal["fatal"]) == (why, True)


@pytest.mark.parametrize(
    "asked", [{"type": "look"}, {"type": "create", "terms": {"mode": "classic"}}], ids=str
)
def test_a_page_cannot_use_the_lobby(site, fox, asked):
    page = site.page(code=fox.open_room())
    page.send(**asked)

    assert page.refusal()["cause"] == "malformed"


def test_two_pages_play_a_rematch_with_the_sides_changed(site, fox):
    mia, _ = at_her_question(site, fox)
    mia.send("move", text="resign:O", seen=0)
    terms = mia.view(lambda view: view["play"]["outcome"])["terms"]
    fox.ask(wire.Leave(), wire.Left)
    mia.send("ready", terms=terms)
    assert mia.view(lambda view: view["phase"] == "waiting")["play"] is None

    zed = seated(site, site.code, "Zed")
    assert (play_of(mia)["mark"], play_of(zed)["mark"]) == ("X", "O")
    zed.send("move", text="resign:O", seen=0)
    play_of(zed, lambda play: play["outcome"])
    zed.send("ready", terms=terms)
    view = mia.view(lambda view: view["phase"] == "waiting")
    assert view["play"]["outcome"]["headline"] == "Mia wins"  # until she agrees to another
    mia.send("ready", terms=terms)

    assert play_of(mia, lambda play: not play["outcome"])["mark"] == "O"


@pytest.mark.long
def test_a_page_comes_back_to_its_question_after_a_kill(tmp_path):
    with serving(tmp_path / "server") as server, ExitStack() as sockets:
        with arcade_rival(server.address, tmp_path) as fox:
            page, before = at_her_question(site := Site(server, "", sockets), fox)
        server.kill()
        with serving(tmp_path / "server", port=server.address.port):
            after = play_of(site.page(page.token))

    assert (after["mark"], after["o"]["name"], after["asking"]) == ("O", "Mia", before["asking"])


def test_a_guest_is_known_to_the_server_only_while_seated_or_in_a_members_match(tmp_path):
    def stored(query):
        with closing(sqlite3.connect(server.home / "server" / "server.db")) as db, db:
            return sorted(value for (value,) in db.execute(query))

    with (
        serving(tmp_path) as server,
        ExitStack() as sockets,
        arcade_rival(server.address, tmp_path) as fox,
    ):
        mia, _ = at_her_question(site := Site(server, "", sockets), fox)
        mia.send("move", text="resign:O", seen=0)
        terms = mia.view(lambda view: view["play"]["outcome"])["terms"]
        fox.ask(wire.Leave(), wire.Left)
        mia.send("ready", terms=terms)
        mia.view(lambda view: view["phase"] == "waiting")
        zed = seated(site, site.code, "Zed")
        play_of(zed)
        zed.send("move", text="resign:O", seen=0)
        play_of(zed, lambda play: play["outcome"])
        for page in zed, mia:
            page.send("leave")
            page.next(lambda message: message["type"] == "left")
        stored("UPDATE players SET seen = seen - 3600")

        play_of(seated(site, fox.open_room(), "Kim"))

        listed = {member.person.name for member in fox.call(overview).hosting.members}
        assert listed == {"Fox", "Kim"}
        assert stored("SELECT name FROM players") == ["Fox", "Kim", "Mia"]
        assert len(stored("SELECT id FROM matches")) == len(stored("SELECT id FROM replays")) == 1
