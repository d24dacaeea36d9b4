"""Where the player's data lives, and writing it so that a kill leaves the old file or the new."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from triptych.store.drafts import draft_file

RESTORED = ".restored"  # a backup that is unpacked and checked, and has yet to be moved into place


def data_home() -> Path:
    """Return the data folder: `TRIPTYCH_HOME`, or else the system's usual place."""
    if chosen := os.environ.get("TRIPTYCH_HOME"):
        # Path.expanduser() raises for an unknown user; this leaves the name, as a shell does.
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111
    return user_data_path("triptych", appauthor=False)


def finish_restore(home: Path) -> None:
    """Move a restored backup into place, if a kill has left any of it waiting. Raises OSError."""
    if not os.path.isdir(waiting := home / RESTORED):  # noqa: PTH112, as is_dir() can raise
        return
    with suppress(FileNotFoundError):  # another running copy is doing the same
        for source in list(waiting.iterdir()):
            with suppress(OSError):
                (home / source.name).rmdir()  # only if it is empty
            if os.path.lexists(target := home / source.name) and source.exists():
                raise FileExistsError(f"{source} was not restored, as {target} is in the way")
            with suppress(FileNotFoundError):
                source.rename(target)
        waiting.rmdir()
    sync_folder(home)


def write_atomically(path: Path, data: bytes | Iterable[bytes]) -> None:
    """Replace a file, so that a kill leaves the old one or the new. Raises OSError."""
    path = Path(os.path.realpath(path))  # replace what a link points to, not the link
    with draft_file(path.parent) as draft:
        write_synced(draft, data)
        with suppress(OSError):  # there may be no old file
            shutil.copymode(path, draft)
        draft.replace(path)
    sync_folder(path.parent)


def write_synced(path: Path, data: bytes | Iterable[bytes]) -> None:
    """Write a file in place, and wait until it is on the disk."""
    with path.open("wb") as file:
        file.writelines([data] if isinstance(data, bytes) else data)
        file.flush()
        os.fsync(file.fileno())


def sync_folder(path: Path) -> None:
    """Make a folder's new names outlast a power cut. Windows cannot do it."""
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_in_folder(path: Path, data: bytes) -> None:
    """Write a file atomically, first making its folder if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def names_in(folder: Path, suffix: str) -> list[str]:
    """List a folder's files with a suffix, in order. One that cannot be read has none."""
    try:
        return sorted(path.name for path in folder.iterdir() if path.suffix == suffix)
    except OSError:
        return []


def is_utf8(name: str) -> bool:
    """Whether a file's name is text. Linux allows any bytes, which SQLite and ZIP do not."""
    return name.encode(errors="replace").decode() == name


def cause(error: OSError) -> str:
    """Say why a file operation failed, in the system's words."""
    return error.strerror or str(error)
