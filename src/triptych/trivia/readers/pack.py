"""Reads a whole quiz file: its questions, and then their pictures."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from triptych.trivia.readers import detection
from triptych.trivia.readers.reading import Choices, Draft, Dropped, Reading, Skipped
from triptych.trivia.readers.usable import nothing_usable

if TYPE_CHECKING:
    from triptych.trivia.readers.pictures import FittedPictures

_MOVEMENT = "the movement of an animated picture, whose first frame is kept"


def read_pack(
    data: bytes,
    choices: Choices | None = None,
    folder: Path | None = None,
    fitted: "FittedPictures | None" = None,
) -> Reading:
    """Read every usable question in a file of any known format, and say why each other is not.

    Pictures that the file names are read from `folder` or below it, and from nowhere else.
    To read a file several times, pass one `fitted` dictionary, and each picture is fitted once.
    Raises BadPack if there is no question, and its kind Ambiguous if `choices` must settle a doubt.
    """
    with _collector_paused():
        reading = detection.read_questions(data, choices or Choices())
    if any(isinstance(question, Draft) for question in reading.questions):
        return _finished(reading, folder, {} if fitted is None else fitted)
    return reading


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Pause the cyclic collector, whose passes over a large parsed file free nothing."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _finished(reading: Reading, folder: Path | None, fitted: "FittedPictures") -> Reading:
    """Give each draft its picture, or skip it with the reason why that cannot be had."""
    from triptych.trivia.readers.pictures import fit_all  # Pillow is slow to load

    drafts = (question for question in reading.questions if isinstance(question, Draft))
    pictures = fit_all((draft.source for draft in drafts if draft.source), folder, fitted)
    questions, skipped, stilled = [], [], []
    for question in reading.questions:
        if not isinstance(question, Draft):
            questions.append(question)
        elif question.source is None:
            questions.append(question.finished())
        elif isinstance(picture := pictures[question.source], str):
            skipped.append(Skipped(question.line, picture))
        else:
            questions.append(question.finished(picture.webp))
            stilled += [question.line] * picture.was_animated
    skipped = sorted(reading.skipped + skipped, key=lambda skip: skip.line)
    if not questions:
        error = nothing_usable(reading.format, skipped)
        error.first_rows = reading.first_rows
        raise error
    dropped = reading.dropped + [Dropped(_MOVEMENT, stilled)] * bool(stilled)
    return replace(reading, questions=questions, skipped=skipped, dropped=dropped)
