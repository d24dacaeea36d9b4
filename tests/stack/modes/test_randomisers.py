"""The order of the pieces, against references written from the rules."""

from collections import Counter
from itertools import pairwise

import pytest

from triptych.core.rng import Rng
from triptych.stack import new_game

KINDS = "IJLOSTZ"


def dealt(mode, seed, count, **options):
    game = new_game(mode, seed, **options)
    return game.piece.kind + "".join(game.dealer.deal() for _ in range(count - 1))


def rerolled(seed, count):
    rng, kinds = Rng(seed), ""
    while len(kinds) < count:
        roll = rng.below(8)
        if roll == 7 or kinds.endswith(KINDS[roll]):
            roll = rng.below(7)
        kinds += KINDS[roll]
    return kinds


def pooled(seed, count):
    """The pieces, and how many of them stood only because theirs was the seventh draw."""
    rng, slots, forced = Rng(seed), sorted(KINDS * 5), 0
    kinds = "IJLT"[rng.below(4)]

    def longest_absent():
        return min(KINDS, key=kinds.rfind)

    while len(kinds) < count:
        recent = ("SSZZ" + kinds)[-4:]
        slot = rng.below(35)
        for _ in range(6):
            if slots[slot] not in recent:
                break
            slots[slot] = longest_absent()
            slot = rng.below(35)
        forced += slots[slot] in recent
        kinds += slots[slot]
        slots[slot] = longest_absent()
    return kinds, forced


@pytest.mark.parametrize("seed", [0, 1, 2**64 - 1])
def test_classic_rolls_once_more_on_a_blank_or_a_repeat(seed):
    assert dealt("classic", seed, 500) == rerolled(seed, 500)


def test_classic_repeats_one_piece_in_28_and_favours_none():
    kinds = dealt("classic", 3, 14_000)
    assert sum(a == b for a, b in pairwise(kinds)) == pytest.approx(500, abs=70)  # 2/8 of 1/7
    assert Counter(kinds) == pytest.approx(dict.fromkeys(KINDS, 2000), abs=130)


@pytest.mark.parametrize("mode", ["master", "death"])
def test_classic_rules_draw_from_the_pool(mode):
    meant = [pooled(seed, 600) for seed in range(6)]
    assert [dealt(mode, seed, 600, rules="classic") for seed in range(6)] == [k for k, _ in meant]
    assert sum(forced for _, forced in meant) > 0  # or the seventh draw went untested


def test_the_pool_opens_with_i_j_l_or_t():
    assert {dealt("master", seed, 1, rules="classic") for seed in range(60)} == set("IJLT")


@pytest.mark.parametrize("mode", ["master", "death", "zone", "dig", "blitz", "survival", "zen"])
def test_other_modes_deal_marathons_bags_whatever_garbage_they_draw(mode):
    kinds = dealt(mode, 4, 70)
    assert kinds == dealt("marathon", 4, 70)
    assert {"".join(sorted(kinds[at : at + 7])) for at in range(0, 70, 7)} == {KINDS}
