"""OpenTriviaQA: `#Q question`, `^ right answer`, then `A option`, `B option`..."""

import re

from triptych.core.errors import quoted
from triptych.trivia.question import Question
from triptych.trivia.readers.reading import Reading
from triptych.trivia.readers.usable import Harvest, Unusable, matching, tidy, usable

NAME = "OpenTriviaQA"
SIGNATURE = re.compile(r"^[ \t]*+#Q\s", re.M | re.I)
TYPICAL_LINE = re.compile(r"#[Qq]\s|\^|[A-Fa-f]\s")

_QUESTION = re.compile(r"^[^\S\n]*+#Q(?=\s)", re.M | re.I)
_ANSWER = re.compile(r"^[^\S\n]*+\^", re.M)
_OPTION = re.compile(r"[A-Za-z](?: |\Z)")


def encoding_of(data: bytes) -> str | None:
    """Name Latin-1 for a file of this format in which only some lines are UTF-8.

    The published files mix those with Windows-1252 lines, so no one encoding fits. Latin-1 keeps
    every byte, and `_mended` then repairs each line.
    """
    if not data.lstrip().startswith(b"#Q") or data.isascii():
        return None
    accented = (line for line in data.splitlines() if not line.isascii())
    is_utf8 = {line.decode(errors="ignore").encode() == line for line in accented}
    return "latin-1" if is_utf8 == {True, False} else None


def read(text: str) -> Reading:
    preamble, *records = _QUESTION.split(_mended(text))
    harvest, line = Harvest(), 1 + preamble.count("\n")
    for record in records:
        with harvest.record(line):
            harvest.take(_question(record))
        line += record.count("\n")
    return harvest.reading(NAME)


def _mended(text: str) -> str:
    """Repair each line that was decoded in another encoding than its own."""
    if text.isascii():
        return text
    from ftfy import fix_encoding

    return "\n".join(line if line.isascii() else fix_encoding(line) for line in text.split("\n"))


def _question(record: str) -> Question:
    # The question runs until the ^, even over blank lines and lines that look like options.
    text, *answers = _ANSWER.split(record)
    if len(answers) != 1:
        raise Unusable(f"it has {len(answers) or 'no'} lines that give the answer after a ^")
    answer, *options = _items(answers[0])
    marked = matching(answer, options)
    if options and not marked:
        raise Unusable(f"its answer, {quoted(answer)}, is not among its options")
    return usable(text, options, marked)


def _items(lines: str) -> list[str]:
    """Read the answer and then each option, any of which may be wrapped."""
    first, *rest = map(tidy, lines.split("\n"))
    items, previous = [[first]], first
    for line in rest:
        if _OPTION.match(line):
            items.append([line[2:]])
        elif line and not previous:
            break  # a heading or a remark between records
        elif line:
            items[-1].append(line)
        previous = line
    return [" ".join(item) for item in items]
