"""The program on one chain: reading its games, and the steps that anyone may take."""

from solders.keypair import Keypair
from solders.pubkey import Pubkey
from solders.system_program import transfer

from triptych.chain.accounts import GameAccount, decode_game
from triptych.chain.errors import ChainError
from triptych.chain.instructions import Instructions
from triptych.chain.program import PROGRAM_ID
from triptych.chain.rpc import Rpc
from triptych.chain.sender import Sender
from triptych.duel.events import Ended
from triptych.duel.money import settlement


class Cluster:
    """A chain with our program on it: an RPC client, the program's address and a sender."""

    def __init__(
        self, rpc: Rpc, program: Pubkey = PROGRAM_ID, sender: Sender | None = None
    ) -> None:
        self.rpc, self.program, self.sender = rpc, program, sender or Sender(rpc)

    def check(self) -> str:
        """Return the chain's genesis hash. Raises ChainError on mainnet, or with no program."""
        genesis = self.rpc.genesis()
        _, (program,) = self.rpc.accounts(self.program)
        if not (program and program.executable):
            raise ChainError(f"the program {self.program} is not deployed on this cluster")
        return genesis

    def instructions(self, game: Pubkey) -> Instructions:
        return Instructions(game, self.program)

    def look(self, game: Pubkey) -> tuple[int, GameAccount | None]:
        """Return the chain's time, and the game's account if the game is open."""
        return self.look_with_wallets(game)[:2]

    def look_with_wallets(
        self, game: Pubkey, *wallets: Pubkey
    ) -> tuple[int, GameAccount | None, list[int]]:
        """Return what `look` does, and those wallets' balances, for the price of one call."""
        now, (account, *others) = self.rpc.accounts(game, *wallets)
        ours = account is not None and account.owner == str(self.program)
        balances = [wallet.lamports if wallet else 0 for wallet in others]
        return now, decode_game(account.data) if account and ours else None, balances

    def time_out(self, payer: Keypair, game: Pubkey, account: GameAccount) -> str:
        """End a turn or a question whose time has run out, and return the signature."""
        return self.sender.send([self.instructions(game).timeout_turn(account.at)], payer)

    def abort(self, payer: Keypair, game: Pubkey, account: GameAccount) -> str:
        """Refund a match whose house is overdue, and return the signature."""
        refund = self.instructions(game).abort_game(account.creator, _opponent(account))
        return self.sender.send([refund], payer)

    def settle(self, payer: Keypair, game: Pubkey, account: GameAccount) -> str:
        """Pay out a finished match, and return the signature.

        A payout that left its account under the rent minimum would fail, so it is topped up.
        """
        payees = account.creator, _opponent(account), account.house
        dues = settlement(account.pot, Ended(account.ending or "draw", account.winner))
        least = self.rpc.rent_for(0)
        top_ups = [
            transfer({"from_pubkey": payer.pubkey(), "to_pubkey": key, "lamports": short})
            for key, held, due in zip(payees, self.rpc.balances(*payees), dues, strict=True)
            if due and (short := least - held - due) > 0
        ]
        return self.sender.send([*top_ups, self.instructions(game).settle_game(*payees)], payer)


def _opponent(account: GameAccount) -> Pubkey:
    if account.opponent is None:
        raise ChainError("nobody has joined that match")
    return account.opponent
