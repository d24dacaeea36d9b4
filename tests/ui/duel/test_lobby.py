"""Duel's lobby, through the keys, the mouse and a pad."""

import pygame
import pytest

from tests.support.duel_menus import pad, wheel, words
from tests.support.duel_records import claimed_duel
from triptych.duel.lobby import Lobby
from triptych.runs.replay import Replay
from triptych.store.packs import Packs
from triptych.trivia.bank import builtin_questions
from triptych.trivia.pool import Selection, pool_of
from triptych.trivia.question import Question
from triptych.ui.shots.duel_history import sample_match
from triptych.ui.widgets import Reply

TEAMS = Lobby(practice=False, names=("Owls", "Foxes"))


def opened(arcade, lobby=None):
    arcade.ctx.duels.save(lobby)
    arcade.app.flow.duel.open()
    arcade.frame()
    return arcade.screen


def shelve(arcade, name, categories, difficulty=""):
    """A pack with a question in each of `categories`."""
    questions = [
        Question(f"{name} {number}?", ("Yes", "No"), 0, category, difficulty)
        for number, category in enumerate(categories)
    ]
    Packs(arcade.ctx.home).add(name, questions)


def write(arcade, text):
    """As SDL reports typing: the key if it has one, and the text."""
    for char in text:
        key = {" ": "space"}.get(char, char.lower()) if char.isascii() else None
        if key:
            arcade.down(key)
        arcade.post(pygame.TEXTINPUT, text=char)
        if key:
            arcade.up(key)
    arcade.frame()


def chord(arcade, modifier, key):
    arcade.down(modifier)
    arcade.tap(key)
    arcade.up(modifier)


def names(arcade):
    return arcade.screen.draft.lobby.names


@pytest.fixture
def started(arcade, monkeypatch):
    lobbies = []
    monkeypatch.setattr(
        arcade.app.flow.duel, "start", lambda lobby: lobbies.append(lobby) or Reply.CONFIRMED
    )
    return lobbies


@pytest.fixture
def text_input(monkeypatch):
    """Whether the window is taking text."""
    state = [False]
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: state.__setitem__(0, True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: state.__setitem__(0, False))
    return lambda: state[0]


def test_one_press_starts_a_match(arcade):
    opened(arcade)

    arcade.tap("return")

    assert arcade.showing == "DuelScreen"


def test_it_opens_on_the_last_choices(arcade, started):
    last = Lobby(False, {"board": "blitz"}, ("Owls", "Foxes"), Selection(left_out=("Maths",)), True)
    opened(arcade, last)

    pad(arcade, "a")

    assert started == [last]


def test_a_pad_reaches_every_choice(arcade, started):
    opened(arcade)

    pad(arcade, "dpad_down", "dpad_left")  # the mode
    pad(arcade, "dpad_down", "dpad_down", "dpad_right")  # the name
    pad(arcade, "dpad_down", "dpad_right", "dpad_down", "dpad_right")  # who starts, and the level
    pad(arcade, "dpad_down", "dpad_right", "dpad_right")  # along the buttons
    for way in ("right", "left", "right", "right"):
        pad(arcade, "dpad_up", f"dpad_{way}")
    pad(arcade, "a")

    setup = started[0].setup(0)
    assert (setup.names, setup.computer) == (("Computer", "Player 2"), "X")
    assert setup.options == {
        "board": "ultimate", "level": "hard", "category": "hidden", "hints": False,
        "timer": "double", "difficulty": "easy",
    }  # fmt: skip


def test_the_mouse_makes_choices_that_are_kept_on_leaving(arcade, start):
    screen = opened(arcade)

    arcade.click(screen.tiles.slot(2).center)
    arcade.click(screen.focus.widgets[1].slot(0).center)
    arcade.click(arcade.widget("Second player").area.move(-12, 0).midright)
    arcade.click(arcade.widget("Who starts").area.move(-40, 0).midright)
    arcade.click((5, 5), pygame.BUTTON_RIGHT)

    setup = start().ctx.duels.lobby.setup(0)
    assert (setup.mode, setup.names) == ("scaleup", ("Night Owls", "Player 1"))


def test_practice_states_the_miss_rate_and_each_option_its_help(arcade):
    opened(arcade, Lobby(options={"level": "easy"}))

    assert "misses 45%" in words(arcade)
    for phrase in ("told only by its hint", "five hints", "30 seconds", "counts as medium"):
        arcade.tap("up")
        assert phrase in words(arcade)


def test_typed_keys_are_not_menu_keys(arcade, text_input, started):
    screen = opened(arcade, TEAMS)

    arcade.tap("down", "down", "down", "return")
    assert text_input()
    write(arcade, "  Quiet  Queenz")
    arcade.tap("backspace")
    write(arcade, "s ")
    arcade.tap("return")

    assert (arcade.screen, screen.draft.board, started) == (screen, "classic", [])
    assert names(arcade) == ("Quiet Queens", "Foxes")
    arcade.tap("up")
    assert not text_input()


@pytest.mark.parametrize("name", ["Совы", "夜のフクロウ", "فريق الصقور", "Équipe 7", "उल्लू"])
def test_a_name_may_be_in_any_script(arcade, name):
    opened(arcade, TEAMS)

    arcade.press("Second player")
    write(arcade, name)
    arcade.tap("tab", "escape")

    assert arcade.ctx.duels.lobby.setup(0).names == ("Owls", name)


def test_the_caret_moves_and_a_held_backspace_repeats_until_let_go(arcade):
    opened(arcade, TEAMS)
    field = arcade.widget("First player")

    arcade.press("First player")
    arcade.tap("home", "delete", "right")
    write(arcade, "-")
    assert field.typed == "w-ls"
    arcade.tap("end")
    arcade.down("backspace")
    arcade.frame(90)
    arcade.up("backspace")
    write(arcade, "Bees")
    arcade.frame(90)

    assert (arcade.showing, field.typed) == ("LobbyScreen", "Bees")


def test_a_paste_is_cleaned_and_cut_to_length(arcade, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " Cafe\u0301\n\0Club\u202e " + "x" * 99)
    opened(arcade, TEAMS)

    arcade.press("First player")
    chord(arcade, "left ctrl", "v")
    write(arcade, "y")
    arcade.tap("return")

    assert names(arcade)[0] == "Café Club " + "x" * 14


@pytest.mark.parametrize(
    ("name", "why"), [(" ", "empty"), ("FOXES", "different"), ("computer", "computer's")]
)
def test_a_name_that_cannot_be_used_is_refused_with_the_reason(arcade, name, why):
    screen = opened(arcade, TEAMS)

    arcade.press("First player")
    arcade.tap("backspace")
    write(arcade, name)
    arcade.tap("return", "down")
    assert why in words(arcade)
    arcade.tap("escape")

    assert (arcade.screen, names(arcade)) == (screen, TEAMS.names)


def test_clicking_start_while_typing_keeps_a_good_name_and_stops_at_a_bad_one(arcade, started):
    opened(arcade, TEAMS)

    for name in ("foxes", "Bees"):
        arcade.press("First player")
        write(arcade, name)
        arcade.press("Start Classic Duel")

    assert [lobby.names for lobby in started] == [("Bees", "Foxes")]


def test_closing_the_window_while_typing_stops_text_input(arcade, text_input):
    opened(arcade, TEAMS)

    arcade.press("First player")
    write(arcade, "Bees")
    arcade.post(pygame.QUIT)
    arcade.frame()

    assert (text_input(), arcade.ctx.duels.lobby.names) == (False, ("Bees", "Foxes"))


def test_practising_under_the_second_name_leaves_the_two_different(arcade):
    opened(arcade, Lobby(names=TEAMS.names))

    arcade.press("First player")
    write(arcade, "foxes")
    arcade.tap("return")

    assert names(arcade) == ("foxes", "Owls")


@pytest.mark.parametrize(
    "stored",
    [
        Lobby(names=("Player 2", "player 2")),
        Lobby(names=("a", "")),
        Lobby(False, names=("Computer", "Player 1")),
    ],
)
def test_stored_names_are_mended_to_suit_both_kinds_of_match(arcade, started, stored):
    screen = opened(arcade, stored)

    arcade.click(screen.focus.widgets[1].slot(not stored.practice).center)
    arcade.tap("return")

    assert started[0].setup(0).computer == (None if stored.practice else "O")


def test_a_pad_steps_through_names_used_before_but_never_the_rivals(arcade, text_input):
    arcade.ctx.records.add(claimed_duel("Bees", "foxes"))
    opened(arcade, TEAMS)
    pad(arcade, *["dpad_down"] * 3)

    seen = set()
    for _ in range(12):
        pad(arcade, "dpad_right")
        seen.add(names(arcade)[0].casefold())

    assert {"bees", "owls", "night owls"} <= seen
    assert not seen & {"foxes", "computer"}
    assert not text_input()


def test_the_count_is_the_pool_that_a_match_would_get(arcade):
    opened(arcade, Lobby(options={"difficulty": "hard"}))

    arcade.press("Packs and categories")
    arcade.tap("right", "return", "escape")

    selection = arcade.ctx.duels.lobby.selection
    assert selection == Selection(left_out=("Art",))
    assert f"{len(pool_of(builtin_questions(), selection, 'hard')):,} hard" in words(arcade)
    assert arcade.screen.focus.current is arcade.widget("Packs and categories")


def test_questions_with_no_category_are_listed_as_other(arcade):
    shelve(arcade, "quiz", ["", "Art", ""])
    opened(arcade, Lobby(selection=Selection(("quiz",))))

    arcade.press("Packs and categories")
    assert "Other\n2" in words(arcade)
    pad(arcade, "dpad_right", "dpad_down", "a", "b")

    assert arcade.ctx.duels.lobby.selection == Selection(("quiz",), ("",))


def test_dozens_of_packs_and_hundreds_of_categories_scroll(arcade):
    for pack in range(30):
        shelve(arcade, f"quiz-{pack:02}", [f"Topic {pack:02}.{n}" for n in range(10)])
    opened(arcade)
    arcade.press("Packs and categories")
    screen = arcade.screen

    arcade.click(screen.packs.all.area.center)
    arcade.tap("down", *"eeee")
    wheel(arcade, screen.categories.list.area.center, -200)
    assert {"quiz-29", "Topic 29.9", "313 of 313"} <= set(words(arcade).splitlines())
    arcade.tap("t", "return")
    assert "1 question" in words(arcade).splitlines()
    arcade.click(screen.packs.none.area.center)
    arcade.tap("down", "return")

    assert screen.categories.list.items[0].label in words(arcade)


def test_a_pool_that_is_small_for_the_mode_is_warned_of_but_played(arcade, started):
    shelve(arcade, "quiz", ["Art"] * 40)
    opened(arcade, Lobby(selection=Selection(("quiz",))))
    assert "come round again" not in words(arcade)

    arcade.tap("q", "return")

    assert "A small pool for Ultimate: questions will come round again." in words(arcade)
    assert len(started) == 1


@pytest.mark.parametrize(
    ("lobby", "why"),
    [
        (Lobby(selection=Selection(())), "No pack is ticked"),
        (Lobby(selection=Selection(("quiz",), ("Art",))), "No category is ticked"),
        (Lobby(options={"difficulty": "hard"}, selection=Selection(("quiz",))), "no hard"),
    ],
)
def test_an_empty_pool_is_refused_with_the_reason(arcade, started, lobby, why):
    shelve(arcade, "quiz", ["Art"])
    opened(arcade, lobby)

    arcade.tap("return")

    assert (started, "menu_refuse" in arcade.ctx.audio.played) == ([], True)
    assert why in words(arcade)


@pytest.mark.parametrize(("packs", "left"), [(("gone", "quiz"), "quiz"), (("gone",), "builtin")])
def test_a_remembered_pack_that_is_gone_is_dropped_quietly(arcade, started, packs, left):
    shelve(arcade, "quiz", ["Art"])
    opened(arcade, Lobby(selection=Selection(packs)))

    arcade.tap("return")

    assert started[0].selection.packs == (left,)
    assert "gone" not in words(arcade)


def test_a_damaged_pack_is_not_offered(arcade, started):
    shelve(arcade, "quiz", ["Art"])
    (file,) = (arcade.ctx.home / "packs").iterdir()
    file.write_bytes(file.read_bytes()[:-9])
    opened(arcade, Lobby(selection=Selection(("quiz",))))

    arcade.tap("return")

    assert started[0].selection.packs == ("builtin",)


def test_what_changed_while_it_was_covered_is_read_again_and_not_undone(arcade):
    opened(arcade)
    assert "Resume" not in words(arcade)
    arcade.press("History")
    shelve(arcade, "quiz", ["Art"] * 3)
    arcade.ctx.duels.save(Lobby(selection=Selection(("quiz",))))
    unfinished = sample_match("classic", 1, TEAMS.names, rounds=2)
    arcade.ctx.saves.keep(Replay.of(unfinished, claimed_duel().played_at), None)

    arcade.tap("escape")
    assert "3 questions" in words(arcade)
    arcade.press("Resume")

    assert "DuelScreen" in [type(screen).__name__ for screen in arcade.nav.screens]
    assert arcade.ctx.duels.lobby.selection.packs == ("quiz",)


def test_a_button_leads_to_the_question_packs(arcade):
    opened(arcade)

    arcade.press("Question packs")

    assert arcade.showing == "PacksScreen"
