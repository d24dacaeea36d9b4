"""Stakes, hints, fees and refunds. A fourth key pays the network, so every sum is exact."""

import pytest
from solders.rent import Rent

from tests.support.vm import (
    DAY,
    DRAW,
    FUNDS,
    HOUSE,
    STRANGER,
    X_WINS,
    Duel,
    O,
    X,
    gift,
    with_account,
)
from triptych.chain.accounts import Step
from triptych.chain.errors import Code
from triptych.chain.program import program_bytes

RENT = 2_728_320  # of 264 bytes


def settled(duel):
    """What X, apart from the rent, O and the house receive."""
    with duel.vm.gains() as gained:
        duel.vm.send(duel.settle())
    assert duel.closed
    return gained[0] - RENT, gained[1], gained[2]


def test_both_stakes_and_the_rent_go_into_the_escrow(vm, duel):
    with vm.gains() as gained:
        duel.until(Step.CHOOSING)

    assert gained == [-12_728_320, -10_000_000, 0]
    assert (vm.balance(duel.address), duel.state.pot) == (22_728_320, 20_000_000)


def test_x_wins_a_stake_of_a_hundredth(duel):
    duel.play(*X_WINS)

    assert settled(duel) == (19_500_000, 0, 500_000)


def test_a_draw_splits_the_pot_after_the_fee(duel):
    duel.play(*DRAW)

    assert settled(duel) == (9_750_000, 9_750_000, 500_000)


def test_o_buys_eliminate_two_and_x_wins(vm, duel):
    duel.play(X_WINS[0])
    duel.until(Step.COMMITTING, X_WINS[1])
    with vm.gains() as gained:
        vm.send(duel.hint("eliminate"))
    duel.play(*X_WINS[1:])

    assert gained == [0, -2_000_000, 1_600_000]
    assert duel.state.pot == 20_400_000
    assert settled(duel) == (19_890_000, 0, 510_000)


@pytest.mark.parametrize(
    ("hint", "price", "to_house", "to_pot"),
    [
        ("eliminate", 2_000_000, 1_600_000, 400_000),
        ("category", 1_000_000, 800_000, 200_000),
        ("time", 3_000_000, 2_400_000, 600_000),
        ("letter", 1_000_000, 800_000, 200_000),
        ("skip", 5_000_000, 4_000_000, 1_000_000),
    ],
)
def test_four_fifths_of_a_hint_go_to_the_house_and_the_rest_into_the_pot(
    vm, duel, hint, price, to_house, to_pot
):
    duel.until(Step.COMMITTING)
    with vm.gains() as gained:
        vm.send(duel.hint(hint))

    assert gained == [-price, 0, to_house]
    assert duel.state.pot == vm.balance(duel.address) - RENT == 20_000_000 + to_pot


def test_the_odd_lamport_of_a_draw_goes_to_the_house(vm):
    duel = Duel(vm, stake=10_000_020)  # the fee is 500,001, which leaves 19,500,039
    duel.play(*DRAW)

    assert settled(duel) == (9_750_019, 9_750_019, 500_002)


def test_the_fee_is_rounded_down(vm):
    duel = Duel(vm, stake=10_000_019).until(Step.SETTLING)

    assert settled(duel) == (19_500_038, 0, 500_000)


@pytest.mark.parametrize(
    ("player", "paid"), [(X, (0, 19_500_000, 500_000)), (O, (19_500_000, 0, 500_000))], ids="XO"
)
@pytest.mark.parametrize("step", list(Step)[1:-1], ids=lambda step: step.name)
def test_resigning_loses_at_any_step(vm, duel, step, player, paid):
    vm.send(duel.until(step).resign(player))

    assert duel.state.ending == "resignation"
    assert settled(duel) == paid


@pytest.mark.parametrize("stake", [0, 9_999_999])
def test_the_smallest_stake_is_a_hundredth_of_a_sol(vm, stake):
    assert vm.refusal(Duel(vm, stake=stake).create()) is Code.STAKE_TOO_SMALL


def test_the_largest_stake_is_paid_out_exactly(vm):
    duel = Duel(vm, stake=10**15).until(Step.SETTLING)

    assert settled(duel) == (1_950_000_000_000_000, 0, 50_000_000_000_000)


@pytest.mark.parametrize("stake", [10**15 + 1, 2**64 // 500 + 1, 2**63, 2**64 - RENT, 2**64 - 1])
def test_amounts_that_could_overflow_are_refused(vm, stake):
    assert vm.refusal(Duel(vm, stake=stake).create()) is Code.STAKE_TOO_LARGE


@pytest.mark.parametrize(
    ("name", "payer"), [("initialize_game", X), ("join_game", O), ("claim_hint", X)]
)
def test_a_player_who_cannot_pay_is_refused_by_the_system_program(vm, duel, name, payer):
    instruction = duel.ready_for(name)
    vm.set_balance(payer, 999_999)

    assert vm.refusal(instruction).code == 1


def test_an_unjoined_match_is_cancelled_for_a_full_refund(vm, duel):
    with vm.gains() as gained:
        vm.send(duel.until(Step.JOINING).cancel())

    assert (gained, duel.closed) == ([0, 0, 0], True)


def test_only_the_creator_cancels_and_only_before_the_join(vm, duel):
    duel.until(Step.JOINING)
    assert vm.refusal(duel.make.cancel_match(STRANGER)) is Code.NOT_THE_CREATOR
    assert vm.refusal(duel.until(Step.CHOOSING).cancel()) is Code.ALREADY_JOINED


@pytest.mark.parametrize("stray", [890_880, RENT, 10**9])
def test_lamports_sent_before_the_match_is_created_neither_block_it_nor_join_the_pot(
    vm, duel, stray
):
    vm.send(gift(duel.address, stray))
    vm.send(duel.create())
    duel.play(*X_WINS)

    assert settled(duel) == (19_500_000 + stray, 0, 500_000)


def test_lamports_sent_while_it_runs_go_to_the_creator_even_if_they_lose(vm, duel):
    duel.until(Step.COMMITTING)
    vm.send(gift(duel.address, 777), duel.resign(X))

    assert settled(duel) == (777, 19_500_000, 500_000)


def test_an_abort_returns_the_stakes_and_splits_the_hints_share_with_no_fee(vm, duel):
    vm.send(duel.until(Step.COMMITTING).hint("skip"), gift(duel.address, 7))
    vm.wait(DAY + 1)
    with vm.gains() as gained:
        vm.send(duel.abort())

    assert (gained, duel.closed) == ([10_500_000 + RENT + 7, 10_500_000, 0], True)


@pytest.mark.parametrize("step", list(Step)[:-1], ids=lambda step: step.name)
def test_a_match_is_settled_only_once_it_is_over(vm, duel, step):
    assert vm.refusal(duel.until(step).settle()) is Code.NOT_OVER


def test_anyone_may_settle(vm, duel):
    vm.send(duel.until(Step.SETTLING).settle(), signers=[STRANGER])

    assert vm.balance(X) == FUNDS + 9_500_000


@pytest.mark.parametrize(
    ("name", "index"),
    [("settle_game", 1), ("settle_game", 2), ("settle_game", 3), ("abort_game", 1),
     ("abort_game", 2)],
)  # fmt: skip
def test_no_payout_can_be_sent_elsewhere(vm, duel, name, index):
    assert vm.refusal(with_account(duel.ready_for(name), index, key=STRANGER)) is Code.WRONG_PAYEE


def test_the_players_cannot_change_places_to_be_paid(vm, duel):
    duel.until(Step.SETTLING)

    assert vm.refusal(duel.make.settle_game(O, X, HOUSE)) is Code.WRONG_PAYEE


def test_a_payout_under_the_rent_minimum_fails_until_the_account_is_topped_up(vm, duel):
    duel.until(Step.SETTLING)
    vm.set_balance(HOUSE, 0)

    assert "InsufficientFundsForRent" in repr(vm.refusal(duel.settle()))
    vm.send(gift(HOUSE, 390_880), duel.settle())
    assert vm.balance(HOUSE) == 890_880


def test_a_loser_who_empties_their_wallet_does_not_block_the_payout(vm, duel):
    duel.until(Step.SETTLING)
    vm.set_balance(O, 0)

    assert settled(duel) == (19_500_000, 0, 500_000)


def test_a_loser_whose_address_becomes_a_program_does_not_block_the_payout(vm, duel):
    vm.send(duel.until(Step.CHOOSING).resign(X))
    vm.svm.add_program(X, program_bytes())

    assert settled(duel) == (0, 19_500_000, 500_000)


@pytest.mark.parametrize(
    ("rent", "due"),
    [(Rent(3480, 2.0, 50), RENT), (Rent(6960, 1.0, 50), RENT), (Rent(696, 1.0, 50), 272_832)],
)
def test_the_rent_is_the_clusters_own(vm, duel, rent, due):
    vm.svm.set_rent(rent)
    vm.send(duel.create())

    assert vm.balance(duel.address) == 10_000_000 + due
