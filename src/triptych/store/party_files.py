"""The quiz files that parties were started with, and the pack that each one became."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from triptych.core.errors import MALFORMED, TriptychError
from triptych.core.text import digest
from triptych.store import pack_file
from triptych.store.files import write_in_folder
from triptych.store.packs import LONGEST_NAME, Packs, default_name
from triptych.trivia.question import Question


class FilePack(NamedTuple):
    """The pack that holds a file's questions, and what was done to it."""

    name: str
    change: Literal["added", "updated", "unchanged", "edited"]  # edited: since, and not by us


class _Import(msgspec.Struct):
    pack: str
    questions: str  # their fingerprint, as the file gave them


class _Imports(msgspec.Struct):
    format: Literal[1]
    files: dict[str, _Import]  # by the digest of their path


def keep_as_pack(home: Path, file: Path, questions: Sequence[Question]) -> FilePack:
    """Store a file's questions as a pack, however often it is given. Raises TriptychError.

    It replaces only what the same file gave before, so no other pack and no correction is lost.
    """
    packs, path, key = Packs(home), home / "party-files.json", digest(str(file.resolve()))
    imports, given = _Imports(1, {}), _fingerprint(questions)
    with suppress(OSError, *MALFORMED):  # then a changed file only gets a pack of its own
        imports = msgspec.json.decode(path.read_bytes(), type=_Imports)
    last = imports.files.get(key)
    stored = _stored(packs, last.pack) if last else None
    if last and stored and last.questions == given:
        return FilePack(last.pack, "unchanged" if stored == given else "edited")
    if last and stored == last.questions:
        kept = FilePack(last.pack, "updated")
    else:
        kept = _place_for(packs, default_name(file), given)
    if kept.change != "unchanged":
        packs.add(kept.name, questions, replace=kept.change == "updated")
    imports.files[key] = _Import(kept.name, given)
    write_in_folder(path, msgspec.json.encode(imports))
    return kept


def _place_for(packs: Packs, stem: str, given: str) -> FilePack:
    """Find the first of `stem`, `stem 2` and so on that is free, or has these very questions."""
    name, numbers = stem, count(2)
    while _stored(packs, name) != given:
        with suppress(TriptychError):
            return FilePack(packs.check_name(name), "added")
        suffix = f" {next(numbers)}"
        name = stem[: LONGEST_NAME - len(suffix)] + suffix
    return FilePack(name, "unchanged")


def _stored(packs: Packs, name: str) -> str | None:
    with suppress(TriptychError):
        entries = pack_file.contents(packs.file(name)).entries  # a draft is a correction too
        return _fingerprint([entry.question for entry in entries])
    return None


def _fingerprint(questions: Sequence[Question]) -> str:
    return sha256(msgspec.json.encode(questions)).hexdigest()
