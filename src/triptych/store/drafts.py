"""Drafts: hidden files and folders that hold work until it is whole, and are cleared after a kill.

A draft is locked while its maker lives, which is how another running copy knows to leave it alone.
"""

import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path

_DRAFT = re.compile(r"\.[0-9]{8}-[0-9]{6}-[0-9a-f]{6}\.tmp")
_ABANDONED_SECONDS = 3600  # where there are no locks, a draft untouched for so long has no maker


def unique_stem(*words: str) -> str:
    """Make a file name that sorts by time and that a second running copy cannot also pick."""
    return "-".join((f"{datetime.now(UTC):%Y%m%d-%H%M%S}", *words, os.urandom(3).hex()))


def is_draft(name: str) -> bool:
    return _DRAFT.fullmatch(name) is not None


def draft_file(folder: Path, mode: int = 0o666) -> AbstractContextManager[Path]:
    """Make an empty draft in `folder`. It is removed afterwards, unless it has been renamed."""
    return _draft(folder, partial(Path.touch, mode=mode, exist_ok=False))


def draft_folder(folder: Path) -> AbstractContextManager[Path]:
    """Make a private folder in `folder`. It is removed afterwards, unless it has been renamed."""
    return _draft(folder, partial(Path.mkdir, mode=0o700))


def clear_drafts(home: Path) -> None:
    """Remove the drafts that kills have left in `home` and in the folders directly inside it.

    It looks no deeper, as this delays the launch and `home` may be any folder of the user's.
    """
    for folder, folders, files in os.walk(home):
        _clear(Path(folder), folders + files)
        at_top = Path(folder) == home
        folders[:] = [name for name in folders if at_top and not is_draft(name)]


@contextmanager
def _draft(folder: Path, create: Callable[[Path], None]) -> Iterator[Path]:
    _clear_once(folder)
    with ExitStack() as held:
        while True:
            create(path := folder / f".{unique_stem()}.tmp")
            held.callback(_remove, path)
            # Until it is locked, another copy can take it for abandoned. Then it is made again.
            if _lock(path, held) is not False and path.exists():
                break
        yield path


@cache
def _clear_once(folder: Path) -> None:
    """Clear a folder as it is first written to, which reaches those that a launch does not."""
    with suppress(OSError):
        _clear(folder, os.listdir(folder))  # noqa: PTH208


def _clear(folder: Path, names: list[str]) -> None:
    for name in filter(is_draft, names):
        with suppress(OSError), ExitStack() as held:
            found = (path := folder / name).lstat()
            if not (stat.S_ISREG(found.st_mode) or stat.S_ISDIR(found.st_mode)):
                continue
            locked = _lock(path, held)
            if locked or (locked is None and time.time() - found.st_mtime > _ABANDONED_SECONDS):
                _remove(path)


def _lock(path: Path, held: ExitStack) -> bool | None:
    """Lock `path` until `held` closes. False if it is taken or gone, None if locks do not work."""
    if sys.platform == "win32":  # where a file that is held open cannot be renamed
        return None
    from filelock import lock_descriptor  # here, since a launch seldom has a draft to lock

    try:
        descriptor = os.open(path, os.O_RDONLY)
        held.callback(os.close, descriptor)
        return lock_descriptor(descriptor, blocking=False)
    except FileNotFoundError:
        return False
    except OSError:
        return None


def _remove(path: Path) -> None:
    with suppress(OSError):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
