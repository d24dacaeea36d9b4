"""Staked matches within a public cluster's rate limits, with lagging nodes and a dry faucet."""

import json

import pytest
from solders.keypair import Keypair

from tests.support.chain import RIGHT, SOL, STAKE, WRONG, balance, paying, result, staked
from tests.support.public_cluster import PublicCluster, over_loopback
from triptych.chain import transaction_reader
from triptych.chain.errors import Refused, Unreachable
from triptych.chain.messages import BeginMatch, ListWallets, LookAtMatch, PlayInput
from triptych.chain.rpc import Rpc, over_http
from triptych.chain.sender import Sender
from triptych.chain.stakes_service import StakesService

BEGIN = BeginMatch(staked().to_run([], 0, ""))
DRY = pytest.mark.parametrize("fault", [-32603, 429])


def miss(match, rounds):
    for _ in range(rounds):
        match.chain.pass_time(3)  # a quick player's reading
        match.play("pick:0.0", WRONG)


def test_a_brisk_match_stays_within_the_limits(match):
    miss(match, 12)

    assert not match.public.turned_away
    assert match.moves == ["pick:0.0", WRONG] * 12


def test_a_look_at_an_idle_match_is_one_call(match):
    match.play("pick:0.0")
    match.public.calls()
    for _ in range(10):
        match.look()
        match.house_match.view()

    assert match.public.calls() == {"getMultipleAccounts": 10}


def test_a_long_match_reopens_in_two_calls(match):
    miss(match, 12)
    match.restart()
    match.public.calls()
    match.look()

    assert match.moves == ["pick:0.0", WRONG] * 12
    assert match.public.calls() == {"getMultipleAccounts": 1, "getSignaturesForAddress": 1}


def test_a_long_match_with_nothing_stored_is_fetched_once_and_not_shown_until_it_is_whole(match):
    miss(match, 20)
    match.forget_transactions()
    match.restart()
    match.chain.pass_time(10)
    match.public.calls()
    told = len(match.deck.told)

    with pytest.raises(Unreachable):
        match.house_match.advance()
    assert (
        match.until(lambda: match.house_match.history.is_open) == 20
    )  # 40 of them in each ten seconds

    assert match.public.calls()["getTransaction"] == 2 + 5 * 20
    assert (match.moves, len(match.deck.told)) == (["pick:0.0", WRONG] * 20, told)
    match.play("pick:0.0", RIGHT, "resign:O")
    assert match.receipt().problems == 0


@pytest.mark.parametrize("flood", [4, 5])
def test_a_listing_that_is_cut_off_goes_on_from_its_last_page(match, monkeypatch, flood):
    monkeypatch.setattr(transaction_reader, "_PAGE", 2)
    match.stranger.flood(90 + flood)
    match.restart()
    match.public.calls()
    match.play("resign:O")

    assert len(match.receipt(seconds=60).entries) == 4
    assert match.public.calls()["getSignaturesForAddress"] <= 50 + 2


def test_transactions_stored_after_the_chains_last_backup_are_not_believed(match):
    match.play("pick:0.0", RIGHT)
    before = match.chain.account(match.game), match.chain.ledger.count()
    match.play("pick:1.1", RIGHT)
    match.chain.svm.set_account(match.game, before[0])
    for table in ("mentions", "transactions"):
        match.chain.ledger._db.execute(f"DELETE FROM {table} WHERE id > ?", before[1:])

    match.restart()
    match.look()
    match.play("pick:2.2", RIGHT)

    assert match.moves == ["pick:0.0", RIGHT, "pick:2.2", RIGHT]


def test_a_node_that_lags_delays_no_question_and_loses_no_answer(match):
    match.play("pick:0.0")
    match.public.lag_slots = 15  # so it has not seen the last that we have, and says -32020
    match.play("hint:letter")
    assert isinstance(match.house_match.history.trouble, Unreachable)
    match.play(WRONG)
    match.make_move("pick:1.1")
    match.look()

    assert match.moves == ["pick:0.0", "hint:letter", WRONG, "pick:1.1"]


def test_waiting_for_a_confirmation_stays_within_the_limits(match):
    def unconfirmed(body):
        reply = match.public(body)
        slow = json.loads(body)["method"] == "getSignatureStatuses" and match.chain.slot < 75
        return reply.replace(b"finalized", b"processed") if slow else reply

    payer, sender = match.x.key, Sender(Rpc(unconfirmed), sleep=match.chain.pass_time)
    match.public.calls()
    sender.send([paying(payer, Keypair(), STAKE)], payer)

    assert match.public.calls().total() <= 3 * 40  # in those 30 s


def test_a_method_is_left_alone_for_as_long_as_the_cluster_asks(chain):
    with over_loopback(public := PublicCluster(chain)) as url:
        rpc = Rpc(over_http(url))
        for _ in range(40):
            rpc.call(int, "getSlot")
        for _ in range(3):
            with pytest.raises(Unreachable, match="429"):
                rpc.call(int, "getSlot")

        assert (public.turned_away, rpc.call(str, "getHealth")) == ({"getSlot": 1}, "ok")


@DRY
def test_a_dry_faucet_is_a_refusal_that_says_whom_to_pay(chain, triptych_home, fault):
    with over_loopback(public := PublicCluster(chain)) as url:
        public.faucet, service = fault, StakesService(triptych_home, url)
        ann, bob, house = service.answer(ListWallets(["Ann", "Bob"])).wallets

        wants = (ann, "Ann needs 0.06"), (bob, "Bob needs 0.06"), (house, "the house needs 0.05")
        for wallet, words in wants:
            reply = service.answer(BEGIN)
            assert (reply.offline, reply.game) == (False, "")
            assert reply.refusal == (
                f"{words} SOL of play money at {wallet.address}, and the faucet is dry"
            )
            result(chain, "requestAirdrop", wallet.address, 6 * SOL // 100)
            chain.pass_time(10)

        game = service.answer(BEGIN).game
        assert service.answer(PlayInput(game, "pick:0.0", 0)).view.moves == ["pick:0.0"]
        assert service.answer(LookAtMatch(game)).refusal == ""


def drain_house(match, left):
    held = balance(match.chain, match.house_key)
    match.send([paying(match.house_key, Keypair(), held - left - 5_000)], match.house_key)
    match.public.calls()


@DRY
def test_a_house_that_is_low_plays_on_and_asks_a_dry_faucet_once_a_minute(match, fault):
    match.public.faucet = fault
    drain_house(match, STAKE)
    miss(match, 5)

    assert match.public.calls()["requestAirdrop"] == 1


@DRY
def test_a_house_that_is_empty_says_so_and_goes_on_once_it_is_paid(match, fault):
    match.public.faucet = fault
    drain_house(match, 0)
    match.make_move("pick:0.0")
    for _ in range(3):
        with pytest.raises(Refused, match=f"the house needs .* at {match.house_key.pubkey()}"):
            match.look()
    assert match.public.calls()["requestAirdrop"] == 1

    result(match.chain, "requestAirdrop", str(match.house_key.pubkey()), STAKE)
    match.look()
    assert match.moves == ["pick:0.0"]


def test_a_cluster_that_is_away_is_not_taken_for_a_dry_faucet(chain):
    def away(request):
        if request["method"] != "getGenesisHash":
            raise Unreachable("the cluster cannot be reached")

    (public := PublicCluster(chain)).before = away
    with pytest.raises(Unreachable):
        Sender(Rpc(public)).airdrop(Keypair().pubkey(), SOL)
