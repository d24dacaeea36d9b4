"""Other people's quiz files, read into questions. Bytes come in; no file is touched."""

from triptych.trivia.readers.detection import read_pack
from triptych.trivia.readers.exported import export_records
from triptych.trivia.readers.reading import (
    Alternative,
    Ambiguous,
    BadPack,
    Choices,
    Doubt,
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
    "KeyMeaning",
    "Reading",
    "Skipped",
    "export_records",
    "read_pack",
    "template_bytes",
]
