"""A staked match at one screen: both players' wallets and the house, in one place."""

from typing import ClassVar

import msgspec
from solders.pubkey import Pubkey

from triptych.chain.accounts import GameAccount, Step
from triptych.chain.cluster import Cluster
from triptych.chain.errors import Code, Refused
from triptych.chain.history import DeckMaker
from triptych.chain.house import House
from triptych.chain.house_match import HouseMatch
from triptych.chain.messages import MatchTicket
from triptych.chain.player import Player
from triptych.chain.vault import Vault
from triptych.duel.marks import RIVAL, SEAT
from triptych.duel.setup import Setup

_RESIGNERS = {"resign:X": 0, "resign:O": 1}


class MatchCreated(msgspec.Struct):
    """Marks a match that has been seen on the chain, so that it is never made again."""

    STORED_AS: ClassVar[str] = "Created"


class LocalStakedMatch(HouseMatch):
    """A staked match that takes both players' automatic steps as well as the house's."""

    calls_time = False

    def __init__(
        self,
        cluster: Cluster,
        vault: Vault,
        ticket: MatchTicket,
        house: House,
        players: tuple[Player, Player],
        deck: DeckMaker,
    ) -> None:
        address, keys = Pubkey.from_string(ticket.game), (players[0].address, players[1].address)
        super().__init__(cluster, house, address, Setup.from_run(ticket.run), keys, deck)
        self._vault, self._ticket, self._players = vault, ticket, players
        self._created = vault.find(MatchCreated, self.address) is not None

    def act(self, text: str) -> None:
        """Make a person's move in the match as last seen. Raises ChainError or BadValue."""
        if (account := self.account) is None:
            raise Refused(Code.NOT_IN_PLAY.words, Code.NOT_IN_PLAY)
        if text == "claim":
            opponent = self._players[SEAT[RIVAL[account.turn]]]
            self._cluster.time_out(opponent.key, self.address, account)
        else:
            player = self._players[_RESIGNERS.get(text, SEAT[account.turn])]
            player.act(self.address, account, text)

    def _step(self, account: GameAccount | None) -> bool:
        if not self._created and (account or self.history.closing):
            self._vault.keep(MatchCreated(), self.address)
            self._created = True
        if account is None:
            if self._created or self.history.reader.behind:  # it may have been made, and closed
                return False
            stake, mode = self.setup.stake, self.setup.board
            self._players[0].create(self._house.key, self._ticket.number, stake, mode)
            return True
        if account.step is Step.JOINING:
            self._join(*self._players)
            return True
        player = self._players[SEAT[account.turn]]
        return player.go_on(self.address, account) or super()._step(account)

    def _join(self, x: Player, o: Player) -> None:
        try:
            o.join(self.address, self._house.key, self.setup.stake, self.setup.board)
        except Refused as refusal:
            if refusal.overtaken:
                raise
            x.cancel(self.address)
            raise Refused(f"the match was cancelled and its stake refunded: {refusal}") from None
