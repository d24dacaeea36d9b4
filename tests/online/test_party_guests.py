"""What a party's guest can and cannot do, at the socket and over HTTP."""

import json
import re
import secrets
from contextlib import ExitStack
from itertools import cycle

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.party_sockets import QUIZ, Page, Site, add_quiz, party_site
from triptych.web.site import ROUTERS


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    add_quiz(home := tmp_path_factory.mktemp("party"))
    with party_site(home) as site:
        yield site
        assert [line for line in site.server.log() if line["level"] == "error"] == []


@pytest.fixture
def site(running):
    with ExitStack() as closing:
        site = Site(running.server, running.secret, closing)
        site.new_party()
        yield site


def test_a_quiz_tells_no_key_early_and_takes_one_answer_in_time(site):
    host, ann, ben, cy = site.host(), site.guest("Ann"), site.guest("Ben"), site.guest("Cy")
    host.start(questions=QUIZ)
    assert ann.screen("question")["question"]["options"] == []
    ann.play("answer", question=1, option=0)
    assert "not been shown" in ann.refusal()["text"]
    right = ann.open_question()["options"].index("Paris")

    ann.play("answer", question=1, option=right)
    ann.screen("question", lambda screen: screen["chosen"] == right)
    ann.play("answer", question=1, option=right - 1 if right else 1)
    assert "already" in ann.refusal()["text"]
    assert ann.view()["points"] == 0
    ben = site.page(ben.token)
    assert ben.view()["screen"]["chosen"] is None
    host.screen("question", lambda screen: screen["answered"] == 1)
    for text in (*ann.heard, *ben.heard, *host.heard):
        assert not any(word in text for word in ('"right"', "Seine", "Italy", '"votes"'))

    host.command("reveal", question=1)
    assert ann.screen("reveal")["gained"] >= 500
    cy.play("answer", question=1, option=right)
    assert "closed" in cy.refusal()["text"]
    assert cy.view()["points"] == 0
    assert not any("Ann" in text or "seats" in text for text in cy.heard)


def test_a_guest_cannot_act_as_the_host(site):
    host, ann = site.host(), site.guest("Ann")
    for act in (
        lambda: ann.start(questions=QUIZ),
        lambda: ann.command("lock", on=True),
        lambda: ann.send("party_close"),
    ):
        act()
        assert ann.refusal()["text"] == "only the host can do that"
    host.send("party_join", nickname="Teacher")
    assert "no seat" in host.refusal()["text"]
    view = site.host().view()
    assert (view["locked"], view["activity"], len(view["guests"])) == (False, "", 1)


@pytest.mark.parametrize(
    "request_",
    [
        {"type": "party_play", "input": {"type": "lock", "on": True}},
        {"type": "party_play", "input": {"type": "tick"}},
        {"type": "party_command", "input": {"type": "join", "key": "k"}},
        {"type": "look"},
        {"type": "create", "terms": {"mode": "classic"}},
        {"type": "join", "code": "BCDFG"},
    ],
)
def test_a_page_has_no_other_requests(site, request_):
    ann = site.guest("Ann")
    ann.socket.send(json.dumps(request_))
    assert ann.refusal()["cause"] == "malformed"


@pytest.mark.parametrize("secret", ["guess", "é" * 32])
def test_a_wrong_secret_opens_no_host_page(site, secret):
    refusal = site.page(secret=secret).next()
    assert (refusal["cause"], refusal["fatal"]) == ("sign_in", True)


def test_every_route_of_the_api_needs_the_secret(site):
    calls = [("GET", "/api/parties"), ("POST", "/api/parties"), ("GET", "/api/question-choices")]
    for router in ROUTERS[:-1]:  # the last has only the pages' files
        for route in router.routes:
            calls += [(method, re.sub(r"{.*?}", "1", route.path)) for method in route.methods]
    for (method, path), secret in zip(calls, cycle(["x", site.secret[:-1], site.secret + "x"])):
        assert site.request(method, path, secret).status_code == 401, path
    assert site.secret not in site.server.log_file.read_text()


def test_a_party_server_has_no_lobby_and_no_chain(site):
    for method, path in [("POST", "/rpc"), ("POST", "/runs/a"), ("GET", "/replays/a")]:
        assert site.request(method, path).status_code in (404, 405)
    with pytest.raises(InvalidStatus, match="403"):
        site.socket("/play")
    assert not (site.server.home / "server" / "chain.db").exists()


def test_a_pictures_address_is_told_only_with_its_question_and_is_new_each_time(site):
    host, ann, names = site.host(), site.guest("Ann"), set()
    for _ in range(2):
        host.start(questions=QUIZ)
        assert ann.screen("question")["question"]["picture"] == ""
        before = list(ann.heard)
        host.command("skip", question=1)
        names.add(name := ann.screen("question")["question"]["picture"])
        assert not any(name in text for text in before)
        assert site.request("GET", f"/pictures/{name}", "x").content[8:12] == b"WEBP"
        host.command("end")
    assert len(names) == 2
    for guess in ("1", secrets.token_hex(16), "%00"):
        assert site.request("GET", f"/pictures/{guess}", "x").status_code == 404


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1", "http://["])
def test_a_foreign_origin_is_refused(site, origin):
    with pytest.raises(InvalidStatus, match="403"):
        site.socket(origin=origin)


def test_its_own_origin_is_let_in_and_has_a_heartbeat(site):
    page = Page(site.socket(origin=site.server.address.url()), site.code.lower())
    assert page.view()["type"] == "door"
    page.send("ping")
    assert page.next() == {"type": "pong"}


def test_a_nickname_belongs_to_one_party_and_a_seat_to_its_token(site):
    ann, other = site.guest("Ann"), site.page()
    other.send("party_join", nickname="ann")
    assert other.refusal()["cause"] == "name_taken"
    assert site.page(ann.token).view()["name"] == "Ann"
    assert ann.refusal()["cause"] == "elsewhere"
    site.new_party()
    assert site.page(ann.token).view()["type"] == "door"
    site.guest("Ann")


def test_the_host_sees_who_has_gone_and_come_back(site):
    host, ann = site.host(), site.guest("Ann")
    ann.socket.close()
    host.view(lambda view: [guest["connected"] for guest in view["guests"]] == [False])
    site.page(ann.token)
    host.view(lambda view: view["guests"][0]["connected"])


def test_a_flooding_guest_is_put_out_alone(site):
    host, ann, ben = site.host(), site.guest("Ann"), site.guest("Ben")
    with pytest.raises(ConnectionClosed, match="flooding"):  # noqa: PT012
        for _ in range(200):
            ann.play("continue")
        ann.next(lambda _: False)
    host.start(questions=QUIZ)
    assert ben.screen("question")["question"]["number"] == 1


def test_an_ended_party_tells_its_guests_and_forgets_its_code(site):
    host, ann = site.host(), site.guest("Ann")
    host.start(questions=QUIZ)
    ann.screen("question")
    host.send("party_close")
    assert "ended" in ann.next(lambda message: message["type"] == "left")["why"]
    assert site.page(ann.token).next()["cause"] == "no_room"
    assert site.code not in [party["code"] for party in site.request("GET", "/api/parties").json()]


def test_the_form_is_offered_the_packs_and_a_bad_choice_is_explained(site):
    choices = site.request("GET", "/api/question-choices").json()
    assert choices["left_out"] == ["Crypto & Web3"]
    assert choices["packs"][1]["categories"] == {"Capitals": 3}
    host = site.host()
    host.start(questions={"packs": ["Capitals", "Lost"]})
    assert "no pack named" in host.refusal()["text"]
    host.start(questions=QUIZ | {"categories": ["Maths"]})
    assert "no question fits" in host.refusal()["text"]
