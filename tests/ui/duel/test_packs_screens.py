"""Listing packs, choosing a file and importing it, with real key, mouse, pad and drop events."""

import json
import os
import sys
import time

import pygame
import pytest
from msgspec.structs import replace

from benchmarks.packs import sheet_xml, xlsx_bytes
from tests.support.duel_menus import pad, wheel, words
from tests.support.packs import picture_file
from triptych.store import previewing
from triptych.store.import_messages import Ambiguity, PossibleReading, Read
from triptych.store.packs import Packs
from triptych.trivia.pool import Selection
from triptych.trivia.question import Question
from triptych.ui.draw import scripts
from triptych.ui.draw.picture import wait_for_pictures
from triptych.ui.duel.packs import files_screen, folders, packs_screen
from triptych.ui.duel.packs.doubt_page import DoubtPage
from triptych.ui.duel.packs.folders import Place

QUIZ = """Question,A,B,C,Correct
Capital of France?,Rome,Paris,Oslo,B
Which are metals?,Iron,Neon,Tin,"A,C"
Capital of Norway?,Rome,Paris,Oslo,C
Capital of Italy?,Rome,Paris,Oslo,A
"""
SUMS = """Question,Option 1,Option 2,Option 3,Option 4,Correct
What is 12 / 4?,3,4,2,1,3
What is 1 + 1?,4,1,2,3,2
What is 7 - 3?,2,4,1,3,4
"""
OLD = [Question("Old?", ("Yes", "No"), 0, "Relics", "hard")]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


def aiken(count, text="Question"):
    return "".join(f"{text} {n}?\nA. yes {n}\nB. no {n}\nANSWER: A\n\n" for n in range(count))


@pytest.fixture
def documents(tmp_path, monkeypatch):
    folder = tmp_path / "Documents"
    folder.mkdir()
    known = [Place("Home", tmp_path, "home"), Place("Documents", folder)]
    for module in (files_screen, packs_screen):
        monkeypatch.setattr(module, "places", lambda: known)
    return folder


@pytest.fixture
def file(documents):
    def written(name, text=QUIZ):
        (documents / name).write_text(text, "utf-8")
        return documents / name

    return written


@pytest.fixture
def packs(triptych_home):
    return Packs(triptych_home)


def ready(arcade):
    deadline = time.monotonic() + 60
    arcade.frame()
    while getattr(arcade.screen, "busy", False):
        assert time.monotonic() < deadline
        time.sleep(0.005)
        arcade.app.update()
    return words(arcade)


def post_drop(arcade, *paths):
    for path in paths:
        arcade.post(pygame.DROPFILE, file=str(path))
    arcade.frame()


def drop(arcade, *paths):
    post_drop(arcade, *paths)
    return ready(arcade)


def rename(arcade, name):
    arcade.click(arcade.screen.page.field.area.center)
    arcade.post(pygame.TEXTINPUT, text=name)
    arcade.tap("return")


def names(packs):
    return [pack.name for pack in packs.list()[1:]]


def open_packs(arcade):
    arcade.app.flow.duel.open()
    arcade.press("Question packs")
    return words(arcade)


def browse(arcade):
    open_packs(arcade)
    arcade.press("Import a file")
    return ready(arcade)


def listed(arcade):
    return [entry.name for entry in arcade.screen.files.items]


def test_a_pack_is_listed_with_its_count_categories_and_difficulties(arcade, packs):
    packs.add("Attic", OLD)
    assert "drop a file" in open_packs(arcade)

    arcade.tap("up", "down")

    assert {"Attic", "1 question", "Relics", "hard"} <= set(words(arcade).splitlines())


def test_removing_asks_twice_and_escape_withdraws_the_question(arcade, packs):
    packs.add("Attic", OLD)
    open_packs(arcade)
    arcade.tap("e", "delete", "delete")
    assert "Really remove “Attic”?" in words(arcade)
    arcade.tap("escape")
    assert (names(packs), arcade.showing) == (["Attic"], "PacksScreen")

    for _ in range(2):
        arcade.press("Remove “Attic”")
        arcade.frame(30)

    assert names(packs) == []


def test_the_mouse_picks_no_other_pack_on_its_way_to_remove(arcade, packs):
    for name in ("Attic", "Basement"):
        packs.add(name, OLD)
    open_packs(arcade)
    arcade.click((200, 210))
    arcade.post(pygame.MOUSEMOTION, pos=arcade.pixel((200, 290)), rel=(0, 9), buttons=(0, 0, 0))

    assert "Remove “Attic”" in words(arcade)


def test_the_built_in_pack_cannot_be_removed(arcade):
    open_packs(arcade)
    arcade.press("Remove")

    assert arcade.ctx.notices.texts == ["The built-in pack cannot be removed."]


def test_a_damaged_pack_says_so_and_can_be_removed(arcade, packs, triptych_home):
    packs.add("Attic", OLD)
    (stored,) = (triptych_home / "packs").iterdir()
    stored.write_bytes(stored.read_bytes()[:-9])
    open_packs(arcade)
    arcade.tap("e", "delete")
    assert "is damaged" in words(arcade)

    arcade.tap("delete")

    assert names(packs) == []


def test_a_template_never_replaces_a_file_and_imports(arcade, documents, file):
    mine = file("Duel questions.csv", "mine")
    open_packs(arcade)
    arcade.press("Save a template")

    assert mine.read_text() == "mine"
    assert f"“Duel questions 2.csv” in Documents ({documents})" in arcade.ctx.notices.texts[0]
    assert "Mercury" in drop(arcade, documents / "Duel questions 2.csv")


def test_a_template_goes_home_if_it_cannot_go_to_documents(arcade, documents):
    documents.rmdir()
    open_packs(arcade)
    arcade.press("Save a template")

    assert (documents.parent / "Duel questions.csv").exists()


def test_folders_come_first_then_likely_quizzes_and_nothing_hidden(arcade, documents, file):
    for name in ("a.pdf", "week 10.csv", "Week 2.csv", ".secret", "~$lock.xlsx"):
        file(name, "x" * 2500)
    (documents / "Zoo").mkdir()

    assert "2.5 kB" in browse(arcade)
    assert listed(arcade) == ["Zoo", "Week 2.csv", "week 10.csv", "a.pdf"]


def test_a_gamepad_alone_finds_a_file_and_imports_it(arcade, documents, file, packs):
    (documents / "Term").mkdir()
    file("Term/Capitals.csv")
    open_packs(arcade)
    for _ in range(4):  # Import a file, the folder, the file, Import
        pad(arcade, "a")
        ready(arcade)

    assert (names(packs), arcade.showing) == (["Capitals"], "LobbyScreen")


def test_a_double_click_opens_one_folder_and_up_returns_to_it(arcade, documents):
    for name in ("A", "B/one", "B/two"):
        (documents / name).mkdir(parents=True)
    browse(arcade)
    second_row = (600, 240)
    arcade.click(second_row)
    while arcade.screen.busy:
        arcade.screen.update()
    arcade.click(second_row)
    assert arcade.screen.folder == documents / "B"

    arcade.press("Up")
    ready(arcade)

    assert arcade.screen.files.selected.name == "B"


def test_the_keys_reach_a_place(arcade, documents, file):
    file("a.csv")
    browse(arcade)
    arcade.tap("left", "up", "return")

    assert arcade.screen.folder == documents.parent


def test_a_folder_that_cannot_be_read_says_why_and_can_be_left(arcade, documents):
    (documents / "Gone").mkdir()
    browse(arcade)
    (documents / "Gone").rmdir()
    arcade.tap("return")
    assert "This folder cannot be opened" in ready(arcade)

    arcade.tap("return")

    assert arcade.screen.folder == documents


def test_a_huge_folder_is_cut_short_and_says_so(arcade, file, monkeypatch):
    monkeypatch.setattr(folders, "MOST_ENTRIES", 20)
    for number in range(30):
        file(f"{number}.csv")

    assert "Only 20 listed" in browse(arcade)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_odd_names_are_shown_and_import(arcade, documents, file, packs):
    file(os.fsdecode(b"-caf\xe9\nquiz " + b"x" * 200 + b".csv"))
    (documents / "broken").symlink_to("nowhere")
    os.mkfifo(documents / "pipe")
    assert "-caf? quiz" in browse(arcade)
    assert len(listed(arcade)) == 1

    for _ in range(2):
        arcade.tap("return")
        ready(arcade)

    assert names(packs)[0].startswith("-caf quiz")


def test_windows_drives_are_read_from_their_mask():
    assert [place.label for place in folders.drives_in(0b10100)] == ["Drive C:", "Drive E:"]


def test_a_preview_shows_answers_and_skipped_lines_and_stores_nothing(arcade, file, packs):
    shown = drop(arcade, file("Capitals.csv")).splitlines()
    assert {"Questions (3)", "Capital of France?", "Paris", "1 record skipped"} <= set(shown)
    arcade.tap("t")
    assert "Line 3\n2 answers are marked as right" in words(arcade)

    arcade.tap("escape")

    assert (names(packs), arcade.showing) == ([], "HomeScreen")


def test_an_import_lands_in_the_lobby_ready_to_play_it(arcade, file, packs):
    duels = arcade.ctx.duels
    filtered = {"options": {"difficulty": "hard"}, "selection": Selection(left_out=("",))}
    duels.save(replace(duels.lobby, **filtered))
    arcade.app.flow.duel.open()
    drop(arcade, file("Capitals.csv"))
    arcade.press("Import")
    ready(arcade)

    assert [q.answer for q in packs.questions("Capitals")] == ["Paris", "Oslo", "Rome"]
    assert duels.lobby.selection == Selection(("Capitals",))
    assert "only pack selected" in arcade.ctx.notices.texts[0]
    arcade.tap("return")
    assert arcade.showing == "DuelScreen"


def test_what_is_stored_is_what_was_previewed(arcade, file, packs):
    drop(arcade, file("Capitals.csv"))
    file("Capitals.csv", aiken(9))
    arcade.tap("return")
    ready(arcade)

    assert len(packs.questions("Capitals")) == 3


def test_the_name_can_be_changed_but_not_to_the_built_in_packs(arcade, file, packs):
    drop(arcade, file("Capitals.csv"))
    rename(arcade, "Builtin")
    assert "built-in pack's name" in words(arcade)
    arcade.tap("escape")

    rename(arcade, "Europe")
    arcade.tap("return")
    ready(arcade)

    assert names(packs) == ["Europe"]


def test_replacing_a_pack_asks_twice(arcade, file, packs):
    packs.add("capitals", OLD)
    assert "You have a pack of this name" in drop(arcade, file("Capitals.csv"))
    arcade.tap("return", "return")
    ready(arcade)
    assert list(packs.questions("capitals")) == OLD

    arcade.tap("return")
    ready(arcade)

    assert len(packs.questions("capitals")) == 3


def test_a_doubt_shows_each_ways_answers_and_imports_the_one_chosen(arcade, file, packs):
    shown = drop(arcade, file("Sums.csv", SUMS))
    assert "3  ·  2  ·  4" in shown
    assert "2  ·  1  ·  3" in shown
    assert "Import" not in [getattr(w, "label", "") for w in arcade.screen.focus.widgets]
    arcade.tap("return")
    ready(arcade)
    arcade.tap("escape", "down")  # second thoughts

    for _ in range(2):
        arcade.tap("return")
        ready(arcade)

    assert [q.answer for q in packs.questions("Sums")] == ["3", "2", "4"]


def test_a_second_doubt_may_follow_and_the_mouse_settles_both(arcade, documents, packs):
    sums = sheet_xml([line.split(",") for line in SUMS.splitlines()])
    (documents / "Book.xlsx").write_bytes(xlsx_bytes({"Spring": sums, "Autumn": sums}))
    assert "One more choice follows" in drop(arcade, documents / "Book.xlsx")
    second_way = (280, 416)
    arcade.click(second_way)
    assert "It is the text of the right option" in ready(arcade)

    arcade.click(second_way)
    ready(arcade)
    arcade.press("Import")
    ready(arcade)

    assert [q.answer for q in packs.questions("Book")] == ["3", "2", "4"]


def test_a_doubt_leads_with_the_questions_on_which_its_ways_differ(arcade, file):
    header, *differing = SUMS.splitlines()
    agreeing = [f"Which is two (take {n})?,1,2,3,4,2" for n in range(60)]

    assert "What is 12 / 4?" in drop(
        arcade, file("S.csv", "\n".join([header, *agreeing, *differing]))
    )


def test_a_gamepad_can_keep_both_packs_of_one_name(arcade, file, packs):
    packs.add("Capitals", OLD)
    drop(arcade, file("Capitals.csv"))
    pad(arcade, "dpad_up", "a", "rightshoulder")  # to the end of the name
    pad(arcade, "dpad_right", "dpad_right", "dpad_up", "dpad_up", "a")  # Space
    pad(arcade, "dpad_down", "dpad_left", "a", "start", "a")  # 2, and Import
    ready(arcade)

    assert names(packs) == ["Capitals", "Capitals 2"]


def test_a_mended_file_dropped_again_is_read_again(arcade, file):
    drop(arcade, file("Capitals.csv"))

    assert "Questions (4)" in drop(arcade, file("Capitals.csv", QUIZ.replace('"A,C"', "A")))


def test_a_long_pack_scrolls_by_wheel_keys_and_bar_to_the_end_of_its_preview(arcade, file):
    assert "These are the first 500." in drop(arcade, file("Long.txt", aiken(600)))
    sheet = arcade.screen.page.sheet
    wheel(arcade, sheet.area.center, -2)
    assert "Question 0?" not in words(arcade)
    arcade.tap("q")
    assert "Question 0?" in words(arcade)

    arcade.click((sheet.area.right - 4, sheet.area.bottom - 2))
    arcade.tap("e")
    assert "Question 499?" in words(arcade)
    arcade.tap("left")
    assert arcade.screen.focus.current.label == "Import"


def test_only_the_start_of_a_large_file_crosses_the_pipe(file, triptych_home):
    large = file("Large.txt", aiken(5000) + "Unfinished?\nA. a\nB. b\nANSWER: F\n\n" * 3000)
    preview = previewing.Previewer(triptych_home, large).answer(Read())

    assert (preview.taken, len(preview.sample)) == (5000, previewing.MOST_QUESTIONS)
    assert (preview.skipped, len(preview.reasons)) == (3000, previewing.MOST_REASONS)


def test_characters_that_no_font_has_are_named(arcade, file, monkeypatch):
    monkeypatch.setattr(scripts, "_system_files", tuple)
    scripts.file_with.cache_clear()
    shown = drop(arcade, file("Tokyo.txt", aiken(600) + aiken(1, "Où est 東")))
    scripts.file_with.cache_clear()

    assert "Chinese or Japanese characters (U+6771)" in " ".join(shown.split())


@posix_only
def test_frames_go_on_while_a_file_is_read_and_escape_ends_the_reading(arcade, documents):
    os.mkfifo(documents / "slow")  # reading it never ends
    post_drop(arcade, documents / "slow")
    process = arcade.screen._importer._process._popen
    assert "Reading…" in words(arcade)

    arcade.tap("escape")

    assert arcade.showing == "HomeScreen"
    assert process.wait(timeout=10) != 0


@pytest.mark.parametrize(
    ("name", "reason"), [("empty.csv", "empty"), ("missing.csv", "Cannot read"), (".", "a folder")]
)
def test_a_failure_gives_its_reason_and_changes_nothing(arcade, file, triptych_home, name, reason):
    before = set(triptych_home.rglob("*"))
    shown = drop(arcade, file("empty.csv", "").parent / name)
    assert "This file was not imported" in shown
    assert reason in arcade.screen.page.reason

    arcade.tap("return")

    assert (arcade.showing, set(triptych_home.rglob("*"))) == ("HomeScreen", before)


def test_a_worker_that_dies_is_a_failure(arcade, file, packs):
    drop(arcade, file("Capitals.csv"))
    arcade.screen._importer._process._popen.kill()
    arcade.tap("return")

    assert "stopped unexpectedly" in ready(arcade)
    assert (names(packs), arcade.ctx.duels.lobby.selection) == ([], Selection())


def test_a_worker_that_cannot_start_is_a_failure(arcade, file, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(file("quiz.csv").with_name("absent")))

    assert "This file was not imported" in drop(arcade, file("Capitals.csv"))


def test_files_dropped_together_are_taken_in_turn(arcade, file, packs):
    files = file("One.csv"), file("Bad.csv", ""), file("Unwanted.csv"), file("Two.txt", aiken(2))
    assert "File 1 of 4" in drop(arcade, *files)

    for key in ("return", "return", "escape", "return"):
        arcade.tap(key)
        ready(arcade)

    assert (names(packs), arcade.showing) == (["One", "Two"], "LobbyScreen")
    assert arcade.ctx.duels.lobby.selection.packs == ("One", "Two")


def green_pixels(arcade):
    arcade.app.draw()
    wait_for_pictures()
    arcade.app.draw()
    surface = arcade.ctx.window.canvas.surface
    return pygame.mask.from_threshold(surface, (0, 255, 0), (9, 9, 9)).count()


def test_a_preview_and_the_stored_pack_show_all_that_a_question_has(arcade, file, documents):
    (documents / "lime.png").write_bytes(picture_file("lime"))
    record = {"question": "Which?\n  this one", "answer": "a", "wrong": ["b"], "hint": "Look"}
    record |= {"picture": "lime.png", "seconds": 30, "explanation": "It is green."}
    expected = {"Which?", "this one", "30 s", "It is green."}

    shown = drop(arcade, file("Limes.json", json.dumps([record])))
    assert expected | {"Left out: the field 'hint' (line 1)."} <= set(shown.splitlines())
    assert green_pixels(arcade) > 1000
    arcade.press("Import")
    ready(arcade)

    open_packs(arcade)
    arcade.tap("e")
    assert "1 has a picture" in words(arcade)
    pad(arcade, "dpad_right", "dpad_right", "a")
    assert expected <= set(words(arcade).splitlines())
    assert green_pixels(arcade) > 1000
    pad(arcade, "b")
    assert arcade.showing == "PacksScreen"


def test_a_preview_of_many_pictures_is_cut_to_their_size(file, documents, tmp_path, monkeypatch):
    (documents / "a.webp").write_bytes(webp := picture_file(kind="WEBP"))
    monkeypatch.setattr(previewing, "MOST_PICTURE_BYTES", 3 * len(webp))
    record = {"question": "Q?", "answer": "a", "wrong": ["b"], "picture": "a.webp"}
    preview = previewing.Previewer(tmp_path, file("Q", json.dumps([record] * 9))).answer(Read())

    assert (preview.taken, len(preview.sample)) == (9, 3)


def test_ways_that_mark_the_same_answers_are_told_apart_by_their_other_options(arcade, file):
    drop(arcade, file("Sums.csv", SUMS))
    ways = [
        PossibleReading("a way", b"{}", [Question("Q?", ("Yes", *wrong), 0)])
        for wrong in (["No"], ["No", "Well done"])
    ]
    arcade.screen.page = DoubtPage(Ambiguity("Which are options?", ways), lambda _: None)

    assert "No, Well done" in words(arcade)


@pytest.mark.parametrize("name", ["a.docx", "a.md", "a.XML"])
def test_word_markdown_and_moodle_files_are_listed_as_likely_quizzes(name):
    assert folders.FolderEntry(name, is_folder=False).likely
