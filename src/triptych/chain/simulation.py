"""Two bots play a staked match on a chain of their own, whose clock is the match's."""

from collections import defaultdict
from collections.abc import Callable

from solders.keypair import Keypair

from triptych.chain.cluster import Cluster
from triptych.chain.local_stakes import LocalStakes
from triptych.chain.node import Chain, Node
from triptych.chain.rpc import Rpc
from triptych.chain.vault import Vault
from triptych.core.options import Options
from triptych.core.ticks import SECOND
from triptych.duel import Bot
from triptych.duel.marks import MARKS
from triptych.duel.setup import Setup
from triptych.duel.staked import StakedGame
from triptych.trivia.bank import builtin_questions
from triptych.trivia.dealer import Dealer
from triptych.trivia.pool import pool_of


def simulate(
    mode: str,
    seed: int,
    options: Options,
    max_ticks: int,
    watch: Callable[[StakedGame], None] | None = None,
) -> tuple[StakedGame, list[str]]:
    """Play a match, and return the game and its transactions' signatures.

    Only the signatures differ from one run to the next.
    """
    setup, chain, vault = Setup(mode, seed, options), Chain(), Vault()
    dealer = Dealer(pool_of(builtin_questions(), setup.selection, str(options["difficulty"])), seed)
    wallets = defaultdict[str, Keypair](Keypair)
    try:
        stakes = LocalStakes(
            Cluster(Rpc(Node(chain))), vault, wallets.__getitem__, lambda *_: dealer
        )
        match = stakes.match(stakes.begin(setup))
        game, bots = match.history.game, {mark: Bot(mark, str(options["level"])) for mark in MARKS}
        while not game.over and game.steps < max_ticks:
            if inputs := bots[game.match.turn].inputs(game):
                chain.pass_time(game.steps / SECOND - chain.ledger.age_ms / 1000)
                match.act(*inputs)
                match.advance()
            else:
                game.tick()
            if watch:
                watch(game)
        return game, [each.signature for each in match.history.reader.transactions]
    finally:
        vault.close()
        chain.close()
