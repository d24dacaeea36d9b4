"""Tooltips, and how numbers are read."""

import pytest

from tests.support.sentinel_play import arena, campaign_at
from triptych.sentinel import ITEMS
from triptych.sentinel.tooltips import cost_text, power_text, sentences
from triptych.sentinel.tuning import TUNING
from triptych.sentinel.units import points, seconds, short


def tooltip(key, **ranks):
    (rig, _) = arena(key, **ranks).mech.rigs
    return " ".join([f"{cost_text(rig.item, rig.scale)}.", *sentences(rig.item, rig.scale)])


@pytest.mark.parametrize(
    ("key", "ranks", "phrases"),
    [
        ("B1", {}, ["7 yellow energy", "40 bullets", "10 a second", "50% miss", "deals 3 damage"]),
        ("B1", {"power_yellow": 25, "efficiency_yellow": 3}, ["6 yellow energy", "deals 8 damage"]),
        ("B2", {"power_red": 5}, ["2 homing missiles", "23.5 damage", "8.5 damage to all near"]),
        ("B3", {"power_green": 20, "hull": 10}, ["for 5 s heals 4.8 health each second"]),
        ("B4", {"power_blue": 50, "hull": 10}, ["9 blue energy", "shield of 30"]),
        ("B5", {"power_brown": 50}, ["roots every enemy for 4.5 s"]),
        ("A2", {"power_red": 50}, ["heals 1.5% of your missing health"]),
        ("A4", {"hull": 10}, ["adds 2 to its shield (up to 20)"]),
        ("A11", {"hull": 10, "power_blue": 100}, ["for 6 s turns up to 20 damage into shield"]),
        ("A14", {"power_violet": 10}, ["Always on", "7 damage to every marked enemy"]),
        ("A16", {"power_green": 200}, ["gives 5 charge to the other items"]),
        ("N1", {"power_violet": 4990}, ["12.5K damage", "four or more, deals 3,001 damage"]),
        ("X2", {}, ["8 moves", "9 random stones red", "red match gives 2 more energy"]),
        ("X8", {"prospector": 25}, ["full, pays 90 credits", "four or more, pays 45 credits"]),
    ],
)
def test_a_tooltip_has_the_players_current_numbers(key, ranks, phrases):
    text = tooltip(key, **ranks)
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_no_two_items_are_described_alike():
    texts = {tooltip(key).partition(". ")[2] for key in ITEMS}

    assert len(texts) == 36
    assert all(text[0].isupper() and text.endswith(".") and "  " not in text for text in texts)


@pytest.mark.parametrize(
    ("role", "text"),
    [
        ("medic", "+14% damage to green enemies"),
        ("prospector", "+14% credits"),
        ("slayer", "+14% damage to bosses"),
    ],
)
def test_a_class_power_is_described_at_a_rank(role, text):
    assert power_text(campaign_at(1).build, TUNING.roles[role], 7) == text


def test_a_boss_effect_is_described_with_the_levels_damage():
    assert TUNING.boss_effects["red"].describe(2500).startswith("Every 10 s, deals 12.5 damage")


@pytest.mark.parametrize(
    ("count", "text"),
    [
        (0, "0"), (9999, "9,999"), (10_000, "10K"), (12_499, "12.4K"), (123_456, "123K"),
        (999_999, "999K"), (1_000_000, "1M"), (3_199_999, "3.1M"), (34_967_700_000, "34.9B"),
        (2**62, "4.6Qi"), (10**22, "10000Qi"),
    ],
)  # fmt: skip
def test_a_large_count_is_rounded_down_to_three_figures(count, text):
    assert short(count) == text


@pytest.mark.parametrize(
    ("thousandths", "text"),
    [
        (0, "0"),
        (300, "0.3"),
        (2000, "2"),
        (99_999, "99.9"),
        (226_600, "226"),
        (12_400_000, "12.4K"),
    ],
)
def test_health_has_a_decimal_while_it_is_small(thousandths, text):
    assert points(thousandths) == text


def test_ticks_are_read_as_seconds():
    assert [seconds(ticks) for ticks in (30, 180, 270)] == ["0.5 s", "3 s", "4.5 s"]
