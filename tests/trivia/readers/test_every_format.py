"""The rules that hold whatever the format."""

import codecs
import gc
import json

import msgspec
import pytest

from benchmarks.packs import WRITERS, csv_bytes, quiz
from tests.support.packs import answers, marked, read, reasons, refused
from triptych.trivia.readers import Ambiguous, Doubt, Reading, limits

TEXT_FORMATS = [name for name in WRITERS if name not in ("Kahoot workbook", "Word")]
GOOD = {"question": "Good?", "answer": "yes", "wrong": ["no"]}
SAVINGS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "in a chat's fence": lambda text: f"```text\n{text}\n```\n".encode(),
    "blank lines around": lambda text: f"\n\n{text}\n\n\n".encode(),
}


def with_record(**fields):
    return read(json.dumps([GOOD, GOOD | fields]))


@pytest.mark.parametrize("name", WRITERS)
def test_the_format_is_found_from_the_content(name):
    reading, written = read(WRITERS[name](quiz(8))), quiz(8)

    assert [(q.text, q.answer) for q in reading.questions] == [(q.text, q.answer) for q in written]
    assert reading.skipped == []


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", TEXT_FORMATS)
def test_however_a_file_is_saved_it_gives_the_same_questions(name, saving):
    clean = WRITERS[name](quiz(4))
    saved = SAVINGS[saving](clean.decode().replace("\r\n", "\n"))

    assert read(saved).questions == read(clean).questions


def test_only_cr_and_lf_end_a_line():
    reading = read("One\u2028A. two\x0cthree\x85four?\nA. x\nB. y\nANSWER: A\nLost?")

    assert marked(reading) == ["One A. two three four?: *x / y"]
    assert list(reasons(reading)) == [5]


def test_space_is_collapsed_empty_options_dropped_and_identical_ones_merged():
    reading = with_record(question=" A \t b ", answer="x \n y", wrong=["", "z", "x y", " z"])

    assert marked(reading)[1] == "A b: *x y / z"


def test_control_characters_are_stripped_but_joiners_stay():
    reading = with_record(question="a\x1b[2Jb\u202e\x9b\ud800", answer="می\u200cروم")

    assert marked(reading)[1] == "ab: *می\u200cروم / no"


def test_the_longest_question_and_options_and_the_most_options_pass():
    assert with_record(question="q" * 1000, answer="a" * 300, wrong=list("12345")).skipped == []


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"question": " "}, "no question text"),
        ({"wrong": ["yes"]}, "fewer than 2"),
        ({"wrong": list("123456")}, "7 options"),
        ({"answer": "", "wrong": ["a", "b"]}, "is empty"),
        ({"question": "q" * 1001}, "1,000 characters"),
        ({"wrong": ["w" * 301]}, "300 characters"),
        ({"wrong": "no"}, "no list"),
        ({"answer": ["a"]}, "not text"),
        ({"answer_position": 3}, "from 1 to 2"),
    ],
)
def test_an_unusable_record_is_skipped_with_its_reason(fields, reason):
    reading = with_record(**fields)

    assert answers(reading) == ["yes"]
    assert reason in reading.skipped[0].reason


def test_a_table_that_quotes_other_formats_is_still_a_table():
    rows = [["Which?\nA. one\nB. two\nANSWER: B", "{=a ~b}", "#Q x", "B"]]

    assert answers(read(csv_bytes([["Question", "A", "B", "Key"], *rows]))) == ["#Q x"]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b" \n", "empty"),
        (b"%PDF-1.7", "PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as .xlsx"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"Dear all,\nthe quiz is on Friday.\nBring a pen.\nAnn", "no questions were found"),
        (b'[{"name": "Ann"}]', "holds no questions"),
        (b'[{"question": "a",\n"wrong": [}]', "line 2"),
        (b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_quiz_is_refused_with_a_reason(data, words):
    assert words in refused(data)


def test_a_file_over_50_mb_is_refused():
    assert "50 MB" in refused(bytes((50 << 20) + 1))


def test_questions_past_the_limit_are_refused(monkeypatch):
    assert limits.MOST_QUESTIONS == 200_000
    monkeypatch.setattr(limits, "MOST_QUESTIONS", 5)

    for write in WRITERS.values():
        assert len(read(write(quiz(5))).questions) == 5
        assert "limit of 5 questions" in refused(write(quiz(6)))


def test_a_reading_and_a_doubt_can_cross_a_pipe():
    reading = with_record(question="")
    with pytest.raises(Ambiguous) as caught:
        read("Up?,x,y,z,1\nDown?,x,y,z,2")
    doubt = caught.value.doubt

    assert msgspec.json.decode(msgspec.json.encode(reading), type=Reading) == reading
    assert msgspec.json.decode(msgspec.json.encode(doubt), type=Doubt) == doubt


def test_a_refusal_leaves_the_garbage_collector_running():
    refused("")

    assert gc.isenabled()


@pytest.mark.parametrize(("limit", "most"), [("MOST_RECORDS", 3), ("MOST_CELLS", 9)])
@pytest.mark.parametrize("top", [b"", b"#separator:comma\n"], ids=["CSV", "Anki"])
def test_a_table_is_read_within_its_limits_and_refused_past_them(monkeypatch, limit, most, top):
    monkeypatch.setattr(limits, limit, most)
    table = top + b"Question,Answer\nPeru?,Lima\nMali?,Bamako\n"

    assert len(read(table).questions) == 2
    assert "over the limit" in refused(table + b"Fiji?,Suva\nCuba?,Havana\n")
