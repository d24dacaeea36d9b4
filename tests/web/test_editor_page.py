"""The question editor in a browser."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PROJECTOR, SMALL_PHONE, check_page
from tests.support.packs import picture_file
from tests.support.party_pages import button, shows
from tests.support.party_sockets import party_site
from triptych.store.packs import Packs
from triptych.trivia.question import Question

LAPTOP = (1024, 600)
MARKUP = "<img src=x> & co"
RIVERS = [
    Question(f"Which river flows through {city}?", (river, "Amazon", "Congo"), 0, "Rivers")
    for city, river in [("Paris", "Seine"), ("Cairo", "Nile"), ("Rome", "Tiber")]
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with party_site(tmp_path_factory.mktemp("home")) as running:
        yield running


@pytest.fixture
def packs(site):
    packs = Packs(site.server.home)
    for pack in packs.list()[1:]:
        packs.remove(pack.name)
    packs.add("Rivers", RIVERS)
    return packs


def open_editor(devices, site, pack="", size=PROJECTOR):
    url = site.server.address.url(f"/questions?pack={quote(pack)}#secret={site.secret}")
    return devices.projector(url, size)


def field(page, name):
    return page.get_by_label(name, exact=True)


def saved(page):
    expect(page.locator(".status")).to_have_text("Saved")


def listed(page):
    return page.locator(".words > span")


def texts(packs, name="Rivers"):
    return [question.text for question in packs.questions(name)]


def type_in(page, *steps):
    """Type each step, or press it if it names Enter or an arrow."""
    for step in steps:
        is_key = step.endswith("Enter") or "Arrow" in step
        (page.keyboard.press if is_key else page.keyboard.type)(step)


def give_file(page, name, file_name, data):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=name).click()
    chooser.value.set_files({"name": file_name, "mimeType": "text/plain", "buffer": data})


def test_a_teacher_types_a_pack_by_keyboard_and_plays_it(devices, site, packs):
    page = open_editor(devices, site)
    shows(page, "3 questions")
    check_page(page, "editor-packs")
    page.get_by_role("button", name="Write a new pack").press("Enter")
    expect(field(page, "Question")).to_be_focused()
    type_in(page, "Which is red?", "Enter", "Venus", "Enter", "Mars", "Control+Enter", "Enter")
    type_in(page, MARKUP, "Enter", "Yes", "Enter", "No", "Enter", "Enter", "ArrowDown", "Enter")
    type_in(page, "Half written")
    shows(page, "It has fewer than 2 different options.")
    expect(listed(page)).to_have_text(["Which is red?", MARKUP, "Half written"])

    listed(page).first.click()
    give_file(page, "Add a picture", "mars.png", picture_file("red", (300, 200)))
    expect(button(page, "Remove the picture")).to_be_visible()
    page.get_by_label("Explanation").fill("Its dust is rusty.")
    field(page, "Time").select_option("45")
    field(page, "Difficulty").select_option("easy")
    field(page, "Category").fill("Space")
    field(page, "Keep this order").check()
    saved(page)
    check_page(page, "editor-writing")
    field(page, "The pack's name").fill("Week <3>")
    button(page, "Play").click()
    expect(button(page, "Start")).to_be_visible()
    shows(page, "Week <3>")

    red, marked_up = packs.questions("Week <3>")
    assert red.picture.startswith(b"RIFF")
    assert red == Question(
        "Which is red?", ("Venus", "Mars"), 1, "Space", "easy", seconds=45,
        explanation="Its dust is rusty.", picture=red.picture, fixed_order=True,
    )  # fmt: skip
    assert marked_up == Question(MARKUP, ("Yes", "No"), 1)


def test_a_table_is_previewed_its_columns_are_named_and_it_joins_a_pack(devices, site, packs):
    table = b"Question,A,B,C,Answer,Round\nOne and one?,2,1,3,1,Sums\nOne and two?,1,3,2,2,Sums\n"
    page = open_editor(devices, site)
    give_file(page, "Import a file", "Sums.csv", table + b"No key?,4,5,6,,Sums\n")
    page.get_by_role("button", name="counting from 1").wait_for()
    check_page(page, "editor-doubt")
    page.get_by_role("button", name="counting from 1").click()
    shows(page, "Line 4:")
    field(page, "Column F").select_option("explanation")
    expect(page.locator(".report")).to_contain_text("the explanation")
    check_page(page, "editor-import")
    field(page, "Put them in").select_option("Rivers")
    button(page, "Keep 2 questions").click()
    expect(button(page, "Play")).to_be_focused()
    added = [(each.answer, each.explanation) for each in packs.questions("Rivers")[3:]]
    assert added == [("2", "Sums"), ("3", "Sums")]


@pytest.mark.long
def test_questions_are_reordered_duplicated_deleted_and_brought_back(devices, site, packs):
    paris, cairo, rome = texts(packs)
    page = open_editor(devices, site, "Rivers", LAPTOP)
    listed(page).first.drag_to(listed(page).last)
    expect(listed(page)).to_have_text([cairo, rome, paris])
    listed(page).last.click()
    type_in(page, "Alt+ArrowUp", "Alt+ArrowUp", "ArrowDown")
    page.keyboard.press("Delete")
    saved(page)
    assert texts(packs) == [paris, rome]
    check_page(page, "editor-laptop")
    button(page, "Undo").click()
    button(page, "Duplicate").click()
    saved(page)
    assert texts(packs) == [paris, cairo, cairo, rome]

    with page.expect_download() as download:
        button(page, "Export").click()
    assert [each["question"] for each in json.loads(download.value.path().read_text())] == texts(
        packs
    )
    page.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
    check_page(page, "editor-phone")
    button(page, "Delete the pack").click()
    button(page, "Delete").click()
    shows(page, "Your packs")
    assert len(packs.list()) == 1


@pytest.mark.long
def test_a_failed_save_is_shown_and_retried_and_outlasts_the_page(devices, site, packs):
    devices.expect_error("ERR_FAILED")
    page = open_editor(devices, site, "Rivers")
    expect(listed(page)).to_have_count(3)
    page.context.route("**/api/packs/questions*", lambda route: route.abort())
    field(page, "Question").fill("Typed in the dark")
    shows(page, "not saved yet")
    check_page(page, "editor-unsaved")
    page.context.unroute("**/api/packs/questions*")
    saved(page)
    assert texts(packs)[0] == "Typed in the dark"

    page.context.route("**/api/packs/questions*", lambda route: route.abort())
    field(page, "Question").fill("Typed before closing")
    shows(page, "not saved yet")
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("about:blank")
    page.context.unroute("**/api/packs/questions*")
    page.go_back()
    expect(listed(page)).to_have_text(["Typed before closing", *texts(packs)[1:]])
    assert texts(packs)[0] == "Typed before closing"


@pytest.mark.long
def test_two_tabs_that_change_one_question_both_keep_their_work(devices, site, packs):
    devices.expect_error("status of 404")
    first, second = (open_editor(devices, site, "Rivers") for _ in range(2))
    expect(listed(second)).to_have_count(3)
    field(first, "Question").fill("The first tab's")
    saved(first)
    field(second, "Question").fill("The second tab's")
    shows(second, "kept as a copy")
    expect(listed(second)).to_have_count(4)
    type_in(second, " too")
    saved(second)
    assert texts(packs)[:2] == ["The first tab's", "The second tab's too"]

    packs.remove("Rivers")
    type_in(second, "!")
    button(second, "Save them in a new pack").click()
    expect(listed(second)).to_have_text(["The second tab's too!"])


@pytest.mark.long
def test_built_in_questions_are_found_and_copied(devices, site, packs):
    page = open_editor(devices, site, "builtin")
    field(page, "Search the questions").fill("planet LARGEST")
    expect(page.locator(".pager")).to_have_count(0)
    wanted = listed(page).first.text_content()
    page.get_by_role("checkbox").first.check()
    field(page, "Put them in").select_option("Rivers")
    check_page(page, "editor-builtin")
    button(page, "Copy 1 question").click()
    page.get_by_role("link", name="Rivers").click()
    expect(listed(page).last).to_have_text(wanted)
    assert texts(packs)[3:] == [wanted]


@pytest.mark.long
def test_pasted_text_becomes_a_pack_and_nonsense_gets_a_reason(devices, site, packs):
    page = open_editor(devices, site, size=LAPTOP)
    page.get_by_role("button", name="Paste text").click()
    check_page(page, "editor-paste")
    field(page, "Your questions, as text").fill("Dear parents")
    expect(page.get_by_role("alert")).to_contain_text("No questions were found")
    field(page, "Your questions, as text").fill("1. Où est-il ?\nA. Ici\nB. Là\nAnswer: B")
    field(page, "Name").fill("Français")
    button(page, "Keep 1 question").click()
    expect(listed(page)).to_have_text(["Où est-il ?"])
    assert packs.questions("Français")[0].answer == "Là"


@pytest.mark.long
def test_a_pack_of_fifty_thousand_is_paged_searched_and_added_to(devices, site, packs):
    packs.add(
        "Large", [Question(f"Number {n}?", ("Odd", "Even"), 1 - n % 2) for n in range(50_000)]
    )
    page = open_editor(devices, site, "Large", LAPTOP)
    expect(listed(page)).to_have_count(50)
    button(page, "Later questions").click()
    expect(listed(page).first).to_have_text("Number 50?")
    check_page(page, "editor-large")
    field(page, "Search the questions").fill("43210")
    expect(listed(page)).to_have_text(["Number 43210?"])
    button(page, "Add a question").click()
    type_in(page, "The last?", "Enter", "Yes", "Control+Enter", "No")
    shows(page, "of 1,001")
    saved(page)
    assert packs.questions("Large")[50_000] == Question("The last?", ("Yes", "No"), 0)
