"""The replay viewer."""

import time

import pygame
import pytest
from msgspec.structs import replace

from tests.support.command import PATIENCE
from tests.support.runs import STORED
from tests.support.workers import eventually
from triptych.runs import replay as replays
from triptych.stack.playback import Playback

ULTRA = replays.read(STORED / "ultra.replay")


def position_at(step):
    playback = Playback(ULTRA.run)
    playback.advance(step)
    return playback.game.fingerprint()


@pytest.fixture
def viewer(arcade):
    arcade.app.flow.watch_replay(lambda: ULTRA)
    return arcade.screen


def ticks(viewer):
    return viewer.playback.game.ticks


def test_it_plays_at_true_speed_and_pauses(arcade, viewer):
    arcade.frame(60)
    arcade.tap("space")
    arcade.frame(60)

    assert ticks(viewer) == 60


@pytest.mark.parametrize(("keys", "played"), [("up", 80), ("up up", 160), ("down down", 10)])
def test_speed_doubles_and_halves(arcade, viewer, keys, played):
    arcade.tap(*keys.split())
    before = ticks(viewer)
    arcade.frame(40)

    assert ticks(viewer) - before == played


def test_it_steps_a_tick_each_way(arcade, viewer):
    arcade.frame(30)
    arcade.tap("e", "e", "q")
    arcade.frame(30)

    assert ticks(viewer) == 31


def test_seeking_moves_five_seconds_to_the_same_position_as_playing(arcade, viewer):
    arcade.tap("space", "right", "right", "right", "right", "left")

    assert ticks(viewer) == 900
    assert viewer.playback.game.fingerprint() == position_at(viewer.playback.game.steps)


def test_a_click_halfway_along_the_timeline_seeks_there(arcade, viewer):
    arcade.tap("space")
    arcade.click(viewer.timeline.area.center)

    assert ticks(viewer) == pytest.approx(ULTRA.result["ticks"] / 2, rel=0.01)


def test_taking_over_is_unranked_practice_that_restarts_from_that_point(arcade, viewer):
    arcade.tap("space", "right", "right")
    pieces = viewer.playback.game.pieces
    arcade.tap("t")
    arcade.wait_for_piece()
    arcade.tap("space", "space", "r")
    assert arcade.game.pieces == pieces

    arcade.wait_for_piece()
    arcade.top_out()
    records = arcade.ctx.records
    (entry,) = records.recent()
    assert (entry.ranked, records.leaderboards()) == (False, [])
    assert replays.verify(records.replay(entry)).result() == entry.result


def test_a_replay_that_is_not_what_it_claims_is_refused_with_the_cause(arcade):
    forged = replace(ULTRA, result=ULTRA.result | {"score": 9_999_999})
    arcade.app.flow.watch_replay(lambda: forged)

    assert arcade.showing == "HomeScreen"
    assert "altered" in arcade.ctx.notices.texts[0]


def test_a_long_replay_is_checked_over_several_frames(arcade, monkeypatch):
    monkeypatch.setattr("triptych.ui.screens.loading._STEPS_AT_ONCE", 100)
    arcade.app.flow.watch_replay(lambda: ULTRA)
    arcade.frame()
    assert arcade.showing == "LoadingScreen"

    arcade.frame(10)
    assert arcade.showing == "Viewer"


def test_a_record_whose_replay_was_deleted_says_so_and_is_no_best_to_beat(arcade):
    arcade.play()
    arcade.top_out()
    arcade.ctx.records.path(arcade.screen.entry).unlink()
    arcade.press("Watch replay")
    assert "Cannot read" in arcade.ctx.notices.texts[0]

    arcade.press("Play again")
    arcade.wait_for_piece()
    assert (arcade.ctx.records.top("stack", "marathon", {}), arcade.screen.best) == ([], None)


def test_a_gif_is_made_from_the_viewer_while_frames_go_on(arcade):
    arcade.play("sprint")
    arcade.frame(60)
    arcade.top_out()
    arcade.press("Watch replay")
    arcade.tap("g", "return")
    arcade.post(pygame.DROPFILE, file="quiz.csv")  # which must not stop it
    arcade.frame()
    assert arcade.showing == "ExportScreen"
    deadline = time.monotonic() + PATIENCE
    while arcade.screen.focus.current.label != "Copy its path":
        assert time.monotonic() < deadline
        assert not arcade.screen.trouble
        arcade.frame()
        time.sleep(0.01)
    (file,) = (arcade.ctx.home / "gifs").iterdir()
    assert file.read_bytes().startswith(b"GIF89a")
    arcade.tap("escape")
    assert arcade.showing == "Viewer"


def test_a_gif_that_cannot_be_written_says_why(arcade):
    arcade.play("sprint")
    arcade.frame(60)
    arcade.top_out()
    arcade.press("Watch replay")
    (arcade.ctx.home / "gifs").write_text("a file is in the way")
    arcade.tap("g", "return")

    eventually(lambda: (arcade.frame(), arcade.screen.trouble)[1])

    assert arcade.screen.trouble.startswith("The GIF could not be written: ")
    assert arcade.screen.focus.current.label == "Make the GIF"
