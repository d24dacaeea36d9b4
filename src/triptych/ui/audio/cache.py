"""The folder of rendered WAV files, which several running copies of the game may share."""

import hashlib
import os
import shutil
import struct
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

SAMPLE_RATE = 44_100
CHANNELS = 2
SAMPLE_BITS = 16

_FRAME_BYTES = CHANNELS * SAMPLE_BITS // 8
_HEADER = struct.Struct("<4sI4s 4sIHHIIHH 4sI")
_KEY_DIGITS = 16
_ANY_FOLDER = "sound-" + "[0-9a-f]" * _KEY_DIGITS


@dataclass(frozen=True, slots=True)
class SoundCache:
    """A folder with a WAV file for each effect and theme."""

    folder: Path

    @classmethod
    def under(cls, root: Path) -> Self:
        """Return the cache for this version of the sounds. Any edit to them gives a new one."""
        digest = hashlib.sha256()
        for source in sorted(Path(__file__).parent.rglob("*.py")):
            digest.update(source.read_bytes())
        return cls(root / f"sound-{digest.hexdigest()[:_KEY_DIGITS]}")

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.wav"

    def has(self, name: str) -> bool:
        with suppress(OSError):
            return self.path(name).is_file()
        return False

    def is_whole(self, name: str) -> bool:
        """Whether the file has our header and all the sound that the header promises."""
        with suppress(OSError, struct.error), self.path(name).open("rb") as file:
            sound_bytes = os.fstat(file.fileno()).st_size - _HEADER.size
            return sound_bytes > 0 and file.read(_HEADER.size) == _header(sound_bytes)
        return False

    def write(self, name: str, frames: int, blocks: Iterable[bytes]) -> None:
        """Store a sound so that a reader sees all of it or none. Raises OSError."""
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.folder / f"{name}.{os.getpid()}.part"
        try:
            with draft.open("wb") as file:
                file.write(_header(frames * _FRAME_BYTES))
                file.writelines(blocks)
            draft.replace(self.path(name))
        except OSError:
            # Another copy may have finished first, and swept the draft or opened the file.
            if not self.is_whole(name):
                raise
        finally:
            draft.unlink(missing_ok=True)

    def discard(self, name: str) -> None:
        with suppress(OSError):
            self.path(name).unlink()

    def remove_other_versions(self) -> None:
        for folder in self.folder.parent.glob(_ANY_FOLDER):
            if folder != self.folder:
                shutil.rmtree(folder, ignore_errors=True)

    def remove_drafts(self) -> None:
        """Sweep up after renders that were ended in the middle of a file."""
        for draft in self.folder.glob("*.*.part"):
            with suppress(OSError):
                draft.unlink()


def _header(sound_bytes: int) -> bytes:
    return _HEADER.pack(
        b"RIFF", _HEADER.size - 8 + sound_bytes, b"WAVE",
        b"fmt ", 16, 1, CHANNELS, SAMPLE_RATE, SAMPLE_RATE * _FRAME_BYTES, _FRAME_BYTES,
        SAMPLE_BITS,
        b"data", sound_bytes,
    )  # fmt: skip
