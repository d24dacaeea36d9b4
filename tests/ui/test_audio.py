import errno
import os
import shutil
import subprocess
import sys
import time
import wave
from itertools import pairwise

import numpy as np
import pygame
import pytest

from triptych.ui.audio import Audio
from triptych.ui.audio.cache import SoundCache
from triptych.ui.audio.render import render_missing

RATE = 44_100
THEME_SECONDS = {
    "menu": (35, 45), "stack": (70, 100), "zone": (20, 25), "classic": (40, 55),
    "master": (40, 55), "battle": (40, 55), "zen": (40, 55),
}  # fmt: skip
THEMES = list(THEME_SECONDS)
COMBOS = [f"combo_{count}" for count in range(1, 13)]
ZONE_LINES = [f"zone_line_{count}" for count in range(1, 9)]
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
]  # fmt: skip


@pytest.fixture(scope="module")
def rendered(tmp_path_factory):
    cache = SoundCache.under(tmp_path_factory.mktemp("rendered"))
    render_missing(cache)
    yield cache
    shutil.rmtree(cache.folder)


@pytest.fixture
def cache(rendered, tmp_path):
    """A full cache in `tmp_path`, which the test may damage."""
    copy = SoundCache.under(tmp_path)
    shutil.copytree(rendered.folder, copy.folder)
    yield copy
    shutil.rmtree(copy.folder)


@pytest.fixture
def processes(monkeypatch):
    """Every process that the test starts."""
    started = []
    start = subprocess.Popen

    def recording(*args, **options):
        started.append(start(*args, **options))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", recording)
    return started


@pytest.fixture
def starts(monkeypatch):
    """How many seconds into its theme each stream was started."""
    started = []
    play = pygame.mixer.music.play

    def recording(loops, start):
        started.append(start)
        play(loops, start)

    monkeypatch.setattr(pygame.mixer.music, "play", recording)
    return started


@pytest.fixture
def open_audio(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    opened = []

    def opening(root):
        opened.append(Audio(root))
        run_frames(opened[-1])
        return opened[-1]

    yield opening
    for audio in opened:
        audio.close()


def run_frames(audio, frames=60):
    for _ in range(frames):
        audio.update()


def play_themes(audio, *names):
    for name in names:
        audio.music(name)
        run_frames(audio)


def read(cache, name):
    with wave.open(str(cache.path(name))) as file:
        assert (file.getframerate(), file.getnchannels()) == (RATE, 2)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").reshape(-1, 2) / 32_768


def loudest_pitch(sound):
    """As a MIDI number."""
    spectrum = np.abs(np.fft.rfft(sound.sum(axis=1), RATE))
    return round(69 + 12 * np.log2(spectrum.argmax() / 440))


def sounds_playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def run_python(code, *args, **environment):
    return subprocess.run(
        [sys.executable, "-c", code, *map(str, args)],
        env={**os.environ, **environment},
        capture_output=True,
        text=True,
        check=True,
    )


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
    ],
)
def test_no_mode_clips_at_its_biggest_moment(rendered, names):
    together = np.zeros((3 * RATE, 2))
    for name in names:
        sound = read(rendered, name)
        together[: len(sound)] += sound
    music = max(np.abs(read(rendered, name)).max() for name in THEMES)

    assert np.abs(together).max() + music < 1


@pytest.mark.parametrize("ladder", [COMBOS, ZONE_LINES])
def test_combos_and_zone_lines_climb_the_pentatonic_scale(rendered, ladder):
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

    assert shortest <= len(sound) / RATE <= longest
    assert max(levels) < 1.6 * min(levels)
    assert -29 < 20 * np.log10(sound.std()) < -25


def test_the_sounds_of_a_first_game_are_rendered_first(rendered):
    finished = {name: rendered.path(name).stat().st_mtime_ns for name in EFFECTS + THEMES}

    assert max(finished[name] for name in EFFECTS) <= finished["menu"] <= finished["stack"]
    assert finished["stack"] <= min(finished[name] for name in THEMES[2:])


def test_with_no_device_nothing_is_printed_started_or_written(tmp_path):
    # ALSA with no configuration finds no device, and says so; elsewhere there is no such driver.
    no_devices = tmp_path / "alsa.conf"
    no_devices.touch()
    game = """
import pathlib, sys
from triptych.ui.audio import Audio
audio = Audio(pathlib.Path(sys.argv[1]))
audio.set_volumes(50, 50); audio.music("menu"); audio.duck(True); audio.update()
audio.play("move"); audio.close()
assert "numpy" not in sys.modules
"""

    result = run_python(
        game,
        tmp_path / "cache",
        SDL_AUDIODRIVER="alsa",
        ALSA_CONFIG_PATH=str(no_devices),
        PYGAME_HIDE_SUPPORT_PROMPT="1",
    )

    assert result.stdout + result.stderr == ""
    assert not (tmp_path / "cache").exists()


def test_rendering_needs_no_pygame():
    code = "import sys, triptych.ui.audio.render; print('pygame' in sys.modules)"

    assert run_python(code).stdout == "False\n"


def test_an_unknown_name_is_an_error_even_in_silence(processes):
    audio = Audio(None)

    with pytest.raises(KeyError):
        audio.play("combo_13")
    with pytest.raises(KeyError):
        audio.music("move")
    assert processes == []


def test_a_full_cache_is_reused(cache, tmp_path, processes, open_audio):
    open_audio(tmp_path).play("top_out", pan=-0.5)

    assert len(sounds_playing()) == 1
    assert processes == []


def test_repeats_of_one_effect_leave_room_for_the_others(cache, tmp_path, open_audio):
    audio = open_audio(tmp_path)

    audio.play("top_out")
    for _ in range(200):
        audio.play("win")
        audio.update()
    audio.play("record")

    assert len(set(sounds_playing())) == 3


def test_music_fades_in_ducks_and_fades_out(cache, tmp_path, open_audio):
    audio = open_audio(tmp_path)
    volume = pygame.mixer.music.get_volume

    audio.music("menu")
    audio.update()
    assert pygame.mixer.music.get_busy()
    assert volume() < 0.2
    run_frames(audio)
    audio.music("menu")
    audio.update()
    assert volume() == 1

    audio.duck(True)
    run_frames(audio)
    assert 0 < volume() < 0.5

    audio.music(None)
    run_frames(audio)
    assert not pygame.mixer.music.get_busy()


@pytest.mark.parametrize("theme", ["stack", "battle"])
def test_a_theme_goes_on_after_zone(cache, tmp_path, open_audio, starts, theme):
    audio = open_audio(tmp_path)

    play_themes(audio, theme)
    time.sleep(1.3)
    play_themes(audio, "zone", theme)

    assert starts[:2] == [0, 0]
    assert starts[2] >= 1
    assert pygame.mixer.music.get_busy()


def test_the_place_in_a_theme_adds_up_and_wraps(cache, tmp_path, open_audio, starts, monkeypatch):
    monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda: 50_900)
    length = len(read(cache, "stack")) / RATE

    play_themes(open_audio(tmp_path), "stack", "zone", "stack", "zone", "stack")

    assert starts == [0, 0, 50, 0, int(100.9 - length)]


@pytest.mark.parametrize("between", [["menu"], [None], ["zone", "menu"], ["zone", None]])
def test_any_other_break_restarts_a_theme(
    cache, tmp_path, open_audio, starts, monkeypatch, between
):
    monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda: 9000)

    play_themes(open_audio(tmp_path), "stack", *between, "stack")

    assert set(starts) == {0}


def test_a_theme_asked_for_early_starts_when_ready(cache, tmp_path, processes, open_audio):
    cache.path("zone").unlink()
    audio = open_audio(tmp_path)

    play_themes(audio, "zone")
    assert not pygame.mixer.music.get_busy()
    processes[0].wait()
    run_frames(audio)

    assert pygame.mixer.music.get_busy()


def test_music_and_effects_have_their_own_volumes(cache, tmp_path, open_audio):
    audio = open_audio(tmp_path)

    audio.set_volumes(music=50, effects=1)
    audio.music("stack")
    run_frames(audio)
    audio.play("top_out")

    assert pygame.mixer.music.get_volume() == 0.25
    assert 0 < sounds_playing()[0].get_volume() < 0.01


@pytest.mark.parametrize("damage", [lambda _: b"", lambda wav: wav[:999], lambda wav: wav[::-1]])
def test_a_damaged_effect_is_rendered_again(cache, tmp_path, processes, open_audio, damage):
    original = cache.path("top_out").read_bytes()
    cache.path("top_out").write_bytes(damage(original))

    audio = open_audio(tmp_path)
    processes[0].wait()
    run_frames(audio)
    audio.play("top_out")

    assert cache.path("top_out").read_bytes() == original
    assert len(sounds_playing()) == 1


def test_a_damaged_theme_is_dropped(cache, tmp_path, processes, open_audio):
    cache.path("stack").write_bytes(b"not a sound")
    audio = open_audio(tmp_path)

    audio.music("stack")
    run_frames(audio, 2)

    assert not cache.path("stack").exists()
    assert len(processes) == 1


def test_a_cache_that_cannot_be_repaired_is_given_up_on(cache, tmp_path, processes, open_audio):
    cache.path("move").unlink()
    cache.path("move").mkdir()
    audio = open_audio(tmp_path)

    for _ in range(10):
        processes[-1].wait()
        run_frames(audio)
    audio.play("top_out")

    assert len(processes) <= 3
    assert len(sounds_playing()) == 1


def test_an_unwritable_cache_means_silence(tmp_path, processes, open_audio):
    (tmp_path / "file").touch()
    audio = open_audio(tmp_path / "file")

    audio.music("menu")
    audio.play("top_out")
    run_frames(audio)

    assert sounds_playing() == []
    assert processes == []


def test_closing_ends_the_render(tmp_path, processes, open_audio):
    audio = open_audio(tmp_path)

    audio.close()
    audio.play("move")
    audio.update()

    assert [process.poll() is None for process in processes] == [False]


def test_a_full_disk_leaves_no_half_file(tmp_path):
    def blocks():
        yield bytes(400)
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(OSError, match="No space"):
        SoundCache(tmp_path).write("move", 200, blocks())

    assert list(tmp_path.iterdir()) == []


def test_rendering_sweeps_up_old_sounds_and_nothing_else(cache, tmp_path):
    (tmp_path / "sound-0123456789abcdef").mkdir()
    (tmp_path / "sound-ideas").mkdir()
    draft = cache.folder / "stack.123.part"
    draft.touch()

    render_missing(cache)

    assert {path.name for path in tmp_path.iterdir()} == {cache.folder.name, "sound-ideas"}
    assert not draft.exists()
