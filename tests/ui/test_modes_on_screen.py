"""Every mode from the picker to its replay, and what some of them show."""

import pygame
import pytest

from triptych import stack
from triptych.runs import replay
from triptych.stack.parts.master import Master
from triptych.stack.parts.zone import Zone
from triptych.ui.stack.scene import WELL
from triptych.ui.stack.totals import totals

SOLO = [mode for mode, info in stack.MODES.items() if not info.rival]
SKY = pygame.FRect(0, 300, 40, 200)
FLOOR = pygame.FRect(WELL.x + 4, WELL.bottom - 56, WELL.w - 8, 52)


def end_run(arcade):
    arcade.tap("space", "escape")
    if any(getattr(widget, "label", "") == "Finish" for widget in arcade.screen.focus.widgets):
        arcade.press("Finish")
        return
    arcade.tap("escape")
    arcade.wait_for_piece()
    while arcade.showing != "ResultsScreen":
        arcade.down("down")
        arcade.tap("space")
        arcade.frame(50)
        arcade.up("down")


@pytest.mark.parametrize("mode", SOLO)
def test_a_mode_is_picked_played_reviewed_and_watched(arcade, mode):
    arcade.tap("return", *["right"] * list(stack.MODES).index(mode), "return")
    arcade.wait_for_piece()
    end_run(arcade)
    entry = arcade.screen.entry
    assert entry.mode == mode
    assert replay.verify(arcade.ctx.records.replay(entry)).result() == entry.result

    arcade.frame(40)
    assert arcade.screen.analysis.series
    arcade.press("Watch replay")
    arcade.frame(100)
    assert arcade.showing == "Viewer"
    assert arcade.logged == []


def test_classic_offers_a_goal_for_type_a_and_a_height_for_type_b(arcade, monkeypatch):
    def labels():
        return [w.option.label for w in arcade.screen.focus.widgets if hasattr(w, "option")]

    monkeypatch.setattr("secrets.randbits", lambda bits: 1)  # some seeds leave a junk row empty
    arcade.tap("return", "up", "right")
    assert labels() == ["Type", "Starting level", "Goal"]
    arcade.tap("down", "right")
    assert labels() == ["Type", "Starting level", "Height"]
    arcade.tap("down", "down", "right", "return")
    assert arcade.game.board.height == 3


def test_zone_drains_the_scenery_and_changes_the_music_until_it_ends(arcade):
    arcade.play("zone")
    before = arcade.picture(SKY)
    arcade.game.part(Zone).meter = 8
    arcade.tap("s")
    arcade.frame(30)
    assert arcade.picture(SKY) != before
    assert (arcade.screen.music, "zone_start" in arcade.ctx.audio.played) == ("zone", True)

    arcade.frame(300)
    assert (arcade.picture(SKY), arcade.screen.music) == (before, "stack")


def test_a_block_of_the_fading_roll_is_shown_for_five_seconds(start):
    arcade = start("[display]\nreduce_motion = true\n[stack]\nghost = false\n")
    arcade.play("master")
    game = arcade.game
    game.part(Master).roll_left = 3240
    empty = arcade.picture(FLOOR)
    arcade.tap("space")
    arcade.frame(270)
    assert arcade.picture(FLOOR) != empty

    arcade.frame(31)
    assert (game.board.height > 0, arcade.picture(FLOOR)) == (True, empty)


def test_zen_adds_up_its_runs_however_they_end(start):
    arcade, scores = start(), []
    for ending in ("finish", "restart", "close"):
        arcade.play("zen")
        assert arcade.screen.scene.carried["score"] == sum(scores)
        arcade.tap("space", "space")
        scores.append(arcade.game.score)
        if ending == "finish":
            arcade.tap("escape")
            arcade.press("Finish")
        elif ending == "restart":
            arcade.tap("r")
        arcade = start()

    arcade.tap("return")  # continues the last one, which must not count twice
    assert arcade.nav.screens[-2].scene.carried["score"] == sum(scores[:2])
    assert totals(arcade.ctx, "zen") == {"score": sum(scores), "lines": 0}
    assert min(scores) > 0


def test_results_chart_the_run_beside_the_best_and_count_its_faults(arcade):
    arcade.play()
    arcade.top_out()
    best = arcade.screen.entry.result["score"]
    arcade.play()
    arcade.tap("left", "right", "space")
    arcade.top_out()

    analysis = arcade.screen.analysis
    ends = [(line.name, line.points[-1][1]) for line in analysis.series]
    assert ends == [("Best before", best), ("This run", arcade.screen.entry.result["score"])]
    (tally,) = analysis.review.tallies
    assert (tally.faults.total(), tally.spare_keys) == (1, 2)


def test_records_chart_every_run_in_order_with_the_best_so_far(arcade):
    scores = []
    for soft_ticks in (10, 30, 0, 20):  # soft drop pays half of what a hard drop does
        arcade.play()
        arcade.down("down")
        arcade.frame(soft_ticks)
        arcade.up("down")
        arcade.top_out()
        scores.append(arcade.screen.entry.result["score"])
    arcade.app.flow.records()

    bests, runs = ([y for _, y in line.points] for line in arcade.screen.progress.series)
    assert runs == scores
    assert bests == [scores[0], scores[0], scores[2], scores[2]]
