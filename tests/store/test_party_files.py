"""A file that a party is started with, lesson after lesson."""

import pytest

from triptych.store.packs import Packs
from triptych.store.party_files import keep_as_pack
from triptych.trivia.bank import builtin_questions

FIRST, SECOND, CORRECTED = (tuple(builtin_questions()[n : n + 2]) for n in (0, 2, 4))


@pytest.fixture
def packs(tmp_path):
    return Packs(tmp_path)


@pytest.fixture
def keep(tmp_path):
    return lambda questions, file="quiz.csv": keep_as_pack(tmp_path, tmp_path / file, questions)


def test_the_same_file_is_the_same_pack(keep):
    assert [keep(FIRST), keep(FIRST)] == [("quiz", "added"), ("quiz", "unchanged")]


def test_an_edited_file_replaces_its_pack(keep, packs):
    keep(FIRST)

    assert keep(SECOND) == ("quiz", "updated")
    assert packs.questions("quiz") == SECOND


def test_corrections_to_the_pack_outlive_the_same_file(keep, packs):
    keep(FIRST)
    packs.add("quiz", CORRECTED, replace=True)

    assert keep(FIRST) == ("quiz", "edited")
    assert packs.questions("quiz") == CORRECTED


def test_if_both_have_changed_both_are_kept(keep, packs):
    keep(FIRST)
    packs.add("quiz", CORRECTED, replace=True)

    assert keep(SECOND) == ("quiz 2", "added")
    assert [packs.questions("quiz"), packs.questions("quiz 2")] == [CORRECTED, SECOND]


def test_another_file_of_the_same_name_gets_a_pack_of_its_own(keep, packs):
    long = "q" * 40
    keep(FIRST, f"monday/{long}.csv")

    assert keep(SECOND, f"friday/{long}.csv") == ("q" * 38 + " 2", "added")
    assert packs.questions(long) == FIRST


def test_a_pack_that_was_removed_comes_back(keep, packs):
    keep(FIRST)
    packs.remove("quiz")

    assert keep(FIRST) == ("quiz", "added")


def test_a_damaged_list_of_files_costs_no_pack(keep, tmp_path):
    keep(FIRST)
    (tmp_path / "party-files.json").write_text("{")

    assert keep(FIRST) == ("quiz", "unchanged")
