"""A staked match as a game that can be shown, kept in step with the chain.

Its moves come from its transactions. When those cannot be had in time, as when a stranger floods
its address, they are inferred from its account. Both give the same number of moves in the same
order, so either can take over from the other.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import ClassVar

import msgspec
from solders.pubkey import Pubkey

from triptych.chain.accounts import ENDINGS, HINT_ORDER, SIDES, GameAccount, cell_of
from triptych.chain.cluster import Cluster
from triptych.chain.errors import ChainError
from triptych.chain.house import House
from triptych.chain.inference import MatchState, moves_to
from triptych.chain.logs import Judgement, LoggedEvent
from triptych.chain.match_transaction import MatchTransaction
from triptych.chain.transaction_reader import TransactionReader
from triptych.core.errors import IllegalMove
from triptych.duel.game import Source, pick
from triptych.duel.marks import RIVAL
from triptych.duel.setup import Setup
from triptych.duel.staked import StakedGame
from triptych.runs.replay import Replay
from triptych.trivia.question import Question

DeckMaker = Callable[[list[Question]], Source]  # given the questions that the match has had

_READ_SECONDS, _READ_SECONDS_IN_PLAY = 2.0, 0.25
_FLOOD = 40  # unread transactions: more than a public cluster gives in ten seconds
_FLOOD_REST_SECONDS = 3  # between reads of a flood, which leaves calls for other matches
_PATIENCE_SECONDS = 12  # for a missed answer's transaction; a rate limit passes in ten


class StoredMove(msgspec.Struct, frozen=True):
    """A move and its time. The house stores those that it has inferred."""

    STORED_AS: ClassVar[str] = "StoredMove"

    text: str
    time: int  # on the chain's clock
    format: int = 1


class ChainHistory:
    """Rebuilds a staked match's moves from the chain, and plays them into `game`.

    It is also that game's source of questions, which it takes from those that the house sealed.
    """

    def __init__(
        self, cluster: Cluster, house: House, address: Pubkey, setup: Setup, deck: DeckMaker
    ) -> None:
        self._house, self.address, self._make_deck = house, address, deck
        self.reader = TransactionReader(cluster, house.store, address, house.address)
        self.game = StakedGame(setup, self)
        self.moves: list[str] = []
        self.deck: Source | None = None  # made once the game has been brought up to date
        self.closing: LoggedEvent | None = None  # how the pot left
        self.trouble: ChainError | None = None  # what stopped the last read of the history
        self._moved_at = self._read_at = 0
        self._untold_since: int | None = None
        self._rationed = False  # the cluster has refused to give a flood any faster
        self._misled = False  # the history has left out a move, so its later ones are no use

    @property
    def is_open(self) -> bool:
        """Whether the game has been brought up to date, and so can be shown."""
        return self.deck is not None

    @property
    def _began_at(self) -> int:
        """When the second player joined, as far as the history has been read."""
        return max((each.time for each in self.reader.transactions[:2]), default=0)

    def agrees_with(self, account: GameAccount | None) -> bool:
        """Whether the game is where the account is, or has closed if there is no account."""
        return MatchState.of(self.game).fits(account) if account else self.closing is not None

    def catch_up(self, now: int, account: GameAccount | None) -> None:
        """Make the moves that lead to the account, as far as they can be known."""
        reader = self.reader
        if not reader.paid_out and (reader.behind or not self.agrees_with(account)):
            self._read(now, in_play=self.is_open and account is not None)
        self._make_known_moves()
        if reader.paid_out or (account is None and not reader.behind):
            self.closing = reader.closing
        elif account and not self.agrees_with(account):
            self._infer(now, account)
        up_to_date = self.agrees_with(account) or self.game.over or not reader.behind
        if up_to_date and not self.is_open:
            self.deck = self._make_deck(self.game.asked)

    def replay(self) -> Replay:
        """Record the finished match from its transactions, which say more than inferred moves."""
        transactions = self.reader.transactions
        exact, moved_at = StakedGame(self.game.setup, questions=self.game.asked), self._began_at
        with suppress(IllegalMove):
            for move in _moves_in(transactions, exact.setup.board):
                _play(exact, move, moved_at)
                moved_at = move.time
        # A transaction that the cluster cannot give leaves the history short of a move.
        return Replay.of(exact if exact.over else self.game)

    def deal(self, player: str) -> Question:
        """Return the question that the house sealed for the game's present turn."""
        return self._house.sealed(self.address, MatchState.of(self.game).question).question

    def judged(self, player: str, question: Question, correct: bool) -> None:
        """Tell the deck how a question was answered, unless the game is still catching up."""
        if self.deck is not None:
            self.deck.judged(player, question, correct)

    def _read(self, now: int, in_play: bool) -> None:
        sparing = in_play and self._rationed and self.reader.backlog > _FLOOD
        if sparing and now < self._read_at + _FLOOD_REST_SECONDS:
            return
        self._read_at, self.trouble = now, None
        try:
            self.reader.read(0 if sparing else _READ_SECONDS_IN_PLAY if in_play else _READ_SECONDS)
        except ChainError as error:
            self.trouble, self._rationed = error, self.reader.backlog > _FLOOD or self._rationed

    def _make_known_moves(self) -> None:
        """Make those that the history tells, and those that an earlier process inferred."""
        transactions, store = self.reader.transactions, self._house.store
        told = [] if self._misled else list(_moves_in(transactions, self.game.setup.board))
        if not self.moves:
            self._moved_at = self._began_at
        while not self.game.over:
            at = len(self.moves)
            inferred = None if self.is_open else store.find(StoredMove, self.address, at)
            if (move := inferred or next(iter(told[at:]), None)) is None:
                break
            try:
                self._make(move)
            except IllegalMove:
                self._misled = True
                break

    def _infer(self, now: int, account: GameAccount) -> None:
        """Make and store the moves that the account implies, if they can be known."""
        asking, house = self.game.asking, self._house
        moves = moves_to(
            account,
            MatchState.of(self.game),
            lambda number: house.has_sealed(self.address, number),
            asking.question.right if asking else None,
        )
        if moves is None:
            return
        missed = next((at for at, move in enumerate(moves) if move.startswith("late")), None)
        if missed is not None:
            if (ending := self._how_missed(now)) is None:
                return
            moves[missed] = moves[missed].replace("late", ending)
        for text in moves:
            move = StoredMove(text, now)
            house.store.keep(move, self.address, len(self.moves))
            self._make(move)

    def _how_missed(self, now: int) -> str | None:
        """Tell a wrong answer from none, which the account cannot. None means wait and see."""
        self._untold_since = now if self._untold_since is None else self._untold_since
        if self.reader.backlog > _FLOOD:
            with suppress(ChainError):
                answer = self.reader.recent_answer(MatchState.of(self.game).question)
                return "late" if answer is None else f"answer:{answer}"
        return None if now - self._untold_since < _PATIENCE_SECONDS else "late"

    def _make(self, move: StoredMove) -> None:
        self.moves.append(_play(self.game, move, self._moved_at))
        self._moved_at, self._untold_since = move.time, None


def _play(game: StakedGame, move: StoredMove, last_moved_at: int) -> str:
    """Make a move in a game, and return it as the game took it."""
    text, asking = move.text, game.asking
    answer, _, slot = text.removeprefix("answer:").partition("@")
    if asking and answer.isdigit() and int(answer) >= len(asking.question.options):
        text = f"late@{slot}"  # which is how a player passes
    game.move_after(move.time - last_moved_at, text)
    return text


def _moves_in(transactions: Iterable[MatchTransaction], mode: str) -> Iterator[StoredMove]:
    cell, answer = 0, 0
    for transaction in transactions:
        for name, numbers in transaction.events:
            text = None
            match name:
                case "Chose":
                    cell = numbers["cell"]
                case "Revealed":
                    answer = numbers["answer"]
                case "Posed":
                    text = pick(cell_of(mode, cell))
                case "Hinted":
                    text = f"hint:{HINT_ORDER[numbers['hint']]}"
                case "Judged":
                    words = {Judgement.LATE: "late", Judgement.LAPSED: "lapse"}
                    ending = words.get(Judgement(numbers["verdict"]), f"answer:{answer}")
                    text = f"{ending}@{numbers['slot']}"
                case "Ended" if numbers["ending"] == ENDINGS.index("resignation"):
                    text = f"resign:{RIVAL[SIDES[numbers['winner']] or 'X']}"
                case "Aborted":
                    text = "abort"
            if text:
                yield StoredMove(text, transaction.time)
