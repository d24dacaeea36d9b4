"""Measurements of the rendered effects and themes."""

import shutil
import wave
from itertools import pairwise

import numpy as np
import pytest

from triptych.ui.audio import themes
from triptych.ui.audio.cache import SoundCache
from triptych.ui.audio.render import render_missing

RATE = 44_100
THEME_SECONDS = {
    "menu": (35, 45), "stack": (70, 100), "zone": (20, 25), "classic": (40, 55),
    "master": (40, 55), "battle": (40, 55), "zen": (40, 55),
    "sentinel": (90, 100), "hangar": (60, 75), "boss": (50, 65), "duel": (45, 60),
}  # fmt: skip
THEMES = list(THEME_SECONDS)
COMBOS = [f"combo_{count}" for count in range(1, 13)]
ZONE_LINES = [f"zone_line_{count}" for count in range(1, 9)]
MATCHES = [f"match_{count}" for count in range(1, 7)]
STEPS = [f"step_{count}" for count in range(1, 9)]
STREAKS = ["duel_right", *(f"duel_streak_{count}" for count in range(2, 6))]
RETRO = [
    "retro_move", "retro_turn", "retro_lock", "retro_clear", "retro_quad", "retro_level_up",
    "retro_top_out",
]  # fmt: skip
EFFECTS = [
    "menu_move", "menu_confirm", "menu_back", "menu_change", "menu_refuse", "notice", "count", "go",
    "move", "turn", "spin_ready", "land", "soft_drop", "hard_drop", "lock", "hold", "blocked",
    "clear_1", "clear_2", "clear_3", "clear_4", "spin", "spin_clear", "back_to_back", *COMBOS,
    "combo_break", "perfect_clear", "level_up", "danger", "hurry", "top_out", "win", "record",
    "pause", "resume",
    "zone_ready", "zone_full", "zone_start", *ZONE_LINES, "zone_end",
    "garbage_sent", "garbage_incoming", "garbage_cancel", "garbage_rise", "round_won", "round_lost",
    "cool", "regret", "grade_up", "section", "level_stop", "roll_start",
    "fault", "undo", "redo", "paint", "state_saved", "state_loaded", "wipe", *RETRO,
    "stone_pick", "stone_swap", "stone_refuse", "stone_land", *MATCHES, "match_big", "dynamite",
    "bomb", "stone_remove", "shuffle", "convert", *STEPS, "step_reset",
    "item_fire", "bullet", "missile_launch", "missile_hit", "heal", "shield_up", "shield_hit",
    "mech_hit", "dodge", "enemy_shot", "enemy_die", "credits", "boss_enter", "boss_effect",
    "boss_die", "low_health",
    "mission_done", "fight_won", "fight_lost", "purchase", "equip", "prize",
    "duel_cursor", "duel_pick", *STREAKS, "duel_wrong", "duel_late", "duel_tick", "duel_mark_x",
    "duel_mark_o", "duel_shift", "duel_grow", "duel_claim", "duel_hint", "duel_win", "duel_lose",
    "duel_draw", "duel_coins",
]  # fmt: skip


@pytest.fixture(scope="session")
def rendered(tmp_path_factory):
    """In a folder shared with test_audio.py, so that the sounds are rendered once."""
    cache = SoundCache.under(tmp_path_factory.getbasetemp() / "rendered")
    render_missing(cache)
    yield cache
    shutil.rmtree(cache.folder, ignore_errors=True)


def read(cache, name):
    with wave.open(str(cache.path(name))) as file:
        assert (file.getframerate(), file.getnchannels()) == (RATE, 2)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").reshape(-1, 2) / 32_768


def loudest_pitch(sound):
    """As a MIDI number."""
    spectrum = np.abs(np.fft.rfft(sound.sum(axis=1), RATE))
    return round(69 + 12 * np.log2(spectrum.argmax() / 440))


def test_every_sound_is_rendered(rendered):
    assert {path.name for path in rendered.folder.iterdir()} == {
        f"{name}.wav" for name in EFFECTS + THEMES
    }


def test_effects_start_at_once_and_click_at_neither_end(rendered):
    for name in EFFECTS:
        level = np.abs(read(rendered, name)).max(axis=1)

        assert level[: RATE // 200].max() > level.max() / 10, name
        assert max(level[0], level[-1]) < 0.002, name


@pytest.mark.parametrize(
    "name", ["move", "turn", "lock", "land", "soft_drop", "blocked", "paint", *RETRO[:3]]
)
def test_the_commonest_effects_are_short_and_soft(rendered, name):
    sound = read(rendered, name)

    assert len(sound) < 0.08 * RATE
    assert np.abs(sound).max() < 0.15


def test_effects_that_repeat_end_before_the_next(rendered):
    paint = read(rendered, "paint")

    assert len(read(rendered, "garbage_rise")) < 0.2 * RATE
    assert len(paint) < 0.03 * RATE
    assert np.abs(paint).max() < 0.05


@pytest.mark.parametrize("name", ["bullet", "stone_pick", "stone_land", "enemy_shot"])
def test_the_patter_of_a_fight_stays_under_the_matches(rendered, name):
    sound = read(rendered, name)

    assert len(sound) < 0.1 * RATE  # a gun fires ten times a second
    assert np.abs(sound).max() < np.abs(read(rendered, "match_1")).max() / 2


@pytest.mark.parametrize(("name", "peak"), [("duel_cursor", 0.06), ("duel_tick", 0.15)])
def test_what_sounds_while_a_player_thinks_is_short_soft_and_dry(rendered, name, peak):
    sound = read(rendered, name)

    assert len(sound) < 0.08 * RATE
    assert np.abs(sound).max() < peak
    assert np.array_equal(*sound.T)


@pytest.mark.parametrize("name", ["duel_shift", "duel_grow"])
def test_a_moving_board_is_loudest_as_it_comes_to_rest(rendered, name):
    level = np.abs(read(rendered, name)).max(axis=1)

    assert 0.5 < level.argmax() / RATE < 0.62


def test_no_effect_is_lost_or_startles(rendered):
    for name in EFFECTS:
        power = np.square(read(rendered, name)).mean(axis=1)
        loudest_50_ms = np.convolve(power[:RATE], np.ones(RATE // 20) / (RATE // 20)).max()

        assert -44 < 10 * np.log10(loudest_50_ms) < -14, name


def test_retro_effects_are_dry(rendered):
    for name in RETRO:
        left, right = read(rendered, name).T

        assert np.array_equal(left, right), name  # the room would differ between the ears


def test_nothing_clips_even_over_the_music(rendered):
    peaks = {name: np.abs(read(rendered, name)).max() for name in EFFECTS + THEMES}
    big_moment = sum(
        read(rendered, name)[: RATE // 8]
        for name in ("hard_drop", "clear_4", "back_to_back", "combo_5")
    )

    assert max(peaks.values()) < 0.5
    assert np.abs(big_moment).max() + peaks["stack"] < 1


@pytest.mark.parametrize(
    "names",
    [
        ("hard_drop", "zone_end", "perfect_clear", "garbage_sent"),
        ("hard_drop", "clear_4", "back_to_back", "combo_5", "garbage_cancel", "garbage_sent"),
        ("hard_drop", "clear_4", "section", "cool", "grade_up"),
        ("retro_lock", "retro_quad", "retro_level_up"),
        ("bomb", "dynamite", "match_3", "item_fire", "missile_hit", "enemy_die", "bullet"),
        ("match_1", "match_big", "step_8", "item_fire", "mech_hit", "fight_won"),
        ("boss_die", "missile_hit", "fight_won"),
        ("duel_streak_5", "duel_mark_x", "duel_claim", "duel_win", "duel_coins"),
    ],
)
def test_no_mode_clips_at_its_biggest_moment(rendered, names):
    together = np.zeros((3 * RATE, 2))
    for name in names:
        sound = read(rendered, name)
        together[: len(sound)] += sound
    music = max(np.abs(read(rendered, name)).max() for name in THEMES)

    assert np.abs(together).max() + music < 1


@pytest.mark.parametrize("ladder", [COMBOS, ZONE_LINES, MATCHES, STEPS, STREAKS])
def test_runs_of_effects_climb_the_pentatonic_scale(rendered, ladder):
    pitches = [loudest_pitch(read(rendered, name)) for name in ladder]

    assert all(lower < higher for lower, higher in pairwise(pitches))
    assert {pitch % 12 for pitch in pitches} == {9, 0, 2, 4, 7}  # A C D E G


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_loops_with_no_click_or_gap(rendered, name):
    sound = read(rendered, name)
    before, after = sound[-200:], sound[:200]
    # A click is a sharp bend in the wave, which the second difference brings out.
    bends = np.abs(np.diff(np.concatenate((before, after)), 2, axis=0))

    assert bends[198:200].max() < 3 * bends[:198].max()
    assert min(before.std(), after.std()) > 0.005


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_is_long_and_even(rendered, name):
    shortest, longest = THEME_SECONDS[name]
    sound = read(rendered, name)
    levels = [stretch.std() for stretch in np.array_split(sound, 12)]

    assert len(sound) == round(themes.THEMES[name].seconds * RATE)  # the player relies on it
    assert shortest <= len(sound) / RATE <= longest
    assert max(levels) < 1.6 * min(levels)
    assert -29 < 20 * np.log10(sound.std()) < -25


def test_the_sounds_of_a_first_game_are_rendered_first(rendered):
    finished = {name: rendered.path(name).stat().st_mtime_ns for name in EFFECTS + THEMES}

    assert max(finished[name] for name in EFFECTS) <= finished["menu"] <= finished["stack"]
    assert finished["stack"] <= min(finished[name] for name in THEMES[2:])
