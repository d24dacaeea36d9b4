"""A staked match from the house's side: its own steps, and what it lets the players see."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from solders.pubkey import Pubkey

from triptych.chain.accounts import GRACE_SECONDS, HOUSE_SECONDS, GameAccount, Step
from triptych.chain.cluster import Cluster
from triptych.chain.errors import ChainError, Code, Refused, Unreachable
from triptych.chain.faucet import HOUSE_LEAST, RESERVE, top_up_house
from triptych.chain.history import ChainHistory, DeckMaker
from triptych.chain.house import House
from triptych.chain.receipt import receipt_of
from triptych.core.ticks import SECOND
from triptych.duel.hints import HINTS
from triptych.duel.marks import MARKS, Mark
from triptych.duel.receipt import Receipt
from triptych.duel.setup import Setup
from triptych.runs.duel_update import DuelUpdate
from triptych.trivia.question import Question

_MOST_STEPS = 12  # in a row with no person's move; a turn has four
_FAUCET_REST_SECONDS = 60


class HouseMatch:
    """Runs one staked match for the house. It reads the chain and takes whatever step is due."""

    calls_time = True  # on a turn past its limit; otherwise that is left to the opponent

    def __init__(
        self,
        cluster: Cluster,
        house: House,
        address: Pubkey,
        setup: Setup,
        keys: tuple[Pubkey, Pubkey],
        deck: DeckMaker,
        *,
        restarted: bool = False,
    ) -> None:
        """Take charge of a match. If `restarted`, its open question waits for its player."""
        self._cluster, self._house, self._keys = cluster, house, keys
        self.address, self.setup = address, setup
        self.history = ChainHistory(cluster, house, address, setup, deck)
        self.account: GameAccount | None = None
        self.present: Collection[Mark] = MARKS  # those who would see a question
        self._now = self._house_holds = 0
        self._balances = 0, 0
        self._restarted = restarted
        self._question_to_hold: int | None = None
        self._faucet_asked_at = -_FAUCET_REST_SECONDS
        self._faucet_refusal: Refused | None = None

    @property
    def is_behind(self) -> bool:
        """Whether there is more to read from the chain, even if nobody moves."""
        return self.history.reader.behind or not self.history.agrees_with(self.account)

    @property
    def has_work_coming(self) -> bool:
        """Whether the house will soon have to read or act, even if nobody moves."""
        account = self.account
        timing = account and account.step is Step.COMMITTING and not account.question_is_held
        return bool(self.is_behind or timing or (account and account.house_owes))

    def advance(self) -> None:
        """Take every step that needs no person, from wherever the chain says that the match is."""
        history = self.history
        for _ in range(_MOST_STEPS):
            self._look()
            try:
                if not self._step(self.account):
                    break
            except Refused as refusal:
                if not refusal.overtaken:
                    raise
        if not history.is_open:
            raise history.trouble or Unreachable("the match's history is still being read")
        if (
            self.account is None
            and history.trouble
            and not isinstance(history.trouble, Unreachable)
        ):
            raise history.trouble  # there will be no receipt until that is put right

    def view(self) -> DuelUpdate:
        """Return what the players may see of the match, which has no open question's key."""
        history, account = self.history, self.account
        game, asking = history.game, history.game.asking
        return DuelUpdate(
            game=str(self.address),
            run=game.public_run(),
            moves=history.moves[:],
            struck=asking.struck if asking else frozenset(),
            letter=asking.letter if asking else "",
            offered=account.offered_hints if account else frozenset(),
            turn_seconds=account.turn_seconds_left(self._now) if account else 0,
            answer_seconds=self._answer_seconds(account) if account else 0,
            balances=self._balances,
            receipt=self.receipt() if history.closing else None,
            replay=history.replay() if history.closing and game.over else None,
        )

    def receipt(self) -> Receipt:
        names: Mapping[str, str] = {
            **dict(zip(map(str, self._keys), self.setup.names, strict=True)),
            str(self._house.address): "The house",
        }
        return receipt_of(self.history, self._house, names)

    def _look(self) -> None:
        """Read the match's account and the wallets, and bring the history up to date."""
        wallets = *self._keys, self._house.address
        self._now, account, balances = self._cluster.look_with_wallets(self.address, *wallets)
        x, o, self._house_holds = balances
        if account and account.house != self._house.address:
            account = None  # ours has closed, and its creator has used the address again
        if self._restarted and account and account.step in (Step.POSING, Step.COMMITTING):
            self._question_to_hold = account.at.question
        self._balances, self._restarted, self.account = (x, o), False, account
        self.history.catch_up(self._now, account)

    def _step(self, account: GameAccount | None) -> bool:
        """Take the step that is due. False if there is none."""
        if account is None or (step := self._due(account)) is None:
            return False
        self._fund_house()
        step()
        return True

    def _due(self, account: GameAccount) -> Callable[[], object] | None:
        game, house, cluster, step = self.address, self._house, self._cluster, account.step
        shown = self.history.agrees_with(account)
        if step is Step.SETTLING:
            return partial(cluster.settle, house.key, game, account)
        if step is Step.POSING and not shown:
            # The players could not be shown the question. If that lasts, their stakes go back.
            overdue = self._now - account.house_asked > HOUSE_SECONDS
            return partial(cluster.abort, house.key, game, account) if overdue else None
        if account.house_owes:
            deal = partial(self._deal, account)
            return partial(house.serve, game, account, deal, self.setup.rules)
        if self.calls_time and account.turn_seconds_left(self._now) < 0:
            return partial(cluster.time_out, house.key, game, account)
        if account.question_is_held:
            back = shown and account.turn in self.present
            return partial(self._resume, account) if back else None
        if step is Step.COMMITTING and account.at.question == self._question_to_hold:
            return partial(self._hold, account)
        if step is Step.COMMITTING and self._now > account.answer_by:
            return partial(cluster.time_out, house.key, game, account)
        return None

    def _hold(self, account: GameAccount) -> None:
        try:
            self._house.hold(self.address, account)
        except Refused as refusal:
            if refusal.code is not Code.UNKNOWN_INSTRUCTION:
                raise
            self._question_to_hold = None  # the cluster has the first release of the program

    def _resume(self, account: GameAccount) -> None:
        self._question_to_hold = None
        self._house.resume(self.address, account, self._answer_seconds(account))

    def _answer_seconds(self, account: GameAccount) -> int:
        if not account.question_is_held:
            return account.answer_by - GRACE_SECONDS - self._now
        asking = self.history.game.asking
        return (asking.allowed or 0) // SECOND if asking else 0

    def _fund_house(self) -> None:
        """Ask the faucet now and then while the house is low. Raises Refused if it cannot pay."""
        rested = self._now >= self._faucet_asked_at + _FAUCET_REST_SECONDS
        if rested and self._house_holds < RESERVE:
            self._faucet_refusal = None
            try:
                top_up_house(self._cluster, self._house.address)
            except Refused as refusal:
                self._faucet_refusal = refusal
            self._faucet_asked_at = self._now
        if self._faucet_refusal and self._house_holds < HOUSE_LEAST:
            raise Refused(str(self._faucet_refusal))

    def _deal(self, account: GameAccount) -> tuple[Question, frozenset[str]]:
        if (deck := self.history.deck) is None:
            raise ChainError("the house has no questions")
        question = deck.deal(self.setup.name(account.turn))
        asking = self.history.game.asking_of(account.cell, question)
        hints = HINTS.values() if self.setup.options["hints"] else ()
        return question, frozenset(hint.id for hint in hints if hint.helps(asking))
