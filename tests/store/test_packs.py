import json
import os
from base64 import b64encode
from zlib import crc32

import pytest
from msgspec.structs import replace

from tests.support.command import output, python
from triptych.core.errors import TriptychError
from triptych.store.pack_info import ExtraCounts
from triptych.store.packs import NameTaken, Packs, default_name, read_file
from triptych.trivia.bank import builtin_questions
from triptych.trivia.question import Question

ART = (
    Question("Who?", ("Ann", "Bob"), 1, "Art", "easy"),
    Question("When?", ("1", "2", "3"), 0, "Art", "easy"),
    Question("何?", ("是", "否"), 0),
)


@pytest.fixture
def packs(tmp_path):
    return Packs(tmp_path)


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_the_built_in_pack_is_first_and_the_rest_are_by_name(packs):
    packs.add("Zoo", ART[:1])
    packs.add("art", ART)
    builtin, art, zoo = packs.list()

    assert (builtin.name, builtin.count) == ("builtin", len(builtin_questions()))
    assert (art.name, art.count, art.counts) == ("art", 3, {("Art", "easy"): 2, ("", ""): 1})
    assert zoo.name == "Zoo"


@pytest.mark.parametrize("name", ["../../up", "CON", "a/b\\c:*?", ".", "物理", "x" * 40])
def test_any_short_printable_name_stays_in_the_folder(packs, tmp_path, name):
    packs.add(name, ART)

    assert Packs(tmp_path).questions(name.swapcase()) == ART
    assert [path.parent for path in files(tmp_path)] == [tmp_path / "packs"]


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "a\x1b[2J", "\udc80", "BuiltIn"])
def test_other_names_are_refused(packs, tmp_path, name):
    with pytest.raises(TriptychError):
        packs.add(name, ART, replace=True)
    assert files(tmp_path) == {}


@pytest.mark.parametrize(
    "question", [Question("Who?", ("Ann", "Bob"), 1, "Art", "Easy"), Question("", ("1", "2"), 0)]
)
def test_a_question_that_duel_would_refuse_is_not_stored(packs, tmp_path, question):
    with pytest.raises(TriptychError, match="not a usable question"):
        packs.add("Art", [*ART, question])
    assert files(tmp_path) == {}


def test_a_name_in_use_is_refused_unless_it_is_to_be_replaced(packs):
    packs.add("Art", ART)
    with pytest.raises(NameTaken):
        packs.add("ART", ART[:1])
    assert packs.questions("art") == ART

    packs.add("ART", ART[:1], replace=True)
    assert [(info.name, info.count) for info in packs.list()[1:]] == [("ART", 1)]


def test_a_shared_picture_is_stored_once_and_a_listing_counts_what_questions_have(packs, tmp_path):
    who, when, what = ART
    quiz = (
        replace(who, picture=b"one picture", seconds=30, junior=True),
        replace(when, explanation="Because."),
        replace(what, picture=b"one picture"),
        replace(who, picture=b"another"),
    )
    packs.add("Art", quiz)
    [data], info = files(tmp_path).values(), packs.list()[1]

    assert packs.questions("Art") == quiz
    assert data.count(b64encode(b"one picture")) == 1
    assert (info.extras, info.juniors) == (ExtraCounts(3, 1, 1), {"Art": 1})


def rewrite(path, version, body):
    summary = {"format": version, "name": "Art", "counts": [["", "", 1]]}
    summary |= {"size": len(body), "checksum": crc32(body)}
    path.write_bytes(json.dumps(summary).encode() + b"\n" + body)


def test_a_pack_of_format_1_opens_and_is_left_as_it_is(packs, tmp_path):
    packs.add("Art", ART)
    [path] = files(tmp_path)
    rewrite(path, 1, b'[{"text":"Who?","options":["Ann","Bob"],"right":1}]\n')
    before = files(tmp_path)

    assert packs.questions("Art") == (Question("Who?", ("Ann", "Bob"), 1),)
    assert (packs.list()[1].count, files(tmp_path)) == (1, before)


@pytest.mark.parametrize("index", [b"1", b"-1"])
def test_a_picture_of_no_question_is_damage(packs, tmp_path, index):
    packs.add("Art", ART)
    [path] = files(tmp_path)
    questions = b'[{"text":"Who?","options":["Ann","Bob"],"right":1}]\n'
    rewrite(path, 2, questions + b'[{"webp":"AAAA","questions":[%b]}]\n' % index)

    with pytest.raises(TriptychError, match="damaged"):
        packs.questions("Art")


def test_removing(packs):
    packs.add("Art", ART)
    packs.remove("art")

    with pytest.raises(TriptychError, match="no pack named 'art'"):
        packs.remove("art")
    with pytest.raises(TriptychError, match="cannot be removed"):
        packs.remove("BUILTIN")


def test_a_failed_write_changes_nothing(packs, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    packs.add("Art", ART)
    before = files(tmp_path)
    monkeypatch.setattr(os, "fsync", full)

    with pytest.raises(TriptychError, match="No space left"):
        packs.add("Art", ART[:1], replace=True)
    assert files(tmp_path) == before


@pytest.mark.parametrize(
    ("spoil", "trouble"),
    [
        (lambda data: data[:-9], "damaged"),
        (lambda data: b"\xff" + data, "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: b'{"format": 4, "name": "Art", "new": 1}\n', "newer"),
    ],
)
def test_a_spoilt_file_is_reported_and_left_alone_and_hides_no_other(
    packs, tmp_path, spoil, trouble
):
    packs.add("Art", ART)
    [(path, data)] = files(tmp_path).items()
    path.write_bytes(spoil(data))
    packs.add("Zoo", ART)
    [spoilt] = [info for info in packs.list() if info.trouble]

    assert trouble in spoilt.trouble
    assert packs.questions("Zoo") == ART
    with pytest.raises(TriptychError, match=trouble):
        packs.questions("Art")
    with pytest.raises(TriptychError, match=trouble):
        packs.add("Art", ART, replace=True)
    assert path.read_bytes() == spoil(data)

    packs.remove(spoilt.name)
    assert not path.exists()


def test_a_changed_key_is_noticed_though_a_listing_reads_no_questions(packs, tmp_path):
    packs.add("Art", ART)
    [(path, data)] = files(tmp_path).items()
    path.write_bytes(data.replace(b'"right":1', b'"right":0'))

    assert packs.list()[1].count == 3
    with pytest.raises(TriptychError, match="damaged"):
        packs.questions("Art")


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("quizzes/Week 3.csv", "Week 3"),
        ("a\nb.txt", "a b"),
        ("builtin.json", "builtin copy"),
        (" .csv", "pack"),
        ("y" * 99, "y" * 40),
    ],
)
def test_a_default_name_is_always_valid(packs, file, name):
    assert packs.check_name(default_name(file)) == name


def test_a_file_over_50_mb_is_refused(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate((50 << 20) + 1)

    with pytest.raises(TriptychError, match="50 MB"):
        read_file(tmp_path / "big")


def test_the_store_and_the_commands_load_no_reader():
    code = "import sys, triptych.cli.commands; print('triptych.trivia.readers' in sys.modules)"

    assert output(python("-c", code)) == "False\n"
