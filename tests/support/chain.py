"""The embedded chain as a client sees it, and staked matches on questions whose key is known."""

import base64
import json
from pathlib import Path

from solders.keypair import Keypair
from solders.message import MessageV1, TransactionConfig
from solders.system_program import transfer
from solders.transaction import Transaction, VersionedTransaction

from tests.support.duel_play import Script
from triptych.chain.cluster import Cluster
from triptych.chain.local_stakes import LocalStakes
from triptych.chain.node import Chain, Node
from triptych.chain.rpc import Rpc
from triptych.chain.sender import Sender
from triptych.chain.vault import Vault
from triptych.chain.wallet import open_wallet
from triptych.duel.setup import Setup, resolved

SOL, STAKE, FEE = 10**9, 10_000_000, 5_000
BASE64 = {"encoding": "base64"}
RIGHT, WRONG = "answer:1", "answer:2"  # to the questions of a Script
INSTRUCTIONS = (
    "initialize_game", "join_game", "cancel_match", "choose_cell", "pose_question",
    "commit_answer", "open_question", "reveal_answer", "claim_hint", "resign_game",
    "timeout_turn", "abort_game", "settle_game", "hold_question", "resume_question",
)  # fmt: skip


def ask(chain, method, *params):
    """The whole reply."""
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    return json.loads(Node(chain)(json.dumps(request).encode()))


def result(chain, method, *params):
    reply = ask(chain, method, *params)
    assert "error" not in reply, reply
    return reply["result"]


def error(chain, method, *params):
    reply = ask(chain, method, *params)
    assert "result" not in reply, reply
    return reply["error"]


def balance(chain, key):
    address = key.pubkey() if isinstance(key, Keypair) else key
    return result(chain, "getBalance", str(address))["value"]


def funded(chain, lamports=SOL):
    key = Keypair()
    result(chain, "requestAirdrop", str(key.pubkey()), lamports)
    return key


def paying(payer, payee, lamports):
    return transfer(
        {"from_pubkey": payer.pubkey(), "to_pubkey": payee.pubkey(), "lamports": lamports}
    )


def signed(chain, instructions, *signers):
    payer = signers[0].pubkey()
    return Transaction.new_signed_with_payer(instructions, payer, signers, chain.blockhash)


def signed_v1(chain, instructions, *signers):
    limits = TransactionConfig(compute_unit_limit=1_400_000, loaded_accounts_data_size_limit=2**22)
    message = MessageV1.try_compile(signers[0].pubkey(), instructions, chain.blockhash, limits)
    return VersionedTransaction(message, signers)


def payment(chain, payer, payee, lamports):
    return signed(chain, [paying(payer, payee, lamports)], payer)


def wire(transaction):
    return base64.b64encode(bytes(transaction)).decode()


def send(chain, transaction, **config):
    return result(chain, "sendTransaction", wire(transaction), BASE64 | config)


def data_in(request):
    """Of the last instruction that a request sends, if it sends any."""
    if request["method"] != "sendTransaction":
        return None
    transaction = Transaction.from_bytes(base64.b64decode(request["params"][0]))
    return transaction.message.instructions[-1].data


def step_in(request):
    """The name of the transaction that a request makes, if it makes one."""
    if request["method"] == "requestAirdrop":
        return "airdrop"
    return (data := data_in(request)) and INSTRUCTIONS[data[0]]


class Line:
    """A transport to a chain. `before` and `after` see each request, and may raise."""

    def __init__(self, chain):
        self._node, self.requests = Node(chain), []
        self.before = self.after = lambda request: None

    def __call__(self, body):
        self.requests.append(request := json.loads(body))
        self.before(request)
        reply = self._node(body)
        self.after(request)
        return reply


def staked(mode="classic", seed=0, stake="0.01"):
    """Ann is X and Bob is O."""
    return Setup(mode, seed, resolved(mode, {"stake": stake}), ("Ann", "Bob"))


class Venue:
    """A chain, a vault and wallets, all kept in `folder`, and the stakes that uses them."""

    def __init__(self, folder, **like):
        self.folder = folder = Path(folder)
        self.chain, self.vault = Chain(folder / "chain.db"), Vault(folder / "vault.db")
        self.line, self.deck = Line(self.chain), Script(**like)
        rpc = Rpc(self.line)
        self.cluster = Cluster(rpc, sender=Sender(rpc, sleep=self.chain.pass_time))
        self.stakes = LocalStakes(
            self.cluster, self.vault, lambda file: open_wallet(folder / file), lambda *_: self.deck
        )

    def begin(self, *setup, **more):
        return self.stakes.match(self.stakes.begin(staked(*setup, **more)))

    def balances(self):
        """Ann's, Bob's and the house's."""
        holders = self.stakes.player("Ann"), self.stakes.player("Bob"), self.stakes.house
        return tuple(balance(self.chain, holder.address) for holder in holders)

    def close(self):
        self.vault.close()
        self.chain.close()


def play(match, *moves):
    for move in moves:
        match.act(move)
        match.advance()
    return match.view()
