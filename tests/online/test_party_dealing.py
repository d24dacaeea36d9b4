"""Which questions a party is dealt."""

from triptych.online.server.activities.party.dealing import as_cards, choose
from triptych.online.wire import QuestionChoice
from triptych.trivia.question import Question

PACK = [
    Question(f"Q{number}", ("yes", "no"), 0, "Crypto & Web3" if number == 5 else "Art")
    for number in range(6)
]


def dealt(had=(), pack="builtin", **choice):
    chosen = choose({pack: PACK}, QuestionChoice(**choice), as_cards(had)[0])
    return [each.text for each in chosen]


def test_a_hosts_pack_is_dealt_whole_and_in_order():
    assert dealt(PACK[:2], pack="Mine") == ["Q0", "Q1", "Q2", "Q3", "Q4", "Q5"]


def test_questions_that_the_party_has_not_had_are_preferred():
    assert dealt(PACK[:2], pack="Mine", count=3) == ["Q2", "Q3", "Q4"]
    assert set(dealt(PACK[2:], pack="Mine", shuffle=True)[:2]) == {"Q0", "Q1"}


def test_the_built_in_packs_crypto_is_dealt_only_if_it_is_chosen():
    assert sorted(dealt()) == ["Q0", "Q1", "Q2", "Q3", "Q4"]
    assert len(dealt(categories=("Art", "Crypto & Web3"))) == 6


def test_packs_are_mixed_and_a_hosts_own_crypto_stays():
    chosen = choose({"builtin": PACK[4:], "Mine": PACK[5:]}, QuestionChoice(), ())
    assert sorted(each.text for each in chosen) == ["Q4", "Q5"]
