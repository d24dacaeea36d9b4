"""Moodle's GIFT: `::title:: question {=right ~wrong#feedback ####general feedback}`."""

import re
from collections.abc import Iterator

from triptych.trivia.question import Question
from triptych.trivia.readers import moodle
from triptych.trivia.readers.markup import Shown
from triptych.trivia.readers.reading import Reading
from triptych.trivia.readers.usable import TRUE_FALSE, Harvest, Unusable

NAME = "GIFT"
SIGNATURE = re.compile(r"\{\s*+(?:[=~#]|(?:T|F|TRUE|FALSE)\s*+[#}])|^::|^\$CATEGORY:", re.M | re.I)
TYPICAL_LINE = re.compile(r"[=~#{}]|//|::|\$CATEGORY:|.*[{}]$|[^{]*+\{\s*+[=~]")
GAP = "_____"

# Before a record is split, its escapes hide as lone surrogates, which no decoded text can hold.
_ESCAPED = "~=#{}:\\n"
_ESCAPE = re.compile(r"\\([~=#{}:\\n])")
_HIDDEN = {char: chr(0xD800 + index) for index, char in enumerate(_ESCAPED)}
_REVEALED = {ord(hidden): "\n" if char == "n" else char for char, hidden in _HIDDEN.items()}
_MARKS_HIDDEN = {ord(mark): _HIDDEN[mark] for mark in "=~#"}
_HTML_WITH_MARKS = re.compile(r"""&#\w{1,8};|<\w++(?: ++[\w-]++=(?:"[^"<\n]*+"|'[^'<\n]*+'))++""")

_CATEGORY = "$CATEGORY:"
_TEXT_FORMAT = re.compile(r"\s*+\[(html|markdown|plain|moodle)\]", re.I)
_MARK = re.compile(r"([=~])")
_MARK_OPENING_A_LINE = re.compile(r"^[ \t]*+([=~])", re.M)
_RIGHT_MID_LINE = re.compile(r"\s=\S")  # as in `~a =b`, but not `~x = 3` or `~1+1=3`
_WEIGHT = re.compile(r"\s*+%(-?[0-9]{1,3}(?:[.,][0-9]{1,20})?)%")
_WRAP_OUTSIDE_PRE = re.compile(r"(<pre\b.*?(?:</pre>|\Z))|\n\s*+", re.I | re.S)
_FEEDBACK = re.compile(r"#\s*+[^\s#=~]")
_TRUTHS = {"T": 0, "TRUE": 0, "F": 1, "FALSE": 1}


def read(text: str) -> Reading:
    harvest, category = Harvest(), ""
    for line, record in _records(_escapes_hidden(text)):
        if _names_category(record):
            category = moodle.category_named(record[len(_CATEGORY) :].translate(_REVEALED))
            continue
        with harvest.record(line):
            harvest.take(_question(record, category))
    return harvest.reading(NAME)


def _escapes_hidden(text: str) -> str:
    """Hide each escape, and the marks that belong to HTML, as in `&#233;` and `<img src="a">`."""
    text = _ESCAPE.sub(lambda escape: _HIDDEN[escape[1]], text)
    return _HTML_WITH_MARKS.sub(lambda html: html[0].translate(_MARKS_HIDDEN), text)


def _records(text: str) -> Iterator[tuple[int, str]]:
    for block in _blocks(text):
        # With no blank line between them, questions still part where a line ends in a brace.
        to_open, start = sum(line.count("{") for _, line in block), 0
        for end, (_, line) in enumerate(block, 1):
            to_open -= line.count("{")
            if end == len(block) or (to_open and line.endswith("}")) or _names_category(line):
                yield block[start][0], "\n".join(line for _, line in block[start:end]).lstrip()
                start = end


def _blocks(text: str) -> Iterator[list[tuple[int, str]]]:
    """Group numbered lines into records, which blank lines part except among the answers."""
    block: list[tuple[int, str]] = []
    after_blank = False
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.strip()
        if not line:
            after_blank = True
        elif not line.startswith("//"):
            if block and ((after_blank and line[0] not in "=~#{}") or _names_category(line)):
                yield block
                block = []
            block.append((number, raw.rstrip()))
            after_blank = False
    if block:
        yield block


def _names_category(line: str) -> bool:
    return line.lstrip()[: len(_CATEGORY)].upper() == _CATEGORY


def _question(record: str, category: str) -> Question:
    title = ""
    if record.startswith("::") and "::" in record[2:]:
        title, _, record = record[2:].partition("::")
    before, opening, rest = record.partition("{")
    answers, closing, after = rest.partition("}")
    if not opening:
        raise Unusable("it has no answers in { }")
    if not closing:
        raise Unusable("its { is never closed")
    if "{" in rest:
        raise Unusable("it has a second {; write \\{ for a brace that is part of the text")
    if after.lstrip().startswith("//"):
        after = ""
    source = f"{before}{GAP}{after}" if after.strip() else before
    text_format = prefix[1].lower() if (prefix := _TEXT_FORMAT.match(source)) else ""
    answers, _, feedback = answers.partition("####")
    text = _shown(source, text_format)
    if not text.text.strip():
        text = text._replace(text=_shown(title, "plain").text)
    return moodle.multiple_choice(
        text,
        _answers(answers.strip(), text_format),
        _shown(feedback, text_format),
        category,
        dropped=[moodle.OPTION_FEEDBACK] if _FEEDBACK.search(answers) else [],
    )


def _answers(source: str, text_format: str) -> list[moodle.Answer]:
    if not source:
        raise Unusable("it is an essay question")
    if source.startswith("#"):
        raise Unusable("it is a numerical question, with no options")
    if (truth := source.partition("#")[0].strip().upper()) in _TRUTHS:
        return [
            moodle.Answer(Shown(option), moodle.FULL_CREDIT * (index == _TRUTHS[truth]))
            for index, option in enumerate(TRUE_FALSE)
        ]
    if "~" not in source:
        kind = "matching" if "->" in source else "short-answer"
        raise Unusable(f"it is a {kind} question, with no wrong options")
    answers = []
    for mark, answer in _marked_answers(source):
        weight = _WEIGHT.match(answer)
        option = answer[weight.end() if weight else 0 :].partition("#")[0]
        credit = (
            float(weight[1].replace(",", ".")) if weight else moodle.FULL_CREDIT * (mark == "=")
        )
        answers.append(moodle.Answer(_shown(option, text_format), credit))
    return answers


def _marked_answers(answers: str) -> Iterator[tuple[str, str]]:
    # With an answer to a line, an = further along is text that someone forgot to escape.
    parts = _MARK_OPENING_A_LINE.split(answers)
    marks = parts[1::2]
    right_opens_a_line = "=" in marks or "%100%" in answers
    may_share_a_line = len(marks) < 2 or _RIGHT_MID_LINE.search(answers)
    if marks.count("~") < answers.count("~") or (may_share_a_line and not right_opens_a_line):
        parts = _MARK.split(answers)
    if parts[0].strip():
        raise Unusable("its first answer does not begin with = or ~")
    return zip(parts[1::2], parts[2::2], strict=True)


def _shown(source: str, text_format: str) -> Shown:
    """Read one piece of text. `\\n` is a line break, but the file's own lines are only wrapped."""
    if prefix := _TEXT_FORMAT.match(source):
        source, text_format = source[prefix.end() :], prefix[1].lower()
    source = source.strip()
    if "\n" in source and text_format != "markdown":
        source = _WRAP_OUTSIDE_PRE.sub(lambda found: found[1] or " ", source)
    text = source if source.isascii() else source.translate(_REVEALED)
    return moodle.read_text(text, text_format, keep_lines=True)
