"""Fits all the pictures of a quiz file, within the limits on them."""

import os
import warnings
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from triptych.trivia.question import LARGEST_PICTURE
from triptych.trivia.readers import limits
from triptych.trivia.readers.pictures.files import find_picture
from triptych.trivia.readers.pictures.fitting import Fitted, count_pixels, fit
from triptych.trivia.readers.reading import PictureSource, Unusable

Original = Path | bytes
FittedPictures = dict[Original, Fitted | str]  # the text is why one cannot be had
_MOST_THREADS = 4  # each may hold a large picture's pixels


def fit_all(
    sources: Iterable[PictureSource], folder: Path | None, done: FittedPictures
) -> Mapping[PictureSource, Fitted | str]:
    """Fit each different picture that is not `done`, or give the reason why it cannot be had.

    Raises BadPack, before any is decoded, if together they are over a limit.
    """
    with warnings.catch_warnings(action="ignore"):  # Pillow's, of odd metadata and of size
        found, results = _survey(sources, folder and folder.resolve())
        new = [original for original in found if original not in done]
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as threads:
            done.update(zip(new, threads.map(_fit_or_say_why, new), strict=True))
    fitted = {each.webp for original in found if isinstance(each := done[original], Fitted)}
    limits.check_kept_pictures(sum(map(len, fitted)))
    return results | {source: done[original] for original in found for source in found[original]}


def _survey(
    sources: Iterable[PictureSource], folder: Path | None
) -> tuple[dict[Original, list[PictureSource]], dict[PictureSource, Fitted | str]]:
    """Sort sources into the pictures to fit, each with those that name it, and the failures."""
    found: dict[Original, list[PictureSource]] = {}
    failures: dict[PictureSource, Fitted | str] = {}
    all_bytes = all_pixels = kept_bytes = 0
    for source in dict.fromkeys(sources):
        try:
            if (original := find_picture(source, folder)) not in found:
                size = _size(original)
                all_pixels += count_pixels(original)
                all_bytes += size
                kept_bytes += min(size, LARGEST_PICTURE)
        except Unusable as error:
            failures[source] = str(error)
            continue
        found.setdefault(original, []).append(source)
        limits.check_pictures(len(found), all_bytes, all_pixels)
        limits.check_kept_pictures(kept_bytes)
    return found, failures


def _size(original: Original) -> int:
    if isinstance(original, bytes):
        size = len(original)
    else:
        try:
            with original.open("rb") as file:
                size = file.seek(0, os.SEEK_END)
        except OSError as error:
            raise Unusable(_unreadable(error)) from None
    if size > limits.MOST_BYTES:
        raise Unusable(f"its picture is over {limits.MOST_BYTES // limits.MB} MB")
    return size


def _fit_or_say_why(original: Original) -> Fitted | str:
    try:
        return fit(original if isinstance(original, bytes) else original.read_bytes())
    except OSError as error:
        return _unreadable(error)
    except Unusable as error:
        return str(error)


def _unreadable(error: OSError) -> str:
    return f"its picture cannot be read: {(error.strerror or 'no reason was given').lower()}"
