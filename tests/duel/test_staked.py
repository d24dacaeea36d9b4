"""The money of a staked match, and the inputs by which a chain referees it."""

import pytest

from tests.support.duel_play import SECOND, Script, wait_until
from triptych.core.errors import BadValue, IllegalMove
from triptych.duel.events import Ended
from triptych.duel.money import pot_of, settlement, sol_text, stake_in
from triptych.duel.setup import Setup, resolved
from triptych.duel.staked import StakedGame

STAKE = 10_000_000
X_WINS = "0.0", "1.0", "0.1", "1.1", "0.2"
DRAWN = "0.0", "0.1", "0.2", "1.1", "1.0", "1.2", "2.1", "2.0", "2.2"


def staked(mode="classic", **options):
    return StakedGame(Setup(mode, 0, resolved(mode, {"stake": "0.01", **options})), Script())


def played(game, *cells, slot=0):
    for cell in cells:
        game.tick([f"pick:{cell}", f"answer:1@{slot}"])
    return game


def money(game):
    result = game.result()
    return result["pot"], result["fee"], result["payouts"]["X"], result["payouts"]["O"]


def test_the_winner_takes_the_pot_less_the_fee():
    assert money(played(staked(), *X_WINS)) == (20_000_000, 500_000, 19_500_000, 0)


def test_a_draw_splits_it():
    assert money(played(staked(), *DRAWN)) == (20_000_000, 500_000, 9_750_000, 9_750_000)


def test_the_losers_hint_adds_to_the_winners_prize():
    game = played(staked(), X_WINS[0])
    game.tick([f"pick:{X_WINS[1]}", "hint:eliminate", "answer:1@0"])

    assert money(played(game, *X_WINS[2:])) == (20_400_000, 510_000, 19_890_000, 0)


def test_resigning_loses():
    (game := staked()).tick(["resign:X"])
    assert money(game) == (20_000_000, 500_000, 0, 19_500_000)


def test_an_abort_returns_the_stakes_and_half_the_hints_share_with_no_fee_and_no_rank():
    (game := staked()).tick(["pick:0.0", "hint:skip", "abort"])

    assert money(game) == (21_000_000, 0, 10_500_000, 10_500_000)
    assert not game.ranked


@pytest.mark.parametrize(
    ("hint", "price"),
    [("eliminate", 2), ("category", 1), ("time", 3), ("letter", 1), ("skip", 5)],
)
def test_a_fifth_of_a_hints_price_goes_into_the_pot(hint, price):
    assert pot_of(STAKE, [hint]) == 2 * STAKE + price * 200_000


def test_the_fee_rounds_down_and_a_draws_odd_lamport_goes_to_the_house():
    assert settlement(20_000_038, Ended("line", "O")) == (0, 19_500_038, 500_000)
    assert settlement(20_000_040, Ended("draw", None)) == (9_750_019, 9_750_019, 500_002)


@pytest.mark.parametrize(
    ("given", "lamports"),
    [
        (0, 0), ("0.01", STAKE), (0.01, STAKE), (".07", 70_000_000), (1.001, 1_001_000_000),
        ("0.010000001", STAKE + 1), (10**6, 10**15),
    ],
)  # fmt: skip
def test_a_stake_in_sol_is_an_exact_number_of_lamports(given, lamports):
    assert stake_in(given) == lamports


@pytest.mark.parametrize(
    "given", ["0.009999999", "1000000.000000001", "0.0100000001", "-1", "", ".", "1e3", True, 1e999]
)
def test_any_other_stake_is_refused(given):
    with pytest.raises(BadValue, match="stake cannot be"):
        stake_in(given)


@pytest.mark.parametrize(
    ("lamports", "text"),
    [(0, "0"), (1, "0.000000001"), (19_500_000, "0.0195"), (10**10, "10"), (-STAKE, "−0.01")],
)
def test_lamports_are_written_as_sol_with_no_trailing_zeros(lamports, text):
    assert sol_text(lamports) == text


def test_a_stake_keeps_the_standard_timer():
    with pytest.raises(BadValue, match="standard timer"):
        staked(timer="off")


@pytest.mark.parametrize(
    ("slot", "rows"),
    [(8, ".X. X.. .O."), (9, ".O. .X. X.."), (10, ".X. ..O ..X"), (11, "..X O.. X..")],
)
def test_the_slot_of_the_reveal_picks_the_shift(slot, rows):
    game = played(played(staked("shifting"), "0.0", "1.1"), "2.1", slot=slot)
    assert list(game.match.rows) == rows.split()


def test_only_the_chain_says_that_time_is_up():
    (game := staked("blitz")).tick(["pick:0.0"])
    assert wait_until(game, 302 * SECOND) == []

    game.tick(["late@0"])
    assert (game.match.turn, game.match.rounds, game.match.rows[0]) == ("O", 1, "...")


def test_a_third_lapse_in_a_row_forfeits_the_pot():
    (game := staked()).tick(["lapse@0"] * 4)
    assert not game.over

    game.tick(["lapse@0"])
    assert (game.result()["ending"], money(game)[2:]) == ("forfeit", (0, 19_500_000))


@pytest.mark.parametrize("text", ["answer:1", "answer:4@0", "answer:1@-1", "late", "lapse@"])
def test_a_bad_input_changes_nothing(text):
    (game := staked()).tick(["pick:0.0"])
    before = game.fingerprint()
    with pytest.raises((BadValue, IllegalMove)):
        game.tick([text])

    assert game.fingerprint() == before
