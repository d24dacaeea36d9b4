"""What the editor's routes refuse."""

import json
import socket
from base64 import b64decode, b64encode

import pytest

from tests.support.command import PATIENCE
from tests.support.party_sockets import party_site
from tests.support.pictures import plain_picture
from triptych.store.packs import Packs
from triptych.trivia.readers import limits
from triptych.web import editor, importing


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with party_site(tmp_path_factory.mktemp("home")) as running:
        yield running


def post(site, path, content=b""):
    return site.request("POST", f"/api/{path}", content=content, timeout=PATIENCE)


def test_a_guest_reaches_no_route(site):
    token, routes = site.guest("Eve").token, [*editor.router.routes, *importing.router.routes]
    asked = [(method, f"{each.path}?pack=builtin") for each in routes for method in each.methods]
    assert len(asked) == 10
    assert {site.request(*each, token).status_code for each in asked} == {401}


def test_an_upload_over_the_limit_is_refused_before_it_is_sent(site):
    head = (
        f"POST /api/uploads/preview HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {site.secret}\r\n"
        f"Content-Length: {limits.MOST_BYTES + 1}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", site.server.address.port), PATIENCE) as line:
        line.sendall(head.encode())
        assert line.recv(100).startswith(b"HTTP/1.1 413")


def test_an_upload_cannot_name_a_file_of_the_servers(site):
    (private := site.server.home / "server" / "private.png").write_bytes(plain_picture(kind="PNG"))
    rows = [f"Which?,Yes,No,{name}" for name in (private, "../private.png", private.as_uri())]
    table = "\n".join(["Question,Answer,Wrong,Picture", *rows, "Plain?,Yes,No,"])
    preview = post(site, "uploads/preview", table).json()
    assert (preview["taken"], preview["skipped"]) == (1, 3)


def test_nothing_of_a_pictures_file_is_kept_but_its_pixels(site):
    padded = plain_picture() + b"stowaway"
    webp = b64decode(post(site, "uploads/picture", padded).json()["webp"])
    uri = f"data:image/webp;base64,{b64encode(padded).decode()}"
    quiz = [{"question": "Red?", "answer": "Yes", "wrong": ["No"], "picture": uri}]
    post(site, "uploads/keep?pack=Red&new=true", json.dumps(quiz)).raise_for_status()
    for kept in webp, Packs(site.server.home).questions("Red")[0].picture:
        assert kept.startswith(b"RIFF")
        assert b"stowaway" not in kept


def test_bad_input_gets_a_reason(site):
    question = {"text": "?", "options": ["a", "b"], "right": 0, "picture": "AAAA"}
    put = {"type": "put", "id": "a", "version": ["a", 1], "seen": None, "at": 0}
    name = post(site, "packs?pack=Mine").json()
    for path, content, reason in [
        ("uploads/picture", b"<svg/>", "that picture is not a PNG"),
        (
            "uploads/keep?pack=Mine&new=true",
            "Q: Sky?\nA. Blue\nB. Red\nAnswer: A",
            "already a pack",
        ),
        ("uploads/keep?pack=X&new=true&choices=7", b"text", "not choices"),
        (f"packs/questions?pack={name}", json.dumps([put | {"question": question}]), "not a PNG"),
        (f"packs/questions?pack={name}", b"[1]", "not edits"),
        ("packs/questions?pack=builtin", b"[]", "cannot be changed"),
        (f"packs/rename?pack={name}&to=builtin", b"", "built-in"),
    ]:
        assert reason in post(site, path, content).json()["text"]
