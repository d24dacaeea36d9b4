"""A fight in the real UI: the mouse, the keys, pausing, and what is kept."""

import random

import pygame
import pytest

from tests.support.sentinel_play import lay, wound
from triptych.runs import replay
from triptych.sentinel import COLOURS, Board, Planner, new_game
from triptych.sentinel.moves import Move
from triptych.sentinel.outfitting import veteran
from triptych.ui.sentinel.art import landscape, pieces
from triptych.ui.sentinel.layout import BOARD, centre_of
from triptych.ui.shots.sentinel import mouse_events

# Cells 2 and 10 swap into three yellow, and cells 58 and 50 into three red.
TWO_SWAPS = """
    YYGBNVGB
    BNYVGBNV
    GBNRVGBN
    NVGBNRVG
    GBNVGBNV
    NVGBNVGB
    GBRVGBNV
    RRNBNVG*
"""
YELLOW, RED = (10, 2), (50, 58)


def at_level(arcade, level, **changes):
    campaign = veteran(1, level)
    for name, value in changes.items():
        setattr(campaign, name, value)
    arcade.ctx.campaigns.save(0, campaign)
    arcade.app.flow.sentinel.enter(0)
    arcade.app.flow.sentinel.fight(arcade.screen.session, level)
    arcade.frame(arcade.screen.arriving)
    return arcade.screen.fight


@pytest.fixture
def fight(arcade):
    """One step in, with yellow needed."""
    fight = at_level(arcade, 11)
    fight.puzzle.board = Board.from_rows(TWO_SWAPS)
    fight.combination.colours, fight.combination.progress = ("blue", "yellow", "red", "blue"), 1
    return fight


def mouse(arcade, kind, cell):
    fields = {"rel": (1, 1), "buttons": (kind == "drag", 0, 0), "button": pygame.BUTTON_LEFT}
    types = {"down": pygame.MOUSEBUTTONDOWN, "up": pygame.MOUSEBUTTONUP}
    arcade.post(types.get(kind, pygame.MOUSEMOTION), pos=arcade.pixel(centre_of(cell)), **fields)
    arcade.frame()


def play_out(arcade):
    screen, bot = arcade.screen, Planner()
    while arcade.screen is screen:
        waiting = not (screen.fight.ticks or screen.arriving)  # as level 1 does for a newcomer
        inputs = [bot.move(screen.fight)] if waiting else bot.fight_inputs(screen.fight)
        for event in mouse_events(arcade.app, inputs):
            arcade.app.handle(event)
        arcade.app.update()
    arcade.frame(30)


def saved(arcade):
    return arcade.ctx.campaigns.load(0).campaign


def test_a_first_visit_goes_straight_to_level_1_and_a_later_one_to_the_slots(arcade):
    arcade.tap("right", "return")
    assert (arcade.showing, arcade.screen.fight.level.number) == ("FightScreen", 1)

    arcade.nav.go_home()
    arcade.tap("return")
    assert arcade.showing == "SlotsScreen"


def test_a_drag_swaps_in_its_own_frame_before_the_button_comes_up(arcade, fight):
    mouse(arcade, "down", YELLOW[0])
    mouse(arcade, "drag", YELLOW[1])
    assert fight.board.rows()[0] == "YYYBNVGB"

    arcade.frame(6)
    assert fight.combination.progress == 2


def test_two_clicks_swap_and_a_second_click_puts_a_stone_down(arcade, fight):
    for cell in (20, 20, 21):
        arcade.click(centre_of(cell))
    assert (arcade.screen.hand.held, fight.report.moves) == (21, 0)

    for cell in YELLOW:
        arcade.click(centre_of(cell))
    assert fight.board.rows()[0] == "YYYBNVGB"


def test_a_dragged_mistake_turns_red_and_can_be_taken_back(arcade, fight):
    before = arcade.picture(BOARD)
    mouse(arcade, "down", RED[0])
    mouse(arcade, "drag", RED[1])
    assert (arcade.screen.hand.warning.cells, fight.report.moves) == (RED, 0)
    assert arcade.picture(BOARD) != before

    mouse(arcade, "drag", RED[0])
    mouse(arcade, "up", RED[0])
    assert (arcade.screen.hand.warning, fight.report.moves) == (None, 0)


def test_a_mistake_that_is_let_go_once_it_has_been_seen_is_made(arcade, fight):
    mouse(arcade, "down", RED[0])
    mouse(arcade, "drag", RED[1])
    arcade.frame(24)
    mouse(arcade, "up", RED[1])
    arcade.frame(6)
    assert (fight.combination.progress, fight.report.restarts) == (0, 1)


@pytest.mark.parametrize("keys", [("return", "down", "down"), ("s", "s"), ("s", "return")])
def test_by_keys_a_mistake_needs_a_second_press(arcade, fight, keys):
    arcade.tap("up", "left", "down", "down", "down")  # the cursor appears on cell 27
    arcade.tap(*keys[:-1])
    assert (arcade.screen.hand.warning.cells, fight.report.moves) == (RED, 0)

    arcade.tap(keys[-1])
    assert fight.report.moves == 1


def test_by_keys_a_good_swap_needs_one(arcade, fight):
    arcade.tap("up", "left", "up", "up", "w")
    assert fight.board.rows()[0] == "YYYBNVGB"


def test_a_click_blasts_a_bonus_and_a_right_click_removes_a_stone(arcade, fight):
    arcade.click(centre_of(63))
    assert (fight.report.moves, "*" in fight.board.cells) == (1, False)

    arcade.frame(200)
    arcade.click(centre_of(0), pygame.BUTTON_RIGHT)
    assert (arcade.showing, fight.puzzle.removals) == ("FightScreen", 2)


@pytest.mark.parametrize(("level", "hinted"), [(3, True), (4, False)])
def test_the_first_three_levels_show_a_hint_after_five_seconds(arcade, level, hinted):
    at_level(arcade, level)
    arcade.frame(290)
    assert arcade.screen.hand.hint is None

    arcade.frame(20)
    assert (arcade.screen.hand.hint is not None) == hinted


@pytest.mark.parametrize("speed", [50, 75, 100])
def test_the_speed_is_the_share_of_ticks_that_are_run(start, speed):
    arcade = start(f"[sentinel]\nspeed = {speed}\n")
    fight = at_level(arcade, 5)
    arcade.frame(100)
    assert fight.ticks == speed


def test_a_pause_stops_the_fight_and_hides_the_board(arcade, fight):
    arcade.post(pygame.WINDOWFOCUSLOST)
    arcade.frame(30)
    ticks, before = fight.ticks, arcade.picture(BOARD)
    fight.puzzle.board = fight.board.swapped(0, 7)
    arcade.frame(30)

    assert (arcade.showing, fight.ticks) == ("FightPause", ticks)
    assert arcade.picture(BOARD) == before


@pytest.mark.parametrize("how", ["pause", "Retreat", "Restart", "close"])
def test_leaving_mid_fight_keeps_the_credits_once(start, how):
    arcade = start()
    fight = at_level(arcade, 11, credits=5)
    fight.pay(2)
    if how != "close":
        arcade.tap("escape")
    if how.istitle():
        arcade.press(how)
    if how == "pause":
        assert saved(arcade).credits == 5 + 2 * 30  # what a kill would leave

    assert (saved(start()).credits, saved(start()).frontier) == (5 + 2 * 30, 11)


def test_skills_are_reset_from_the_pause_menu_when_asked_twice(arcade, fight):
    arcade.tap("escape")
    for _ in range(2):  # a double click is one press
        arcade.press("Reset skills")
    assert saved(arcade).ranks

    arcade.frame(30)
    arcade.press("Reset skills")
    assert (saved(arcade).ranks, arcade.showing) == ({}, "BaseScreen")


def test_esc_withdraws_the_question_of_a_reset_before_it_resumes(arcade, fight):
    arcade.tap("escape")
    arcade.press("Reset skills")
    arcade.tap("escape")
    assert (arcade.showing, arcade.widget("Reset skills").asking) == ("FightPause", False)
    arcade.tap("escape")
    assert arcade.showing == "FightScreen"


def test_a_win_is_saved_reported_and_can_be_watched(arcade):
    at_level(arcade, 4)
    play_out(arcade)
    (entry,) = arcade.ctx.records.recent()
    assert (arcade.showing, saved(arcade).frontier) == ("ReportScreen", 5)
    assert replay.verify(arcade.ctx.records.replay(entry)).result()["levels_won"] == 1

    arcade.press("Watch replay")
    arcade.tap("right", "right", "left", "q", "e")
    assert (arcade.showing, arcade.screen.playback.game.fight.ticks > 250) == ("FightViewer", True)

    arcade.tap("escape")
    arcade.press("Level 5")
    assert [type(screen).__name__ for screen in arcade.nav.screens[1:]] == [
        "BaseScreen",
        "FightScreen",
    ]


def test_a_fight_is_previewed_and_opened_from_the_list_of_replays(arcade):
    at_level(arcade, 2)
    play_out(arcade)
    arcade.nav.go_home()
    arcade.app.flow.replays()
    arcade.frame(60)
    before = arcade.picture()
    arcade.frame(60)
    assert arcade.picture() != before

    arcade.tap("return")
    assert arcade.showing == "FightViewer"


@pytest.mark.parametrize(
    ("level", "after"), [(10, ["PrizeScreen"]), (300, ["PrizeScreen", "EndingScreen"])]
)
@pytest.mark.parametrize("key", ["return", "escape"])
def test_a_boss_leads_to_its_prize_and_the_last_to_the_ending(arcade, level, after, key):
    fight = at_level(arcade, level)
    fight.lane.hurt(fight, fight.lane.boss, fight.lane.boss.health, fight.mech.rigs[0])
    arcade.frame(150)
    arcade.tap(key)
    assert [type(screen).__name__ for screen in arcade.nav.screens[2:]] == after


def test_a_defeat_offers_a_skill_that_can_be_afforded(arcade):
    fight = at_level(arcade, 11, credits=1000)
    fight.mech.health = 0
    arcade.frame(150)
    assert arcade.screen.focus.current.label == "Buy skills"


def test_the_report_leads_to_the_advised_pair_and_not_to_a_rank_that_raises_a_cost(arcade):
    ranks = {"hull": 90, "power_red": 9, "efficiency_red": 1, "power_green": 9}
    crystals = dict.fromkeys(COLOURS, 0) | {"red": 8}
    slots = "B3", "B2", None, None
    fight = at_level(arcade, 11, credits=300, ranks=ranks, crystals=crystals, slots=slots)
    fight.mech.health = 0
    arcade.frame(150)

    arcade.tap("return")
    page = arcade.screen.page
    assert (page.selected, page.advice.skills) == ("power_red", ("power_red", "efficiency_red"))
    arcade.tap("return")
    assert page.advice.skills == ("efficiency_red",)


def test_a_retreat_from_the_pause_menu_saves_its_scars(arcade):
    wound(at_level(arcade, 20), 30)
    arcade.tap("escape")
    retreat = arcade.widget("Retreat")
    assert "50% of your damage as scars" in retreat.help

    arcade.frame(30)
    arcade.click(retreat.area.center)
    assert (arcade.showing, saved(arcade).fight().scar_percent) == ("ReportScreen", 15)


def test_the_hint_key_sets_up_the_needed_colour_on_a_free_move(arcade, fight):
    lay(fight, "YY.Y . .......G . . ....GG.R ......R. .......R", "green")
    arcade.tap("h")
    arcade.frame()
    assert arcade.screen.hand.hint == Move("swap", (54, 55))


@pytest.mark.parametrize(
    ("level", "seed", "note"),
    [(0, None, ""), (0, 7, "Practice, unranked"), (1, 7, "Practice: no campaign is changed")],
)
def test_a_chosen_seed_or_level_is_practice(arcade, level, seed, note):
    arcade.app.flow.sentinel.play("campaign", {"level": level}, seed)
    assert arcade.screen.stage.note == note

    play_out(arcade)

    (entry,) = arcade.ctx.records.recent()
    assert entry.is_practice == bool(note)
    assert ("practice" in replay.verify(arcade.ctx.records.replay(entry)).result()) == bool(note)
    assert level or (saved(arcade).practice is True) == bool(note)


def test_practice_touches_no_slot(arcade):
    arcade.app.flow.sentinel.play("campaign", {"level": 5000}, seed=1)
    arcade.frame(600)
    arcade.nav.go_home()
    assert [any(arcade.ctx.campaigns.load(slot)) for slot in range(3)] == [False] * 3


@pytest.mark.parametrize("level", [1, 60, 300])
def test_any_input_leaves_fights_that_verify(arcade, level):
    dice, keys = (
        random.Random(level),
        ["w", "a", "s", "d", "x", "h", "up", "down", "left", "right", "return"],
    )
    at_level(arcade, level)
    for _ in range(250):
        if arcade.showing != "FightScreen":
            break
        if dice.random() < 0.5:
            arcade.tap(dice.choice(keys))
        else:
            mouse(arcade, dice.choice(["down", "drag", "up", "move"]), dice.randrange(-8, 64))
        arcade.frame(dice.randrange(4))
    arcade.nav.go_home()

    (entry,) = arcade.ctx.records.recent()
    assert replay.verify(arcade.ctx.records.replay(entry)).fight.report.moves > 0


def test_a_held_key_does_not_confirm_a_mistake_and_escape_takes_it_back(arcade, fight):
    arcade.tap("up", "left", "down", "down", "down", "return")
    arcade.down("down")
    arcade.frame(60)
    assert (arcade.screen.hand.warning.cells, fight.report.moves) == (RED, 0)

    arcade.tap("escape")
    assert (arcade.showing, arcade.screen.hand.warning) == ("FightScreen", None)


@pytest.mark.parametrize("button", [pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT])
def test_another_button_makes_no_move_during_a_red_drag(arcade, fight, button):
    mouse(arcade, "down", RED[0])
    mouse(arcade, "drag", RED[1])
    arcade.click(centre_of(RED[1]), button)
    assert (fight.report.moves, fight.puzzle.removals) == (0, 3)


def test_a_drag_beside_a_forgotten_stone_is_a_new_drag(arcade, fight):
    arcade.click(centre_of(11))
    mouse(arcade, "down", YELLOW[0])
    mouse(arcade, "drag", YELLOW[1])
    assert fight.board.rows()[0] == "YYYBNVGB"


def test_a_clicked_mistake_is_made_only_once_it_has_been_red(arcade, fight):
    for cell in RED:
        arcade.click(centre_of(cell))
    assert (arcade.screen.hand.warning.cells, fight.report.moves) == (RED, 0)

    arcade.frame(24)
    arcade.click(centre_of(RED[1]))
    assert fight.report.moves == 1


def test_a_stone_that_is_replaced_is_no_longer_held(arcade, fight):
    for cell in (*YELLOW, 0):
        arcade.click(centre_of(cell))
    assert arcade.screen.hand.held == 0

    arcade.frame(8)
    assert arcade.screen.hand.held is None


def test_a_pause_that_was_not_asked_for_ignores_the_next_click(arcade, fight):
    arcade.post(pygame.WINDOWFOCUSLOST)
    arcade.frame()
    arcade.press("Retreat")
    assert (arcade.showing, fight.over) == ("FightPause", False)


def test_the_ending_still_comes_after_quitting_on_the_last_report(start):
    arcade = start()
    fight = at_level(arcade, 300)
    fight.lane.hurt(fight, fight.lane.boss, fight.lane.boss.health, fight.mech.rigs[0])
    arcade.frame(150)

    arcade = start()
    arcade.app.flow.sentinel.enter(0)
    assert arcade.showing == "EndingScreen"


def test_a_quick_replay_can_go_from_a_boss_to_the_next_fight_within_a_frame(arcade):
    game = new_game(campaign=veteran(1, 300))
    game.tick(["fight/300"])
    while game.fight.ticks < 600:  # on which its effects act
        game.tick()
    for inputs in (["retreat"], ["fight/299"], *[[]] * 20):
        game.tick(inputs)
    arcade.app.flow.watch_replay(lambda: replay.Replay.of(game))
    arcade.screen.speed = 8.0
    arcade.frame(100)
    assert arcade.screen.playback.done


def test_many_fights_do_not_make_stack_forget_its_mode(start, monkeypatch):
    monkeypatch.setattr("triptych.ui.stack.flow._RUNS_REMEMBERED", 1)
    arcade = start()
    arcade.play("sprint", goal=20)
    arcade.top_out()
    at_level(arcade, 1)
    play_out(arcade)

    arcade = start()
    arcade.tap("return")
    assert (arcade.screen.mode.id, arcade.screen.options["goal"]) == ("sprint", 20)


def test_a_quick_drag_into_a_mistake_stays_a_warning(arcade, fight):
    for kind, cell in (("down", RED[0]), ("drag", RED[1]), ("up", RED[1])):
        mouse(arcade, kind, cell)
    assert (arcade.screen.hand.warning.cells, fight.report.moves) == (RED, 0)


def test_a_new_campaign_waits_for_the_first_move_and_has_a_swap_for_it(arcade, monkeypatch):
    monkeypatch.setattr("secrets.randbits", random.Random(2).getrandbits)
    arcade.tap("right", "return")
    arcade.frame(600)
    fight = arcade.screen.fight
    assert (fight.ticks, fight.puzzle.free_move, bool(arcade.screen.hand.hint)) == (0, False, True)

    play_out(arcade)
    assert (fight.outcome, fight.report.moves <= 3) == ("won", True)


def test_a_long_fight_saves_its_credits_every_30_seconds(arcade):
    fight = at_level(arcade, 11, credits=5, slots=(None,) * 4, extra_health=10_000)
    fight.pay(2)
    arcade.frame(1799)
    assert saved(arcade).credits == 5

    arcade.frame(1)
    assert saved(arcade).credits == 5 + 2 * 30


def test_a_defeat_offers_a_level_to_farm_and_that_offers_the_way_back(arcade):
    at_level(arcade, 11).mech.health = 0
    arcade.frame(150)
    arcade.press("Farm level 9")
    play_out(arcade)
    arcade.press("Level 11")
    assert arcade.screen.fight.level.number == 11


def test_the_home_screen_continues_the_latest_campaign(start):
    at_level(start(), 11)
    arcade = start()
    arcade.press("Continue Sentinel")
    assert arcade.screen.session.campaign.frontier == 11


def labels(arcade):
    return [hint.label for hint in arcade.screen.hints()]


def test_the_first_tip_and_the_cursor_suit_the_device_in_use(arcade):
    arcade.tap("right", "return")
    assert arcade.screen.tip.startswith("Pick a stone with Enter")
    assert arcade.screen.hand.cursor is not None

    mouse(arcade, "move", 0)
    assert arcade.screen.tip.startswith("Drag a stone")


def test_the_footer_says_what_the_keys_do_now(arcade, fight):
    arcade.screen.hand.cursor = RED[0]
    arcade.tap("return")
    assert labels(arcade) == ["Swap", "Put down"]

    arcade.tap("down")
    assert labels(arcade) == ["Swap anyway", "Take it back"]

    arcade.screen.hand.cursor = 63
    arcade.tap("escape")
    assert "Blast" in labels(arcade)


def test_a_bosss_entrance_says_how_to_begin(arcade):
    arcade.app.flow.sentinel.play("campaign", {"level": 10}, 1)
    assert labels(arcade) == ["Begin", "Pause"]

    arcade.tap("return")
    assert "Pick up" in labels(arcade)


def test_a_hint_of_one_cell_says_what_to_do_there(arcade):
    at_level(arcade, 12)
    assert not arcade.screen.tip

    arcade.screen.hand.hint = Move("blast", (63,))
    assert arcade.screen.tip == "Click the lit explosive to set it off."


def test_the_pause_menu_says_when_resetting_opens(arcade):
    at_level(arcade, 9)
    arcade.tap("escape")
    assert arcade.widget("Reset skills").help == "Opens at level 10."


@pytest.mark.parametrize("level", [37, 300])
def test_the_base_makes_the_next_fights_scenery_and_stones_ahead(arcade, monkeypatch, level):
    arcade.ctx.campaigns.save(0, veteran(1, level))
    arcade.app.flow.sentinel.enter(0)
    for _ in range(60):
        arcade.frame()

    for module, maker in ((landscape, "from_shapes"), (pieces, "square")):
        monkeypatch.setattr(module, maker, lambda *_, **__: pytest.fail("made too late"))
    arcade.tap("return")
    assert arcade.showing == "FightScreen"


def test_the_pause_menu_says_how_to_change_an_option(arcade, fight):
    arcade.tap("escape", "down", "down", "down")
    assert labels(arcade) == ["Choose", "Change", "Resume"]
