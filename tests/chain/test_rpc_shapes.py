"""The node's results, in the shapes of Solana's JSON-RPC reference (solana.com/docs/rpc)."""

import base64
import struct

import base58
import pytest
from solders.compute_budget import set_compute_unit_limit, set_compute_unit_price
from solders.hash import Hash
from solders.keypair import Keypair
from solders.message import Message, MessageV0
from solders.transaction import Transaction, VersionedTransaction

from tests.support.chain import (
    BASE64,
    FEE,
    SOL,
    STAKE,
    ask,
    balance,
    error,
    funded,
    paying,
    payment,
    result,
    send,
    wire,
)
from triptych.chain.program import PROGRAM_ID

SYSTEM, CLOCK = "1" * 32, "SysvarC1ock11111111111111111111111111111111"
UNKNOWN = str(Keypair().sign_message(b""))
SHORT = {"InstructionError": [0, {"Custom": 1}]}


def test_a_reply_has_the_version_the_id_and_a_context(chain):
    chain.pass_time(2)
    assert ask(chain, "getBalance", str(Keypair().pubkey()), {"commitment": "finalized"}) == {
        "jsonrpc": "2.0", "id": 1, "result": {"context": {"slot": 5}, "value": 0},
    }  # fmt: skip


@pytest.mark.parametrize(("size", "lamports"), [(0, 890_880), (165, 2_039_280)])
def test_rent_is_mainnets(chain, size, lamports):
    assert result(chain, "getMinimumBalanceForRentExemption", size) == lamports


def test_an_account_has_its_six_fields_and_a_missing_one_is_null(chain):
    address, missing = str(funded(chain).pubkey()), str(Keypair().pubkey())
    found = result(chain, "getAccountInfo", address, BASE64)["value"]

    assert result(chain, "getMultipleAccounts", [missing, address])["value"] == [None, found]
    assert isinstance(found.pop("rentEpoch"), int)
    assert found == {
        "data": ["", "base64"], "executable": False, "lamports": SOL, "owner": SYSTEM, "space": 0,
    }  # fmt: skip


def test_account_data_comes_in_the_encoding_and_slice_asked_for(chain):
    chain.pass_time(2)
    slot, part = struct.pack("<Q", 5), {"dataSlice": {"offset": 0, "length": 8}}

    def data(**config):
        return result(chain, "getAccountInfo", CLOCK, part | config)["value"]["data"]

    assert data(encoding="base64") == [base64.b64encode(slot).decode(), "base64"]
    assert data(encoding="base58") == [base58.b58encode(slot).decode(), "base58"]
    assert data() == base58.b58encode(slot).decode()


def test_a_transaction_is_in_base58_unless_it_says_otherwise(chain):
    transaction = payment(chain, funded(chain), Keypair(), STAKE)
    text = base58.b58encode(bytes(transaction)).decode()

    assert result(chain, "sendTransaction", text) == str(transaction.signatures[0])


def test_statuses_come_in_order_with_null_for_an_unknown_signature(chain):
    payer = funded(chain)
    good = send(chain, payment(chain, payer, Keypair(), STAKE))
    bad = send(chain, payment(chain, payer, Keypair(), SOL), skipPreflight=True)

    final = {"slot": 0, "confirmations": None, "confirmationStatus": "finalized"}
    assert result(chain, "getSignatureStatuses", [bad, UNKNOWN, good])["value"] == [
        final | {"err": SHORT, "status": {"Err": SHORT}},
        None,
        final | {"err": None, "status": {"Ok": None}},
    ]


def test_a_transaction_comes_back_with_its_message_fee_and_balances(chain):
    payer, payee = funded(chain), Keypair()
    transaction = payment(chain, payer, payee, STAKE)
    signature = send(chain, transaction)

    found = result(chain, "getTransaction", signature)

    message, meta = found["transaction"]["message"], found["meta"]
    assert set(found) == {"slot", "blockTime", "transaction", "meta"}
    assert found["transaction"]["signatures"] == [signature]
    assert message["accountKeys"] == [str(payer.pubkey()), str(payee.pubkey()), SYSTEM]
    assert message["header"] == {
        "numRequiredSignatures": 1, "numReadonlySignedAccounts": 0,
        "numReadonlyUnsignedAccounts": 1,
    }  # fmt: skip
    data = base58.b58encode(struct.pack("<IQ", 2, STAKE)).decode()
    assert message["instructions"] == [{"programIdIndex": 2, "accounts": [0, 1], "data": data}]
    assert (meta["err"], meta["fee"]) == (None, FEE)
    assert meta["preBalances"][:2] == [SOL, 0]
    assert meta["postBalances"][:2] == [SOL - STAKE - FEE, STAKE]
    assert meta["logMessages"] == [f"Program {SYSTEM} invoke [1]", f"Program {SYSTEM} success"]
    encoded = result(chain, "getTransaction", signature, BASE64)["transaction"]
    assert encoded == [wire(transaction), "base64"]
    assert result(chain, "getTransaction", UNKNOWN) is None


def test_a_transaction_states_its_version_to_a_client_that_knows_of_versions(chain):
    payer, config = funded(chain), {"maxSupportedTransactionVersion": 0}
    instructions = [paying(payer, Keypair(), STAKE)]
    message = MessageV0.try_compile(payer.pubkey(), instructions, [], chain.blockhash)
    transactions = payment(chain, payer, Keypair(), STAKE), VersionedTransaction(message, [payer])

    found = [result(chain, "getTransaction", send(chain, each), config) for each in transactions]

    assert [each.get("version") for each in found] == ["legacy", 0]


def test_the_signatures_of_an_address_come_newest_first_between_their_bounds(chain):
    address = str(Keypair().pubkey())
    a, b, c, d = (result(chain, "requestAirdrop", address, SOL) for _ in range(4))

    def signatures(**config):
        return [e["signature"] for e in result(chain, "getSignaturesForAddress", address, config)]

    assert signatures() == [d, c, b, a]
    assert signatures(limit=2) == [d, c]
    assert signatures(before=d, until=a) == [c, b]
    assert set(result(chain, "getSignaturesForAddress", address)[0]) == {
        "signature", "slot", "err", "memo", "blockTime", "confirmationStatus",
    }  # fmt: skip


def test_a_simulation_gives_logs_and_units_and_changes_nothing(chain):
    payer = funded(chain)
    text = wire(payment(chain, payer, Keypair(), STAKE))

    trial = result(chain, "simulateTransaction", text, BASE64)["value"]

    assert (trial["err"], trial["unitsConsumed"], len(trial["logs"])) == (None, 150, 2)
    assert balance(chain, payer) == SOL


def test_a_blockhash_is_valid_through_its_last_block_height(chain):
    latest = result(chain, "getLatestBlockhash")["value"]
    assert latest["lastValidBlockHeight"] == 150
    assert result(chain, "isBlockhashValid", str(Hash.new_unique()))["value"] is False

    for seconds, height, valid in (60, 150, True), (0.4, 151, False):
        chain.pass_time(seconds)
        assert result(chain, "getBlockHeight") == height
        assert result(chain, "isBlockhashValid", latest["blockhash"])["value"] is valid


def test_a_simulation_needs_no_signature_unless_it_asks_for_the_check(chain):
    payer, payee = funded(chain), Keypair()
    message = Message([paying(payer, payee, STAKE)], payer.pubkey())  # with no blockhash either
    text = wire(Transaction.new_unsigned(message))
    wanted = {"addresses": [str(payee.pubkey()), str(Keypair().pubkey())]}
    config = BASE64 | {"replaceRecentBlockhash": True, "accounts": wanted}

    trial = result(chain, "simulateTransaction", text, config)["value"]

    assert trial["err"] is None
    assert [each and each["lamports"] for each in trial["accounts"]] == [STAKE, None]
    assert trial["replacementBlockhash"] == result(chain, "getLatestBlockhash")["value"]
    assert result(chain, "simulateTransaction", text, BASE64)["value"]["err"] == "BlockhashNotFound"
    assert error(chain, "simulateTransaction", text, BASE64 | {"sigVerify": True})["code"] == -32003
    assert error(chain, "simulateTransaction", text, config | {"sigVerify": True})["code"] == -32602
    assert error(chain, "sendTransaction", text, BASE64)["code"] == -32003


def test_json_parsed_names_each_account_and_spells_out_the_system_programs_calls(venue):
    match = venue.begin()
    game, ann = str(match.address), str(venue.stakes.player("Ann").address)
    first = result(venue.chain, "getSignaturesForAddress", game)[-1]["signature"]

    found = result(venue.chain, "getTransaction", first, {"encoding": "jsonParsed"})

    message, house = found["transaction"]["message"], str(venue.stakes.house.address)
    assert set(message) == {"accountKeys", "instructions", "recentBlockhash"}
    assert {key["pubkey"]: (key["signer"], key["writable"]) for key in message["accountKeys"]} == {
        ann: (True, True), house: (True, False), game: (False, True),
        SYSTEM: (False, False), str(PROGRAM_ID): (False, False),
    }  # fmt: skip
    (call,), (inner,) = message["instructions"], found["meta"]["innerInstructions"]
    assert (call["programId"], call["accounts"]) == (str(PROGRAM_ID), [game, ann, house, SYSTEM])
    paid = STAKE + (128 + 264) * 6960
    assert [each["parsed"] for each in inner["instructions"]] == [
        {"type": "transfer", "info": {"source": ann, "destination": game, "lamports": paid}},
        {"type": "allocate", "info": {"account": game, "space": 264}},
        {"type": "assign", "info": {"account": game, "owner": str(PROGRAM_ID)}},
    ]


def test_a_messages_fee_is_its_signatures_and_its_priority_or_null_once_it_has_expired(chain):
    payer, other = Keypair(), Keypair()
    priority = [set_compute_unit_limit(2_000), set_compute_unit_price(3_000_000)]  # millionths

    def fee(*instructions, blockhash=chain.blockhash):
        message = Message.new_with_blockhash(instructions, payer.pubkey(), blockhash)
        return result(chain, "getFeeForMessage", wire(message))["value"]

    assert fee(paying(payer, other, STAKE)) == FEE
    assert fee(paying(other, payer, STAKE), *priority) == 2 * FEE + 6_000
    assert fee(paying(payer, other, STAKE), blockhash=Hash.new_unique()) is None


def test_an_epoch_is_432000_slots(chain):
    funded(chain)
    chain.pass_time(432_005 * 0.4)

    assert result(chain, "getEpochInfo") == {
        "absoluteSlot": 432_005, "blockHeight": 432_005, "epoch": 1, "slotIndex": 5,
        "slotsInEpoch": 432_000, "transactionCount": 1,
    }  # fmt: skip
    assert set(result(chain, "getVersion")) == {"solana-core", "feature-set"}
