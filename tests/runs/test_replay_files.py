"""A replay file gives back the run that went in, or is refused with the cause."""

import gzip
import json
import zlib

import pytest

from tests.support.runs import NOON, edited, packed, resealed, topped_out, unpacked
from triptych import stack
from triptych.core.errors import BadReplay
from triptych.runs.replay import Replay, decode, encode, read, verify

MB = 1024 * 1024
TWO_DAYS = 48 * 60 * 60 * 60
REPLAY = topped_out()
FILE = encode(REPLAY)


def refusal(data):
    with pytest.raises(BadReplay) as refused:
        verify(decode(data))
    return str(refused.value)


def padded_to(size):
    """FILE, with spaces after its JSON so that it unpacks to `size` bytes."""
    text = gzip.decompress(FILE)
    return zlib.compress(text.ljust(size), level=1, wbits=31)


def test_a_replay_comes_back_from_its_file_unchanged(tmp_path):
    path = tmp_path / "run.replay"
    path.write_bytes(FILE)

    assert read(path) == REPLAY
    assert read(path).played_at == NOON


def test_a_replay_plays_back_to_the_position_that_was_recorded():
    game = stack.new_game("ultra", 2**64 - 1, handling=stack.COMPETITIVE, countdown=5, minutes=5)
    for inputs in (["+left"], *[[]] * 20, ["+hold", "+cw", "+hard_drop"], ["-left", "+right"], []):
        game.tick(inputs)

    again = verify(decode(encode(Replay.of(game))))

    assert again.board.rows() == game.board.rows()
    assert (again.piece, again.hold, again.pieces) == (game.piece, game.hold, 1)


def test_a_run_of_no_ticks_is_a_valid_replay():
    game = verify(decode(encode(Replay.of(stack.new_game()))))

    assert (game.result()["outcome"], game.ticks) == ("stopped", 0)


def test_the_checksum_is_of_the_contents_and_not_of_their_layout():
    assert decode(gzip.compress(json.dumps(unpacked(FILE), indent=2).encode())) == REPLAY


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    with pytest.raises(BadReplay, match=r"cannot read .*absent\.replay.*No such file"):
        read(tmp_path / "absent.replay")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n", "not a Triptych replay"),
        (packed({"kind": "shopping list", "format": 1}), "not a Triptych replay"),
        (gzip.compress(b"plain words"), "damaged"),
        (FILE + b"\0", "more data after its end"),
    ],
    ids=["empty", "picture", "other JSON", "other gzip", "trailing bytes"],
)
def test_what_is_not_a_replay_is_refused(data, cause):
    assert cause in refusal(data)


def test_a_file_cut_short_anywhere_is_refused():
    assert {refusal(FILE[:size]) for size in range(2, len(FILE))} == {
        "the replay is damaged: it is cut short"
    }


def test_a_flipped_byte_anywhere_after_the_gzip_header_is_damage():
    for at in range(10, len(FILE)):
        assert "damaged" in refusal(FILE[:at] + bytes([FILE[at] ^ 0xFF]) + FILE[at + 1 :])


ALTERATIONS = [
    ("result.score", 999_999, "claims 'score' 999999"),
    ("result.outcome", "won", "claims 'outcome' 'won', but its inputs give 'topped_out'"),
    ("result.bonus", 1, "claims 'bonus'"),
    ("result", {}, "claims 'outcome'"),
    ("fingerprint", "0" * 16, "position"),
    ("ranked", False, "position"),
    ("run.seed", 2, ""),
    ("run.options.level", 2, "claims 'level' 1, but its inputs give 2"),
    ("run.inputs", "0:+hard_drop", "claims"),
    ("run.steps", REPLAY.run.steps + 1, "ends before its record does"),
    ("run.steps", REPLAY.run.steps - 1, "inputs after its end"),
]


@pytest.mark.parametrize(
    ("path", "value"), [*(row[:2] for row in ALTERATIONS), ("played_at", "2001-01-01T00:00:00Z")]
)
def test_an_edit_is_caught_by_the_checksum_without_playing_the_run(path, value):
    with pytest.raises(BadReplay, match=r"altered.*checksum"):
        decode(packed(edited(FILE, f"replay.{path}", value)))


@pytest.mark.parametrize(("path", "value", "cause"), ALTERATIONS)
def test_an_edit_with_a_fresh_checksum_is_caught_by_playing_the_run(path, value, cause):
    replay = decode(resealed(edited(FILE, f"replay.{path}", value)))

    with pytest.raises(BadReplay, match=f"altered.*{cause}"):
        verify(replay)


def test_a_practice_run_cannot_be_passed_off_as_ranked():
    practice = encode(topped_out(queue="IIII"))

    assert "altered" in refusal(resealed(edited(practice, "replay.ranked", True)))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("steps", -1, "-1 ticks"),
        ("seed", -1, "seed"),
        ("rules", 0, "version 0"),
        ("options.goal", 7, "goal cannot be 7"),
        ("setup.handling.das", 0, "das cannot be 0"),
        ("setup.board", ["##########"], "full row"),
        ("inputs", "0:+warp", "+warp"),
        ("inputs", "left", "not an input"),
        ("inputs", "0:place/O/north/0/9/none/0", "cannot be reached"),
    ],
)
def test_a_run_that_the_rules_do_not_allow_is_damage(path, value, cause):
    message = refusal(resealed(edited(FILE, f"replay.run.{path}", value)))

    assert "damaged" in message
    assert cause in message


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("format", 2, "format 2"),
        ("replay.run.rules", 99, "rules version 99"),
        ("replay.run.game", "pinball", "pinball"),
        ("replay.run.mode", "upside_down", "upside_down"),
        ("replay.run.options.mirror", True, "mirror"),
    ],
)
def test_a_newer_replay_is_refused_with_what_is_new(path, value, cause):
    message = refusal(resealed(edited(FILE, path, value)))

    assert "newer Triptych" in message
    assert cause in message


def test_a_newer_format_is_called_newer_whatever_else_it_holds():
    document = {"kind": "triptych replay", "format": 2, "checksum": {"crc": 1}, "replay": []}

    assert "newer Triptych (format 2)" in refusal(packed(document))


@pytest.mark.parametrize(("extra", "cause"), [(0, "after its end"), (1, "the limit is 16 MB")])
def test_a_file_is_too_large_past_16_mb(tmp_path, extra, cause):
    path = tmp_path / "large.replay"
    path.write_bytes(FILE.ljust(16 * MB + extra, b"\0"))

    with pytest.raises(BadReplay, match=cause):
        read(path)


def test_a_file_may_unpack_to_128_mb_and_no_more():
    assert decode(padded_to(128 * MB)) == REPLAY
    assert "the limit is 128 MB unpacked" in refusal(padded_to(128 * MB + 1))


def test_a_run_may_last_48_hours_and_no_more():
    assert decode(resealed(edited(FILE, "replay.run.steps", TWO_DAYS))).run.steps == TWO_DAYS
    with pytest.raises(BadReplay, match="the limit is 48 hours"):
        decode(resealed(edited(FILE, "replay.run.steps", TWO_DAYS + 1)))


@pytest.mark.parametrize("text", ["a\0b", "\x1b[2J", "x" * 201])
def test_a_claim_that_could_not_be_shown_is_refused_unplayed(text):
    with pytest.raises(BadReplay, match="'grade_name' cannot be"):
        decode(resealed(edited(FILE, "replay.result.grade_name", text)))
