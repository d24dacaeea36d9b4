"""A staked match from the house's side: its own steps, and what it lets the players see."""

from collections.abc import Mapping

from solders.pubkey import Pubkey

from triptych.chain.accounts import GRACE_SECONDS, HOUSE_SECONDS, GameAccount, Step
from triptych.chain.cluster import Cluster
from triptych.chain.errors import ChainError, Refused
from triptych.chain.house import House
from triptych.chain.messages import Receipt, View
from triptych.chain.receipt import receipt_of
from triptych.chain.story import Story
from triptych.duel.game import Source
from triptych.duel.hints import HINTS
from triptych.duel.setup import Setup
from triptych.runs.replay import Replay
from triptych.trivia.question import Question

_MOST_STEPS = 12  # in a row with no person's move; a turn has four


class HouseTable:
    calls_time = True  # on a turn past its limit; otherwise that is left to the rival

    def __init__(
        self,
        cluster: Cluster,
        house: House,
        address: Pubkey,
        setup: Setup,
        keys: tuple[Pubkey, Pubkey],
    ) -> None:
        """Before it is used, `story.deck` is given the source of its questions."""
        self._cluster, self._house, self._keys = cluster, house, keys
        self.address, self.setup = address, setup
        self.story = Story(cluster, house, address, setup)
        self._now = 0
        self.account: GameAccount | None = None

    def advance(self) -> None:
        """Take every step that needs no person, from wherever the chain says that the match is."""
        for _ in range(_MOST_STEPS):
            self._now, self.account = self._cluster.look(self.address)
            self.story.catch_up()
            try:
                if not self._step(self.account):
                    return
            except Refused as refusal:
                if not refusal.overtaken:
                    raise

    def view(self) -> View:
        story, account = self.story, self.account
        game, asking = story.game, story.game.asking
        x, o = self._cluster.rpc.balances(*self._keys)
        return View(
            game=str(self.address),
            run=game.public_run(),
            moves=story.moves[:],
            struck=asking.struck if asking else frozenset(),
            letter=asking.letter if asking else "",
            offered=account.offered_hints if account else frozenset(),
            turn_seconds=account.turn_seconds_left(self._now) if account else 0,
            answer_seconds=account.answer_by - GRACE_SECONDS - self._now if account else 0,
            balances=(x, o),
            receipt=self.receipt() if story.closing else None,
            replay=Replay.of(game) if story.closing and game.over else None,
        )

    def receipt(self) -> Receipt:
        names: Mapping[Pubkey, str] = {
            **dict(zip(self._keys, self.setup.names, strict=True)),
            self._house.address: "The house",
        }
        return receipt_of(self.story, self._house, self._cluster.program, names)

    def _step(self, account: GameAccount | None) -> bool:
        """False if there is none to take."""
        if account is None:
            return False
        game, house, cluster, step = self.address, self._house, self._cluster, account.step
        unanswered = step is Step.COMMITTING and self._now > account.answer_by
        if step is Step.SETTLING:
            cluster.settle(house.key, game, account)
        elif step is Step.POSING and not self.story.agrees_with(account):
            # The players could not be shown the question. If that lasts, their stakes go back.
            if self._now - account.house_asked <= HOUSE_SECONDS:
                return False
            cluster.abort(house.key, game, account)
        elif account.house_owes:
            house.serve(game, account, lambda: self._deal(account))
        elif unanswered or (self.calls_time and account.turn_seconds_left(self._now) < 0):
            cluster.time_out(house.key, game, account)
        else:
            return False
        return True

    def _deal(self, account: GameAccount) -> tuple[Question, frozenset[str]]:
        deck: Source | None = self.story.deck
        if deck is None:
            raise ChainError("the house has no questions")
        question = deck.deal(self.setup.name(account.turn))
        asking = self.story.game.asking_of(account.cell, question)
        hints = HINTS.values() if self.setup.options["hints"] else ()
        return question, frozenset(hint.id for hint in hints if hint.helps(asking))
