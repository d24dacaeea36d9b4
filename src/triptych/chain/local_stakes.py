"""Beginning and finding the staked matches that are played at one screen."""

import secrets
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from solders.keypair import Keypair

from triptych.chain.cluster import Cluster
from triptych.chain.errors import ChainError
from triptych.chain.faucet import RESERVE, top_up, top_up_house
from triptych.chain.house import House
from triptych.chain.local_match import LocalStakedMatch
from triptych.chain.messages import MatchTicket
from triptych.chain.player import Player
from triptych.chain.program import game_addresses
from triptych.chain.vault import Vault
from triptych.chain.wallet import HOUSE, file_for
from triptych.core.errors import BadValue
from triptych.duel.game import Source
from triptych.duel.money import sol_text
from triptych.duel.setup import Setup
from triptych.trivia.question import Question


class LocalStakes:
    """The wallets, the house and the open matches of the people at one screen."""

    def __init__(
        self,
        cluster: Cluster,
        vault: Vault,
        wallet: Callable[[str], Keypair],
        deck: Callable[[Setup, list[Question]], Source],
    ) -> None:
        """Set up the house.

        `wallet` opens a wallet by its file's name. `deck` makes a match's source of questions,
        given those that it has had.
        """
        self.cluster, self._vault, self._wallet, self._deck = cluster, vault, wallet, deck
        self.house = House(cluster, wallet(HOUSE), vault)
        self.news: list[str] = []
        self._matches: dict[str, LocalStakedMatch] = {}
        self._opened: set[str] = set()  # those that have been brought up to date

    def player(self, name: str) -> Player:
        return Player(self.cluster, self._wallet(file_for(name)), self._vault)

    def begin(self, setup: Setup) -> str:
        """Fund and store a new match, and return its address. `match` puts it on the chain."""
        if not setup.stake:
            raise BadValue("a match on the chain needs a stake")
        genesis, program = self.cluster.check(), self.cluster.program
        for name in setup.names:
            self.fund(name, setup.stake + RESERVE)
        top_up_house(self.cluster, self.house.address)
        # A number is never used twice, even by a wallet that was copied from elsewhere.
        creator = self.player(setup.names[0]).address
        number, game = next(game_addresses(creator, secrets.randbits(62), program))
        run, now = setup.to_run([], 0, ""), datetime.now(UTC)
        ticket = MatchTicket(str(game), number, genesis, str(program), run, now)
        return self._vault.keep(ticket, game).game

    def match(self, game: str) -> LocalStakedMatch:
        """Return the match at an address, brought up to date when it is first asked for."""
        if (ticket := self._vault.find(MatchTicket, game)) is None or ticket.game != game:
            raise ChainError("there is no such match here")
        cluster = self.cluster
        if (ticket.genesis, ticket.program) != (cluster.rpc.genesis(), str(cluster.program)):
            raise ChainError("that match is on another chain than the one in your settings")
        if game not in self._matches:
            setup = Setup.from_run(ticket.run)
            x, o = map(self.player, setup.names)
            deck = partial(self._deck, setup)
            self._matches[game] = LocalStakedMatch(
                self.cluster, self._vault, ticket, self.house, (x, o), deck
            )
        if game not in self._opened:
            self._matches[game].advance()
            self._opened.add(game)
        return self._matches[game]

    def act(self, game: str, text: str, seen: int) -> None:
        """Make a person's move, unless the match has gone on since the `seen` moves.

        An answer is stored even while the cluster cannot be reached.
        """
        match = self._matches[game] if game in self._opened else self.match(game)
        if seen == len(match.history.moves) or text.startswith("resign"):
            match.act(text)

    def fund(self, name: str, needed: int | None = None) -> None:
        """Give a player money from the faucet. With `needed`, only if they hold less."""
        if gift := top_up(self.cluster, self.player(name).address, name, needed):
            self.news.append(f"The faucet gave {sol_text(gift)} SOL of play money to {name}.")
