"""A staked match as its transactions tell it.

Its whole course is read back from the chain, so a restart needs no other record of it.
"""

from solders.pubkey import Pubkey

from triptych.chain.accounts import ENDINGS, HINT_ORDER, SIDES, GameAccount, cell_of
from triptych.chain.cluster import Cluster
from triptych.chain.house import House
from triptych.chain.logs import Judgement, Logged, events_in
from triptych.chain.rpc import Confirmed
from triptych.core.errors import IllegalMove
from triptych.duel.game import Source, pick
from triptych.duel.marks import RIVAL, Cell
from triptych.duel.setup import Setup
from triptych.duel.staked import StakedGame
from triptych.trivia.question import Question


class Story:
    def __init__(self, cluster: Cluster, house: House, address: Pubkey, setup: Setup) -> None:
        self._cluster, self._house, self.address = cluster, house, address
        self.game = StakedGame(setup, self)
        self.deck: Source | None = None  # told how each question was answered
        self.moves: list[str] = []
        self.transactions: list[tuple[Confirmed, list[Logged]]] = []
        self.question = 0  # the number of the last that was posed
        self.began = False
        self.closing: Logged | None = None  # how the pot left
        self._cell: Cell = 0, 0
        self._answer: int | None = None
        self._moved_at = 0  # on the chain's clock
        self._lost = False

    def catch_up(self) -> None:
        last = self.transactions[-1][0].signature if self.transactions else None
        for confirmed in self._cluster.rpc.history(self.address, last):
            logs = [] if confirmed.failed or self.closing else confirmed.logs
            events = list(events_in(logs, self._cluster.program, self.address))
            for event in events:
                if (move := self._move_for(event, confirmed.time)) and not self._lost:
                    self._make(move, confirmed.time)
            self.transactions.append((confirmed, events))

    def agrees_with(self, account: GameAccount) -> bool:
        """A cluster's history can lag, and it cuts a transaction's log short at 10 KB."""
        match = self.game.match
        told = match.rows, match.turn, self._cell
        return not self._lost and told == (account.rows, account.turn, account.cell)

    def deal(self, player: str) -> Question:
        return self._house.sealed(self.address, self.question).question

    def judged(self, player: str, question: Question, correct: bool) -> None:
        if self.deck is not None:
            self.deck.judged(player, question, correct)

    def _move_for(self, event: Logged, time: int) -> str | None:
        numbers = event.numbers
        match event.name:
            case "Joined":
                self.began, self._moved_at = True, time
            case "Chose":
                self._cell = cell_of(self.game.setup.board, numbers["cell"])
            case "Posed":
                self.question, self._answer = numbers["question"], None
                return pick(self._cell)
            case "Hinted":
                return f"hint:{HINT_ORDER[numbers['hint']]}"
            case "Revealed":
                self._answer = numbers["answer"]
            case "Judged":
                return f"{self._round_end(Judgement(numbers['verdict']))}@{numbers['slot']}"
            case "Ended" if numbers["ending"] == ENDINGS.index("resignation"):
                return f"resign:{RIVAL[SIDES[numbers['winner']] or 'X']}"
            case "Settled" | "Cancelled" | "Aborted":
                self.closing = event
                return "abort" if event.name == "Aborted" else None
        return None

    def _round_end(self, judgement: Judgement) -> str:
        asking = self.game.asking
        if judgement is Judgement.LAPSED or asking is None:
            return "lapse"
        answered = self._answer is not None and self._answer < len(asking.question.options)
        return f"answer:{self._answer}" if answered else "late"

    def _make(self, move: str, time: int) -> None:
        try:
            self.game.move_after(time - self._moved_at, move)
        except IllegalMove:  # a log was cut short, and a move before this one went untold
            self._lost = True
        else:
            self.moves.append(move)
            self._moved_at = time
