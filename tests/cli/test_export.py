"""`replay export`, and `scores --csv`."""

import csv
from datetime import UTC, datetime

import numpy as np
import pytest
from PIL import Image, ImageSequence

from tests.support.command import ROOT, json_output, output, refusal, triptych
from triptych import duel, stack
from triptych.runs import replay as replays
from triptych.runs.registry import playback_of
from triptych.store.records import Records
from triptych.trivia.bank import builtin_questions
from triptych.ui.camera import Camera
from triptych.ui.export.gif import gif_of

STORED = ROOT / "tests" / "replays"
SPRINT = STORED / "sprint-pro.replay"


def frames_of(path):
    with Image.open(path) as gif:
        assert gif.info["loop"] == 0
        return [
            (np.asarray(frame.convert("RGB"), int), frame.info["duration"])
            for frame in ImageSequence.Iterator(gif)
        ]


@pytest.mark.parametrize("name", ["sprint-pro", "battle", "sentinel/a1-a10-e3-x6", "duel/classic"])
def test_a_range_of_any_game_lasts_as_long_as_it_did_and_looks_like_it(name, tmp_path):
    file, out = STORED / f"{name}.replay", tmp_path / "out.gif"
    output(
        triptych("replay", "export", file, out, "--from", "0:01", "--to", "3", "--size", "480x270")
    )
    frames = frames_of(out)
    assert (len(frames) > 2, sum(duration for _, duration in frames)) == (True, 2000)
    playback = playback_of(replays.read(file).run)
    camera = Camera(playback.game, (480, 270))
    for _ in range(playback.run.setup.get("countdown", 0) + 177):
        camera.follow(playback.step())
    assert np.abs(frames[-1][0] - camera.picture()).mean() < 4


def test_each_frame_is_rebuilt_from_what_changed_and_still_ones_are_held(tmp_path):
    red, spotted = np.zeros((2, 16, 16, 3), np.uint8)
    red[..., 0] = spotted[..., 0] = 200
    spotted[3:5, 7:9] = 0, 0, 250
    (tmp_path / "a.gif").write_bytes(b"".join(gif_of([red, red, spotted, red], [spotted], 50)))
    frames = frames_of(tmp_path / "a.gif")
    assert [duration for _, duration in frames] == [100, 50, 50]
    for (found, _), wanted in zip(frames, (red, spotted, red), strict=True):
        assert np.abs(found - wanted).max() < 8


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("--from", "soon"), "a time is"),
        (("--from", "5", "--to", "2"), "nothing in that range"),
        (("--from", "99:00"), "nothing in that range"),
        (("--size", "9x9"), "320x180 to 1920x1080"),
    ],
)
def test_a_wrong_range_or_size_is_refused_and_an_old_file_is_kept(flags, words, tmp_path):
    (out := tmp_path / "out.gif").write_bytes(b"old")
    assert words in refusal(triptych("replay", "export", SPRINT, out, *flags), 2)
    assert out.read_bytes() == b"old"


def test_a_replay_too_long_for_a_gif_asks_for_a_range(tmp_path):
    game = stack.new_game("training")
    for _ in range(11 * 3600):
        game.tick()
    (file := tmp_path / "long.replay").write_bytes(replays.encode(replays.Replay.of(game)))
    assert "--from" in refusal(triptych("replay", "export", file, tmp_path / "out.gif"), 2)


@pytest.mark.parametrize("name", ["=1+1", "@SUM(A1)", "-2+3", '+cmd|"x",y'])
def test_a_name_in_the_csv_is_never_a_formula(name, triptych_home, tmp_path):
    records = Records(triptych_home, print)
    match = duel.new_game(questions=builtin_questions(), names=(name, "Zoë"))
    match.tick(["resign:O"])
    run = stack.new_game("marathon")
    while not run.over:
        run.tick(["+hard_drop", "-hard_drop"])
    for game in (match, run):
        records.add(replays.Replay.of(game, datetime.now(UTC)))
    records.close()

    output(triptych("scores", "--csv", tmp_path / "scores.csv"))
    with (tmp_path / "scores.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == len(json_output(triptych("scores", "--json")))
    assert (rows[0]["score"], rows[0]["options"]) == (str(run.score), "goal=150 level=1 pro=false")
    assert [row["name"] for row in rows[1:3]] == [f"'{name}", "Zoë"]
