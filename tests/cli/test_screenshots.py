"""`screenshot`, and the commands that need a display when there is none."""

import struct

import pytest

from tests.support.command import output, refusal, triptych
from tests.support.runs import STORED
from triptych.ui.shots.screenshots import SCREENS, screenshot_png

NO_DISPLAY = {"SDL_VIDEODRIVER": "", "DISPLAY": "", "WAYLAND_DISPLAY": "none"}


def png_size(data):
    assert data.startswith(b"\x89PNG")
    return struct.unpack(">II", data[16:24])


def test_the_list_names_each_screen_of_the_shell():
    names = output(triptych("screenshot", "--list")).splitlines()

    assert {"home", "stack-modes", "stack", "pause", "results", "records", "replays",
            "replay-viewer", "settings"} <= set(names)  # fmt: skip


@pytest.mark.long
def test_every_screen_draws_a_picture_of_its_own(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pictures = [screenshot_png(name, (400, 300)) for name in SCREENS]

    assert {png_size(picture) for picture in pictures} == {(400, 300)}
    assert len(set(pictures)) == len(SCREENS)


def test_it_needs_no_display_and_leaves_the_players_data_alone(tmp_path, triptych_home):
    picture = tmp_path / "play.png"
    output(triptych("screenshot", "stack", picture, "--size", "1920x1080", env=NO_DISPLAY))

    assert png_size(picture.read_bytes()) == (1920, 1080)
    assert list(triptych_home.iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "named"),
    [(["lobby"], "home, stack-modes"), (["home", "--size", "10x10"], "320x180")],
)
def test_a_wrong_screen_or_size_is_refused_with_what_is_valid(tmp_path, arguments, named):
    done = triptych("screenshot", arguments[0], tmp_path / "out.png", *arguments[1:])

    assert named in refusal(done, 2)


@pytest.mark.parametrize(
    "command", [[], ["play", "stack"], ["replay", "watch", STORED / "t-spin-double.replay"]]
)
def test_with_no_display_it_names_the_commands_that_work(command):
    # The offscreen driver is SDL's last resort, and what it falls back to here on any system.
    message = refusal(triptych(*command, env={"SDL_VIDEODRIVER": "none,offscreen"}), 1)

    assert "no display" in message
    assert "--watch" in message
    assert "screenshot" in message
