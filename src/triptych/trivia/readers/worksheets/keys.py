"""Working out which option a record's key names, or which one its marks single out."""

import re
from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from triptych.core.errors import quoted
from triptych.trivia.readers.reading import Choices, KeyMeaning, ask
from triptych.trivia.readers.usable import Unusable, matching
from triptych.trivia.readers.worksheets import words
from triptych.trivia.readers.worksheets.grammar import Record
from triptych.trivia.readers.worksheets.marks import STAR, TICK, marks_of, unmarked

_SAMPLE = 500  # records, which are enough to show a habit
_LABEL = rf"(?:{words.LETTER}|\d)"
_LABELS = re.compile(
    rf"""(?:[Oo]ption\ )? [(\[]?
    (?P<labels> {_LABEL} (?: (?:\ ?[,;&|/、]\ ? | \ and\  | \ ) {_LABEL} )*+ )  # `B` or `B and D`
    [.)\]。]{{0,2}}""",
    re.VERBOSE,
)
_LABEL_AND_WORDS = re.compile(
    rf"(?:[Oo]ption )?\(?(?P<label>{_LABEL})(?P<gap>[.):,]| [-–—]| ) ?(?P<words>.+)"
)
_PAUSE = re.compile(r"[.,:;] | [-–—] | (?=\()")  # between an option's text and a remark on it
_SECOND_LABEL = re.compile(r"(?:^|[,;&] |and )\(?[A-F](?:[.)]|$)")
_NUMBER_MEANINGS = {
    KeyMeaning.FROM_1: "it is the number of the right option, counting from 1",
    KeyMeaning.FROM_0: "it is the number of the right option, counting from 0",
    KeyMeaning.TEXT: "it is the text of the right option",
}


class Answer(NamedTuple):
    """A record's options, with the indexes of those that are marked as right."""

    options: list[str]
    marked: list[int]
    remark: str = ""  # what the key says beyond naming the option


class KeyReader:
    """Learns what a file's marks and numbers mean, and then reads each record's answer."""

    def __init__(self, records: list[Record], choices: Choices) -> None:
        records = [record for record in records if record.options]
        self._marks = _usual_marks([record for record in records if record.key is None])
        self._has_stars = STAR in self._marks or _stars_one_each(records)
        self._numbers = choices.key or _meaning_of_numbers(records, choices)
        self.notes = [f"The option that is {m} was taken as right." for m in sorted(self._marks)]

    def answer(self, record: Record) -> Answer:
        """Read a record's options and the indexes of those marked right. Raises Unusable."""
        labels = [option.first.label for option in record.options]
        lettered = [label.lower() for label in labels if label]
        if len(set(lettered)) < len(lettered):
            raise Unusable("two of its options have the same letter")
        options = [unmarked(option.text, stars=self._has_stars) for option in record.options]
        singled = _singled_out(record)
        if record.key is None:
            marks = [TICK] if TICK in singled else self._marks & singled.keys()
            if not marks:
                raise Unusable("it has no ANSWER line, and no option is marked as right")
            return Answer(options, sorted({index for mark in marks for index in singled[mark]}))
        if record.key.isdecimal() and self._numbers in _NUMBER_MEANINGS:
            answer = Answer(options, _by_number(record, self._numbers))
        else:
            answer = _named(unmarked(record.key).strip(), labels, options)
        if record.key and not answer.marked:
            raise Unusable(f"its answer, {quoted(record.key)}, is not the letter of an option")
        if singled.get(TICK, answer.marked) != answer.marked:
            raise Unusable("its answer is one option, and another is marked as right")
        return answer


def names_an_option(key: str, record: Record) -> bool:
    """Whether some text, read as a key, picks out any of a record's options."""
    labels = [option.first.label for option in record.options]
    try:
        return bool(_named(key, labels, _texts(record)).marked)
    except Unusable:
        return False


def _texts(record: Record) -> list[str]:
    return [unmarked(option.text) for option in record.options]


def _singled_out(record: Record) -> dict[str, list[int]]:
    """Say which options have each mark. One that they all have is only decoration."""
    having: dict[str, list[int]] = {}
    for index, option in enumerate(record.options):
        for mark in marks_of(option.first):
            having.setdefault(mark, []).append(index)
    return {mark: found for mark, found in having.items() if len(found) < len(record.options)}


def _sampled_marks(records: list[Record]) -> list[dict[str, list[int]]]:
    return [_singled_out(record) for record in records[:: 1 + len(records) // _SAMPLE]]


def _usual_marks(keyless: list[Record]) -> set[str]:
    """Find the marks, such as bold, that single out one option in most records with no tick."""
    sample = _sampled_marks(keyless)
    unticked = [marks for marks in sample if TICK not in marks]
    if len(sample) > 3 * len(unticked):
        return set()  # the file ticks its answers, and these few have none
    counts = Counter(mark for marks in unticked for mark in marks if len(marks[mark]) == 1)
    return {mark for mark, count in counts.items() if 2 * count > len(unticked)}


def _stars_one_each(records: list[Record]) -> bool:
    """Whether a file stars its answers as well as naming them. One `char*` is no such habit."""
    sample = _sampled_marks(records)
    starred = sum(len(marks.get(STAR, ())) == 1 for marks in sample)
    return starred > 2 and 4 * starred > 3 * len(sample)


def _named(key: str, labels: list[str], options: list[str]) -> Answer:
    """Find the options that a key names by their labels, by their text, or by both."""
    if (label := key.strip("().")) and label in labels:
        return Answer(options, [labels.index(label)])
    by_text = matching(key, options)
    if (found := _LABELS.fullmatch(key)) and (labels[0] or not by_text):
        named = re.findall(rf"\b{_LABEL}\b|[①-⑧]", found["labels"])
        marked = [_index_of(label, labels) for label in named]
        if None not in marked and not (by_text and len(named) > 1):
            return Answer(options, [index for index in marked if index is not None])
        if not by_text:
            missing = named[marked.index(None)].upper()
            raise Unusable(f"its answer is {missing}, and it has no option {missing}")
    if by_text:
        return Answer(options, by_text)
    if key.isupper() and set(key) <= set(labels):  # `BD`
        return Answer(options, [labels.index(label) for label in key])
    return _named_with_words(key, labels, options)


def _named_with_words(key: str, labels: list[str], options: list[str]) -> Answer:
    """Read a key such as `B) Mars`, `B) Mars. It has rust.` or `B - it has rust`."""
    found = _LABEL_AND_WORDS.fullmatch(key)
    if not found or (index := _index_of(found["label"], labels)) is None:
        return Answer(options, [])
    said = found["words"]
    if same := matching(said, options) or matching(said.strip("()"), options):
        return Answer(options, [index] if index in same else [])
    rest = said.removeprefix(options[index])
    if rest != said and (pause := _PAUSE.match(rest)):
        return Answer(options, [index], rest[pause.end() :])
    # "A cat" is no key, and neither is "A, and C" or "A) x, C) y".
    is_key = (found["gap"] != " " or said.startswith("(")) and not _SECOND_LABEL.search(said)
    return Answer(options, [index] if is_key else [], said)


def _index_of(label: str, labels: list[str]) -> int | None:
    """Find a key's label among the options': as typed, by position, or as a letter like it."""
    if label in labels:
        return labels.index(label)
    if not labels[0] or (label.isdecimal() and not labels[0].isascii()):
        place = words.place_of(label) if label.isascii() or label.isdecimal() else -1
        return place if 0 <= place < len(labels) else None
    alike = [each.upper().translate(words.LOOKALIKES) for each in labels]
    wanted = label.upper().translate(words.LOOKALIKES)
    if label.isascii() and "Б" in alike:
        return None  # a Latin B may be the second letter, or the third, which looks like it
    return alike.index(wanted) if wanted in alike else None


def _by_number(record: Record, meaning: KeyMeaning | None) -> list[int]:
    key = record.key or ""
    if meaning is KeyMeaning.TEXT:
        return matching(key, _texts(record))
    index = int(key[:9]) - (meaning is KeyMeaning.FROM_1)
    return [index] if 0 <= index < len(record.options) else []


def _meaning_of_numbers(records: list[Record], choices: Choices) -> KeyMeaning | None:
    """Choose one meaning for all the keys that are numbers. Raises Ambiguous if two fit."""
    keyed = [record for record in records if record.key and record.key.isdecimal()]
    if 2 * len(keyed) <= sum(record.key is not None for record in records):
        return None
    readings = {each: [_by_number(record, each) for record in keyed] for each in _NUMBER_MEANINGS}
    if all(record.options[0].first.label in ("1", "①") for record in keyed):
        del readings[KeyMeaning.FROM_0]
    fits = {each: sum(map(bool, marked)) for each, marked in readings.items()}
    best = [each for each in readings if fits[each] == max(fits.values())]
    if any(readings[each] != readings[best[0]] for each in best):
        ways = {_NUMBER_MEANINGS[each]: replace(choices, key=each) for each in best}
        raise ask("What does the number given as each answer mean?", ways)
    return best[0]
