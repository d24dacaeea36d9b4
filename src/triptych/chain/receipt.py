"""A match's receipt: its transactions, and every seal and payout checked again from their bytes."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from solders.pubkey import Pubkey

from triptych.chain.history import ChainHistory
from triptych.chain.house import House, SealedQuestion
from triptych.chain.logs import Judgement
from triptych.chain.seals import commitment_of
from triptych.duel.money import settlement
from triptych.duel.receipt import Receipt, ReceiptTransaction, SealCheck

_Steps = dict[str, Any]  # one question's instructions by name, and its `verdict`
_OF_A_QUESTION = ("pose_question", "commit_answer", "open_question", "reveal_answer")
_OUTCOMES = {
    None: "Not answered", Judgement.RIGHT: "Right", Judgement.WRONG: "Wrong",
    Judgement.LATE: "Out of time", Judgement.LAPSED: "Out of time",
}  # fmt: skip


def receipt_of(history: ChainHistory, house: House, names: Mapping[str, str]) -> Receipt:
    """List the transactions that acted on a match, and check them. `names` is by key."""
    entries, latest = [], 0
    questions: dict[int, _Steps] = defaultdict(dict)
    for each in history.reader.transactions:
        what = ", ".join(call.name for call in each.calls) or "other"
        payer = names.get(each.payer, each.payer)
        entries.append(ReceiptTransaction(each.signature, what, payer, each.fee, False))
        for call in each.calls:
            if call.name in _OF_A_QUESTION:
                _, latest, *rest = call.fields
                questions[latest][call.name] = rest
        for event in each.events:
            if event.name == "Judged" and latest:
                questions[latest]["verdict"], latest = Judgement(event.numbers["verdict"]), 0
    checks = [
        _check(history.address, number, house.sealed(history.address, number), steps)
        for number, steps in questions.items()
    ]
    paid = history.closing.numbers if history.closing else {}
    x, o, fee = paid.get("x", 0), paid.get("o", 0), paid.get("house", 0)
    game, end = history.game, history.game.match.end
    problem = "the payouts are not what the rules give" * bool(
        end and (x, o, fee) != settlement(game.pot, end)
    )
    return Receipt(str(history.address), x + o + fee, fee, (x, o), problem, entries, checks)


def _check(game: Pubkey, number: int, sealed: SealedQuestion, steps: _Steps) -> SealCheck:
    question, verdict = sealed.question, steps.get("verdict")
    return SealCheck(
        number, question.text, question.answer, _OUTCOMES[verdict],
        _problem(game, number, sealed, steps),
    )  # fmt: skip


def _problem(game: Pubkey, number: int, sealed: SealedQuestion, steps: _Steps) -> str:
    right = sealed.question.right
    if steps.get("pose_question", [None])[0] != sealed.seal(game, number):
        return "the question and key are not those that were sealed"
    if steps.get("open_question") not in (None, [sealed.digest, right, sealed.salt]):
        return "the house opened another key"
    if (revealed := steps.get("reveal_answer")) is None:
        return "it counted with no answer revealed" * (steps.get("verdict") is Judgement.RIGHT)
    if steps.get("commit_answer") != [commitment_of(*revealed)]:
        return "the answer is not the one that was committed"
    due = Judgement.RIGHT if revealed[0] == right else Judgement.WRONG
    return "" if steps.get("verdict") in (due, Judgement.LAPSED) else "it was judged wrongly"
