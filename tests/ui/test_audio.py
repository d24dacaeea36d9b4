import errno
import os
import shutil
import subprocess
import sys
import time

import pygame
import pytest

from triptych.ui.audio.cache import SoundCache
from triptych.ui.audio.player import Audio
from triptych.ui.audio.render import render_missing
from triptych.ui.audio.themes import THEMES


@pytest.fixture(scope="session")
def rendered(tmp_path_factory):
    """In a folder shared with test_audio_sounds.py, so that the sounds are rendered once."""
    cache = SoundCache.under(tmp_path_factory.getbasetemp() / "rendered")
    render_missing(cache)
    yield cache
    shutil.rmtree(cache.folder, ignore_errors=True)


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


def test_with_no_device_nothing_is_printed_started_or_written(tmp_path):
    # ALSA with no configuration finds no device, and says so; elsewhere there is no such driver.
    no_devices = tmp_path / "alsa.conf"
    no_devices.touch()
    game = """
import pathlib, sys
from triptych.ui.audio.player import Audio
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
    length = THEMES["stack"].seconds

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
