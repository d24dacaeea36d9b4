"""Replay files: a run and what it claims, as gzipped JSON. docs/data.md has the format."""

import gzip
import hashlib
import zlib
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import msgspec

from triptych.core.errors import MALFORMED, BadReplay, BadValue, quoted
from triptych.core.record import Figure, Run
from triptych.core.ticks import HOUR
from triptych.runs.registry import GAMES, Playable, game_named

FORMAT = 1
SUFFIX = ".replay"
MAX_HOURS = 48
MAX_STEPS = MAX_HOURS * HOUR
_KIND = "triptych replay"
_MB = 1024 * 1024
_MAX_FILE_MB, _MAX_UNPACKED_MB = 16, 128
_GZIP_MAGIC = b"\x1f\x8b"
_MAX_FIGURE = 2**63 - 1  # what SQLite can order
_MAX_TEXT = 200
_FIRST_DATE, _LAST_DATE = (datetime(year, 1, 1, tzinfo=UTC) for year in (1970, 3000))


class Replay(msgspec.Struct, frozen=True, kw_only=True):
    """A run, with the result and last position that it claims to reach."""

    run: Run
    result: dict[str, Figure]
    ranked: bool
    fingerprint: str  # of the last position
    played_at: Annotated[datetime, msgspec.Meta(tz=True)] | None = None  # a bot's has none

    @classmethod
    def of(cls, game: Playable, played_at: datetime | None = None) -> "Replay":
        """Make the replay of a game as it stands."""
        return cls(
            run=game.record(),
            result=dict(game.result()),
            ranked=game.ranked,
            fingerprint=game.fingerprint(),
            played_at=played_at,
        )


class _Header(msgspec.Struct):
    """The fields that every format, however new, has in common."""

    kind: str
    format: int


class _Envelope(_Header):
    checksum: str = ""
    replay: msgspec.Raw = msgspec.Raw(b"null")


def encode(replay: Replay) -> bytes:
    """Return the bytes of a replay's file."""
    body = msgspec.json.encode(replay)
    envelope = _Envelope(_KIND, FORMAT, _checksum(body), msgspec.Raw(body))
    return gzip.compress(msgspec.json.encode(envelope), compresslevel=6, mtime=0)


def decode(data: bytes) -> Replay:
    """Check all that can be checked without playing the run. Raises BadReplay with the cause."""
    try:
        text = _unpack(data)
        header = msgspec.json.decode(text, type=_Header)
        if header.kind != _KIND or header.format < 1:
            raise BadReplay("this is not a Triptych replay")
        if header.format > FORMAT:
            raise _newer(f"format {quoted(header.format)}")
        envelope = msgspec.json.decode(text, type=_Envelope)
        replay = msgspec.json.decode(envelope.replay, type=Replay)
    except MALFORMED as error:
        raise BadReplay(f"the replay is damaged: {quoted(str(error), 80)}") from None
    _check_run(replay.run)
    _check_ranges(replay)
    if envelope.checksum != _checksum(msgspec.json.format(bytes(envelope.replay), indent=-1)):
        raise BadReplay("the replay was altered: its checksum does not match its contents")
    return replay


def read(path: Path) -> Replay:
    """Read and decode a replay file. Raises BadReplay."""
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_FILE_MB * _MB + 1)
    except OSError as error:
        raise BadReplay(f"cannot read {quoted(str(path), 200)}: {error.strerror}") from None
    return decode(data)


def verify(replay: Replay) -> Playable:
    """Play the run again, and return the game if it ends as the replay claims."""
    game = game_named(replay.run.game).rerun(replay.run)
    check_claims(replay, game)
    return game


def check_claims(replay: Replay, game: Playable) -> None:
    """Raise BadReplay unless `game`, the run played to its end, is as the replay claims."""
    result = game.result()
    for key in (*result, *replay.result):
        if (claimed := replay.result.get(key)) != (found := result.get(key)):
            raise BadReplay(
                f"the replay was altered: it claims {quoted(key)} {quoted(claimed)}, "
                f"but its inputs give {quoted(found)}"
            )
    if (replay.fingerprint, replay.ranked) != (game.fingerprint(), game.ranked):
        raise BadReplay("the replay was altered: its inputs do not lead to the position it claims")


def _unpack(data: bytes) -> bytes:
    if len(data) > _MAX_FILE_MB * _MB:
        raise BadReplay(f"the replay is too large: the limit is {_MAX_FILE_MB} MB")
    if not data.startswith(_GZIP_MAGIC):
        raise BadReplay("this is not a Triptych replay" if data else "the replay file is empty")
    unpacker = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
    try:
        text = unpacker.decompress(data, _MAX_UNPACKED_MB * _MB + 1)
    except zlib.error:
        raise BadReplay("the replay is damaged: it does not unpack") from None
    if len(text) > _MAX_UNPACKED_MB * _MB:
        raise BadReplay(f"the replay is too large: the limit is {_MAX_UNPACKED_MB} MB unpacked")
    if not unpacker.eof:
        raise BadReplay("the replay is damaged: it is cut short")
    if unpacker.unused_data:
        raise BadReplay("the replay is damaged: there is more data after its end")
    return text


def _check_run(run: Run) -> None:
    game = GAMES.get(run.game)
    if game is None:
        raise _newer(f"game {quoted(run.game)}")
    if run.rules > max(game.rules_versions):
        raise _newer(f"rules version {quoted(run.rules)}")
    if run.mode not in game.modes:
        raise _newer(f"mode {quoted(run.mode)}")
    if run.steps > MAX_STEPS:
        raise BadReplay(f"the replay is too long: the limit is {MAX_HOURS} hours of play")
    if run.steps < 0 or (run.inputs and not run.steps):
        raise BadReplay(f"the replay is damaged: it cannot be {quoted(run.steps)} ticks long")
    try:
        game.modes[run.mode].resolve(run.options)
    except BadValue as error:
        raise BadReplay(f"the replay is damaged or from a newer Triptych: {error}") from None


def _check_ranges(replay: Replay) -> None:
    """Refuse claims that the records could not sort or show, as they do not play the run."""
    for key, figure in replay.result.items():
        if not _can_be_shown(figure):
            raise BadReplay(f"the replay is damaged: {quoted(key)} cannot be {quoted(figure)}")
    if replay.played_at and not _FIRST_DATE <= replay.played_at < _LAST_DATE:
        raise BadReplay(f"the replay is damaged: it cannot date from {replay.played_at.date()}")


def _can_be_shown(figure: Figure) -> bool:
    if isinstance(figure, dict):
        return _can_be_shown(list(figure)) and all(map(_can_be_shown, figure.values()))
    if isinstance(figure, list):
        return len(figure) <= _MAX_TEXT and all(map(_can_be_shown, figure))
    if isinstance(figure, str):
        return figure.isprintable() and len(figure) <= _MAX_TEXT
    return figure is None or abs(figure) <= _MAX_FIGURE


def _newer(what: str) -> BadReplay:
    return BadReplay(f"the replay is from a newer Triptych ({what}); update to open it")


def _checksum(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()
