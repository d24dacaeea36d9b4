"""No bytes make a reader do anything but return usable questions or raise BadPack."""

import io
import zipfile

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.packs import WRITERS, csv_bytes, quiz, zip_bytes
from triptych.trivia.readers import Ambiguous, BadPack, Choices, KeyMeaning, read_pack

SAMPLES = {name: write(quiz(3)) for name, write in WRITERS.items()}
MARKS = [*(bytes([byte]) for byte in b'\n\r\0"\\,;\t|{}[]=~#%<>&:^09\xff'), b"\\ud800", b"9" * 20]
EDITS = st.lists(
    st.tuples(
        st.integers(0, 4000), st.integers(0, 30), st.sampled_from(MARKS) | st.binary(max_size=3)
    ),
    min_size=1,
    max_size=5,
)
CELLS = st.sampled_from([
    "", "", "Question", "Answer", "Correct", "Options", "Option 0", "Option 1", "Wrong", "Level",
    "A", "B", "0", "1", "2", "Up?", "x", "y", "x|y", "True", "easy", "A) x",
])  # fmt: skip
COLUMN = st.none() | st.integers(0, 5)
CHOICES = st.just(Choices()) | st.builds(
    Choices,
    key=st.none() | st.sampled_from(KeyMeaning),
    question_column=COLUMN,
    option_columns=st.none() | st.lists(st.integers(0, 5), max_size=3).map(tuple),
    key_column=COLUMN,
)


def check(data, choices=None):
    try:
        reading = read_pack(data, choices or Choices())
    except Ambiguous as error:
        ways = [way.choices for way in error.doubt.alternatives]
    except BadPack as error:
        ways = [] if str(error).isprintable() else pytest.fail(repr(error))
    else:
        ways = []
        assert reading.questions
        assert msgspec.json.encode(reading)
        for question in reading.questions:
            assert question.text
            assert question.answer
            assert 2 <= len(set(question.options)) == len(question.options) <= 6
    assert choices not in ways, "choosing must make progress"
    for way in ways:
        check(data, way)


def edited(data, edits):
    for place, length, insert in edits:
        place %= len(data) + 1
        data = data[:place] + insert + data[place + length :]
    return data


@given(st.sampled_from([b"", b"PK\x03\x04", b"\xff\xfe", b'[{"', b"#Q ", b"::"]), st.binary())
def test_random_bytes(opening, rest):
    check(opening + rest)


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=60)
@given(EDITS)
def test_a_damaged_sample(name, edits):
    check(edited(SAMPLES[name], edits))


@settings(max_examples=150)
@given(st.integers(0, 3), EDITS)
def test_a_sound_archive_of_damaged_xml(part, edits):
    with zipfile.ZipFile(io.BytesIO(SAMPLES["Kahoot workbook"])) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    name = list(members)[part]

    check(zip_bytes(members | {name: edited(members[name], edits)}))


@settings(max_examples=400)
@given(st.lists(st.lists(CELLS, max_size=6), max_size=5), CHOICES)
def test_any_table_with_any_choices(rows, choices):
    check(csv_bytes(rows), choices)
