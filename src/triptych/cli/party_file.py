"""Importing the file that `triptych party` is given."""

import sys
from pathlib import Path
from typing import TextIO

from triptych.core.errors import TriptychError, quoted, sentence
from triptych.core.text import printable
from triptych.store.packs import read_file
from triptych.store.party_files import keep_as_pack
from triptych.trivia.readers import Ambiguous, Choices, Doubt, Reading

_CHANGES = {
    "added": "Imported {count} as the pack {name}.",
    "updated": "The file has changed, so the pack {name} has its {count} in place of the old.",
    "unchanged": "Using the pack {name}, which has the file's {count}.",
    "edited": "Using the pack {name}, with the changes that you have made since it was imported.",
}


def import_for_party(home: Path, file: Path, out: TextIO) -> str:
    """Make a file a pack, report on it to `out`, and return the pack's name."""
    reading = _read(file, out)
    kept, taken = keep_as_pack(home, file, reading.questions), len(reading.questions)
    count = f"{taken:,} question{'s' * (taken != 1)}"
    lines = [
        _CHANGES[kept.change].format(count=count, name=quoted(kept.name, 50)),
        *(f"Skipped line {skip.line}: {skip.reason}" for skip in reading.skipped),
        *(f"Left out: {loss}." for loss in reading.dropped),
        *(f"Note: {note}" for note in reading.notes),
    ]
    print(*map(printable, lines), sep="\n", file=out)
    return kept.name


def _read(file: Path, out: TextIO) -> Reading:
    choices = Choices()
    while True:
        try:
            return read_file(file, choices)
        except Ambiguous as error:
            choices = _ask(error.doubt, out)


def _ask(doubt: Doubt, out: TextIO) -> Choices:
    """Have the user choose how the file is read, or else say where they can."""
    ways = {str(number): way for number, way in enumerate(doubt.alternatives, 1)}
    if sys.stdin and sys.stdin.isatty():
        listed = (f"  {number}. {sentence(way.label)}" for number, way in ways.items())
        print(*map(printable, (doubt.question, *listed)), sep="\n", file=out)
        print("Type a number, and press Enter: ", end="", file=out, flush=True)
        if way := ways.get(sys.stdin.readline().strip().rstrip(".")):
            return way.choices
    raise TriptychError(
        f"the file needs a choice. {doubt.question} Run `triptych party` without the file, and "
        "drop it on the Questions page, which shows each way to read it"
    )
