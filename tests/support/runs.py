"""Replays for tests: played, merely claimed, forged and damaged.

The file format is written out again here, so that no test takes it from the code it checks.
"""

import gzip
import hashlib
import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

from msgspec.structs import replace

from triptych import stack
from triptych.runs.replay import Replay

STORED = Path(__file__).parents[1] / "replays"
NOON = datetime(2025, 6, 1, 12, tzinfo=UTC)

_ODD_VALUES = (
    None, True, False, 0, -1, 1, 7, 2**31, 2**63, 2**64, -(10**30), 1.5, 1e308,
    "", " ", "x", "endless", "\x1b[2J\n", "é" * 300, [], [[]], ["#########."], [1], {}, {"x": 1},
    "0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "2025-06-01T12:00:00",
)  # fmt: skip
_ODD_INPUTS = (
    "", ":", "0:", "0:+left", "1:,", "-1:+left", "1:+warp", "1:left", "999999999:+cw", "1:\x1b",
    "9999999999:+cw", "1:practice", "1:+zone", "1:handling/", "1:handling/das=0",
    "1:handling/arr=0", "1:place/", "1:place/T/north/0/0/full/1", "1:place/O/north/0/0/none/0",
    "1:place/O/north/0/0/none/0,+cw", "1:place/T/north/-99/99999999999/none/0",
)  # fmt: skip


def topped_out(mode="marathon", seed=1, **options):
    """A short real run, in which every piece is dropped where it appears."""
    game = stack.new_game(mode, seed, **options)
    while not game.over:
        game.tick(["+hard_drop", "-hard_drop"])
    return Replay.of(game, NOON)


def claimed(mode="marathon", outcome="won", *, score=0, ticks=0, minute=0, ranked=True, **options):
    """A replay with chosen figures, played `minute` minutes after noon. It would not verify."""
    replay = Replay.of(stack.new_game(mode, **options), NOON + timedelta(minutes=minute))
    result = replay.result | {"outcome": outcome, "score": score, "ticks": ticks}
    return replace(replay, result=result, ranked=ranked)


def unpacked(data):
    return json.loads(gzip.decompress(data))


def packed(document):
    """The file for `document`, with whatever checksum it has."""
    return gzip.compress(_compact(document), compresslevel=1)


def resealed(document):
    """The file for `document`, with its checksum worked out again."""
    checksum = hashlib.sha256(_compact(document.get("replay"))).hexdigest()
    return packed(document | {"checksum": checksum})


def edited(data, path, value):
    """The document in `data`, with `value` at a path such as `replay.run.seed`."""
    table = document = unpacked(data)
    *parents, key = path.split(".")
    for parent in parents:
        table = table[parent]
    table[key] = value
    return document


def with_bytes_damaged(data, rng):
    """`data` with a few stretches overwritten, dropped or added."""
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data))
        data[at : at + rng.choice((0, 1, 1, 8))] = rng.randbytes(rng.choice((0, 1, 1, 8)))
    return bytes(data)


def forgeries(data, rng):
    """Files with right checksums: each value missing or odd, and then odd inputs among the real."""
    document = unpacked(data)
    for table, key in list(_places(document)):
        original = table[key]
        for value in rng.sample(_ODD_VALUES, 12):
            table[key] = value
            yield resealed(document)
        table[key] = original
        if isinstance(table, dict):
            del table[key]
            yield resealed(document)
            table[key] = original
    run = document["replay"]["run"]
    words = run["inputs"].split()
    for odd in _ODD_INPUTS:
        at = rng.randrange(len(words))
        run["inputs"] = " ".join([*words[:at], odd, *words[at + rng.randrange(2) :]])
        yield resealed(document)


def _places(table):
    for key in table if isinstance(table, dict) else range(len(table)):
        yield table, key
        if isinstance(table[key], dict | list):
            yield from _places(table[key])


def _compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()
