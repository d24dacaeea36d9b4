"""A staked match whose house is on a public cluster, and whose players have a node of their own."""

from contextlib import suppress

from solders.keypair import Keypair

from tests.support.chain import STAKE, funded, send, signed_v1, staked
from tests.support.duel_play import Script
from tests.support.public_cluster import PublicCluster, Stranger
from triptych.chain.accounts import Step
from triptych.chain.cluster import Cluster
from triptych.chain.errors import Unreachable
from triptych.chain.house import House
from triptych.chain.house_match import HouseMatch
from triptych.chain.node import Node
from triptych.chain.player import Player
from triptych.chain.program import game_addresses
from triptych.chain.rpc import Rpc
from triptych.chain.sender import Sender
from triptych.chain.vault import Vault


class PublicMatch:
    """Time is the chain's, and the house looks once a second while someone waits for it."""

    def __init__(self, chain, mode="classic", *, begun=True):
        self.chain, self.mode, self.public = chain, mode, PublicCluster(chain)
        self.vault, self.house_key, self.deck = Vault(), funded(chain), Script(category="Fruit")
        self.wrapping = []  # instructions that the players put before their own
        self.own = Cluster(Rpc(Node(chain)), sender=self)
        self.x, self.o = (Player(self.own, funded(chain), Vault()) for _ in "XO")
        self.number, self.game = next(game_addresses(self.x.address))
        self.make = self.own.instructions(self.game)
        named = self.x.address, self.o.address, self.house_key.pubkey()
        self.stranger = Stranger(chain, self.game, *named)
        if begun:
            self.begin()

    def begin(self):
        self.x.create(self.house_key, self.number, STAKE, self.mode)
        self.o.join(self.game, self.house_key, STAKE, self.mode)
        self.restart(restarted=False)
        self.until(lambda: self.house_match.history.is_open)

    def send(self, instructions, *signers: Keypair):
        """As the players' Sender."""
        return send(self.chain, signed_v1(self.chain, [*self.wrapping, *instructions], *signers))

    def restart(self, *, restarted=True):
        rpc = Rpc(self.public)
        cluster = Cluster(rpc, sender=Sender(rpc, sleep=self.chain.pass_time))
        self.house_match = HouseMatch(
            cluster, House(cluster, self.house_key, self.vault), self.game, staked(self.mode),
            (self.x.address, self.o.address), lambda asked: self.deck, restarted=restarted,
        )  # fmt: skip

    def forget_transactions(self):
        """Leave the vault as the first release would have, which stored none."""
        self.vault._db.execute("DELETE FROM kept WHERE kind IN ('MatchTransaction', 'StoredMove')")

    @property
    def account(self):
        return self.own.look(self.game)[1]

    @property
    def mover(self):
        return self.x if self.account.turn == "X" else self.o

    @property
    def moves(self):
        """Less their slots."""
        return [move.partition("@")[0] for move in self.house_match.history.moves]

    def look(self):
        self.chain.pass_time(1)
        with suppress(Unreachable):
            self.house_match.advance()

    def until(self, condition, seconds=30):
        """Return how many seconds it took."""
        for second in range(1, seconds + 1):
            self.look()
            if condition():
                return second
        raise AssertionError(f"not within {seconds} s: {self.moves}, {self.account}")

    def play(self, *moves):
        """Make each move, and wait until the house shows it."""
        for move in moves:
            due = len(self.moves) + 1 + (move == "hint:skip")
            self.make_move(move)
            self.until(lambda due=due: len(self.moves) >= due)

    def make_move(self, move):
        player = {"resign:X": self.x, "resign:O": self.o}.get(move) or self.mover
        player.act(self.game, self.account, move)
        if move.startswith("answer"):
            player.go_on(self.game, self.account)
            if self.account.step is Step.OPENING:
                self.until(lambda: self.account.step is Step.REVEALING)
                player.go_on(self.game, self.account)

    def receipt(self, seconds=30):
        self.until(lambda: self.house_match.history.closing, seconds)
        return self.house_match.view().receipt
