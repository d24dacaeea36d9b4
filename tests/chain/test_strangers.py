"""Nothing that a stranger or a rival sends to a match's address blocks it or alters its result."""

import json
from random import Random

import pytest

from tests.support.chain import RIGHT, SOL, STAKE, WRONG, funded, result
from tests.support.public_cluster import CHATTER
from tests.support.public_match import PublicMatch
from triptych.chain.accounts import Step, Turn
from triptych.chain.program import PROGRAM_ID
from triptych.duel.game import pick
from triptych.duel.remote import RemoteDuel
from triptych.runs import replay as replays
from triptych.runs.replay import Replay

X_WINS = (
    "pick:0.0", RIGHT, "pick:1.0", "hint:eliminate", WRONG, "pick:0.1", RIGHT,
    "pick:1.1", RIGHT, "pick:0.2", RIGHT,
)  # fmt: skip
PAYOUTS = 19_890_000, 0  # the rules' third worked example
TRANSACTIONS = 2 + 5 * 5 + 1 + 1
OTHER = "MemoSq4gqABAXKb96qnH8TysNcWxMyWCqXgDLGmfcHr"


def assert_x_won(match, seconds=30):
    receipt = match.receipt(seconds)
    assert (receipt.payouts, receipt.problems, len(receipt.entries)) == (PAYOUTS, 0, TRANSACTIONS)
    assert [check.outcome for check in receipt.checks] == ["Right", "Wrong", *["Right"] * 3]
    assert replays.verify(match.house_match.view().replay).match.rows == ("XXX", ".O.", "...")


def log_of(match, signature):
    config = {"maxSupportedTransactionVersion": 1}
    return result(match.chain, "getTransaction", signature, config)["meta"]["logMessages"]


SENDINGS = {
    "version 1": lambda stranger: stranger.send(stranger.transfer(), version_1=True),
    "a long log": lambda stranger: stranger.send(*CHATTER, stranger.transfer(), version_1=True),
    "a failure": lambda stranger: stranger.send(stranger.transfer(), stranger.transfer(99 * SOL)),
}


@pytest.mark.parametrize("sending", SENDINGS)
def test_a_strangers_transaction_before_every_move_changes_nothing(match, sending):
    for move in X_WINS:
        assert match.chain.ledger.find(SENDINGS[sending](match.stranger))
        match.play(move)

    assert tuple(match.moves) == X_WINS
    assert_x_won(match)


@pytest.mark.parametrize("given", ["an error", "a new shape"])
def test_a_transaction_of_a_version_that_is_yet_to_come_is_passed_over(match, given):
    odd = match.stranger.send(match.stranger.transfer())

    def rewrite(found):
        if found["transaction"]["signatures"] != [odd]:
            return found
        return -32015 if given == "an error" else found | {"version": 2, "transaction": {"a": 1}}

    match.public.rewrite = rewrite
    match.play(*X_WINS)

    assert_x_won(match)


def test_failed_transactions_are_not_even_fetched(match):
    match.public.calls()
    for _ in range(50):
        SENDINGS["a failure"](match.stranger)
    match.play("pick:0.0")

    assert match.public.calls()["getTransaction"] == 2


def test_players_who_push_their_moves_out_of_the_log_hide_nothing(match):
    match.wrapping = CHATTER
    match.play(*X_WINS)

    log = log_of(match, match.house_match.history.reader.transactions[2].signature)
    assert "Log truncated" in log
    assert not any("Chose" in line for line in log)
    assert tuple(match.moves) == X_WINS
    assert_x_won(match)


def test_an_ending_that_is_hidden_along_with_its_payout_still_has_a_receipt(match):
    match.play("pick:0.0")
    match.wrapping, payees = CHATTER, (match.x.address, match.o.address, match.house_key.pubkey())
    match.chain.pass_time(26)
    steps = match.make.timeout_turn(Turn(1, 1)), match.make.resign_game(match.o.address)
    match.send([*steps, match.make.settle_game(*payees)], match.o.key)

    receipt = match.receipt()

    assert match.moves == ["pick:0.0", "late", "resign:O"]
    assert (receipt.payouts, receipt.problems) == ((19_500_000, 0), 0)


def test_a_move_made_through_another_program_and_a_lookup_table_is_found(match):
    def wrapped(found):
        message, meta = found["transaction"]["message"], found["meta"]
        keys, calls = message["accountKeys"], message["instructions"]
        meta["loadedAddresses"] = {"writable": keys[1:2], "readonly": [*keys[2:], OTHER]}
        meta["innerInstructions"] = [{"index": 0, "instructions": calls}]
        meta["logMessages"] = [f"Program {OTHER} invoke [1]", "Log truncated"]
        message["accountKeys"] = keys[:1]
        message["instructions"] = [{"programIdIndex": len(keys), "accounts": [], "data": ""}]
        return found

    match.public.rewrite = wrapped
    match.play(*X_WINS)

    assert_x_won(match)


def test_lines_that_a_cut_log_passes_off_as_the_programs_are_not_believed(match):
    """The line with which the program returned did not fit, and its caller's shorter one did."""
    forgery = match.stranger.send(match.stranger.transfer())

    def forged(found):
        if found["transaction"]["signatures"] == [forgery]:
            found["meta"]["logMessages"] = [
                f"Program {OTHER} invoke [1]", f"Program {PROGRAM_ID} invoke [2]",
                f"Program log: {match.game}", "Log truncated", "Program log: Aborted x=1 o=1",
            ]  # fmt: skip
        return found

    match.public.rewrite = forged
    match.play(*X_WINS)

    assert_x_won(match)


@pytest.mark.parametrize(("whole", "garbled"), [("answer=", "answmr="), ("verdict=0", "verdict=8")])
def test_a_garbled_log_is_made_afresh(match, whole, garbled):
    match.public.rewrite = lambda found: json.loads(json.dumps(found).replace(whole, garbled))
    match.play(*X_WINS)

    assert_x_won(match)


def test_what_the_address_held_before_and_after_is_no_part_of_the_match(chain):
    match, other_house = PublicMatch(chain, begun=False), funded(chain)
    x, o, game, number = match.x, match.o, match.game, match.number
    x.create(other_house, number, STAKE, "blitz")
    o.join(game, other_house, STAKE, "blitz")
    x.resign(game)
    match.own.settle(other_house, game, match.account)
    x.create(match.house_key, number, STAKE, "classic")
    x.cancel(game)
    chain.pass_time(1)
    match.begin()

    match.play(*X_WINS[:-1])
    match.make_move(X_WINS[-1])
    match.own.settle(other_house, game, match.account)
    x.create(other_house, number, STAKE, "blitz")

    assert_x_won(match)


def test_a_house_that_someone_else_beats_to_the_payout_carries_on(match):
    def settle_first(request):
        if request["method"] == "sendTransaction" and match.account:
            match.own.settle(match.stranger.key, match.game, match.account)

    match.play(*X_WINS[:-1])
    match.make_move(X_WINS[-1])
    match.public.before = settle_first

    assert_x_won(match)


def test_a_flood_that_outruns_the_rate_limit_holds_up_no_move_and_no_payout(match):
    match.stranger.flood(300)
    for number, move in enumerate(X_WINS):
        match.stranger.flood(20)
        began = match.chain.now
        match.play(move)
        assert match.chain.now - began <= (10 if move == WRONG else 2)  # it needs a transaction
        if number == 6:
            match.restart(restarted=False)
            assert match.until(lambda: match.house_match.history.is_open) == 1

    assert (match.account, tuple(match.moves)) == (None, X_WINS)
    assert match.house_match.history.reader.backlog > 200
    assert RemoteDuel(match.house_match.view()).awaits_receipt
    assert_x_won(match, seconds=150)
    assert not RemoteDuel(match.house_match.view()).awaits_receipt


def test_a_wrong_answer_that_is_buried_at_once_is_shown_as_none_but_recorded_as_given(match):
    match.stranger.flood(150)
    match.play("pick:0.0")
    match.make_move(WRONG)
    match.stranger.flood(10)
    match.until(lambda: len(match.moves) == 2, seconds=13)
    match.play("resign:O")

    assert match.moves == ["pick:0.0", "late", "resign:O"]
    assert [check.outcome for check in match.receipt(seconds=60).checks] == ["Wrong"]
    (verdict,) = replays.verify(match.house_match.view().replay).verdicts
    assert f"answer:{verdict.chosen}" == WRONG


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in range(1, 9))]
)
@pytest.mark.parametrize("mode", ["shifting", "scaleup", "blitz", "ultimate"])
def test_with_no_history_at_all_the_account_tells_the_same_match(chain, mode, seed):
    match, random = PublicMatch(chain, mode), Random(f"{mode} {seed}")
    game, make = match.house_match.history.game, match.make
    match.public.rewrite = lambda found: None

    def shown():
        match.until(
            lambda: not match.account or match.house_match.history.agrees_with(match.account)
        )

    for _ in range(10):
        if (account := match.account) is None:
            break
        fate = random.choice((RIGHT, RIGHT, RIGHT, WRONG, "late", "lapse", "unchosen"))
        if fate != "unchosen":
            match.play(pick(random.choice(game.match.legal_cells())))
            offered = sorted(match.account.offered_hints)
            hints = random.sample(offered, min(random.randrange(3), len(offered)))
            for hint in sorted(hints, key="skip".__eq__):
                match.make_move(f"hint:{hint}")
            match.until(lambda: match.account.step is Step.COMMITTING)
        if fate in (RIGHT, WRONG):
            match.make_move(fate)
        else:
            chain.pass_time(60 if fate == "late" else account.turn_seconds_left(chain.now) + 60)
            match.stranger.send(make.timeout_turn(match.account.at))
        if match.account.step is Step.SETTLING:
            break
        shown()
    else:
        match.make_move("resign:X")
    ended = match.account
    match.public.rewrite = lambda found: found
    match.receipt(seconds=60)
    inferred, replay = game.match, match.house_match.view().replay

    match.forget_transactions()
    match.restart()
    assert match.receipt(seconds=60).problems == 0
    told = match.house_match.history.game
    assert (inferred.rows, inferred.end) == (told.match.rows, told.match.end)
    assert (inferred.rows, inferred.winner) == (ended.rows, ended.winner)
    assert (game.hints_used, game.asked) == (told.hints_used, told.asked)
    assert [v.correct for v in game.verdicts] == [v.correct for v in told.verdicts]
    assert replay.run == Replay.of(told).run
