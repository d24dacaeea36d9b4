"""Putting the template where its owner will find it."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from triptych.core.errors import TriptychError
from triptych.store.files import cause
from triptych.ui.duel.packs.folders import Place

_STEM = "Duel questions"


def save_template(known: Sequence[Place]) -> tuple[Place, Path]:
    """Write the template in Documents, or failing that at home, and say where it went.

    No file is ever written over. Raises TriptychError.
    """
    why = "there is no home folder"
    for place in (p for label in ("Documents", "Home") for p in known if p.label == label):
        try:
            return place, _write_new(place.path)
        except OSError as error:
            why = cause(error)
    raise TriptychError(f"the template cannot be saved: {why}")


def _write_new(folder: Path) -> Path:
    from triptych.trivia.readers import template_bytes

    for number in count(1):
        path = folder / (f"{_STEM} {number}.csv" if number > 1 else f"{_STEM}.csv")
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    try:
        path.write_bytes(template_bytes())
    except OSError:
        path.unlink()
        raise
    return path
