"""Whatever is lost on the way, a transaction acts once.

These are plain transfers, which the chain would gladly run twice under two signatures.
"""

import json

import pytest
from solders.keypair import Keypair

from tests.support.chain import FEE, SOL, STAKE, Line, balance, funded, paying, result
from triptych.chain.errors import Refused, Unreachable
from triptych.chain.rpc import Rpc
from triptych.chain.sender import Sender

EXPIRY = 61  # seconds; a blockhash lasts for 150 slots of 0.4


class Payment:
    def __init__(self, chain):
        self.chain, self.payer, self.payee = chain, funded(chain), Keypair()
        self.line = Line(chain)
        self.reply = lambda request: None  # may give a result in the node's place

    def send(self):
        sender = Sender(Rpc(self.transport), sleep=self.chain.pass_time)
        return sender.send([paying(self.payer, self.payee, STAKE)], self.payer)

    def transport(self, body):
        if (found := self.reply(json.loads(body))) is None:
            return self.line(body)
        return json.dumps({"jsonrpc": "2.0", "id": 1, "result": found}).encode()

    @property
    def times_paid(self):
        times = balance(self.chain, self.payee) // STAKE
        assert balance(self.chain, self.payer) == SOL - times * (STAKE + FEE)
        return times

    @property
    def signings(self):
        return sum(request["method"] == "getLatestBlockhash" for request in self.line.requests)


@pytest.fixture
def payment(chain):
    return Payment(chain)


def once(method, action):
    waiting = [action]
    return lambda request: waiting.pop()() if request["method"] == method and waiting else None


def lost(chain, seconds):
    chain.pass_time(seconds)
    raise Unreachable("lost")


@pytest.mark.parametrize("seconds", [0, EXPIRY], ids=["briefly", "past the expiry"])
@pytest.mark.parametrize("side", ["before", "after"], ids=["request", "reply"])
@pytest.mark.parametrize(
    "method", ["getLatestBlockhash", "sendTransaction", "getSignatureStatuses"]
)
def test_a_lost_request_or_reply_is_retried_without_acting_twice(
    chain, payment, method, side, seconds
):
    setattr(payment.line, side, once(method, lambda: lost(chain, seconds)))

    signature = payment.send()

    assert payment.times_paid == 1
    assert result(chain, "getSignatureStatuses", [signature])["value"][0]["err"] is None


@pytest.mark.parametrize(("slots", "signings"), [(150, 1), (151, 2)])
def test_it_is_signed_afresh_only_once_its_blockhash_has_expired(chain, payment, slots, signings):
    payment.line.before = once("sendTransaction", lambda: chain.pass_time(slots * 0.4))
    payment.send()

    assert (payment.times_paid, payment.signings) == (1, signings)


def test_one_that_is_accepted_and_then_dropped_is_sent_again(payment):
    payment.reply = once("sendTransaction", lambda: "1" * 64)
    payment.send()

    assert (payment.times_paid, payment.signings) == (1, 1)


def test_one_that_lands_at_the_last_moment_is_not_signed_afresh(chain, payment):
    held = []

    def reply(request):
        if request["method"] == "sendTransaction" and not held:
            held.append(request)
            return "1" * 64
        if request["method"] == "getBlockHeight" and not payment.times_paid:
            result(chain, "sendTransaction", *held[0]["params"])
            chain.pass_time(EXPIRY)
        return None

    payment.reply = reply
    payment.send()

    assert (payment.times_paid, payment.signings) == (1, 1)


def test_one_that_is_only_processed_is_waited_for(chain, payment):
    status = {"slot": 0, "confirmations": 0, "err": None, "confirmationStatus": "processed"}
    early = {"context": {"slot": 0}, "value": [status]}
    payment.reply = lambda r: (
        early if r["method"] == "getSignatureStatuses" and chain.slot < 3 else None
    )
    payment.send()

    assert (chain.slot, payment.times_paid) == (3, 1)


def test_a_cluster_that_never_confirms_is_given_up_on(payment):
    payment.reply = lambda request: "1" * 64 if request["method"] == "sendTransaction" else None
    with pytest.raises(Unreachable, match="not confirmed"):
        payment.send()

    assert payment.times_paid == 0


def test_a_blockhash_that_is_no_hash_is_a_fault_of_the_cluster(payment):
    junk = {"context": {"slot": 0}, "value": {"blockhash": "?", "lastValidBlockHeight": 150}}
    payment.reply = lambda request: junk if request["method"] == "getLatestBlockhash" else None
    with pytest.raises(Unreachable):
        payment.send()


def test_a_gift_that_lands_and_fails_is_not_taken_as_given(payment):
    err = {"InstructionError": [0, {"Custom": 1}]}
    status = {"slot": 0, "confirmations": None, "err": err, "confirmationStatus": "finalized"}
    failed = {"context": {"slot": 0}, "value": [status]}
    payment.reply = lambda request: failed if request["method"] == "getSignatureStatuses" else None
    with pytest.raises(Refused, match="the faucet gave nothing"):
        Sender(Rpc(payment.transport)).airdrop(payment.payee.pubkey(), SOL)
