"""Replays that players already have must go on verifying. tests/replays/README.md lists them."""

import gzip
import hashlib

import pytest

from tests.support.runs import STORED, unpacked
from triptych.runs.replay import Replay, encode, read, verify

FIGURES = "outcome", "score", "lines", "level", "pieces", "attack", "ticks"
RESULTS = {
    "t-spin-double": ("stopped", 1253, 2, 1, 2, 4, 31),
    "marathon-20g": ("topped_out", 38302, 8, 19, 44, 9, 1667),
    "marathon-held-keys": ("stopped", 208, 0, 3, 9, 0, 1201),
    "marathon-placed": ("stopped", 9850, 32, 4, 81, 6, 642),
    "sprint-pro": ("won", 7224, 20, 1, 52, 24, 861),
    "ultra": ("ended", 26668, 72, 1, 183, 89, 10800),
    "zone": ("stopped", 125695, 52, 6, 134, 85, 2740),
    "dig": ("won", 6761, 39, 1, 54, 12, 1418),
    "survival": ("topped_out", 7650, 41, 1, 67, 11, 1948),
    "classic-b": ("won", 24154, 26, 9, 64, 5, 3595),
    "master-classic": ("topped_out", 50374, 76, 318, 214, 94, 8032),
    "death": ("topped_out", 171480, 160, 630, 413, 199, 6800),
    "training-edits": ("ended", 1133, 2, 0, 19, 10, 448),
    "battle": ("won", 25015, 31, 1, 100, 65, 2203),
    "attack": ("won", 8730, 12, 1, 31, 24, 633),
    "blitz": ("ended", 788507, 155, 12, 393, 303, 7200),
    "combo": ("stopped", 29340, 33, 1, 33, 130, 900),
    "classic-a": ("stopped", 164831, 60, 9, 161, 56, 9000),
    "master-roll": ("won", 677510, 340, 999, 862, 430, 15562),
}
OWN_FIGURES = {  # those that only some modes have
    "zone": {"zone_lines": 18},
    "dig": {"dug": 20},
    "combo": {"combo": 31},
    "master-roll": {"grade": 32, "grade_name": "GM"},
    "survival": {"dug": 18},
    "master-classic": {"grade": 8, "grade_name": "1"},
    "death": {"grade": 6, "grade_name": "S6"},
    "battle": {"sent": 46, "wins": 2, "losses": 1},
}
TINY = STORED / "t-spin-double.replay"


def test_every_stored_replay_is_pinned():
    assert {path.stem for path in STORED.glob("*.replay")} == set(RESULTS)


@pytest.mark.parametrize("name", RESULTS)
def test_a_stored_replay_still_ends_as_it_did(name):
    game = verify(read(STORED / f"{name}.replay"))

    common = dict(zip(FIGURES, RESULTS[name], strict=True))
    assert game.result() == common | OWN_FIGURES.get(name, {})


@pytest.mark.parametrize("name", RESULTS)
def test_the_same_run_is_still_written_the_same_way(name):
    path = STORED / f"{name}.replay"
    replay = read(path)

    written = encode(Replay.of(verify(replay), replay.played_at))

    assert gzip.decompress(written) == gzip.decompress(path.read_bytes())


def test_the_tiny_replay_scores_what_the_rules_say():
    game = verify(read(TINY))

    soft_drop = 18 - 1  # the T's centre, from its spawn to the slot, at a point a row
    t_spin_double = 1200
    hard_drop = 2 * 18  # the O, from y 18 to the floor
    assert game.score == soft_drop + t_spin_double + hard_drop
    assert (game.lines, game.attack, game.pieces, game.ticks) == (2, 4, 2, 31)
    assert game.board.rows(letters=True)[-3:] == [
        "..........",
        "....OO....",
        "...#OO....",
    ]


def test_the_file_is_gzipped_json_with_a_checksum_of_the_replay_inside():
    text, document = gzip.decompress(TINY.read_bytes()), unpacked(TINY.read_bytes())
    body = text.partition(b'"replay":')[2].removesuffix(b"}")

    assert document == {
        "kind": "triptych replay",
        "format": 1,
        "checksum": hashlib.sha256(body).hexdigest(),
        "replay": {
            "run": {
                "game": "stack",
                "mode": "sprint",
                "rules": 1,
                "seed": 1,
                "options": {"goal": 40, "pro": False},
                "setup": {
                    "handling": {
                        "das": 11, "arr": 2, "soft_drop": "instant", "das_cut": 0, "irs": "on",
                        "ihs": "on", "recharge": True, "guard": 8, "guard_any_lock": False,
                        "fresh_soft_drop": False,
                    },
                    "board": ["...#......", "###...####", "####.#####"],
                    "queue": "TO",
                },
                "steps": 31,
                "inputs": "0:+cw,-cw 1:+soft_drop,-soft_drop 1:+cw,-cw 1:+hard_drop,-hard_drop "
                "27:+hard_drop,-hard_drop",
            },
            "result": dict(zip(FIGURES, RESULTS["t-spin-double"], strict=True)),
            "ranked": False,
            "fingerprint": "9bc5438603df4942",
            "played_at": "2025-06-01T12:00:00Z",
        },
    }  # fmt: skip
