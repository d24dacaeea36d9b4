"""Arguments that several commands take, and the files that they write."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from triptych.core.errors import BadValue, TriptychError, quoted
from triptych.store.files import cause, write_atomically

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]


def size_in(text: str) -> tuple[int, int]:
    """Parse a size such as `1920x1080`. Raises BadValue."""
    if not (match := re.fullmatch(r"([0-9]{1,9})[xX]([0-9]{1,9})", text)):
        raise BadValue(f"--size is WIDTHxHEIGHT, such as 1920x1080, not {quoted(text)}")
    return int(match[1]), int(match[2])


def check_writable(path: Path) -> None:
    """Refuse a path that cannot be written, before the work is done and not after."""
    if path.is_dir():
        raise TriptychError(f"cannot write {path}: it is a folder")
    if not path.parent.is_dir():
        raise TriptychError(f"cannot write {path}: there is no folder {path.parent}")


def write(path: Path, data: bytes | Iterable[bytes]) -> None:
    """Write a command's output file, whole or not at all. Raises TriptychError."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device is written to, not replaced
            path.write_bytes(data if isinstance(data, bytes) else b"".join(data))
        else:
            write_atomically(path, data)
    except OSError as error:
        raise TriptychError(f"cannot write {path}: {cause(error)}") from None
