"""What the stakes worker does with each of the window's requests."""

from functools import cache, partial
from pathlib import Path

from solders.pubkey import Pubkey

from triptych.chain import messages
from triptych.chain.cluster import Cluster
from triptych.chain.errors import ChainError, Unreachable
from triptych.chain.local_stakes import LocalStakes
from triptych.chain.messages import ListWallets, StakesReply, StakesRequest, WalletBalance
from triptych.chain.node import Chain, Node
from triptych.chain.program import PROGRAM_ID
from triptych.chain.rpc import Rpc, Transport, over_http
from triptych.chain.stored import FOLDER, VAULT
from triptych.chain.vault import Vault
from triptych.chain.wallet import HOUSE, file_for, open_wallet
from triptych.core.errors import TriptychError
from triptych.duel.setup import Setup
from triptych.store.decks import Deck
from triptych.store.duel_memory import DuelMemory


class StakesService:
    """Answers the window's requests about staked matches. It opens the chain at the first."""

    def __init__(
        self, home: Path, url: str = "", program: str = "", transport: Transport | None = None
    ) -> None:
        """Note where the chain is. With no `url` or `transport`, it is the embedded one."""
        self._home, self._url, self._program, self._transport = home, url, program, transport
        self._stakes: LocalStakes | None = None
        self._news: list[str] = []

    def answer(self, request: StakesRequest) -> StakesReply:
        """Do what is asked. An error becomes the reply's `refusal`."""
        reply = StakesReply()
        try:
            self._stakes = self._stakes or self._open()
            self._do(self._stakes, request, reply)
        except TriptychError as error:
            reply.refusal, reply.offline = str(error), isinstance(error, Unreachable)
        reply.news = self._news[:]
        self._news.clear()
        return reply

    def _open(self) -> LocalStakes:
        folder = self._home / FOLDER
        try:
            program = (
                Pubkey.from_string(self._program) if self._url and self._program else PROGRAM_ID
            )
        except ValueError:
            raise ChainError("the program in your settings is not an address") from None
        if self._transport is None and self._url:
            self._transport = over_http(self._url)
        self._transport = self._transport or Node(Chain(folder / "chain.db", real_time=True))
        self._vault = Vault(folder / VAULT)
        wallet = cache(lambda file: open_wallet(self._home / "wallets" / file))
        duels = DuelMemory(self._home, self._news.append)
        deck = partial(Deck, self._home, duels, saving=True)
        stakes = LocalStakes(Cluster(Rpc(self._transport), program), self._vault, wallet, deck)
        stakes.news = self._news
        return stakes

    def _do(self, stakes: LocalStakes, request: StakesRequest, reply: StakesReply) -> None:
        if isinstance(request, ListWallets):
            reply.wallets = self._count(stakes, request)
            return
        if isinstance(request, messages.BeginMatch):
            game = stakes.begin(Setup.from_run(request.run))
            reply.game = game  # so that the window asks for this match, and does not begin another
        else:
            game = request.game
        if isinstance(request, messages.PlayInput):
            stakes.act(game, request.text, request.seen)
        match = stakes.match(game)
        match.advance()
        reply.view = match.view()
        if isinstance(request, messages.MarkFiled) and reply.view.receipt:
            self._vault.keep(reply.view.receipt, game)

    def _count(self, stakes: LocalStakes, request: ListWallets) -> list[WalletBalance]:
        stakes.cluster.rpc.genesis()
        if request.top_up:
            stakes.fund(request.top_up)
        holders = [(name, stakes.player(name).address, file_for(name)) for name in request.names]
        holders.append(("The house", stakes.house.address, HOUSE))
        held = stakes.cluster.rpc.balances(*(address for _, address, _ in holders))
        return [
            WalletBalance(name, str(address), lamports, file)
            for (name, address, file), lamports in zip(holders, held, strict=True)
        ]
