"""Training's tools, through the keys, the mouse and the clipboard."""

import pygame
import pytest

from tests.support.stack_play import drawn, under_rules
from triptych.runs import replay
from triptych.stack import new_game
from triptych.ui.stack.scene import WELL

OPENER = "v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH"  # py-fumen's own example
FOUR_FULL_ROWS = "v115@9gzhRpilg0BtR4Rpglxwg0T8JeAgH"
OPENER_ROWS = ["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"]


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[0])
    monkeypatch.setattr(pygame.scrap, "put_text", lambda text: held.__setitem__(0, text))
    return held


@pytest.fixture
def training(arcade):
    arcade.play("training")
    return arcade


def cell(x, y):
    return WELL.x + (x + 0.5) * 30, WELL.bottom - (y + 0.5) * 30


def drag(arcade, start, end, button=pygame.BUTTON_LEFT):
    first, last = arcade.pixel(cell(*start)), arcade.pixel(cell(*end))
    held = (button == pygame.BUTTON_LEFT, 0, button == pygame.BUTTON_RIGHT)
    arcade.post(pygame.MOUSEBUTTONDOWN, pos=first, button=button)
    arcade.post(pygame.MOUSEMOTION, pos=last, rel=(1, 1), buttons=held)
    arcade.post(pygame.MOUSEBUTTONUP, pos=last, button=button)
    arcade.frame()


def with_ctrl(arcade, key):
    arcade.down("left ctrl")
    arcade.tap(key)
    arcade.up("left ctrl")
    arcade.frame()


def test_a_quick_drag_paints_every_cell_that_it_crosses_and_is_one_undo(training):
    drag(training, (1, 0), (6, 0))
    assert drawn(training.game.board) == [".######..."]

    training.tap("u")
    assert drawn(training.game.board) == []
    training.tap("y")
    assert drawn(training.game.board) == [".######..."]


def test_the_right_button_erases_in_the_well_and_pauses_outside_it(training):
    drag(training, (0, 0), (5, 0))
    drag(training, (1, 0), (2, 0), pygame.BUTTON_RIGHT)
    assert (drawn(training.game.board), training.showing) == (["#..###...."], "TrainingScreen")

    training.click((100, 300), pygame.BUTTON_RIGHT)
    assert training.showing == "PauseScreen"


def test_the_palette_picks_the_colour(training):
    palette = training.screen.focus.widgets[0].area
    training.click((palette.x + palette.w * 6.5 / 9, palette.centery))
    drag(training, (0, 0), (1, 0))

    assert drawn(training.game.board, letters=True) == ["TT........"]


def test_a_typed_queue_starts_with_the_piece_in_play(training):
    training.tap("q", *"tsxzio", "backspace", "return")
    training.frame()

    assert (training.game.piece.kind, training.game.queue[:3]) == ("T", "SZI")


def test_the_queue_opens_as_it_stands_and_a_delete_keeps_the_rest_to_edit(training):
    training.tap("q", *"ttiioosszz", "return", "space", "q")
    assert training.screen.queue == "TIIOOSSZZ"

    training.tap("backspace", "l", "return")
    assert training.game.piece.kind + training.game.dealer.drawn == "TIIOOSSZL"


@pytest.mark.parametrize(("typed", "emptied"), [("tio", True), ("", False)])
def test_a_typed_queue_empties_the_hold_and_the_same_queue_does_not(training, typed, emptied):
    training.tap("c", "q", *typed, "return")
    training.frame()

    assert (training.game.hold is None) == emptied


def test_after_clearing_the_board_each_restart_deals_a_new_bag(training):
    training.tap("c", "space", "space", "delete")
    bags = set()
    for _ in range(3):
        training.tap("r")
        game = training.game
        bags.add(bag := game.piece.kind + game.dealer.drawn[:6])
        assert (sorted(bag), game.hold) == (list("IJLOSTZ"), None)
    assert len(bags) == 3


def test_up_and_down_keep_to_the_pause_menu_or_to_the_tools(training):
    training.tap("escape", "up")
    assert training.screen.focus.current.label == "Finish"

    training.tap("right", *["down"] * 11)  # once round the palette, two options and eight tools
    tool = training.screen.focus.current
    training.tap(*["up"] * 11)
    assert training.screen.focus.current is tool
    assert "Menu" in [hint.label for hint in training.screen.hints()]


@pytest.mark.parametrize("level", [0, 5])
@pytest.mark.parametrize(("keys", "name"), [((), "This run"), (("u",), "Every try")])
def test_the_results_say_when_their_chart_has_play_that_was_undone(arcade, level, keys, name):
    arcade.play("training", level=level)
    arcade.tap("space", "left", "left", "space", *keys, "escape")
    arcade.press("Finish")
    arcade.frame(5)

    assert [line.name for line in arcade.screen.analysis.series] == [name]


def test_a_pasted_fumen_becomes_the_board(training, clipboard):
    clipboard[0] = f" https://example.org/?{OPENER}\n"
    with_ctrl(training, "v")

    assert drawn(training.game.board, letters=True) == OPENER_ROWS
    assert training.game.hold is None


def test_pasted_full_rows_stay_until_a_piece_locks(training, clipboard):
    clipboard[0] = FOUR_FULL_ROWS
    training.tap("f3")
    training.frame(30)
    assert drawn(training.game.board) == ["##########"] * 4

    training.tap("space")
    training.frame(30)
    assert training.game.board.bits.bit_count() == 4


def test_a_run_under_rules_that_take_no_full_row_says_so_and_goes_on(arcade, clipboard):
    arcade.app.flow.stack.play_each(lambda: under_rules(1, new_game("training")))
    clipboard[0] = FOUR_FULL_ROWS
    arcade.tap("f3")
    arcade.frame()

    assert (drawn(arcade.game.board), arcade.showing) == ([], "TrainingScreen")
    assert "start a new run" in arcade.logged[0]


def test_a_copied_position_pastes_back_whole(training, clipboard):
    training.tap("q", *"iojltszzto", "return", "c", "space")
    before = drawn(training.game.board, letters=True), training.game.hold
    with_ctrl(training, "c")
    training.tap("space", "space", "delete", "f3")

    game = training.game
    assert (drawn(game.board, letters=True), game.hold) == before
    assert game.piece.kind + game.dealer.drawn == "JLTSZZTO"


@pytest.mark.parametrize(
    "text", ["", "hello", "v115@", "v115@9gil", OPENER[:-2], "v115@" + "/" * 9000]
)
def test_a_bad_string_gets_a_message_and_changes_nothing(training, clipboard, text):
    training.tap("space")
    clipboard[0], before = text, training.game.fingerprint()
    training.tap("f3")

    assert training.game.fingerprint() == before
    assert len(training.logged) == 1
    assert "fumen" in training.ctx.notices.texts[0]


def test_the_pause_menu_reaches_save_and_load_by_keys_alone(training):
    training.tap("space", "escape", "right")
    while getattr(training.screen.focus.current, "label", "") != "Save state":
        training.tap("down")
    training.tap("return", "escape", "space", "space")
    assert training.game.pieces == 3

    training.tap("escape", "f9")
    assert (training.showing, training.game.pieces) == ("PauseScreen", 1)


def test_gravity_changes_in_play_and_only_then_does_losing_the_focus_pause(training):
    training.post(pygame.WINDOWFOCUSLOST)
    training.frame()
    assert training.showing == "TrainingScreen"

    row = training.widget("Gravity level").area
    training.click((row.right - 16, row.centery))
    training.post(pygame.WINDOWFOCUSLOST)
    training.frame()
    assert (training.game.level, training.showing) == (1, "PauseScreen")


def test_a_restart_tries_the_position_that_was_set_up_again(training, clipboard):
    clipboard[0] = OPENER
    training.tap("f3", "space", "space", "r")

    assert drawn(training.game.board, letters=True) == OPENER_ROWS


def test_a_session_of_edits_is_saved_resumed_finished_and_verified(start, clipboard):
    arcade = start()
    arcade.play("training")
    drag(arcade, (0, 0), (2, 0))
    arcade = start()
    arcade.tap("return", "return", "space", "u", "escape")
    arcade.press("Finish")

    assert arcade.showing == "ResultsScreen"
    played = replay.verify(arcade.ctx.records.replay(arcade.screen.entry))
    assert (played.outcome, drawn(played.board)) == ("ended", ["###......."])
    assert arcade.ctx.saves.entries() == []


def test_a_run_ends_at_48_hours_and_its_replay_can_still_be_read(training):
    training.tap("space")
    training.game.steps = 48 * 60 * 60 * 60 - 3
    training.frame(200)

    (entry,) = training.ctx.records.recent()
    assert (training.showing, training.ctx.saves.entries()) == ("ResultsScreen", [])
    assert training.ctx.records.replay(entry).run.steps == 48 * 60 * 60 * 60


def test_a_restart_with_no_set_up_keeps_the_gravity_and_the_trainer(training):
    for text in ("level/5", "finesse/on"):
        training.screen.command(text)
    training.tap("space", "r")

    assert training.game.pieces == 0
    assert training.game.setup.options == {"level": 5, "finesse": True, "pro": False}
