"""settings.toml on disk. A person may edit it, so a save changes single values and nothing else."""

import codecs
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from triptych.store.files import cause, write_in_folder

VERSION = 2
_MAX_BYTES = 1024 * 1024
_STRING_COMMENT_OR_ODD_SPACE = re.compile(
    r"""("(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#.*)|[\u00a0\u202f\u3000]"""
)

Changes = Mapping[tuple[str, str], object]  # by section and key; "" is the top of the file


class Unusable(Exception):
    """The file cannot be read or changed; the message says why."""


def plain_name(name: str) -> str:
    """Spell a section or key our way, from any letter case and with spaces or hyphens."""
    return name.strip().lower().replace("-", "_").replace(" ", "_")


def read(path: Path) -> dict[str, Any] | None:
    """Parse the file, or return None if there is none. Raises Unusable."""
    text = _text(path)
    return None if text is None else _parse(text)


def version_of(document: Mapping[str, Any]) -> float | None:
    """Return the version that the file states, if it states one."""
    with suppress(ValueError):
        return float(str(document.get(_spelled(document, "version"))))
    return None


def is_newer(document: Mapping[str, Any]) -> bool:
    return (version_of(document) or 0) > VERSION


def write(path: Path, changes: Changes, template: str) -> None:
    """Apply `changes` to the file as it is now, since an editor may have changed it too."""
    text = _text(path)
    if text is not None and is_newer(_parse(text)):
        raise Unusable("it is from a newer Triptych")
    if text is None:
        text = template
    try:
        write_in_folder(path, (_edited(text, changes) if changes else text).encode())
    except OSError as error:
        raise Unusable(cause(error)) from None


def _spelled(table: Mapping[str, Any], name: str) -> str:
    """Find `name` as the file spells it. Of two spellings, the last is the one that is read."""
    return next((key for key in reversed(list(table)) if plain_name(key) == name), name)


def _edited(text: str, changes: Changes) -> str:
    import tomlkit  # slow to load, and most starts change nothing
    from tomlkit.exceptions import TOMLKitError

    try:
        document = tomlkit.parse(text)
        for (section, key), value in changes.items():
            table: object = document
            if section:
                section = _spelled(document, section)
                if section not in document:
                    document[section] = tomlkit.table()
                table = document[section]
            if not isinstance(table, dict):
                raise Unusable(f"{section} is not a [section]")
            _put(table, _spelled(table, key), value)
    except TOMLKitError as error:
        raise Unusable(str(error)) from None
    return tomlkit.dumps(document)


def _put(table: dict[str, Any], key: str, value: object) -> None:
    """Set one value. A list is changed item by item if it can be, to keep comments inside it."""
    old = table.get(key)
    if isinstance(old, list) and isinstance(value, list) and len(old) == len(value):
        for index, item in enumerate(value):
            old[index] = item
    else:
        table[key] = value


def _text(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise Unusable(cause(error)) from None
    if len(data) > _MAX_BYTES:
        raise Unusable("it is larger than 1 MB")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # Notepad's "Unicode"
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeError:
        text = data.decode("cp1252", errors="replace")
    text = text if "\n" in text else text.replace("\r", "\n")
    # A line pasted from a web page has no-break spaces, which TOML does not take for spaces.
    return _STRING_COMMENT_OR_ODD_SPACE.sub(lambda found: found[1] or " ", text)


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unusable(f"it is not valid TOML: {error}") from None
