"""What is in a folder, and the places where people keep their files."""

import os
import re
import stat
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

import platformdirs

from triptych.store.files import cause

MOST_ENTRIES = 50_000
# A quiz is known by its content, so these only decide which files are listed first.
_TABLES, _DOCUMENTS = (".csv", ".tsv", ".xlsx"), (".docx", ".md", ".markdown", ".txt", "")
_LIKELY = (*_TABLES, *_DOCUMENTS, ".json", ".jsonl", ".xml", ".gift", ".aiken")
_DIGITS = re.compile(r"[0-9]+")


class Place(NamedTuple):
    """A folder or drive that the file browser offers as a shortcut."""

    label: str
    path: Path
    icon: str = "folder"


class FolderEntry(NamedTuple):
    """A file or folder in a listing."""

    name: str
    is_folder: bool
    size: int = 0  # bytes

    @property
    def likely(self) -> bool:
        """Whether it is a folder, or has an extension that quiz files usually have."""
        return self.is_folder or Path(self.name).suffix.lower() in _LIKELY


def places() -> list[Place]:
    """List the home folder, the usual folders in it that exist, and the drives."""
    home = Path(os.path.expanduser("~")).absolute()  # noqa: PTH111 - Path.home() can raise
    found = {home: Place("Home", home, "home")}
    for place in (
        Place("Desktop", platformdirs.user_desktop_path()),
        Place("Documents", platformdirs.user_documents_path(), "file"),
        Place("Downloads", platformdirs.user_downloads_path(), "import"),
    ):
        with suppress(OSError):
            if place.path.is_dir():
                found.setdefault(place.path, place)
    return [*found.values(), *_drives(Path(home.anchor))]


def _drives(root: Path) -> list[Place]:
    if sys.platform == "win32":
        from ctypes import windll

        present = windll.kernel32.GetLogicalDrives()  # which, unlike looking, wakes no drive
    else:
        present = 0
    return drives_in(present) or [Place("Computer", root, "cpu")]


def drives_in(mask: int) -> list[Place]:
    letters = (letter for bit, letter in enumerate(ascii_uppercase) if mask >> bit & 1)
    return [Place(f"Drive {letter}:", Path(f"{letter}:\\"), "cpu") for letter in letters]


def nearest(folder: Path, known: Sequence[Place]) -> Place | None:
    """Return the deepest of the `known` places that holds a folder, if any does."""
    around = (place for place in known if folder.is_relative_to(place.path))
    return max(around, key=lambda place: len(place.path.parts), default=None)


def trail(folder: Path, known: Sequence[Place]) -> tuple[str, ...]:
    """List the steps to a folder from the nearest place: Documents, Year 8, Science."""
    place = nearest(folder, known)
    return (place.label, *folder.relative_to(place.path).parts) if place else folder.parts


class Listing:
    """A folder's entries, which are ready once it is `done`.

    A thread reads them, since a sleeping disk or a network folder can take seconds.
    """

    def __init__(self, folder: Path) -> None:
        self.entries: list[FolderEntry] = []
        self.problem = ""
        self.cut_short = self.done = self._abandoned = False
        threading.Thread(target=self._fill, args=(folder,), daemon=True).start()

    def abandon(self) -> None:
        self._abandoned = True

    def _fill(self, folder: Path) -> None:
        found: dict[str, FolderEntry] = {}  # by what they sort by
        try:
            with os.scandir(folder) as items:
                for item in items:
                    if self._abandoned or len(found) == MOST_ENTRIES:
                        self.cut_short = True
                        break
                    if entry := _entry(item):
                        found[_order(entry)] = entry
        except OSError as error:
            self.problem = cause(error)
        self.entries = [found[key] for key in sorted(found)]
        self.done = True


def _entry(item: os.DirEntry[str]) -> FolderEntry | None:
    """Describe an item, or return None if it is hidden or is not a readable file or folder."""
    if item.name.startswith((".", "~$")):
        return None
    try:
        about = item.stat()
    except OSError:
        return None
    if getattr(about, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN:
        return None
    if getattr(about, "st_flags", 0) & stat.UF_HIDDEN:
        return None
    if stat.S_ISDIR(about.st_mode):
        return FolderEntry(item.name, True)
    return FolderEntry(item.name, False, about.st_size) if stat.S_ISREG(about.st_mode) else None


def _order(entry: FolderEntry) -> str:
    """Return a sort key: folders, likely quizzes, the rest, and "week 2" before "week 10"."""
    padded = _DIGITS.sub(lambda number: number[0].zfill(12), entry.name.casefold())
    return f"{2 - entry.is_folder - entry.likely}{padded}\0{entry.name}"
