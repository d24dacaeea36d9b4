"""Whether the JavaScript libraries that the build fetches are there."""

from pathlib import Path

from triptych.core.errors import TriptychError

_LIT_HTML = Path(__file__).parent / "static" / "vendor" / "lit-html" / "lit-html.js"


class LibraryMissing(TriptychError):
    """The pages cannot work, because a library was not fetched at installation."""


def check_libraries() -> None:
    """Raise LibraryMissing, which says how to get it, unless the pages have all that they need."""
    if not _LIT_HTML.exists():
        raise LibraryMissing(
            "the pages need lit-html, which could not be fetched from npm when Triptych was "
            "installed; connect to the internet and run `python3 dev.py fetch`, or install again"
        )
