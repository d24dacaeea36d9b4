"""A kill at any step loses no lamport and no turn, and nothing acts twice.

One match is played, and its folder is copied just before and just after each transaction, with
nothing closed or flushed. Each copy is what a kill at that moment would have left.
"""

import shutil
import signal
import sys
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import pytest
from solders.keypair import Keypair
from solders.pubkey import Pubkey

from tests.support.chain import (
    BASE64,
    FEE,
    RIGHT,
    SOL,
    STAKE,
    WRONG,
    Venue,
    balance,
    data_in,
    error,
    funded,
    payment,
    play,
    send,
    step_in,
    wire,
)
from tests.support.command import posix_only, started
from triptych.chain.house import SealedQuestion
from triptych.chain.messages import MatchTicket
from triptych.chain.node import Chain
from triptych.chain.player import Answer
from triptych.chain.vault import Vault

MOVES = "pick:0.0", RIGHT, "pick:1.1", "hint:eliminate", WRONG, "resign:O"
TURN = "choose_cell", "pose_question", "commit_answer", "open_question", "reveal_answer"
STEPS = (
    "airdrop", "airdrop", "airdrop", "initialize_game", "join_game", *TURN,
    *TURN[:2], "claim_hint", *TURN[2:], "resign_game", "settle_game",
)  # fmt: skip
# The third worked example, less a fee for each signature. The faucet gave 2, 2 and 1 SOL.
BALANCES = (
    2 * SOL - STAKE + 19_890_000 - 5 * FEE,
    2 * SOL - STAKE - 2_000_000 - 7 * FEE,
    SOL + 1_600_000 + 510_000 - 5 * FEE,
)


class Kill(NamedTuple):
    folder: Path
    request: dict
    made: int  # of the people's moves, the last of which may be under way


@pytest.fixture(scope="module")
def kills(tmp_path_factory):
    root, kills, made = tmp_path_factory.mktemp("kills"), {"before": [], "after": []}, 0

    def copy(when, request):
        if step_in(request):
            folder = shutil.copytree(venue.folder, root / f"{when}-{len(kills[when])}")
            kills[when].append(Kill(folder, request, made))

    with closing(Venue(root / "live")) as venue:
        venue.line.before = lambda request: copy("before", request)
        venue.line.after = lambda request: copy("after", request)
        match = venue.begin()
        for move in MOVES:
            made += 1
            play(match, move)
    assert tuple(step_in(kill.request) for kill in kills["before"]) == STEPS
    return kills


def reopened(kill, tmp_path):
    return closing(Venue(shutil.copytree(kill.folder, tmp_path / "copy")))


@pytest.mark.parametrize("when", ["before", "after"])
@pytest.mark.parametrize("index", range(len(STEPS)), ids=[f"{n}-{s}" for n, s in enumerate(STEPS)])
def test_a_kill_at_any_transaction_loses_no_lamport_and_no_turn(kills, index, when, tmp_path):
    kill = kills[when][index]
    # An answer is never asked for twice. Any other move that was not sent is still to be made.
    unsent = when == "before" and STEPS[index] in ("choose_cell", "claim_hint", "resign_game")
    with reopened(kill, tmp_path) as venue:
        venue.chain.pass_time(1)  # so that a step taken twice would have a new signature
        tickets = venue.vault.every(MatchTicket)
        match = venue.stakes.match(tickets[0].game) if tickets else venue.begin()

        view = play(match, *MOVES[kill.made - unsent :])

        assert venue.balances() == BALANCES
        assert balance(venue.chain, match.address) == 0
    assert tuple(move.partition("@")[0] for move in view.moves) == MOVES
    assert list(match.history.game.match.rows) == ["X..", "...", "..."]
    assert tuple(entry.what for entry in view.receipt.entries) == STEPS[3:]
    assert view.receipt.problems == 0


def test_a_nonce_is_on_the_disk_before_its_hash_is_sent(kills):
    kill = kills["before"][STEPS.index("commit_answer")]
    with closing(Vault(kill.folder / "vault.db")) as vault:
        (answer,) = vault.every(Answer)

    assert data_in(kill.request)[9:] == sha256(b"\1" + answer.nonce).digest()


def test_a_question_and_its_salt_are_on_the_disk_before_their_seal_is_sent(kills):
    kill = kills["before"][STEPS.index("pose_question")]
    with closing(Vault(kill.folder / "vault.db")) as vault:
        (ticket,), (sealed,) = vault.every(MatchTicket), vault.every(SealedQuestion)

    digest = sha256(b'["Question 1?","Apple","Bean","Cherry","Date"]').digest()
    opening = bytes(Pubkey.from_string(ticket.game)) + b"\1\0\0\0" + digest + b"\1" + sealed.salt
    assert data_in(kill.request)[9:41] == sha256(opening).digest()


def test_no_nonce_or_salt_is_used_twice(kills):
    with closing(Vault(kills["after"][-1].folder / "vault.db")) as vault:
        secrets = [a.nonce for a in vault.every(Answer)] + [
            s.salt for s in vault.every(SealedQuestion)
        ]

    assert len(set(secrets)) == len(secrets) == 4


def test_a_kill_after_the_seal_is_stored_does_not_deal_another_question(kills, tmp_path):
    with reopened(kills["before"][STEPS.index("pose_question")], tmp_path) as venue:
        match = venue.stakes.match(venue.vault.every(MatchTicket)[0].game)

        assert match.history.game.asking
        assert venue.deck.dealt == []


@pytest.mark.parametrize("lamports", [STAKE, 2 * SOL], ids=["it succeeded", "it failed"])
def test_a_transaction_sent_again_after_a_restart_does_not_act_twice(lamports, tmp_path):
    with closing(Chain(tmp_path / "chain.db")) as chain:
        payer, payee = funded(chain), Keypair()
        transaction = payment(chain, payer, payee, lamports)
        send(chain, transaction, skipPreflight=True)
        for _ in range(33):  # more than LiteSVM remembers
            funded(chain)

    with closing(Chain(tmp_path / "chain.db")) as chain:
        refusal = error(chain, "sendTransaction", wire(transaction), BASE64)
        send(chain, transaction, skipPreflight=True)

        paid = lamports if lamports < SOL else 0
        assert (refusal["code"], refusal["data"]["err"]) == (-32002, "AlreadyProcessed")
        assert (balance(chain, payer), balance(chain, payee)) == (SOL - paid - FEE, paid)


@posix_only
@pytest.mark.parametrize(("moment", "landed"), [("committed", 1), ("half-stored", 0)])
def test_sigkill_between_an_answer_and_its_reveal_loses_nothing(moment, landed, tmp_path):
    with started(sys.executable, "-m", "tests.support.chain_child", tmp_path, moment) as child:
        game = child.stdout.readline().strip()
        assert game, child.stderr.read()
        child.send_signal(signal.SIGKILL)
        assert child.wait() == -signal.SIGKILL

    with closing(Venue(tmp_path)) as venue:
        assert venue.chain.ledger.count() == STEPS.index("commit_answer") + landed
        match = venue.stakes.match(game)
        assert list(match.history.game.match.rows) == ["X..", "...", "..."]

        assert play(match, *MOVES[2:]).receipt.problems == 0
        assert venue.balances() == BALANCES
