"""Other people's quiz files, read into questions."""

from triptych.trivia.readers.columns import Role
from triptych.trivia.readers.json.exported import export_records
from triptych.trivia.readers.pack import read_pack
from triptych.trivia.readers.reading import (
    Alternative,
    Ambiguous,
    BadPack,
    Choices,
    Doubt,
    Dropped,
    KeyMeaning,
    Reading,
    Skipped,
)
from triptych.trivia.readers.template import template_bytes

__all__ = [
    "Alternative",
    "Ambiguous",
    "BadPack",
    "Choices",
    "Doubt",
    "Dropped",
    "KeyMeaning",
    "Reading",
    "Role",
    "Skipped",
    "export_records",
    "read_pack",
    "template_bytes",
]
