"""Other people's files, with the counts that their README gives."""

import pytest

from tests.support.needs import shared_file
from tests.support.packs import answers, marked, read, reasons, refused

FILES = {  # format, usable, records
    "opentriviaqa-geography": ("OpenTriviaQA", 842, 842),
    "opentriviaqa-brain-teasers": ("OpenTriviaQA", 207, 207),
    "opentriviaqa-mixed-encodings": ("OpenTriviaQA", 77, 77),
    "opentdb-art.json": ("Open Trivia DB JSON", 41, 41),
    "opentdb-reply.json": ("Open Trivia DB JSON", 3, 3),
    "opentdb-url3986.json": ("Open Trivia DB JSON", 6, 6),
    "aiken-moodle.txt": ("Aiken", 2, 2),
    "aiken-mistakes.txt": ("Aiken", 2, 5),
    "cultura-general.gift": ("GIFT", 7, 8),
    "syntax-tour.gift": ("GIFT", 7, 14),
    "moodle-export.gift": ("GIFT", 1, 1),
    "kahoot-voices.xlsx": ("Kahoot workbook", 16, 16),
    "voices.csv": ("CSV", 16, 16),
    "cloud.csv": ("CSV", 2, 4),
    "physics-ja.csv": ("CSV", 150, 150),
}


def sample(name):
    return shared_file(f"packs/{name}").read_bytes()


@pytest.mark.parametrize("name", FILES)
def test_a_file_gives_its_count(name):
    reading = read(sample(name))
    usable = len(reading.questions)

    assert (reading.format, usable, usable + len(reading.skipped)) == FILES[name]


def test_a_failed_reply_says_so():
    assert "failed reply" in refused(sample("opentdb-no-results.json"))


@pytest.mark.parametrize(
    ("name", "first_answers"),
    [
        ("opentriviaqa-brain-teasers", ["They sleep standing up.", "9 sheep", "The Mirror"]),
        ("opentdb-art.json", ["Kobicha", "The Black Sea"]),
        ("aiken-moodle.txt", ["Martin Dougiamas", "True"]),
        ("aiken-mistakes.txt", ["Correct", "Correct (No space)"]),
        ("cultura-general.gift", ["París", "1492", "True", "40", "Miguel de Cervantes", "False"]),
        ("moodle-export.gift", ["Nunca."]),
        ("cloud.csv", ["Simple Storage Service", "Lambda"]),
        (
            "syntax-tour.gift",
            ["fourth", "right answer", "False", "full credit answer", "Nazareth", "= 2 + 3", "\\"],
        ),
    ],
)
def test_the_keys_are_what_the_file_says(name, first_answers):
    assert answers(read(sample(name)))[: len(first_answers)] == first_answers


def test_every_japanese_key_is_the_letter_that_ends_its_line():
    data = sample("physics-ja.csv")
    rows = [line.split(",") for line in data.decode().splitlines()]
    plain = {n: row[1 + "ABCD".index(row[5])] for n, row in enumerate(rows) if len(row) == 6}
    found = answers(read(data))

    assert len(plain) > 140
    assert {n: found[n] for n in plain} == {n: " ".join(text.split()) for n, text in plain.items()}


def test_a_workbook_and_the_csv_that_it_was_made_from_have_the_same_keys():
    by_number, by_text = read(sample("kahoot-voices.xlsx")), read(sample("voices.csv"))

    assert sorted(answers(by_number)) == sorted(answers(by_text))


def test_unfinished_records_are_reported_at_their_first_lines():
    reading = read(sample("aiken-mistakes.txt"))

    assert list(reasons(reading)) == [1, 5, 14]
    assert marked(reading)[0] == "A good question: *Correct / Incorrect"
