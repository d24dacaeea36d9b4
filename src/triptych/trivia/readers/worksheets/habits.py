"""Learning keys and explanations whose labels are missing or unknown, from what a file repeats."""

# ruff: noqa: RUF001

import re
from collections import Counter, defaultdict

from triptych.core.errors import quoted
from triptych.trivia.readers.worksheets import words
from triptych.trivia.readers.worksheets.grammar import Record
from triptych.trivia.readers.worksheets.keys import names_an_option
from triptych.trivia.readers.worksheets.tokens import ANY_LABEL, Kind, Token

_LETTERS = re.compile(rf"(?:[(\[]?{words.LETTER}\b[.)\], ]*+)++")  # a key with no word before it
_FILLED_GAP = re.compile(r"[(（] ?([A-F]) ?[)）]")
_ASKED_AND_ANSWERED = re.compile(
    r"""(?P<question> .*[?？؟] ) \s? (?:[-–—=→]>?\ )?
    (?P<bracket> [(\[（] )?
    (?P<answer> \w [^\s?？؟]*+ (?:\ [^\s?？؟]++){0,7} )  # eight words at most
    """,
    re.VERBOSE | re.DOTALL,
)
_STATED_AND_JUDGED = re.compile(
    rf"""(?P<question> .*\S ) (?: (?<=[.!?。])\s | \ (?=[-–—(\[]) ) (?:[-–—]\ )?
    [(\[]? (?P<answer> {words.TRUE_OR_FALSE} | (?<=[(\[])[TF] ) [.)\]]?""",
    re.VERBOSE | re.DOTALL,
)
_POINTS = re.compile(r"\d{1,2}\b")  # as in "(2)" or "(2 marks)"
_USUAL = 0.75  # the share of questions that makes a habit of something with no label


def learn_explanation_label(tokens: list[Token]) -> None:
    """Make details of the lines, in any language, that follow most keys under one label.

    One must follow the last key too, or the label may be how each question opens.
    """
    below = [index + 1 for index, token in enumerate(tokens) if token.kind is Kind.KEY]
    if len(below) < 2 or below[-1] == len(tokens) or tokens[below[-1]].kind is not Kind.TEXT:
        return
    if not (last := ANY_LABEL.fullmatch(tokens[below[-1]].whole)):
        return
    labelled = [(tokens[index], ANY_LABEL.fullmatch(tokens[index].whole)) for index in below]
    alike = [(token, each) for token, each in labelled if each and each["label"] == last["label"]]
    if 2 * len(alike) > len(below):
        name = "explanation" if tokens[below[-1]].is_prose else "other"
        for token, each in alike:
            token.kind, token.label, token.text = Kind.DETAIL, name, each["value"]


def learn_keys(records: list[Record]) -> list[str]:
    """Give keys to the records that have none, by each habit in turn. Returns what was assumed."""
    notes = []
    for habit in (_key_word, _filled_gaps):
        notes += habit([record for record in records if record.options and record.key is None])
    is_plain_list = all(not record.options and record.key is None for record in records)
    _trailing_truths([record for record in records if not record.options and record.key is None])
    if is_plain_list:
        notes += _trailing_answers([record for record in records if record.key is None])
    return notes


def _key_word(records: list[Record]) -> list[str]:
    """Take as the key the one kind of line, in any language, that keeps naming an option."""
    naming: defaultdict[str, list[tuple[Record, Token, str]]] = defaultdict(list)
    for record in records:
        for token in record.tail[:3]:
            found = ANY_LABEL.fullmatch(token.whole)
            word, value = found.group("label", "value") if found else ("", token.whole)
            may_be_key = token.kind is Kind.TEXT and (word or _LETTERS.fullmatch(value))
            if may_be_key and names_an_option(value, record):
                naming[word.casefold()].append((record, token, value))
    usual = [lines for lines in naming.values() if 2 * len(lines) > len(records)]
    if len(usual) != 1:
        return []
    (lines,) = usual
    if len(lines) > 3 and len({value for *_, value in lines}) == 1:
        return []  # such as a mark or a level, which never varies
    for record, token, value in lines:
        record.key, token.kind = value, Kind.KEY
    return [f"Lines such as {quoted(lines[0][1].whole)} were taken as the answers."]


def _filled_gaps(records: list[Record]) -> list[str]:
    """Take as the key the letter in brackets that most of the questions themselves hold."""
    filled = {each: gaps[0] for each in records if len(gaps := _FILLED_GAP.findall(each.text)) == 1}
    if 2 * len(filled) <= len(records) or len(set(filled.values())) < 2:
        return []
    for record, letter in filled.items():
        record.key, record.text = letter, _FILLED_GAP.sub("( )", record.text)
    return ["The letter in brackets in each question was taken as its answer."]


def _trailing_truths(records: list[Record]) -> None:
    """Take as the key the last word of "The sun is a star. True"."""
    for record in records:
        if found := _STATED_AND_JUDGED.fullmatch(_with_line_below(record)):
            _take_answer(record, found["question"], found["answer"])


def _trailing_answers(records: list[Record]) -> list[str]:
    """Take as the key the few words that follow most of the question marks."""
    asking = [each for each in records if any(mark in each.text for mark in words.QUESTION_MARKS)]
    found = {r: m for r in asking if (m := _ASKED_AND_ANSWERED.fullmatch(_with_line_below(r)))}
    answers = [
        re.sub(r"[)\]）]\.?$", "", each["answer"]) if each["bracket"] else each["answer"]
        for each in found.values()
    ]
    if len(found) < _USUAL * len(asking) or not 2 * len(set(answers)) > len(answers) > 1:
        return []
    # "Give two reasons." and "(2 marks)" are said to the pupil.
    points = sum(bool(each["bracket"] and _POINTS.match(each["answer"])) for each in found.values())
    bare_answers = _without_usual_label(answers)
    sentences = sum(answer.endswith(".") for answer in answers) if bare_answers == answers else 0
    if 2 * (points + sentences) > len(answers):
        return []
    questions = _without_usual_label([each["question"] for each in found.values()])
    for record, question, answer in zip(found, questions, bare_answers, strict=True):
        _take_answer(record, question, answer)
    return [f"What follows each question, such as {quoted(bare_answers[0])}, is its answer."]


def _with_line_below(record: Record) -> str:
    """Return a record's text, with the line that may be its answer if the text has none."""
    lines = [token for token in record.tail[:2] if token.kind is Kind.TEXT]
    if not lines or lines[0] is not record.tail[0] or (lines[1:] and not lines[1].after_blank):
        return record.text  # two lines may be the first of several options
    if _STATED_AND_JUDGED.fullmatch(record.text) or _ASKED_AND_ANSWERED.fullmatch(record.text):
        return record.text
    return f"{record.text}\n{lines[0].text}"


def _take_answer(record: Record, question: str, answer: str) -> None:
    if _with_line_below(record) != record.text:
        record.tail[0].kind = Kind.KEY
    record.text, record.key = question, answer


def _without_usual_label(texts: list[str]) -> list[str]:
    """Remove the label, such as "Umbuzo:", with which most of the texts start."""
    found = [ANY_LABEL.fullmatch(text) for text in texts]
    counts = Counter(each["label"] for each in found if each)
    return [
        each["value"] if each and counts[each["label"]] >= _USUAL * len(texts) else text
        for text, each in zip(texts, found, strict=True)
    ]
