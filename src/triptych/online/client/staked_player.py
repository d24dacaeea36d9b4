"""A player's own side of a staked duel online. Their key signs here, and never leaves."""

from collections.abc import Callable

from solders.keypair import Keypair
from solders.message import Message
from solders.pubkey import Pubkey
from solders.signature import Signature

from triptych.chain.accounts import GameAccount, Step
from triptych.chain.cluster import Cluster
from triptych.chain.errors import ChainError, Refused
from triptych.chain.faucet import RESERVE, top_up
from triptych.chain.player import Player
from triptych.chain.program import game_address
from triptych.chain.vault import Vault
from triptych.duel.marks import MARKS
from triptych.duel.money import sol_text
from triptych.online.terms import Terms
from triptych.online.wire import InRoom, Wager


class RemoteHouse:
    """The house's signer, as a client reaches it.

    The server signs a message that it builds itself, so it is sent only the blockhash.
    """

    def __init__(self, address: str, cosign: Callable[[str], str]) -> None:
        self._address, self._cosign = Pubkey.from_string(address), cosign

    def pubkey(self) -> Pubkey:
        return self._address

    def sign_message(self, message: bytes) -> Signature:
        blockhash = Message.from_bytes(message).recent_blockhash
        return Signature.from_string(self._cosign(str(blockhash)))


class StakedPlayer:
    """Sends a player's transactions. Each method waits on the chain, and raises ChainError."""

    def __init__(
        self,
        cluster: Cluster,
        key: Keypair,
        vault: Vault,
        house: RemoteHouse,
        tell: Callable[[str], None],
    ) -> None:
        self._cluster, self._house, self._tell = cluster, house, tell
        self._player = Player(cluster, key, vault)
        self.answering = False  # an answer that has been given is still to be revealed

    def balance(self) -> int:
        return self._cluster.rpc.balances(self._player.address)[0]

    def stake(self, place: InRoom, wager: Wager, agreed: Terms) -> bool:
        """Put up the stake that was `agreed`. False if the creator's is still to come."""
        game, player = Pubkey.from_string(wager.game), self._player
        _, account = self._cluster.look(game)
        if account is None and place.seat:
            return False
        if account and player.address in (account.creator, account.opponent):
            return True
        if account:
            self._check(account, place, agreed)
        elif game_address(player.address, wager.number, self._cluster.program) != game:
            raise ChainError("the server named an address that is not this match's")
        if gift := top_up(self._cluster, player.address, "your wallet", agreed.stake + RESERVE):
            self._tell(f"The faucet gave you {sol_text(gift)} SOL of play money.")
        if account:
            player.join(game, self._house, agreed.stake, agreed.mode)
        else:
            player.create(self._house, wager.number, agreed.stake, agreed.mode)
        return True

    def withdraw(self, wager: Wager) -> None:
        """Take back a stake that nobody has matched."""
        game = Pubkey.from_string(wager.game)
        _, account = self._cluster.look(game)
        if account and account.step is Step.JOINING and account.creator == self._player.address:
            self._player.cancel(game)
            self._tell(f"Your stake of {sol_text(account.stake)} SOL is back in your wallet.")

    def act(self, wager: Wager, text: str) -> None:
        """Make a move, given as a free duel's input."""
        game = Pubkey.from_string(wager.game)
        if account := self._cluster.look(game)[1]:
            self._player.act(game, account, text)

    def go_on(self, wager: Wager, seat: int) -> bool:
        """Commit or reveal, if either is due."""
        game = Pubkey.from_string(wager.game)
        now, account = self._cluster.look(game)
        if account is None or account.turn != MARKS[seat]:
            self.answering = False
            return False
        self.answering = self._player.has_decided(game, account.at.question)
        if account.step is Step.COMMITTING and now > account.answer_by:
            return False  # it would count as late, but a house that was down gives the time back
        try:
            return self._player.go_on(game, account)
        except Refused as refusal:
            if refusal.overtaken:
                return True
            raise

    def _check(self, account: GameAccount, place: InRoom, agreed: Terms) -> None:
        creator = place.room.seats[0]
        claims = (
            ("stake", account.stake, agreed.stake),
            ("mode", account.mode, agreed.mode),
            ("house", account.house, self._house.pubkey()),
            ("rival", str(account.creator), creator and creator.key),
        )
        for what, found, shown in claims:
            if found != shown:
                raise ChainError(f"on the chain, that match has another {what}; nothing was staked")
