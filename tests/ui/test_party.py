"""Party on the home screen, with a real server on loopback."""

import socket
import time
from urllib.parse import urljoin

import httpx
import pygame
import pytest
import segno

from tests.support.command import PATIENCE
from triptych.ui.party import session
from triptych.ui.party.session import PartySession
from triptych.ui.shots.screenshots import SCREENS


@pytest.fixture
def opened(monkeypatch, triptych_home):
    """The pages that were given to the browser, by a party on a spare port."""
    (triptych_home / "server").mkdir()
    with socket.create_server(("127.0.0.1", 0)) as spare:
        (triptych_home / "server" / "party-port.txt").write_text(str(spare.getsockname()[1]))
    monkeypatch.setattr(PartySession, "host", "127.0.0.1")
    monkeypatch.setattr(session, "open_in_browser", (pages := []).append)
    return pages


def until(arcade, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
        arcade.frame()


def labels(arcade):
    return [button.label for button in arcade.screen.focus.widgets]


def answers(url):
    try:
        return httpx.get(url).is_success
    except httpx.TransportError:
        return False


def test_a_party_opens_the_browser_outlasts_its_screen_and_stops_when_asked(arcade, opened):
    arcade.press("Party")
    until(arcade, lambda: opened)
    arcade.tap("escape")
    assert arcade.showing == "HomeScreen"
    assert answers(opened[0])

    arcade.press("Party")
    arcade.tap("return")
    assert opened == [opened[0]] * 2
    arcade.tap("right", "right", "return")
    arcade.frame(30)
    assert arcade.showing == "PartyScreen"  # it has asked whether to
    arcade.tap("return")

    assert arcade.showing == "HomeScreen"
    until(arcade, lambda: not answers(opened[0]))


@pytest.mark.long
def test_a_party_that_cannot_start_can_be_tried_again(arcade, opened, triptych_home):
    (in_the_way := triptych_home / "server" / "server.db").mkdir()
    arcade.press("Party")
    until(arcade, lambda: "Try again" in labels(arcade))

    in_the_way.rmdir()
    arcade.press("Try again")

    until(arcade, lambda: "Stop the party" in labels(arcade))


@pytest.mark.long
def test_the_screen_follows_the_host_to_a_new_party(arcade, opened):
    arcade.press("Party")
    until(arcade, lambda: opened)
    as_host = {"Authorization": f"Bearer {opened[0].partition('#secret=')[2]}"}
    first = arcade.screen.session.party.code

    code = httpx.post(urljoin(opened[0], "api/parties"), headers=as_host).json()["code"]

    until(arcade, lambda: arcade.screen.session.party.code != first)
    assert arcade.screen.session.party.links[0].url.endswith(f"/{code}")
    assert len(opened) == 1


def test_the_qr_code_is_of_the_network_that_was_chosen(arcade):
    SCREENS["party"](arcade.app)
    arcade.press("Another network")
    arcade.app.draw()

    canvas = arcade.ctx.window.canvas
    inside = canvas.surface.subsurface(canvas.rect(pygame.FRect(80, 120, 440, 440)))
    dark = pygame.mask.from_threshold(inside, "black", (99, 99, 99))
    box = (boxes := dark.get_bounding_rects())[0].unionall(boxes)
    wanted = segno.make_qr("http://10.8.0.2:7878/KTRPN").matrix
    step = box.w // len(wanted)
    xs, ys = range(box.x, box.right, step), range(box.y, box.bottom, step)
    assert [[dark.get_at((x, y)) for x in xs] for y in ys] == [list(row) for row in wanted]
