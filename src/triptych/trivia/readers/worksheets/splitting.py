"""Splitting a line that holds several parts, such as `1. Up? A) no B) yes Answer: B`."""

# ruff: noqa: RUF001

import re
from functools import lru_cache
from itertools import pairwise

from triptych.trivia.readers.worksheets import words
from triptych.trivia.readers.worksheets.words import LETTER, place_of

# A quick test that most lines fail: the end of a label, with more after it.
_MAY_HAVE_PARTS = re.compile(r"[.)\]:：）．、】①-⑧](?<!\[[ xX]\]).")
_LIST_LABEL = re.compile(
    rf"""(?<!\S) (?:\*\ ?)?                       # a star may mark the right option
    (?P<open>[(\[（]?) (?P<label>{LETTER}|\d{{1,6}})
    (?P<close> [)\]）．、] | (?<=[①-⑧]) | (?<=[A-F]):(?=\s)
      | \. (?= \s | (?<!\d\.)\w\w | [^\x00-\x7f] )  # but not in "3.14" or "e.g."
    )""",
    re.VERBOSE,
)
_KEY_LABEL = re.compile(
    rf"""(?<![^\s?？。]) (?: [(\[]? {words.ANSWER} \ ?[:：] | 【{words.ANSWER}】 )
    | (?<=\?\ ) [AR]:""",
    re.VERBOSE,
)
_DETAIL_LABEL = re.compile(
    rf"(?<!\S)(?:(?P<explanation>{words.DETAILS['explanation']})|{words.EXAMVIEW_LABEL}) ?[:：]"
)
_KEY_ENTRY = re.compile(rf"(\d{{1,6}}) ?[-–.):=]? ?\(?({LETTER})\b\)?[\s,;.|]*+")  # `1-B, `
_KEY_ROW = re.compile(rf"(?P<heading>[^\d:]{{1,40}}:)?\s*+(?P<entries>(?:{_KEY_ENTRY.pattern})++)")
_LETTER_ALONE = re.compile(rf"\W*+{LETTER}[.)]\s*+")
_WIDE_GAPS = ("  ", "\t", "\u3000", "\xa0 ", "\xa0\xa0")
_QUESTION_ENDS = (*words.LEAD_INS, ".", "_", "。")


def parts_of(text: str) -> list[str]:
    """Cut a line into its question, each of its options, its key and each of its details."""
    text = text.strip()
    return _cut(text) if _MAY_HAVE_PARTS.search(text, 2) or text[:1].isdecimal() else [text]


@lru_cache(maxsize=64)  # key lines repeat
def _cut(text: str) -> list[str]:
    if entries := _key_entries(text):
        return entries
    if ":" not in text and "：" not in text and "】" not in text:
        return _cut_at_list_labels(text)
    if _DETAIL_LABEL.match(text):
        return _cut_at_details(text)
    key = _KEY_LABEL.search(text)
    if not key or not _may_precede_a_key(before := text[: key.start()]):
        return _cut_at_list_labels(text)
    return (_cut_at_list_labels(before) if before else []) + _cut_at_details(text[key.start() :])


def _cut_at(text: str, starts: list[int]) -> list[str]:
    return [text[start:end] for start, end in pairwise(sorted({0, *starts, len(text)}))]


def _key_entries(text: str) -> list[str]:
    """Cut `Answers: 1-B, 2-A` into a part for each. One alone, as in `Answer: 5 A`, is text."""
    if not (row := _KEY_ROW.fullmatch(text)):
        return []
    entries = [f"{number}. {letter}" for number, letter in _KEY_ENTRY.findall(row["entries"])]
    if not row["heading"]:
        return entries
    return [row["heading"], *entries] if len(entries) > 1 else []


def _may_precede_a_key(before: str) -> bool:
    """Whether `Answer:` after this text is a key, and not the end of "Choose the answer:"."""
    if _LETTER_ALONE.fullmatch(before):  # an option, such as "D. Solution: salt in water"
        return False
    return (
        not before
        or before.rstrip().endswith((*_QUESTION_ENDS, "-", "–", "—", "!", ")"))
        or before.endswith(_WIDE_GAPS)
        or len(_cut_at_list_labels(before)) > 1
    )


def _cut_at_details(text: str) -> list[str]:
    """Cut `ANS: B PTS: 1 Why: ...` before each label. An explanation runs to the line's end."""
    starts = []
    for label in _DETAIL_LABEL.finditer(text):
        starts.append(label.start())
        if label["explanation"]:
            break
    return _cut_at(text, starts)


def _cut_at_list_labels(text: str) -> list[str]:
    """Cut a line before each label of a list, which opens the line or follows a question."""
    labels = list(_LIST_LABEL.finditer(text))
    if len(labels) < 2:
        return [text]
    starts = _list_starts(text, labels) if labels[0].start() == 0 else []
    firsts = [n for n, each in enumerate(labels) if each.start() and place_of(each["label"]) == 0]
    if firsts and not starts:
        question = text[: labels[firsts[0]].start()]
        is_ended = question.rstrip().endswith(_QUESTION_ENDS) or question.endswith(_WIDE_GAPS)
        if is_ended and not _LETTER_ALONE.fullmatch(question):
            starts = _list_starts(text, labels[firsts[0] :])
    parts = _cut_at(text, starts)
    but_the_last = slice(-len(starts), -1)
    if starts and all(part.rstrip().endswith((",", ";")) for part in parts[but_the_last]):
        parts[but_the_last] = [part.rstrip()[:-1] for part in parts[but_the_last]]
    return parts


def _list_starts(text: str, labels: list[re.Match[str]]) -> list[int]:
    """Find where each item starts in the list that the first label opens, if it opens one."""
    run, is_spaced = labels[:1], True
    for label in labels[1:]:
        is_wide = text.endswith(_WIDE_GAPS, 0, label.start())
        step = place_of(label["label"]) - place_of(run[-1]["label"])
        # Options in two columns read across as A, C and then B, D.
        if _form(label) == _form(run[0]) and (step == 1 or (is_wide and step > 1)):
            run.append(label)
            is_spaced &= is_wide
    # Two full stops may be chance, as in "A. Lincoln and B. Franklin".
    is_sure = len(run) > 2 or is_spaced or run[0]["close"] not in (".", ":")
    return [label.start() for label in run] if len(run) > 1 and is_sure else []


def _form(label: re.Match[str]) -> tuple[str, str, bool, bool]:
    return label["open"], label["close"], label["label"].isdecimal(), label["label"].isupper()
