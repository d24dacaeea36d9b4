"""A staked match at one screen: both players' wallets and the house, in one place."""

from dataclasses import replace

import msgspec
from solders.pubkey import Pubkey

from triptych.chain.accounts import GRACE_SECONDS, GameAccount, Step
from triptych.chain.cluster import Cluster
from triptych.chain.errors import ChainError, Code, Refused
from triptych.chain.house import House
from triptych.chain.messages import Receipt, Ticket, View
from triptych.chain.player import Player
from triptych.chain.receipt import receipt_of
from triptych.chain.seals import NO_ANSWER
from triptych.chain.story import Story
from triptych.chain.vault import Vault
from triptych.core.errors import BadValue, quoted
from triptych.duel.game import INPUT, Source
from triptych.duel.hints import HINTS
from triptych.duel.marks import RIVAL, SEAT
from triptych.duel.setup import read_run
from triptych.runs.replay import Replay
from triptych.trivia.question import Question

# A step that an earlier try had already taken, or that time has overtaken.
_OVERTAKEN = (Code.STALE_TURN, Code.WRONG_STEP, Code.ALREADY_EXISTS, Code.ALREADY_JOINED)
_MOST_STEPS = 12  # in a row with no person's move; a turn has four


class Created(msgspec.Struct):
    """Marks a match that has been seen on the chain, so that it is never made again."""


class Table:
    def __init__(
        self,
        cluster: Cluster,
        vault: Vault,
        ticket: Ticket,
        house: House,
        players: tuple[Player, Player],
    ) -> None:
        """Before it is used, `story.deck` is given the source of its questions."""
        self._cluster, self._vault, self._ticket = cluster, vault, ticket
        self._house, self._players = house, players
        self.address, self.setup = Pubkey.from_string(ticket.game), read_run(ticket.run)[0]
        self.story = Story(cluster, house, self.address, self.setup)
        self._now = 0
        self._account: GameAccount | None = None
        self._created = vault.find(Created, self.address) is not None

    def act(self, text: str) -> None:
        """A person's move, on the match as it was last seen. Raises ChainError or BadValue."""
        account, game, found = self._account, self.address, INPUT.fullmatch(text)
        if found is None and text not in ("pass", "claim"):
            raise BadValue(f"{quoted(text)} is not a move")
        if account is None:
            raise Refused(Code.NOT_IN_PLAY.words, Code.NOT_IN_PLAY)
        player = self._players[SEAT[account.turn]]
        row, column, index, hint, resigner = found.groups() if found else [None] * 5
        if text == "claim":
            self._cluster.time_out(self._players[SEAT[RIVAL[account.turn]]].key, game, account)
        elif resigner:
            self._players[resigner == "O"].resign(game)
        elif hint:
            if hint not in HINTS:
                raise BadValue(f"there is no hint {quoted(hint)}")
            player.buy(game, account, hint)
        elif row and column:
            player.choose(game, account, self.story.game.match.check((int(row), int(column))))
        elif account.step is Step.COMMITTING:
            player.decide(game, account.at.question, int(index) if index else NO_ANSWER)
        else:
            raise Refused(Code.WRONG_STEP.words, Code.WRONG_STEP)

    def advance(self) -> None:
        """Take every step that needs no person, from wherever the chain says that the match is."""
        for _ in range(_MOST_STEPS):
            self._now, self._account = self._cluster.look(self.address)
            self.story.catch_up()
            if not self._created and (self._account or self.story.closing):
                self._vault.keep(Created(), self.address)
                self._created = True
            try:
                if not self._step(self._account):
                    return
            except Refused as refusal:
                if refusal.code not in _OVERTAKEN:
                    raise

    def view(self) -> View:
        story, account = self.story, self._account
        game, asking = story.game, story.game.asking
        questions = game.asked
        if asking:
            category = asking.question.category * asking.category_shown
            questions[-1] = msgspec.structs.replace(
                asking.question, right=0, category=category, template=""
            )
        x, o = self._cluster.rpc.balances(*(player.address for player in self._players))
        return View(
            game=self._ticket.game,
            run=replace(self.setup, seed=0).run(questions, 0, ""),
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
        names = {p.address: name for p, name in zip(self._players, self.setup.names, strict=True)}
        names[self._house.address] = "The house"
        return receipt_of(self.story, self._house, self._cluster.program, names)

    def _step(self, account: GameAccount | None) -> bool:
        """False if there is none to take."""
        game, house, setup, (x, o) = self.address, self._house, self.setup, self._players
        if account is None:
            if not self._created:
                x.create(house.key, self._ticket.number, setup.stake, setup.board)
            return not self._created
        player = self._players[SEAT[account.turn]]
        match account.step:
            case Step.JOINING:
                self._join(x, o)
            case Step.POSING | Step.OPENING:
                house.serve(game, account, lambda: self._deal(account))
            case Step.COMMITTING if player.has_decided(game, account.at.question):
                player.commit(game, account)
            case Step.COMMITTING if self._now > account.answer_by:
                self._cluster.time_out(house.key, game, account)
            case Step.REVEALING:
                player.reveal(game, account)
            case Step.SETTLING:
                self._cluster.settle(house.key, game, account)
            case _:
                return False
        return True

    def _join(self, x: Player, o: Player) -> None:
        try:
            o.join(self.address, self._house.key, self.setup.stake, self.setup.board)
        except Refused as refusal:
            if refusal.code in _OVERTAKEN:
                raise
            x.cancel(self.address)
            raise Refused(f"the match was cancelled and its stake refunded: {refusal}") from None

    def _deal(self, account: GameAccount) -> tuple[Question, frozenset[str]]:
        deck: Source | None = self.story.deck
        if deck is None:
            raise ChainError("the house has no questions")
        question = deck.deal(self.setup.name(account.turn))
        asking = self.story.game.asking_of(account.cell, question)
        hints = HINTS.values() if self.setup.options["hints"] else ()
        return question, frozenset(hint.id for hint in hints if hint.helps(asking))
