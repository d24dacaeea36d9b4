"""The house: it seals each question's key before the answer, and opens it after."""

from collections.abc import Callable
from typing import ClassVar

import msgspec
from solders.keypair import Keypair
from solders.pubkey import Pubkey

from triptych.chain.accounts import GameAccount, Step
from triptych.chain.cluster import Cluster
from triptych.chain.errors import ChainError
from triptych.chain.seals import check_lengths, digest_of, fresh_secret, seal_of
from triptych.chain.vault import WriteOnceStore
from triptych.duel.marks import SEAT
from triptych.duel.timing import seconds_to_answer
from triptych.trivia.question import Question, check_playable

Deal = Callable[[], tuple[Question, frozenset[str]]]  # as it is shown, and the hints that help it


class SealedQuestion(msgspec.Struct, frozen=True):
    """A question that the house has posed, with the salt that hides its key on the chain."""

    STORED_AS: ClassVar[str] = "Sealed"

    question: Question
    hints: frozenset[str]
    salt: bytes

    def __post_init__(self) -> None:
        check_lengths(self.salt)
        check_playable([self.question])

    @property
    def digest(self) -> bytes:
        return digest_of(self.question.text, self.question.options, self.question.picture)

    def seal(self, game: Pubkey, number: int) -> bytes:
        """Return the hash that binds the house to this question and its key."""
        return seal_of(game, number, self.digest, self.question.right, self.salt)


class House:
    """The third party to a staked match, which poses the questions and opens their keys."""

    def __init__(self, cluster: Cluster, key: Keypair, vault: WriteOnceStore) -> None:
        self._cluster, self.key, self.store = cluster, key, vault
        self.address = key.pubkey()

    def sealed(self, game: Pubkey, number: int) -> SealedQuestion:
        """Return a posed question with its key, which no player may see until it is over."""
        if (found := self.store.find(SealedQuestion, game, number)) is None:
            raise ChainError(f"the house has no record of question {number}")
        return found

    def has_sealed(self, game: Pubkey, number: int) -> bool:
        return self.store.find(SealedQuestion, game, number) is not None

    def hold(self, game: Pubkey, account: GameAccount) -> None:
        """Stop the open question's clock."""
        step = self._cluster.instructions(game).hold_question(self.address, account.at)
        self._cluster.sender.send([step], self.key)

    def resume(self, game: Pubkey, account: GameAccount, seconds: int) -> None:
        """Start a held question's clock afresh."""
        step = self._cluster.instructions(game).resume_question(self.address, account.at, seconds)
        self._cluster.sender.send([step], self.key)

    def serve(self, game: Pubkey, account: GameAccount, deal: Deal, rules: int) -> None:
        """Take the step that the house owes: pose the next question, or open the key.

        A question is on the disk before its seal goes anywhere.
        """
        at, make = account.at, self._cluster.instructions(game)
        if account.step is Step.OPENING:
            sealed = self.sealed(game, at.question)
            right = sealed.question.right
            step = make.open_question(self.address, at, sealed.digest, right, sealed.salt)
        else:
            sealed = self.store.find(SealedQuestion, game, at.question) or self.store.keep(
                SealedQuestion(*deal(), fresh_secret()), game, at.question
            )
            seal = sealed.seal(game, at.question)
            seconds = seconds_to_answer(sealed.question, rules, staked=True)
            unused = sealed.hints - account.used_hints[SEAT[account.turn]]
            step = make.pose_question(self.address, at, seal, seconds, unused)
        self._cluster.sender.send([step], self.key)
