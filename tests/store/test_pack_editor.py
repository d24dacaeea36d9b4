"""Editing a pack, and its file's journal."""

import pytest
from msgspec.structs import replace

from tests.support.pictures import plain_picture
from triptych.core.errors import TriptychError
from triptych.store.pack_editor import PackEditor
from triptych.store.pack_edits import Move, Outcome, Put, Remove
from triptych.store.pack_info import counted
from triptych.store.packs import Packs
from triptych.trivia.question import Question


def asking(text, **more):
    return Question(text, ("Yes", "No"), 0, **more)


@pytest.fixture
def editor(tmp_path):
    """An editor whose pack Art has the questions A, B and C, with those ids."""
    editor = PackEditor(Packs(tmp_path))
    editor.packs.create("Art")
    editor.edit("Art", [Put(id, ("first", 1), None, None, asking(id)) for id in "ABC"])
    return editor


def retype(editor, id, text, version, seen=("first", 1), **more):
    (outcome,) = editor.edit("Art", [Put(id, version, seen, 0, asking(text, **more))])
    return outcome.result


def texts(editor, name="Art"):
    return [question.text for question in editor.packs.questions(name)]


def test_a_listing_and_the_checksum_follow_the_journal(editor):
    before, extras = editor.packs.checksum("Art"), {"seconds": 9, "picture": plain_picture()}
    retype(editor, "B", "  B  again ", ("tab", 1), category="Oil", **extras)
    editor.edit("Art", [Move("C", 0), Remove("A", ("tab", 2), ("first", 1))])
    wanted = [asking("C"), asking("B again", category="Oil", **extras)]
    assert list(editor.packs.questions("Art")) == wanted
    assert editor.packs.list()[1] == counted("Art", wanted)
    assert editor.packs.checksum("Art") != before


@pytest.mark.parametrize(
    ("parts", "problem"),
    [
        ({"text": " "}, "no question text"),
        ({"right": -1}, "no answer is marked"),
        ({"options": ("", "No", "Maybe")}, "right is empty"),
        ({"options": ("Yes", "No", "No ")}, "the same"),
        ({"explanation": "x" * 1001}, "over 1,000"),
        ({"seconds": 2}, "from 5 to 300"),
    ],
)
def test_a_draft_is_kept_as_typed_and_is_not_dealt(editor, parts, problem):
    draft = replace(asking("D"), **parts)
    (outcome,) = editor.edit("Art", [Put("D", ("tab", 1), None, None, draft)])
    assert problem in outcome.problem
    editor.packs.rename("Art", "Paint")
    assert PackEditor(editor.packs).contents("Paint").entries[3].question == draft
    assert texts(editor, "Paint") == ["A", "B", "C"]
    assert [(each.name, each.count, each.drafts) for each in editor.packs.list()[1:]] == [
        ("Paint", 3, 1)
    ]


def test_an_edit_that_is_sent_again_or_late_changes_nothing(editor):
    for text, count in [("One", 1), ("Two", 2), ("Two", 2), ("One", 1)]:
        assert retype(editor, "new", text, ("tab", count), seen=None) == "saved"
    assert texts(editor) == ["Two", "A", "B", "C"]


def test_nobody_changes_or_deletes_a_version_that_they_have_not_seen(editor):
    retype(editor, "A", "Mine", ("one", 1))
    assert retype(editor, "A", "Theirs", ("two", 1)) == "conflict"
    assert editor.edit("Art", [Remove("A", ("two", 2), ("first", 1))]) == [Outcome("conflict")]
    assert texts(editor)[0] == "Mine"
    assert retype(editor, "A", "Agreed", ("two", 3), seen=("one", 1)) == "saved"


def test_an_edit_never_lands_on_a_question_of_a_pack_that_replaced_its_own(editor):
    editor.packs.add("Art", [asking("Old")], replace=True)
    (old,) = editor.contents("Art").entries
    editor.packs.add("Art", [asking("New")], replace=True)
    assert retype(editor, old.id, "Corrected", ("tab", 1), old.version) == "restored"
    assert texts(editor) == ["Corrected", "New"]


def test_a_save_adds_little_to_a_large_pack_and_the_file_stays_in_proportion(editor):
    editor.extend("Art", [asking(f"Number {n}") for n in range(2000)])
    before = (file := editor.packs.file("Art")).read_bytes()
    retype(editor, "A", "A!", ("tab", 1))
    assert file.read_bytes().startswith(before)
    assert file.stat().st_size < len(before) + 400
    for count in range(2, 40):
        retype(editor, "A", "x" * 9000, ("tab", count))
    assert file.stat().st_size < len(before) + 280_000


def test_a_kill_at_any_byte_of_a_save_leaves_the_pack_as_it_was_and_editable(editor):
    before = (file := editor.packs.file("Art")).read_bytes()
    retype(editor, "A", "Lost", ("tab", 1))
    after = file.read_bytes()
    for length in range(len(before), len(after)):
        file.write_bytes(after[:length])
        assert texts(editor) == ["A", "B", "C"]
    retype(editor, "B", "Kept", ("tab", 2))
    assert texts(editor) == ["A", "Kept", "C"]


def test_damage_inside_the_journal_is_noticed(editor):
    retype(editor, "A", "Later", ("tab", 1))
    file = editor.packs.file("Art")
    file.write_bytes(file.read_bytes().replace(b'"right":0', b'"right":1', 1))
    assert "damaged" in editor.packs.list()[1].trouble
    with pytest.raises(TriptychError, match="damaged"):
        editor.packs.questions("Art")
