"""Whatever a file holds, the only error is BadReplay, and its message is one short line."""

import gzip
import sys
from random import Random

import pytest

from tests.support.runs import STORED, forgeries, topped_out, with_bytes_damaged
from triptych.core.errors import BadReplay
from triptych.runs.replay import decode, encode, verify

REPLAY = topped_out()
FILE = encode(REPLAY)


def accepted(files):
    """The replays that verify. Every other file must be properly refused."""
    replays, messages = [], []
    for data in files:
        try:
            replay = decode(data)
            verify(replay)
            replays.append(replay)
        except BadReplay as error:
            messages.append(str(error))
    assert messages
    assert [text for text in messages if not text.isprintable() or len(text) > 250] == []
    return replays


def test_damage_to_the_packed_bytes_never_gives_another_run():
    rng = Random(1)

    survivors = accepted(with_bytes_damaged(FILE, rng) for _ in range(3000))

    assert all(replay == REPLAY for replay in survivors)


def test_damage_to_the_text_inside_never_gives_another_run():
    rng, text = Random(2), gzip.decompress(FILE)

    survivors = accepted(gzip.compress(with_bytes_damaged(text, rng)) for _ in range(3000))

    assert all(replay == REPLAY for replay in survivors)


@pytest.mark.parametrize("name", ["t-spin-double", "marathon-20g"])
def test_a_forgery_verifies_only_if_it_claims_the_true_result(name):
    data = (STORED / f"{name}.replay").read_bytes()
    true_result = decode(data).result

    survivors = accepted(forgeries(data, Random(3)))

    assert all(replay.result == true_result for replay in survivors)


def test_nesting_of_any_depth_is_refused():
    text, limit = gzip.decompress(FILE), sys.getrecursionlimit()
    files = (
        gzip.compress(text.replace(field, b'"x":' + b"[" * depth + b"]" * depth + b"," + field))
        for field in (b'"ranked"', b'"handling"')
        for depth in (*range(limit - 150, limit + 5), 1_000_000)
    )

    assert accepted(files) == []


@pytest.mark.parametrize("field", [b'"format":', b'"rules":', b'"steps":', b'"steps":-'])
@pytest.mark.parametrize("digits", [1000, 10_000])
def test_a_number_of_any_length_is_refused(field, digits):
    text = gzip.decompress(FILE).replace(field.rstrip(b"-"), field + b"9" * digits)

    assert accepted([gzip.compress(text)]) == []
