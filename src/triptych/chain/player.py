"""One player's side of a staked match."""

from typing import ClassVar

import msgspec
from solders.instruction import Instruction
from solders.keypair import Keypair
from solders.pubkey import Pubkey

from triptych.chain.accounts import GameAccount, Step, cell_number
from triptych.chain.cluster import Cluster
from triptych.chain.errors import ChainError, Code, Refused
from triptych.chain.program import game_address
from triptych.chain.seals import NO_ANSWER, check_lengths, commitment_of, fresh_secret
from triptych.chain.sender import Signer
from triptych.chain.vault import Vault
from triptych.core.errors import BadValue, check_whole, quoted
from triptych.duel.game import INPUT
from triptych.duel.hints import HINTS
from triptych.duel.marks import Cell


class Answer(msgspec.Struct, frozen=True):
    """A player's answer, with the nonce that hides it until it is revealed."""

    STORED_AS: ClassVar[str] = "Answer"

    index: int
    nonce: bytes

    def __post_init__(self) -> None:
        check_lengths(self.nonce)
        check_whole("an answer", self.index, 0, NO_ANSWER)


class Player:
    """Signs and sends one player's transactions, and keeps their answers in the vault."""

    def __init__(self, cluster: Cluster, key: Keypair, vault: Vault) -> None:
        self._cluster, self.key, self._vault = cluster, key, vault
        self.address = key.pubkey()

    def act(self, game: Pubkey, account: GameAccount, text: str) -> None:
        """Make a move, written as an input of a free match or as `pass`.

        An answer is only stored: `go_on` sends it.
        """
        found = INPUT.fullmatch(text)
        if found is None and text != "pass":
            raise BadValue(f"{quoted(text)} is not a move")
        row, column, index, hint, resigner = found.groups() if found else [None] * 5
        if resigner:
            self.resign(game)
        elif hint:
            if hint not in HINTS:
                raise BadValue(f"there is no hint {quoted(hint)}")
            self.buy(game, account, hint)
        elif row and column:
            if max(int(row), int(column)) >= len(account.rows):
                raise Refused(Code.CELL_NOT_OPEN.words, Code.CELL_NOT_OPEN)
            self.choose(game, account, (int(row), int(column)))
        elif account.key_of(account.turn) != self.address:
            raise Refused(Code.NOT_YOUR_TURN.words, Code.NOT_YOUR_TURN)
        elif account.step is Step.COMMITTING:
            self.decide(game, account.at.question, int(index) if index else NO_ANSWER)
        else:
            raise Refused(Code.WRONG_STEP.words, Code.WRONG_STEP)

    def go_on(self, game: Pubkey, account: GameAccount) -> bool:
        """Commit or reveal an answer that has been decided. False if neither is due."""
        if not self.has_decided(game, account.at.question):
            return False
        if account.step is Step.COMMITTING:
            self.commit(game, account)
        elif account.step is Step.REVEALING:
            self.reveal(game, account)
        return account.step in (Step.COMMITTING, Step.REVEALING)

    def create(self, house: Signer, number: int, stake: int, mode: str) -> Pubkey:
        """Put a match on the chain, with a number from `program.game_addresses`."""
        if (game := game_address(self.address, number, self._cluster.program)) is None:
            raise ChainError(f"match number {number} has no address")
        make = self._cluster.instructions(game).initialize_game
        self._send(make(self.address, house.pubkey(), number, stake, mode), house)
        return game

    def join(self, game: Pubkey, house: Signer, stake: int, mode: str) -> None:
        make = self._cluster.instructions(game).join_game
        self._send(make(self.address, house.pubkey(), stake, mode), house)

    def cancel(self, game: Pubkey) -> None:
        self._send(self._cluster.instructions(game).cancel_match(self.address))

    def resign(self, game: Pubkey) -> None:
        self._send(self._cluster.instructions(game).resign_game(self.address))

    def choose(self, game: Pubkey, account: GameAccount, cell: Cell) -> None:
        number = cell_number(account.mode, cell)
        self._send(self._cluster.instructions(game).choose_cell(self.address, account.at, number))

    def buy(self, game: Pubkey, account: GameAccount, hint: str) -> None:
        """Pay for a hint to the open question."""
        make = self._cluster.instructions(game).claim_hint
        self._send(make(self.address, account.house, account.at, hint))

    def decide(self, game: Pubkey, question: int, index: int) -> None:
        """Store an answer and its nonce, which are on the disk before their hash is sent."""
        self._vault.keep(Answer(index, fresh_secret()), self._slot(game), question)

    def has_decided(self, game: Pubkey, question: int) -> bool:
        return self._vault.find(Answer, self._slot(game), question) is not None

    def commit(self, game: Pubkey, account: GameAccount) -> None:
        answer, make = self._answer(game, account), self._cluster.instructions(game).commit_answer
        self._send(make(self.address, account.at, commitment_of(answer.index, answer.nonce)))

    def reveal(self, game: Pubkey, account: GameAccount) -> None:
        answer, make = self._answer(game, account), self._cluster.instructions(game).reveal_answer
        self._send(make(self.address, account.at, answer.index, answer.nonce))

    def _answer(self, game: Pubkey, account: GameAccount) -> Answer:
        if (answer := self._vault.find(Answer, self._slot(game), account.at.question)) is None:
            raise ChainError("no answer to this question is stored here")
        return answer

    def _slot(self, game: Pubkey) -> str:
        return f"{game} {self.address}"

    def _send(self, instruction: Instruction, *others: Signer) -> None:
        self._cluster.sender.send([instruction], self.key, *others)
