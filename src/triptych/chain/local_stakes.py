"""What staked matches at one screen need: wallets, the house, a faucet and the tables."""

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
    def __init__(
        self,
        cluster: Cluster,
        vault: Vault,
        wallet: Callable[[str], Keypair],
        deck: Callable[[Setup, list[Question]], Source],
    ) -> None:
        """`wallet` opens a file name. `deck` is given the questions that a match has had."""
        self.cluster, self._vault, self._wallet, self._deck = cluster, vault, wallet, deck
        self.house = House(cluster, wallet(HOUSE), vault)
        self.news: list[str] = []
        self._tables: dict[str, LocalStakedMatch] = {}
        self._opened: set[str] = set()  # those that have been brought up to date

    def player(self, name: str) -> Player:
        return Player(self.cluster, self._wallet(file_for(name)), self._vault)

    def begin(self, setup: Setup) -> str:
        """Returns the match's address. Its table puts it on the chain."""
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
        return self._vault.keep(
            MatchTicket(str(game), number, genesis, str(program), run, now), game
        ).game

    def table(self, game: str) -> LocalStakedMatch:
        """When it is first asked for, it is brought up to where the chain has it."""
        if (ticket := self._vault.find(MatchTicket, game)) is None or ticket.game != game:
            raise ChainError("there is no such match here")
        if (ticket.genesis, ticket.program) != (
            self.cluster.rpc.genesis(),
            str(self.cluster.program),
        ):
            raise ChainError("that match is on another chain than the one in your settings")
        if game not in self._tables:
            setup = Setup.from_run(ticket.run)
            x, o = map(self.player, setup.names)
            deck = partial(self._deck, setup)
            self._tables[game] = LocalStakedMatch(
                self.cluster, self._vault, ticket, self.house, (x, o), deck
            )
        if game not in self._opened:
            self._tables[game].advance()
            self._opened.add(game)
        return self._tables[game]

    def act(self, game: str, text: str, seen: int) -> None:
        """It is dropped if the match has moved on from the `seen` moves. An answer is stored even
        while the cluster cannot be reached."""
        table = self._tables[game] if game in self._opened else self.table(game)
        if seen == len(table.story.moves) or text.startswith("resign"):
            table.act(text)

    def fund(self, name: str, needed: int | None = None) -> None:
        """From the faucet, if they hold less than is `needed`, or whatever they hold."""
        if gift := top_up(self.cluster, self.player(name).address, name, needed):
            self.news.append(f"The faucet gave {sol_text(gift)} SOL of play money to {name}.")
