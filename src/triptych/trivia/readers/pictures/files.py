"""Finds the picture that a quiz file names. Nothing is fetched, or read outside its folder."""

import os
import re
from base64 import b64decode
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, unquote_to_bytes

from triptych.core.errors import quoted
from triptych.trivia.readers.reading import PictureSource, Unusable

_LINK = re.compile(r"[a-z][a-z0-9+.-]+://|//|www\.", re.IGNORECASE)
_FILE_URL = re.compile(r"^file:(//(localhost)?)?(/(?=[a-z]:))?", re.IGNORECASE)


def find_picture(source: PictureSource, folder: Path | None) -> Path | bytes:
    """Return an embedded picture's bytes, or the file that holds it. Raises Unusable.

    `folder` must be resolved.
    """
    if source.data is not None:
        return source.data
    name = source.name.strip()
    if name[:5].lower() == "data:":
        return _data_uri(name)
    if _LINK.match(name := _FILE_URL.sub("", name)):
        raise Unusable("its picture is a link, and nothing is fetched")
    if folder is not None:
        for spelling in dict.fromkeys((name, unquote(name))):  # HTML writes a space as %20
            with suppress(OSError, ValueError, RuntimeError):  # too long, a NUL, a loop of links
                if (path := _inside(folder, spelling)).is_file():
                    return path
    raise Unusable(f"its picture, {quoted(name)}, is not in the quiz file's folder")


def _data_uri(uri: str) -> bytes:
    header, _, content = uri.partition(",")
    try:
        data = unquote_to_bytes(content)
        return b64decode(data + b"==") if header.lower().endswith(";base64") else data
    except ValueError:
        raise Unusable("its picture is damaged") from None


def _inside(folder: Path, name: str) -> Path:
    """Resolve a name that stays in the folder, both as it is written and through any link.

    The name is judged first, because Windows would go to the network to resolve a share.
    """
    written = Path(os.path.normpath(folder / PureWindowsPath(name).as_posix()))
    if written.is_relative_to(folder) and (path := written.resolve()).is_relative_to(folder):
        return path
    raise Unusable(f"its picture, {quoted(name)}, is outside the quiz file's folder")
