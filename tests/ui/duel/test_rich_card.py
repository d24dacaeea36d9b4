"""Pictures, code and explanations on the card."""

import shutil
from contextlib import closing
from itertools import combinations

import pytest
from msgspec.structs import replace
from pygame import FRect

from tests.support.arcade import Arcade
from tests.support.duel_play import SECOND, pool, question
from tests.support.duel_table import SETTLED, begin, click_option, click_square, play_rounds
from tests.support.pictures import plain_picture, with_largest_pictures
from triptych.duel.lobby import Lobby
from triptych.runs.replay import Replay
from triptych.store.decks import pool_for
from triptych.store.packs import Packs
from triptych.trivia.pool import BUILTIN, Selection
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.lines import line_width
from triptych.ui.draw.picture import draw_picture
from triptych.ui.duel import card, stage
from triptych.ui.duel.typesetting import BODY, LEADING, typeset, typeset_explained
from triptych.ui.shots.sample_questions import CODE, chart_question, crowded_question

RED, WHITE = (255, 0, 0), (255, 255, 255)
NOTE = "Beans grow in pods, as peas do. " * 3  # 96 letters, or six seconds of reading


def begin_with(arcade, questions, **more):
    Packs(arcade.ctx.home).add("Club", questions)
    return begin(arcade, packs=("Club",), **more)


def colour_at(arcade, spot):
    arcade.app.draw()
    return tuple(arcade.ctx.window.canvas.surface.get_at(arcade.pixel(spot)))[:3]


@pytest.fixture
def explained(monkeypatch):
    """Where an explanation has been drawn."""
    places = []
    monkeypatch.setattr(card, "draw_explanation", lambda *_: places.append("card"))
    monkeypatch.setattr(stage, "draw_in_hint_bar", lambda *_: places.append("bar"))
    return places


@pytest.mark.parametrize(
    ("picture", "colour"),
    [
        (plain_picture(RED), RED),
        (plain_picture((0, 0, 0, 0)), WHITE),
        (plain_picture(RED, kind="PNG"), None),
        (plain_picture(RED, (2049, 1024)), None),
        (plain_picture(RED)[:-9], None),
    ],
    ids=["WebP", "transparent", "PNG", "too large", "cut short"],
)
def test_only_a_whole_webp_of_bounded_size_is_drawn(window, picture, colour):
    canvas = Canvas(window.canvas.surface)
    draw_picture(canvas, picture, FRect(0, 0, 400, 400))
    canvas.present()

    found = tuple(canvas.surface.get_at(canvas.point(200, 150)))[:3]
    assert found == colour if colour else max(found) < 64


@pytest.mark.parametrize(
    ("asked", "smallest"),
    [
        (chart_question(), 20),
        (crowded_question(), 16),
        (CODE, 18),
        (replace(CODE, picture=plain_picture(size=(1280, 40))), 18),
        (replace(CODE, picture=plain_picture(size=(1, 1280))), 18),
        (replace(CODE, text="x = 1\n" * 300, explanation="why\n" * 500), 5),
        (replace(crowded_question(), text="W" * 2000, options=("M " * 1000,) * 6), 5),
    ],
    ids=["picture", "crowded", "code", "wide", "tall", "many lines", "the most of everything"],
)
def test_nothing_on_the_card_overlaps_or_leaves_it(window, asked, smallest):
    for laid in (typeset(asked), typeset_explained(asked, 1)):
        blocks = [laid.question, *laid.options, *filter(None, [laid.explanation])]
        areas = [block.area for block in blocks] + [laid.picture] * bool(asked.picture)
        assert all(BODY.inflate(1, 1).contains(area) for area in areas)
        assert not any(a.inflate(-1, -1).colliderect(b) for a, b in combinations(areas, 2))
        for block in blocks:
            assert block.size >= smallest
            assert len(block.lines) * block.size * LEADING <= block.area.h + 0.01
            assert max(line_width(x, Face.STRONG, block.size) for x in block.lines) <= block.area.w
    assert {0, 1} <= set(laid.shown)


def test_code_keeps_its_lines_and_indents(window):
    assert typeset(CODE).question.lines == tuple(CODE.text.split("\n"))


def test_the_picture_is_on_the_card_and_in_the_replay_with_its_pack_gone(arcade, explained):
    game = begin_with(arcade, [question(picture=plain_picture(RED), explanation=NOTE)])
    click_square(arcade, (0, 0))
    arcade.frame(30)
    spot = typeset(game.asking.question).picture.center
    assert (colour_at(arcade, spot), explained) == (RED, [])
    click_option(arcade)
    arcade.frame(SECOND)
    click_square(arcade, (1, 1))  # a quick player is not held up
    assert (game.asking.mark, explained) == ("O", ["card"])
    arcade.frame(SECOND)

    Packs(arcade.ctx.home).remove("Club")
    arcade.app.flow.watch_replay(lambda: Replay.of(game))
    while arcade.showing != "ReplayScreen" or not arcade.screen.playback.done:
        arcade.frame(5)

    assert (colour_at(arcade, spot), explained) == (RED, ["card", "card", "bar"])


@pytest.mark.parametrize("hurried", [False, True])
def test_the_computer_waits_for_an_explanation_to_be_read_unless_hurried(arcade, hurried):
    game = begin_with(arcade, pool(9, explanation=NOTE), practice=True)
    arcade.screen._bot._think = lambda position: (2, 2)
    play_rounds(arcade, (0, 0))
    arcade.tap(*["return"] * hurried)
    arcade.frame(5 * SECOND)
    assert len(game.asked) == 1 + hurried

    arcade.frame(3 * SECOND)
    assert len(game.asked) == 2


def test_the_results_wait_for_the_last_explanation_and_open_any_card_again(arcade, explained):
    begin_with(arcade, pool(9, explanation=NOTE))
    play_rounds(arcade, (0, 0), (1, 0), (0, 1), (1, 1), (0, 2))
    arcade.frame(5 * SECOND)
    assert arcade.showing == "DuelScreen"
    arcade.frame(3 * SECOND)
    explained.clear()

    arcade.tap("up", "return", "down", "escape")

    assert (arcade.showing, explained) == ("DuelResults", ["card", "card"])


def test_left_and_right_cross_two_columns_of_options(arcade):
    game = begin_with(arcade, [chart_question()])
    arcade.tap("return", "down", "down", "right", "return")

    assert game.verdict.chosen == 3


def test_a_journal_holds_each_picture_once_and_a_kill_loses_none(arcade, window, tmp_path):
    game = begin_with(arcade, with_largest_pictures(8))
    for _ in range(8):
        play_rounds(arcade, (0, 0), right=False)
        arcade.frame(SETTLED)
    (journal,) = arcade.ctx.home.glob("progress/*.journal")
    assert journal.stat().st_size < 8 * 66_000

    killed = Arcade(window, shutil.copytree(arcade.ctx.home, tmp_path / "killed"))
    with closing(killed.app) as app:
        (entry,) = app.ctx.saves.entries()
        app.flow.resume(entry)
        while killed.showing == "LoadingScreen":
            killed.frame()
        assert killed.game.asked == game.asked


def test_one_click_on_its_name_chooses_junior(arcade):
    arcade.app.flow.duel.open()
    arcade.frame(SECOND)
    row = arcade.widget("Difficulty").area

    arcade.click((row.right - 20, row.centery))

    assert arcade.screen.draft.lobby.chosen["difficulty"] == "junior"


def test_the_lobby_counts_the_junior_questions_that_a_match_gets(arcade):
    packs = Packs(arcade.ctx.home)
    packs.add("Marked", [*pool(5, difficulty="easy"), question(7, junior=True)])
    packs.add("Unmarked", [*pool(3, difficulty="easy"), question(7)])
    for names in (("Marked", "Unmarked"), (BUILTIN,)):
        lobby = Lobby(options={"difficulty": "junior"}, selection=Selection(names))
        arcade.ctx.duels.save(lobby)
        arcade.app.flow.duel.open()
        size = len(pool_for(arcade.ctx.home, lobby.setup(0)))
        assert arcade.screen.draft.size == size
        assert size == 4 or names == (BUILTIN,)
