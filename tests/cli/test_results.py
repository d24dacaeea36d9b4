"""`triptych results`."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.command import json_output, output, refusal, triptych
from tests.support.results import lesson, storage_in


@pytest.fixture
def id(triptych_home):
    with storage_in(triptych_home) as storage:
        storage.add(lesson())
        return storage.results.newest_first()[0].id


def test_with_no_results_it_says_so_and_creates_nothing(triptych_home):
    assert json_output(triptych("results", "--json")) == []
    assert "there is no result 'abc'" in refusal(triptych("results", "remove", "abc"), 1)
    assert list(triptych_home.glob("*")) == []


def test_list_export_and_remove(id, tmp_path):
    assert json_output(triptych("results", "--json")) == [
        {
            "id": id,
            "activity": "quiz",
            "played_at": "2027-01-15T08:00:00Z",
            "players": [
                {"name": "Ann", "points": 2850, "right": 3, "wrong": 0, "unanswered": 0},
                {"name": "Ben", "points": 950, "right": 1, "wrong": 2, "unanswered": 0},
                {"name": "Cat", "points": 950, "right": 1, "wrong": 1, "unanswered": 1},
            ],
            "questions": [
                {"question": "Question 2?", "answer": "yes 2", "right": 1, "wrong": 1},
                {"question": "Question 1?", "answer": "yes 1", "right": 2, "wrong": 1},
                {"question": "Question 3?", "answer": "yes 3", "right": 2, "wrong": 1},
            ],
        }
    ]
    output(triptych("results", "export", id, tmp_path / "marks.XLSX"))
    assert (tmp_path / "marks.XLSX").read_bytes().startswith(b"PK")

    assert output(triptych("results", "remove", id)) == f"Removed {id}.\n"
    assert output(triptych("results")).startswith("No results yet.")


@pytest.mark.long
def test_the_table_and_the_refusals(id, tmp_path):
    row = output(triptych("results")).split(id)[1].split()

    assert row[2:] == ["Quiz", "Rivers", "3", "56%"]
    assert ".xlsx or .csv" in refusal(triptych("results", "export", id, tmp_path / "a.pdf"), 2)
    assert "no folder" in refusal(triptych("results", "export", id, tmp_path / "a" / "b.csv"), 1)
    assert "no result 'x'" in refusal(triptych("results", "export", "x", tmp_path / "a.csv"), 1)
    assert "--database is" in refusal(triptych("results", "--database", "nonsense"), 2)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.long
def test_an_older_or_a_damaged_database_is_left_as_it_is(triptych_home):
    (file := triptych_home / "server" / "server.db").parent.mkdir(parents=True)
    with closing(sqlite3.connect(file)) as older:
        older.execute("CREATE TABLE settings (name)")
    before = file.read_bytes()

    assert json_output(triptych("results", "--json")) == []
    assert file.read_bytes() == before
    file.write_bytes(b"no database" * 1000)
    assert "is damaged" in refusal(triptych("results"), 1)
