"""What the stakes worker does with each of the window's requests."""

from functools import cache, partial
from pathlib import Path

from solders.pubkey import Pubkey

from triptych.chain.cluster import Cluster
from triptych.chain.errors import ChainError, Unreachable
from triptych.chain.local_stakes import LocalStakes
from triptych.chain.messages import (
    BeginMatch,
    ListWallets,
    MarkFiled,
    PlayInput,
    StakesReply,
    StakesRequest,
    WalletBalance,
)
from triptych.chain.node import Chain, Node
from triptych.chain.program import PROGRAM_ID
from triptych.chain.rpc import Rpc, Transport, over_http
from triptych.chain.stored import FOLDER, VAULT
from triptych.chain.vault import Vault
from triptych.chain.wallet import HOUSE, file_for, open_wallet
from triptych.core.errors import TriptychError
from triptych.duel.setup import Setup
from triptych.store.decks import Deck
from triptych.store.duels import Duels


class StakesService:
    def __init__(
        self, home: Path, url: str = "", program: str = "", transport: Transport | None = None
    ) -> None:
        """With no `url` or `transport`, the chain is the embedded one."""
        self._home, self._url, self._program, self._transport = home, url, program, transport
        self._parlour: LocalStakes | None = None
        self._news: list[str] = []

    def answer(self, request: StakesRequest) -> StakesReply:
        reply = StakesReply()
        try:
            self._parlour = self._parlour or self._open()
            self._do(self._parlour, request, reply)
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
        duels = Duels(self._home, self._news.append)
        deck = partial(Deck, self._home, duels, saving=True)
        parlour = LocalStakes(Cluster(Rpc(self._transport), program), self._vault, wallet, deck)
        parlour.news = self._news
        return parlour

    def _do(self, parlour: LocalStakes, request: StakesRequest, reply: StakesReply) -> None:
        if isinstance(request, ListWallets):
            reply.purses = self._count(parlour, request)
            return
        if isinstance(request, BeginMatch):
            game = parlour.begin(Setup.from_run(request.run))
            reply.game = game  # so that the window asks for this match, and does not begin another
        else:
            game = request.game
        if isinstance(request, PlayInput):
            parlour.act(game, request.text, request.seen)
        table = parlour.table(game)
        table.advance()
        reply.view = table.view()
        if isinstance(request, MarkFiled) and reply.view.receipt:
            self._vault.keep(reply.view.receipt, game)

    def _count(self, parlour: LocalStakes, request: ListWallets) -> list[WalletBalance]:
        parlour.cluster.rpc.genesis()
        if request.top_up:
            parlour.fund(request.top_up)
        holders = [(name, parlour.player(name).address, file_for(name)) for name in request.names]
        holders.append(("The house", parlour.house.address, HOUSE))
        held = parlour.cluster.rpc.balances(*(address for _, address, _ in holders))
        return [
            WalletBalance(name, str(address), lamports, file)
            for (name, address, file), lamports in zip(holders, held, strict=True)
        ]
