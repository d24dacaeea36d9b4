"""The screens between Sentinel's fights, driven through real events."""

import random

import pygame
import pytest

from triptych.sentinel import new_campaign
from triptych.sentinel.missions import Mission
from triptych.sentinel.skills import HULL, power
from triptych.store import preferences
from triptych.ui.sentinel.base import BaseScreen, EndingScreen, PrizeScreen, SlotsScreen
from triptych.ui.sentinel.base.mounts import remove_button
from triptych.ui.sentinel.base.quote import quote
from triptych.ui.sentinel.base.screen import PAGES
from triptych.ui.sentinel.base.tree import buy_corner
from triptych.ui.sentinel.session import CampaignSession
from triptych.ui.shots.sentinel_base import sample_campaign

NOWHERE = (120, 200)  # on the hangar's mech


@pytest.fixture
def fights(arcade, monkeypatch):
    """The levels that were asked for; no fight is opened."""
    asked = []
    monkeypatch.setattr(arcade.app.flow.sentinel, "fight", lambda _, level: asked.append(level))
    return asked


def visit(arcade, page, level=1, **changes):
    campaign = sample_campaign(level)
    for name, value in changes.items():
        setattr(campaign, name, value)
    session = CampaignSession(arcade.ctx, 0, campaign)
    session.keep(campaign)
    arcade.nav.open(BaseScreen(arcade.ctx, arcade.app.flow.sentinel, session))
    arcade.screen.show(page)
    arcade.frame()
    return session


def saved(arcade):
    return arcade.ctx.campaigns.load(0).campaign


def middle(arcade, label):
    return arcade.widget(label).area.center


def move(arcade, spot, held=False):
    arcade.post(pygame.MOUSEMOTION, pos=arcade.pixel(spot), rel=(1, 1), buttons=(held, 0, 0))
    arcade.frame()


def lift(arcade, start, end):
    arcade.post(pygame.MOUSEBUTTONDOWN, pos=arcade.pixel(start), button=pygame.BUTTON_LEFT)
    move(arcade, end, held=True)


def let_go(arcade, spot):
    arcade.post(pygame.MOUSEBUTTONUP, pos=arcade.pixel(spot), button=pygame.BUTTON_LEFT)
    arcade.frame()


def drag(arcade, start, end):
    lift(arcade, start, end)
    let_go(arcade, end)


# The base and its levels


def test_confirm_on_opening_fights_at_the_frontier(arcade, fights):
    visit(arcade, "level", 11)
    arcade.tap("return")
    assert fights == [11]


@pytest.mark.parametrize("page", list(PAGES)[1:])
def test_every_page_can_start_the_fight_by_keys(arcade, fights, page):
    visit(arcade, page, 31)
    for key in ("right",) * 2 * (page == "skills") + ("up",) * 8:
        if arcade.screen.focus.current.__dict__.get("label") != "Fight level 31":
            arcade.tap(key)
    arcade.tap("return")
    assert fights == [31]
    assert arcade.screen.page_name == "level"


@pytest.mark.parametrize("page", PAGES)
def test_the_four_directions_reach_every_button(arcade, page):
    visit(arcade, page, 20, picks=1)
    base, dice = arcade.screen, random.Random(1)
    unseen = {widget for widget in base.focus.widgets if widget.takes_keys}
    for _ in range(20_000):
        unseen.discard(base.focus.current)
        if not unseen:
            break
        base.on_action(dice.choice(("up", "down", "left", "right")))
    assert not unseen


def test_pages_turn_by_key_and_by_click_and_escape_leaves(arcade):
    visit(arcade, "level")
    arcade.tap("q")
    assert arcade.screen.page_name == "codex"
    arcade.click(arcade.screen.tabs.slot(2).center)
    assert arcade.screen.page_name == "skills"
    arcade.tap("escape")
    assert arcade.showing == "HomeScreen"


def test_any_of_five_thousand_levels_is_a_few_presses_away(arcade, fights):
    visit(arcade, "level", frontier=5000)
    for label in ("−1000", "−100", "−10", "−1", "+10", "Fight again"):
        arcade.press(label)
    arcade.tap("left", "return", "t", "right", "return")
    assert fights == [3899, 3898, 5000]


def test_the_strip_shows_fewer_levels_when_step_buttons_take_its_room(arcade):
    def cell_width(level):
        visit(arcade, "level", level)
        return arcade.screen.page.strip.cell(level).w

    assert cell_width(67) == pytest.approx(cell_width(1), rel=0.1)


def test_the_strip_chooses_won_levels_and_refuses_locked_ones(arcade):
    visit(arcade, "level", 5)
    strip = arcade.screen.page.strip
    arcade.click(strip.cell(2).center)
    arcade.click(strip.cell(7).center)
    assert arcade.screen.level == 2
    assert arcade.ctx.notices.texts == ["Level 7 is locked: win level 5 first."]


def test_coming_back_selects_the_new_frontier(arcade, fights):
    session = visit(arcade, "level", 5)
    arcade.tap("left")
    arcade.nav.open(EndingScreen(arcade.ctx, session))
    session.keep(sample_campaign(12))
    arcade.tap("return", "return")
    assert fights == [12]
    assert arcade.widget("−10")


def test_badges_point_to_what_can_be_done(arcade):
    visit(arcade, "level")
    assert arcade.screen.tabs.badges == {}
    visit(arcade, "level", credits=10, picks=1, mission=Mission("cascades", None, "red", 20, 1))
    assert set(arcade.screen.tabs.badges) == {"hangar", "skills", "mission"}


@pytest.mark.parametrize("page", PAGES)
def test_nothing_moves_when_motion_is_reduced(arcade, page):
    arcade.ctx.settings[preferences.REDUCE_MOTION] = True
    visit(arcade, page, 30)
    arcade.frame(30)
    before = arcade.picture()
    arcade.frame(37)
    assert arcade.picture() == before


# The hangar


def test_dragging_equips_swaps_and_unequips(arcade):
    visit(arcade, "hangar")
    drag(arcade, middle(arcade, "Tar Field"), middle(arcade, "Slot 2"))
    assert saved(arcade).slots == ("B1", "B5", "B3", "B4")
    drag(arcade, middle(arcade, "Slot 1"), middle(arcade, "Slot 4"))
    assert saved(arcade).slots == ("B4", "B5", "B3", "B1")
    drag(arcade, middle(arcade, "Slot 3"), NOWHERE)
    assert saved(arcade).slots == ("B4", "B5", None, "B1")
    assert arcade.ctx.audio.played.count("equip") == 3


def test_clicks_pick_then_place_from_either_end(arcade):
    visit(arcade, "hangar")
    for label in ("Spotlight", "Slot 1", "Slot 2", "Tar Field", "Slot 3", "Slot 4"):
        arcade.press(label)
    arcade.click(remove_button(arcade.widget("Slot 4").area).center)
    assert saved(arcade).slots == ("B6", "B5", "B4", None)


def test_the_keyboard_alone_equips_and_unequips(arcade):
    visit(arcade, "hangar")
    arcade.tap(*["right"] * 4, "return", "right", "return")
    assert saved(arcade).slots == ("B1", "B5", "B3", "B4")
    arcade.tap("right", "t")
    assert saved(arcade).slots == ("B1", "B5", None, "B4")


def test_back_puts_down_what_is_held_before_it_leaves(arcade):
    session = visit(arcade, "hangar")
    arcade.tap("return", "escape")
    lift(arcade, middle(arcade, "Slot 1"), NOWHERE)
    arcade.tap("escape")
    let_go(arcade, NOWHERE)
    assert arcade.showing == "BaseScreen"
    assert session.campaign == sample_campaign(1)


def test_a_drag_that_leads_nowhere_changes_nothing(arcade):
    session = visit(arcade, "hangar")
    drag(arcade, middle(arcade, "Skewer"), middle(arcade, "Slot 1"))  # not owned
    assert "Not won" in arcade.ctx.notices.texts[0]
    drag(arcade, middle(arcade, "Rattler"), NOWHERE)
    lift(arcade, middle(arcade, "Slot 1"), NOWHERE)
    arcade.post(pygame.WINDOWFOCUSLOST)
    let_go(arcade, NOWHERE)
    assert session.campaign == sample_campaign(1)


def test_a_loadout_brings_back_its_class_and_slots(arcade):
    visit(arcade, "hangar")
    arcade.press("Use loadout 3")
    assert arcade.ctx.notices.texts == ["Nothing is saved in that loadout."]
    arcade.press("Save loadout 3")
    drag(arcade, middle(arcade, "Slot 1"), NOWHERE)
    arcade.tap("e", "e")
    arcade.press("Slayer")
    assert saved(arcade).role == "slayer"
    arcade.tap("q", "q")
    arcade.press("Use loadout 3")
    assert saved(arcade).loadout == new_campaign().loadout


def test_saving_over_a_loadout_asks_twice(arcade):
    before = visit(arcade, "hangar", 11).campaign
    for _ in range(2):  # a double click is one press
        arcade.press("Save loadout 2")
    assert saved(arcade) == before
    arcade.frame(30)
    arcade.press("Save loadout 2")
    assert saved(arcade).loadouts[1] == before.loadout


def test_a_reset_asks_twice_and_forgets_when_the_mouse_leaves(arcade):
    before = visit(arcade, "hangar", 11).campaign
    arcade.press("Reset skills")
    move(arcade, middle(arcade, "Rattler"))
    arcade.frame(30)
    arcade.press("Reset skills")
    arcade.press("Reset skills")  # a double click is no answer
    assert saved(arcade) == before
    arcade.frame(30)
    arcade.press("Reset skills")
    assert (saved(arcade).ranks, saved(arcade).credits) == ({}, before.credits + before.refund)


def test_a_reset_is_refused_before_level_ten(arcade):
    before = visit(arcade, "hangar", 9).campaign
    arcade.press("Reset skills")
    assert saved(arcade) == before
    assert arcade.ctx.notices.texts == ["Skills can be reset from level 10."]


# Skills, classes and the mission


def test_keys_buy_one_then_ten_then_all_that_is_affordable(arcade):
    visit(arcade, "skills", credits=2000)
    ranks = []
    for _ in range(3):
        arcade.tap("return", "t")
        ranks.append(saved(arcade).rank(HULL))
    assert (ranks, saved(arcade).credits) == ([1, 11, 19], 100)


def test_a_click_selects_a_skill_and_its_plus_buys_a_rank(arcade):
    visit(arcade, "skills", credits=100)
    arcade.press("Red Power")
    move(arcade, middle(arcade, "Red Efficiency"))  # on the way to the button
    assert saved(arcade).ranks == {}
    arcade.press("Buy 1 rank")
    arcade.click(buy_corner(arcade.widget("Hull").area).center)
    assert saved(arcade).ranks == {power("red"): 1, HULL: 1}


def test_a_refused_purchase_says_why_and_changes_nothing(arcade):
    before = visit(arcade, "skills", credits=7).campaign
    arcade.tap("return")
    assert arcade.ctx.notices.texts == ["Hull cannot be bought: it needs 3 more credits."]
    arcade.tap("e")
    arcade.press("Medic's power")
    assert saved(arcade) == before


def test_the_base_can_be_turned_to_a_skill(arcade):
    visit(arcade, "level", credits=10)
    arcade.screen.show("skills", power("blue"))
    arcade.tap("return")
    assert saved(arcade).ranks == {power("blue"): 1}


@pytest.mark.parametrize("most", [1, 10, 1000])
def test_a_quote_is_what_the_purchase_then_costs_and_does(most):
    campaign = sample_campaign(67)
    campaign.credits *= 10
    for key in campaign.skills:
        offer, after = quote(campaign, key, most), campaign.copy()
        if offer.ranks:
            after.buy(key, offer.ranks)
            assert campaign.credits - after.credits == offer.price.credits
            spent = sum(campaign.crystals.values()) - sum(after.crystals.values())
            assert spent == offer.price.crystals
        if key == HULL:
            shown = float(offer.changes[0].after.replace(",", ""))
            assert int(shown) == after.build.max_health // 1000


def test_a_quote_warns_only_when_an_energy_cost_will_rise():
    campaign = new_campaign()
    campaign.credits, campaign.ranks = 1000, {power("yellow"): 8}
    assert quote(campaign, power("yellow"), 1).warning is None
    offer = quote(campaign, power("yellow"), 2)
    assert offer.warning == "Yellow items will cost 1 more energy."
    assert [change[:3] for change in offer.changes] == [
        ("Potency", "108%", "110%"),
        ("Rattler damage", "4.6", "5"),
        ("Rattler energy", "7", "8"),
    ]


def test_discarding_a_mission_asks_twice(arcade):
    visit(arcade, "mission", 11)
    arcade.tap("down", "return", "escape", "return")
    arcade.frame(30)
    assert saved(arcade).mission
    arcade.tap("return")
    assert saved(arcade).mission is None


# The prize and the slots


def test_a_prize_can_wait_and_then_leads_to_the_hangar(arcade):
    session = visit(arcade, "level", picks=1)
    arcade.nav.open(PrizeScreen(arcade.ctx, session))
    arcade.tap("return", "escape")  # too soon to be meant
    arcade.press("Pick your new item")
    arcade.frame(30)
    arcade.tap("right", "return")
    assert saved(arcade).items[-1] == "A7"
    arcade.tap("return", "return", "return")
    assert saved(arcade).slots[0] == "A7"
    assert "hangar" not in arcade.screen.tabs.badges


def test_a_prize_screen_with_nothing_to_offer_closes(arcade):
    arcade.nav.open(PrizeScreen(arcade.ctx, visit(arcade, "level")))
    arcade.frame()
    assert arcade.showing == "BaseScreen"


def test_the_slots_open_on_the_latest_campaign(arcade):
    arcade.ctx.campaigns.save(1, sample_campaign(23))
    arcade.nav.open(SlotsScreen(arcade.ctx, arcade.app.flow.sentinel.enter))
    arcade.tap("return")
    assert (arcade.screen.session.slot, arcade.screen.level) == (1, 23)


def test_a_damaged_slot_is_refused_and_emptying_it_keeps_the_file(arcade, triptych_home):
    folder = triptych_home / "campaigns"
    folder.mkdir()
    (folder / "slot-1.json").write_text("{ half")
    arcade.nav.open(SlotsScreen(arcade.ctx, arcade.app.flow.sentinel.enter))
    arcade.tap("return")
    assert "damaged" in arcade.ctx.notices.texts[0]
    arcade.press("Clear slot 1")
    assert (folder / "slot-1.json").exists()
    arcade.frame(30)
    arcade.press("Clear slot 1")
    [kept] = folder.iterdir()
    assert (kept.name != "slot-1.json", kept.read_text()) == (True, "{ half")
    assert not any(arcade.screen.slots[0])


@pytest.mark.parametrize(("seed", "level"), [(1, 1), (2, 11), (3, 300)])
def test_random_input_leaves_the_campaign_sound_and_saved(arcade, fights, seed, level):
    session = visit(arcade, "level", level, picks=2 * (level == 11))
    base, dice = arcade.screen, random.Random(seed)
    keys = ["up", "down", "left", "right", "return", "return", "t", "e", "escape"]

    def somewhere():
        widget = dice.choice(arcade.screen.focus.widgets or base.focus.widgets)
        anywhere = dice.uniform(0, 1280), dice.uniform(0, 670)
        return widget.area.center if dice.random() < 0.8 else anywhere

    for step in range(480):
        if step % 80 == 0:
            base.show(list(PAGES)[step // 80])
        if base not in arcade.nav.screens:
            arcade.nav.open(base)
        dice.choice([
            lambda: arcade.tap(dice.choice(keys)),
            lambda: arcade.tap(dice.choice(keys)),
            lambda: arcade.click(somewhere()),
            lambda: lift(arcade, somewhere(), somewhere()),
            lambda: let_go(arcade, somewhere()),
            lambda: move(arcade, somewhere()),
            lambda: arcade.post(pygame.MOUSEWHEEL, y=dice.choice((-3, 1))),
        ])()  # fmt: skip
        assert 1 <= base.level <= level
    assert saved(arcade) == session.campaign
