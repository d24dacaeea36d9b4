"""A receipt lists a match's transactions, and notices whatever does not agree with them."""

from contextlib import closing
from copy import copy
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from tests.support.chain import FEE, RIGHT, WRONG, Venue, play
from triptych.chain.receipt import receipt_of


@pytest.fixture(scope="module")
def match(tmp_path_factory):
    """Its questions are answered rightly, skipped, answered wrongly, let run out, and left."""
    with closing(Venue(tmp_path_factory.mktemp("receipt"))) as venue:
        house_match = venue.begin()
        play(house_match, "pick:0.0", RIGHT, "pick:1.1", "hint:skip", WRONG, "pick:0.1")
        venue.chain.pass_time(26)
        house_match.advance()
        play(house_match, "pick:2.2", "resign:O")
        yield SimpleNamespace(
            house_match=house_match, history=house_match.history, house=venue.stakes.house
        )


def problems(history, house):
    receipt = receipt_of(history, house, {})
    found = {check.number: check.problem for check in receipt.checks if check.problem}
    found |= {"payouts": receipt.problem} if receipt.problem else {}
    assert receipt.problems == len(found)
    return found


def retold(history, transactions):
    history = copy(history)
    history.reader = SimpleNamespace(transactions=transactions)
    return history


def test_an_honest_match_has_every_question_checked_and_no_problem(match):
    receipt = match.house_match.receipt()

    assert [(check.number, check.key, check.outcome) for check in receipt.checks] == [
        (1, "Bean", "Right"), (2, "Bean", "Not answered"), (3, "Bean", "Wrong"),
        (4, "Bean", "Out of time"), (5, "Bean", "Not answered"),
    ]  # fmt: skip
    assert (receipt.pot, receipt.fee, receipt.payouts) == (21_000_000, 525_000, (20_475_000, 0))
    assert receipt.problems == 0


def test_each_transaction_is_listed_with_its_payer_and_fee(match):
    entries = [(entry.what, entry.who, entry.fee) for entry in match.house_match.receipt().entries]

    assert entries[:4] == [
        ("initialize_game", "Ann", 2 * FEE), ("join_game", "Bob", 2 * FEE),
        ("choose_cell", "Ann", FEE), ("pose_question", "The house", FEE),
    ]  # fmt: skip
    assert (len(entries), entries[-1]) == (21, ("settle_game", "The house", FEE))


TAMPERING = {
    "key": lambda s: replace(s, question=replace(s.question, right=2)),
    "text": lambda s: replace(s, question=replace(s.question, text="Another?")),
    "options": lambda s: replace(s, question=replace(s.question, options=s.question.options[::-1])),
    "salt": lambda s: replace(s, salt=bytes(32)),
}


@pytest.mark.parametrize("number", [1, 2], ids=["opened", "skipped"])
@pytest.mark.parametrize("part", TAMPERING)
def test_a_house_that_changes_what_it_sealed_is_caught(match, part, number):
    def sealed(game, asked):
        true = match.house.sealed(game, asked)
        return TAMPERING[part](true) if asked == number else true

    found = problems(match.history, SimpleNamespace(sealed=sealed))

    assert found == {number: "the question and key are not those that were sealed"}


@pytest.mark.parametrize(
    ("index", "offset", "words"),
    [
        (3, 9, "the question and key are not those that were sealed"),
        (4, 9, "the answer is not the one that was committed"),
        (5, 41, "the house opened another key"),
        (6, 9, "the answer is not the one that was committed"),
    ],
    ids=["seal", "commitment", "opened key", "revealed answer"],
)
def test_one_changed_bit_in_a_transaction_is_caught(match, index, offset, words):
    transactions = match.history.reader.transactions[:]
    (call,) = transactions[index].calls
    data = bytearray(call.data)
    data[offset] ^= 1
    transactions[index] = replace(transactions[index], calls=[replace(call, data=bytes(data))])
    history = retold(match.history, transactions)

    assert problems(history, match.house) == {1: words}


def test_a_false_verdict_or_payout_is_caught(match):
    def altered(event, name, **numbers):
        return event._replace(numbers=event.numbers | numbers) if event.name == name else event

    history = retold(match.history, [
        replace(each, events=[altered(event, "Judged", verdict=0) for event in each.events])
        for each in match.history.reader.transactions
    ])  # fmt: skip
    history.closing = altered(history.closing, "Settled", x=20_474_999, house=525_001)

    assert problems(history, match.house) == {
        3: "it was judged wrongly",
        4: "it counted with no answer revealed",
        "payouts": "the payouts are not what the rules give",
    }
