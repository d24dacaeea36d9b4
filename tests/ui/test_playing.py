"""A run in the window: keys, pause, focus, results and resuming."""

import errno
import os

import pygame
import pytest

from tests.support.arcade import left_edge
from triptych.runs import replay as replays
from triptych.ui.stack.stage import WELL


def full_disk(descriptor):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_two_presses_lead_from_launch_to_a_falling_piece(arcade):
    arcade.tap("return", "return")
    arcade.wait_for_piece()

    assert (arcade.game.setup.mode, arcade.game.setup.options["goal"]) == ("marathon", 150)


@pytest.mark.parametrize(
    ("key", "recorded"),
    [
        ("left", "left"),
        ("right", "right"),
        ("down", "soft_drop"),
        ("space", "hard_drop"),
        ("up", "cw"),
        ("x", "cw"),
        ("z", "ccw"),
        ("a", "flip"),
        ("c", "hold"),
    ],
)
def test_the_default_keys(arcade, key, recorded):
    arcade.play()
    arcade.tap(key)

    assert arcade.game.record().inputs.endswith(f":+{recorded},-{recorded}")


def test_a_press_is_seen_and_heard_in_the_very_next_frame(arcade):
    arcade.play()
    arcade.frame(20)
    before, x = arcade.picture(WELL), left_edge(arcade.game)

    arcade.down("left")
    arcade.frame()

    assert left_edge(arcade.game) == x - 1
    assert arcade.picture(WELL) != before
    assert arcade.ctx.audio.played[-1] == "move"


def test_presses_within_a_frame_keep_their_order(arcade):
    arcade.play()
    for key in ("left", "x", "space", "right"):
        arcade.down(key)
    arcade.frame()

    assert arcade.game.record().inputs.endswith(":+left,+cw,+hard_drop,+right")


def test_system_key_repeat_drops_one_piece(arcade):
    arcade.play()
    for _ in range(5):
        arcade.down("space")
        arcade.frame()

    assert arcade.game.pieces == 1


def test_a_second_key_for_the_same_turn_turns_again(arcade):
    arcade.play()
    arcade.down("up")
    arcade.down("x")
    arcade.frame()

    assert arcade.game.piece.facing == "south"


def test_fault_8_losing_the_focus_pauses_and_no_direction_sticks(arcade):
    arcade.play()
    arcade.down("left")
    arcade.frame()
    x, ticks = left_edge(arcade.game), arcade.game.ticks

    arcade.post(pygame.WINDOWFOCUSLOST)  # the key comes up while another window has the focus
    arcade.frame(100)
    assert (arcade.showing, arcade.game.ticks) == ("PauseScreen", ticks)

    arcade.tap("escape")
    arcade.wait_for_piece()
    arcade.frame(40)
    assert left_edge(arcade.game) == x


def test_a_direction_held_through_a_restart_is_charged_at_the_first_piece(start):
    arcade = start("[handling]\narr = 0\n")
    arcade.play()
    arcade.tap("space")
    arcade.down("left")
    arcade.tap("r")
    arcade.wait_for_piece()

    assert (arcade.game.pieces, left_edge(arcade.game)) == (0, 0)


@pytest.mark.parametrize("resuming", [False, True])
def test_a_ranked_pause_shows_nothing_of_the_board_hold_or_queue(start, resuming):
    def paused(seed, *keys):
        arcade = start("[display]\nreduce_motion = true\n")
        arcade.play(seed=seed)
        arcade.tap(*keys, "escape", *["escape"] * resuming)
        arcade.frame(30)
        return arcade.picture(WELL), arcade.picture(pygame.FRect(290, 50, 700, 330))

    assert paused(1, "left", "space") == paused(2, "right", "c", "space", "space")


def test_the_board_shows_for_a_beat_before_play_goes_on_but_not_pause_after_pause(arcade):
    def stack_seen_before_play_resumes():
        floor = pygame.FRect(WELL.x, WELL.bottom - 60, WELL.w, 56)
        arcade.tap("escape")
        hidden = arcade.picture(floor)
        arcade.tap("escape")
        arcade.frame(80)
        return arcade.picture(floor) != hidden

    arcade.play()
    arcade.tap("space")
    arcade.frame(60)

    assert [stack_seen_before_play_resumes() for _ in range(3)] == [True, False, False]


def test_hands_still_playing_cannot_steer_a_pause_that_they_did_not_ask_for(arcade):
    arcade.play()
    arcade.tap("space")
    arcade.post(pygame.WINDOWFOCUSLOST)
    arcade.tap("up", "space")  # in the menu, these would ask to abandon the run

    assert arcade.screen.focus.current.label == "Resume"
    assert (arcade.showing, len(arcade.ctx.saves.entries())) == ("PauseScreen", 1)


def test_a_drop_in_the_frame_of_a_pause_lands_before_it(arcade):
    arcade.play()
    arcade.down("space")
    arcade.tap("escape")

    assert (arcade.showing, arcade.game.pieces) == ("PauseScreen", 1)


def test_a_direction_held_through_a_pause_keeps_its_charge(start):
    arcade = start("[handling]\narr = 0\n")
    arcade.play()
    arcade.down("left")
    arcade.frame(20)
    arcade.tap("escape", "escape")
    arcade.wait_for_piece()
    arcade.tap("space")

    assert (arcade.game.pieces, left_edge(arcade.game)) == (1, 0)


def test_a_key_does_not_stick_when_the_layout_changes_under_it(arcade):
    arcade.play()
    arcade.post(pygame.KEYDOWN, key=pygame.K_z, scancode=pygame.KSCAN_Z)
    arcade.post(pygame.KEYUP, key=pygame.K_y, scancode=pygame.KSCAN_Z)
    arcade.frame()

    assert arcade.game.record().inputs.endswith(":+ccw,-ccw")


def test_two_clicks_on_a_hint_in_one_frame_act_once(arcade):
    arcade.play()
    arcade.frame()
    for _ in range(2):
        arcade.post(pygame.MOUSEBUTTONDOWN, pos=arcade.pixel((1020, 700)), button=1)
    arcade.frame()

    assert [type(screen).__name__ for screen in arcade.nav.screens[1:]] == [
        "PlayScreen",
        "PauseScreen",
    ]


def test_a_save_that_failed_at_the_pause_is_tried_again_on_quitting(arcade, monkeypatch):
    arcade.play()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        arcade.tap("space", "escape")
    arcade.post(pygame.QUIT)
    arcade.frame()

    assert len(arcade.ctx.saves.entries()) == 1


def test_a_finished_run_is_on_disk_before_anything_else_is_shown(arcade, triptych_home):
    arcade.play()
    while not arcade.game.over:
        arcade.tap("space")

    (file,) = (triptych_home / "replays").iterdir()
    assert arcade.showing == "PlayScreen"
    assert replays.verify(replays.read(file)).result()["score"] == arcade.game.score


def test_results_give_the_place_and_lead_to_the_replay(arcade):
    arcade.play()
    arcade.top_out()
    assert (arcade.showing, arcade.screen.rank) == ("ResultsScreen", 1)

    arcade.tap("r")
    arcade.wait_for_piece()
    arcade.top_out()
    assert arcade.screen.rank == 2  # the same seed and score, and the older run stays ahead

    arcade.press("Watch replay")
    assert arcade.showing == "Viewer"


def test_a_run_quit_half_way_is_offered_again_still_paused(start):
    arcade = start()
    arcade.play("sprint", goal=20)
    arcade.tap("left", "space", "c", "x")
    position = arcade.game.fingerprint(), arcade.game.ticks
    arcade.post(pygame.QUIT)
    arcade.frame()

    arcade = start()
    arcade.press("Continue Sprint")
    arcade.frame(100)

    assert arcade.showing == "PauseScreen"
    assert (arcade.game.fingerprint(), arcade.game.ticks) == position


def test_a_resumed_run_is_ranked_verifies_and_leaves_no_save(arcade):
    arcade.play()
    arcade.tap("space", "escape")
    arcade.press("Save and quit")
    arcade.press("Continue Marathon")
    arcade.press("Resume")
    arcade.wait_for_piece()
    arcade.top_out()

    records = arcade.ctx.records
    (entry,) = records.top("stack", "marathon", {})
    assert replays.verify(records.replay(entry)).result() == entry.result
    assert arcade.ctx.saves.entries() == []


def test_restarting_a_continued_run_keeps_its_save(arcade):
    arcade.play()
    arcade.tap("space", "escape")
    arcade.press("Save and quit")
    arcade.tap("return", "r")

    assert (arcade.showing, arcade.game.pieces) == ("PlayScreen", 0)
    assert [entry.result["pieces"] for entry in arcade.ctx.saves.entries()] == [1]


def test_a_hand_that_keeps_tapping_hard_drop_does_not_skip_the_results(arcade):
    arcade.play()
    for _ in range(60):
        arcade.tap("space")
        arcade.frame(10)

    assert arcade.showing == "ResultsScreen"


def test_a_new_run_does_not_overwrite_a_saved_one(arcade):
    for mode in ("sprint", "ultra"):
        arcade.play(mode)
        arcade.tap("space", "escape")
        arcade.press("Save and quit")

    assert [entry.mode for entry in arcade.ctx.saves.entries()] == ["ultra", "sprint"]


@pytest.mark.parametrize("presses", [["Abandon run"] * 2, ["Restart"]])
def test_an_abandoned_run_is_neither_entered_nor_kept(arcade, presses):
    arcade.play()
    arcade.tap("space", "escape")
    for label in presses:
        arcade.frame(30)
        arcade.press(label)

    assert (arcade.ctx.records.recent(), arcade.ctx.saves.entries()) == ([], [])


def test_abandoning_asks_first_and_esc_withdraws_the_question(arcade):
    arcade.play()
    arcade.tap("space", "escape")
    for _ in range(2):  # a double click is one press
        arcade.press("Abandon run")
    arcade.frame(30)
    arcade.tap("escape", "return")

    assert (arcade.showing, len(arcade.ctx.saves.entries())) == ("PauseScreen", 1)


def test_handling_changed_in_a_pause_applies_and_the_run_still_verifies(arcade):
    arcade.play()
    arcade.tap("escape")
    arcade.press("Settings")
    arcade.press("Competitive preset")
    arcade.tap("escape", "escape")
    arcade.wait_for_piece()
    arcade.down("left")
    arcade.frame(8)
    assert left_edge(arcade.game) == 0

    arcade.up("left")
    arcade.top_out()
    replay = arcade.ctx.records.replay(arcade.screen.entry)
    assert replays.verify(replay).result() == replay.result


def test_on_a_full_disk_the_player_is_told_and_can_still_watch_the_run(arcade, monkeypatch):
    monkeypatch.setattr(os, "fsync", full_disk)
    arcade.play()
    arcade.tap("space", "escape")
    arcade.press("Save and quit")
    assert arcade.showing == "PauseScreen"  # leaving would lose the run

    arcade.press("Resume")
    arcade.wait_for_piece()
    arcade.top_out()
    assert any("No space left" in text for text in arcade.ctx.notices.texts)
    arcade.press("Watch replay")
    assert arcade.showing == "Viewer"


def test_a_damaged_database_and_a_wrong_setting_are_told_on_screen(start, triptych_home):
    (triptych_home / "records.db").write_bytes(b"not a database" * 100)
    arcade = start("[handling]\ndas = 99\n")

    database, settings = arcade.ctx.notices.texts
    assert "das cannot be 99" in settings
    assert "set aside" in database
    assert arcade.ctx.settings.handling.das == 11


@pytest.mark.parametrize(("options", "pro"), [({}, True), ({"pro": False}, False)])
def test_a_run_takes_pro_from_the_settings_unless_it_is_given(start, options, pro):
    arcade = start("[stack]\npro = true\n")
    arcade.app.flow.stack.play("sprint", options)

    assert arcade.game.setup.options["pro"] is pro
