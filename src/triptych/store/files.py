"""Where the player's data lives, and writing it so that a kill leaves the old file or the new."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from platformdirs import user_data_path


def data_home() -> Path:
    if chosen := os.environ.get("TRIPTYCH_HOME"):
        # Path.expanduser() raises for an unknown user; this leaves the name, as a shell does.
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111
    return user_data_path("triptych", appauthor=False)


def unique_stem(*words: str) -> str:
    """A file name that sorts by time and that a second running copy cannot also pick."""
    return "-".join((f"{datetime.now(UTC):%Y%m%d-%H%M%S}", *words, os.urandom(3).hex()))


def write_atomically(path: Path, data: bytes | Iterable[bytes]) -> None:
    path = Path(os.path.realpath(path))  # replace what a link points to, not the link
    draft = path.with_name(f".{unique_stem()}.tmp")
    try:
        with draft.open("wb") as file:
            file.writelines([data] if isinstance(data, bytes) else data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no old file
            shutil.copymode(path, draft)
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    sync_folder(path.parent)


def sync_folder(path: Path) -> None:
    """Makes a new name outlast a power cut. Windows cannot do it."""
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_in_folder(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def names_in(folder: Path, suffix: str) -> list[str]:
    try:
        return sorted(path.name for path in folder.iterdir() if path.suffix == suffix)
    except OSError:
        return []


def cause(error: OSError) -> str:
    return error.strerror or str(error)
