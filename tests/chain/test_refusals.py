"""A refused transaction changes nothing but its network fee, and is explained in plain words."""

import json

import pytest
from solders.instruction import Instruction
from solders.keypair import Keypair

from tests.support.chain import FEE, SOL, STAKE, balance, funded, paying, play, result, staked
from triptych.chain.errors import Refused
from triptych.chain.node import Node
from triptych.chain.rpc import Rpc
from triptych.chain.sender import Sender, refusal

RENT_MINIMUM = 890_880


def sender_to(chain, preflight=True):
    """With no preflight it lands and fails, as when a cluster moves on after simulating it."""

    def transport(body):
        request = json.loads(body)
        if request["method"] == "sendTransaction":
            request["params"][1]["skipPreflight"] = not preflight
        return Node(chain)(json.dumps(request).encode())

    return Sender(Rpc(transport), sleep=chain.pass_time)


@pytest.mark.parametrize(("preflight", "fee"), [(True, 0), (False, FEE)])
def test_a_move_out_of_turn_undoes_its_whole_transaction_but_for_the_fee(venue, preflight, fee):
    match, bob, payee = venue.begin(), venue.stakes.player("Bob").key, Keypair()
    (x, o, house), (_, account) = venue.balances(), venue.cluster.look(match.address)
    move = venue.cluster.instructions(match.address).choose_cell(bob.pubkey(), account.at, 0)

    with pytest.raises(Refused, match=r"^it is not that player's turn$") as caught:
        sender_to(venue.chain, preflight).send([paying(bob, payee, STAKE), move], bob)

    assert caught.value.code == 143
    assert (*venue.balances(), balance(venue.chain, payee)) == (x, o - fee, house, 0)
    assert venue.cluster.look(match.address)[1] == account
    match.advance()
    assert play(match, "pick:0.0").moves == ["pick:0.0"]


@pytest.mark.parametrize(
    ("held", "paid", "words"),
    [
        (0, STAKE, "the wallet is empty"),
        (SOL, SOL, "the wallet does not hold enough"),
        (SOL, RENT_MINIMUM - 1, "less than Solana's rent minimum"),
        (SOL, SOL - FEE - 1, "less than Solana's rent minimum"),
    ],
)
def test_a_payment_that_cannot_be_made_says_why(chain, held, paid, words):
    payer, payee = funded(chain, held) if held else Keypair(), Keypair()
    with pytest.raises(Refused, match=words):
        sender_to(chain).send([paying(payer, payee, paid)], payer)

    assert (balance(chain, payer), balance(chain, payee)) == (held, 0)


def test_a_missing_program_is_named_as_the_cause(chain):
    with pytest.raises(Refused, match="the program is not deployed"):
        sender_to(chain).send([Instruction(Keypair().pubkey(), b"", [])], funded(chain))


@pytest.mark.parametrize(
    "err", [None, {}, [], "Strange\n" * 99, {"InstructionError": [0, {"Custom": 9999}]}]
)
def test_an_error_that_we_do_not_know_is_still_one_short_line(err):
    words = str(refusal(err))
    assert words.startswith("the chain refused it")
    assert words.isprintable()
    assert len(words) < 160


def test_a_claim_before_the_time_is_up_is_refused_and_the_next_second_allowed(venue):
    match = venue.begin("blitz")
    venue.chain.pass_time(300)
    with pytest.raises(Refused, match="the player still has time"):
        match.act("claim")

    venue.chain.pass_time(1)
    assert play(match, "claim").moves == ["lapse@752"]


def test_an_opponent_who_cannot_pay_leaves_the_creator_refunded(venue):
    game, bob = venue.stakes.begin(staked()), venue.stakes.player("Bob").key
    venue.cluster.sender.send([paying(bob, Keypair(), 2 * SOL - STAKE)], bob)

    with pytest.raises(Refused, match="cancelled and its stake refunded"):
        venue.stakes.match(game)

    assert venue.balances()[0] == 2 * SOL - 3 * FEE
    assert result(venue.chain, "getAccountInfo", game)["value"] is None
    assert venue.stakes.match(game).view().receipt.problems == 0
