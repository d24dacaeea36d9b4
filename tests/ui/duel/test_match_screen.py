"""A match at one screen, through real events."""

import time
import weakref
from unittest.mock import Mock

import pygame
import pytest

from tests.support.command import PATIENCE
from tests.support.duel_table import SETTLED, begin, click_option, click_square, play_rounds
from triptych.duel.refereed import RefereedGame
from triptych.duel.setup import Setup, resolved
from triptych.runs import replay as replays
from triptych.store.packs import Packs
from triptych.trivia.question import Question
from triptych.ui.duel.layout import CARD
from triptych.ui.duel.panels import draw_clocks, hint_area
from triptych.ui.duel.typesetting import BODY, LEADING, typeset

SECOND = 60
X_WINS = ((0, 0), (1, 0), (0, 1), (1, 1), (0, 2))


def sums(count):
    return [Question(f"{n} + {n}?", (str(2 * n), "x", "y", "z"), 0, "Sums") for n in range(count)]


def test_a_right_answer_takes_the_square_and_a_wrong_one_does_not(arcade):
    game = begin(arcade)
    play_rounds(arcade, (0, 2))
    play_rounds(arcade, (1, 1), right=False)

    assert (game.match.rows, game.match.turn) == (("..X", "...", "..."), "X")
    heard = [name for name in arcade.ctx.audio.played if name.startswith("duel")]
    assert heard == ["duel_pick", "duel_right", "duel_mark_x", "duel_pick", "duel_wrong"]


def test_keys_alone_choose_a_square_and_answer_by_letter_or_number(arcade):
    game = begin(arcade)
    arcade.tap("up", "left", "return")
    arcade.tap("abcd"[game.asking.question.right])
    arcade.frame(SETTLED)
    arcade.tap("return")
    arcade.tap("1234"[game.asking.question.right])

    assert game.match.rows == ("XO.", "...", "...")


def test_a_double_press_neither_answers_nor_chooses_for_the_next_player(arcade):
    game = begin(arcade)
    arcade.tap("return", "return")
    assert game.asking is not None

    arcade.tap("return", "return")
    assert (game.match.rounds, game.asking) == (1, None)


def test_the_right_answer_stays_in_view_until_the_next_square_is_chosen(arcade):
    game = begin(arcade)
    click_square(arcade, (0, 0))
    question = game.asking.question
    click_option(arcade, right=False)
    arcade.frame(30 * SECOND)

    canvas, area = arcade.ctx.window.canvas, typeset(question).options[question.right].area
    red, green, blue, _ = canvas.surface.get_at(canvas.point(area.right - 70, area.top + 8))
    assert green > max(red, blue)


def test_the_timer_runs_out_with_five_ticks_first(arcade):
    Packs(arcade.ctx.home).add("Hard", [Question("Why?", ("So", "No"), 0, difficulty="hard")])
    game = begin(arcade, packs=("Hard",))
    click_square(arcade, (0, 0))
    for _ in range(15 * SECOND - 2):
        arcade.app.update()
    assert game.asking is not None

    arcade.frame(3)
    assert (game.match.turn, game.verdict.chosen) == ("O", None)
    assert arcade.ctx.audio.played.count("duel_tick") == 5


def test_a_hint_works_by_key_or_click_and_a_second_use_is_refused_in_words(arcade):
    game = begin(arcade)
    click_square(arcade, (0, 0))
    arcade.tap("x")
    arcade.click(hint_area(2).center)
    assert len(game.asking.struck) == 2
    assert game.answer_ticks_left > 30 * SECOND

    arcade.tap("abcd"[min(game.asking.struck)], "x")
    assert game.match.rounds == 0
    assert arcade.ctx.audio.played.count("menu_refuse") == 2
    assert arcade.screen.stage.declined == "Eliminate two has been used"
    assert not arcade.ctx.notices.texts  # one would cover the timer
    arcade.frame(2 * SECOND)
    assert not arcade.screen.stage.declined


def test_a_press_before_the_board_has_shifted_only_shows_the_shift(arcade):
    game = begin(arcade, "shifting")
    play_rounds(arcade, (0, 0), (1, 1))
    click_square(arcade, (2, 1))
    click_option(arcade)
    arcade.frame(25)
    click_square(arcade, game.match.legal_cells()[0])
    assert game.asking is None
    assert arcade.screen.stage.board.beats.board == game.match.board

    click_square(arcade, game.match.legal_cells()[0])
    assert game.asking is not None


def test_in_ultimate_the_cursor_keeps_to_the_target_board(arcade):
    game = begin(arcade, "ultimate")
    play_rounds(arcade, (3, 5))  # the top right of its board
    click_square(arcade, (4, 4))
    assert game.asking is None

    arcade.tap("left", "left", "left", "left", "down", "down", "down", "down", "return")
    assert (game.asking.cell[0] // 3, game.asking.cell[1] // 3) == (0, 2)


def test_pausing_stops_the_clock_and_hides_the_question(arcade):
    pictures = []
    for seed in (1, 2):
        game = begin(arcade, seed=seed)
        click_square(arcade, (0, 0))
        arcade.post(pygame.WINDOWFOCUSLOST)
        arcade.frame()
        left = game.answer_ticks_left
        arcade.frame(SECOND)
        assert (arcade.showing, game.answer_ticks_left) == ("DuelPause", left)
        pictures.append(arcade.picture(CARD))

    assert pictures[0] == pictures[1]


def test_time_stands_still_while_nobody_is_on_a_clock_but_not_in_blitz(arcade):
    steps = {}
    for board in ("classic", "blitz"):
        game = begin(arcade, board)
        arcade.frame(20 * SECOND)
        steps[board] = game.steps

    assert steps["classic"] <= 5 * SECOND < 20 * SECOND <= steps["blitz"]


def test_a_won_match_is_recorded_verifies_and_offers_a_rematch_with_sides_changed(arcade):
    Packs(arcade.ctx.home).add("Sums", sums(30))
    begin(arcade, packs=("Sums",))
    play_rounds(arcade, *X_WINS)
    arcade.frame(SETTLED)
    (entry,) = arcade.ctx.records.recent()

    assert (arcade.showing, entry.result["winner"], entry.ranked) == ("DuelResults", "X", True)
    assert replays.verify(arcade.ctx.records.replay(entry)).match.rows[0] == "XXX"
    assert arcade.ctx.saves.entries() == []

    arcade.press("Replay")
    arcade.frame(3 * SECOND)
    assert arcade.showing == "ReplayScreen"
    arcade.tap("escape")
    arcade.press("Rematch")
    assert arcade.game.setup.names == ("Foxes", "Owls")


def test_a_match_left_in_mid_question_is_continued_after_a_restart(start):
    arcade = start()
    game = begin(arcade)
    play_rounds(arcade, (0, 0), (1, 0))
    click_square(arcade, (0, 1))
    arcade.tap("x")
    arcade.frame(2 * SECOND)
    asking, left = game.asking, game.answer_ticks_left

    arcade = start()
    arcade.press("Continue Classic Duel")
    assert arcade.showing == "DuelPause"
    assert (arcade.game.asking, arcade.game.answer_ticks_left) == (asking, left)

    arcade.press("Resume")
    click_option(arcade)
    arcade.frame(SETTLED)
    play_rounds(arcade, *X_WINS[3:])
    (entry,) = arcade.ctx.records.recent()
    assert replays.verify(arcade.ctx.records.replay(entry)).match.winner == "X"
    assert arcade.ctx.saves.entries() == []


def test_a_match_whose_pack_is_gone_goes_on_with_the_built_in_one(start, triptych_home):
    Packs(triptych_home).add("sums", sums(20))
    arcade = start()
    begin(arcade, packs=("sums",))
    play_rounds(arcade, (0, 0))
    Packs(triptych_home).remove("sums")

    arcade = start()
    arcade.press("Continue Classic Duel")
    arcade.frame(SETTLED)
    click_square(arcade, (1, 1))
    assert arcade.game.asking.question.category != "Sums"


def test_no_question_comes_back_in_a_later_match_or_after_a_restart(start, triptych_home):
    Packs(triptych_home).add("sums", sums(15))
    asked = []
    for _ in range(3):
        arcade = start()
        game = begin(arcade, packs=("sums",), seed=1)
        play_rounds(arcade, *X_WINS)
        asked += [question.text for question in game.asked]

    assert len(set(asked)) == 15


@pytest.mark.parametrize(("button", "records"), [("Foxes resigns", 1), ("Abandon", 0)])
def test_resigning_and_abandoning_ask_twice(arcade, button, records):
    game = begin(arcade)
    play_rounds(arcade, (0, 0))
    arcade.tap("escape")
    arcade.press(button)
    arcade.frame(SECOND)
    assert (arcade.showing, game.over) == ("DuelPause", False)

    arcade.press(button)
    arcade.frame(SETTLED)
    assert [entry.result["winner"] for entry in arcade.ctx.records.recent()] == ["X"] * records
    assert arcade.ctx.saves.entries() == []


def test_the_computer_takes_its_turn_from_another_process_and_cannot_be_played_for(arcade):
    game = begin(arcade, practice=True, swapped=True)
    click_square(arcade, (0, 0))
    assert game.asking is None

    deadline = time.monotonic() + PATIENCE
    while not game.match.rounds and time.monotonic() < deadline:
        arcade.frame(5)
        time.sleep(0.01)
    assert (game.match.rounds, game.verdict.asking.mark, game.ranked) == (1, "X", False)


@pytest.mark.parametrize(
    ("text", "options", "smallest"),
    [
        ("Which river flows through Cairo?", ("Nile", "Congo", "Niger", "Zambezi"), 36),
        ("Some long words in a riddle. " * 24 + "Why?", ("An answer of a few words",) * 4, 18),
        ("物理" * 350, ("答え" * 20,) * 4, 12),
        ("W" * 1000, ("Mmmm " * 60,) * 6, 8),
    ],
    ids=["short", "700 characters", "Japanese", "the most that a pack may hold"],
)
def test_a_question_fits_its_card(window, text, options, smallest):
    laid = typeset(Question(text, options, 0))

    assert laid.question.size >= smallest
    assert "".join(laid.question.lines).replace(" ", "") == text.replace(" ", "")
    for block in (laid.question, *laid.options):
        assert BODY.inflate(1, 1).contains(block.area)
        assert len(block.lines) * block.size * LEADING <= block.area.h


def test_a_match_that_is_left_is_freed_with_no_collection(arcade):
    begin(arcade)
    local = weakref.ref(arcade.screen.local)
    arcade.nav.go_home()

    assert local() is None


def test_a_refereed_match_with_the_computer_has_no_turn_clock():
    canvas, setup = Mock(), Setup("vs-ai", 0, resolved("vs-ai", {}), computer="O", online=True)
    draw_clocks(canvas, RefereedGame(setup))
    assert canvas.mock_calls == []
