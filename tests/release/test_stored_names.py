"""The strings that name stored rows and wire messages. Classes can be renamed; these cannot."""

from typing import get_args

from triptych.chain.history import StoredMove
from triptych.chain.house import SealedQuestion
from triptych.chain.local_match import MatchCreated
from triptych.chain.match_transaction import MatchTransaction
from triptych.chain.messages import MatchTicket
from triptych.chain.player import Answer
from triptych.duel.receipt import Receipt
from triptych.online import wire
from triptych.online.client.receipts import OnlineReceipt
from triptych.online.server.activities.duel.snapshot import StoredPicture

KEPT = {
    MatchTicket: "Ticket",
    MatchCreated: "Created",
    Answer: "Answer",
    SealedQuestion: "Sealed",
    Receipt: "Receipt",
    StoredMove: "StoredMove",
    MatchTransaction: "MatchTransaction",
    OnlineReceipt: "OnlineReceipt",
    StoredPicture: "StoredPicture",
}
REQUESTS = (
    "look create quick join leave ready batch here move nudge cosign ask_seed ask_board "
    "ask_receipts configure remove"
)
EVENTS = (
    "challenge welcome refusal moved in_room left battle_state relayed recorded duel_state "
    "cosigned seeded board receipts overview"
)


def tags(union):
    return {message.__struct_config__.tag for message in get_args(union)}


def test_each_kept_value_has_the_name_that_it_was_released_with():
    assert {kind: kind.STORED_AS for kind in KEPT} == KEPT


def test_each_released_message_keeps_its_tag():
    assert tags(wire.Request) >= set(REQUESTS.split())
    assert tags(wire.Event) >= set(EVENTS.split())
