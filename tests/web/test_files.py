"""The static files, the pages' addresses and the headers."""

import asyncio
import os
from types import SimpleNamespace

import httpx
import pytest
from fastapi import FastAPI

from triptych.web import files, libraries
from triptych.web.site import add_pages


@pytest.fixture(scope="module")
def get():
    add_pages(app := FastAPI())
    directory = SimpleNamespace(others=["http://second.test:9000/games"])
    app.state.services = SimpleNamespace(directory=directory)

    async def fetch(path, headers):
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://party.test:7878") as web:
            return await web.get(path, headers=headers)

    return lambda path, headers=None: asyncio.run(fetch(path, headers))


@pytest.mark.parametrize(
    ("path", "folder"),
    [
        ("/", "guest"),
        ("/bcdfg", "guest"),
        ("/host", "host"),
        ("/questions", "editor"),
        ("/results", "results"),
    ],
)
def test_each_page_has_a_short_address(get, path, folder):
    answer = get(path)

    assert answer.content == (files.STATIC / folder / "index.html").read_bytes()
    assert answer.headers["Content-Type"] == "text/html; charset=utf-8"


@pytest.mark.parametrize("path", ["/", "/static/common/lit.js", "/static/none.js", "/a/b"])
def test_every_answer_keeps_a_page_to_its_own_server(get, path):
    headers = get(path).headers

    policy = [directive.split() for directive in headers["Content-Security-Policy"].split(";")]
    assert ["default-src", "'none'"] in policy
    assert ["script-src", "'self'"] in policy
    assert ["style-src", "'self'"] in policy
    assert ["frame-ancestors", "'none'"] in policy
    assert policy[-1] == [
        "connect-src", "'self'", "ws://party.test:7878", "wss://party.test:7878",
        "ws://second.test:9000", "wss://second.test:9000",
    ]  # fmt: skip
    assert headers["Referrer-Policy"] == "no-referrer"
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_an_odd_host_adds_nothing_to_the_policy(get):
    policy = get("/", {"Host": "a; script-src *"}).headers["Content-Security-Policy"]

    assert "*" not in policy


@pytest.mark.parametrize("name", ["%2e%2e/files.py", "common", "types/party/views.d.ts", "%00"])
def test_only_the_pages_own_files_are_served(get, name):
    assert get(f"/static/{name}").status_code == 404


def test_files_are_compressed_for_a_browser_that_accepts_it(get):
    small = get("/static/fonts/display.ttf")
    plain = get("/static/fonts/display.ttf", {"Accept-Encoding": "identity"})

    assert small.content == plain.content
    assert int(small.headers["Content-Length"]) < len(plain.content) / 2
    assert "Content-Encoding" not in plain.headers


def test_a_browser_keeps_a_file_until_an_upgrade_changes_it(get, tmp_path, monkeypatch):
    script = tmp_path / "a.js"
    script.write_text("one")
    monkeypatch.setitem(files.static_files(), "a.js", script)
    first = get("/static/a.js")
    kept = {"If-None-Match": first.headers["ETag"]}
    assert first.headers["Cache-Control"] == "no-cache"
    assert get("/static/a.js", kept).status_code == 304

    script.write_text("two")
    os.utime(script, (0, 0))  # an installer may give it any date

    assert get("/static/a.js", kept).text == "two"


def test_a_page_says_what_is_missing_if_the_fetch_failed(get, tmp_path, monkeypatch):
    monkeypatch.setattr(libraries, "_LIT_HTML", tmp_path / "none.js")

    answer = get("/host")

    assert answer.status_code == 503
    assert "lit-html" in answer.text
