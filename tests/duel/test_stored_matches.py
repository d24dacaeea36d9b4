"""Matches that players already have must go on verifying. tests/replays/README.md lists them."""

import gzip

import pytest

from tests.support.duel_play import MODES
from tests.support.runs import STORED
from triptych.runs.replay import Replay, encode, read, verify

FOLDER = STORED / "duel"
FIGURES = "outcome", "winner", "ending", "rounds", "ticks"
RESULTS = {
    "classic": ("won", "X", "line", 5, 3608),
    "shifting": ("won", "O", "line", 6, 1811),
    "scaleup": ("won", "X", "line", 11, 3430),
    "blitz": ("won", "X", "forfeit", 6, 72005),
    "ultimate": ("drawn", None, "draw", 107, 33897),
    "vs-ai": ("lost", "O", "line", 8, 2180),
}


def test_every_mode_has_a_stored_match_and_each_is_pinned():
    assert {path.stem for path in FOLDER.glob("*.replay")} == set(RESULTS) == set(MODES)


@pytest.mark.parametrize("mode", RESULTS)
def test_a_stored_match_still_ends_as_it_did_and_is_written_the_same_way(mode):
    path = FOLDER / f"{mode}.replay"

    game = verify(read(path))

    assert game.setup.mode == mode
    assert tuple(game.result()[key] for key in FIGURES) == RESULTS[mode]
    assert gzip.decompress(encode(Replay.of(game))) == gzip.decompress(path.read_bytes())
