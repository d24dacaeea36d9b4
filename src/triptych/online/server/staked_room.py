"""A room whose duels are on the chain. Players send their own moves there; this is the house."""

import asyncio
import time

from solders.pubkey import Pubkey

from triptych.chain.errors import ChainError
from triptych.chain.house_match import HouseMatch
from triptych.duel.marks import MARKS, Mark
from triptych.duel.refereed import RefereedGame
from triptych.online import wire
from triptych.online.server import escrow
from triptych.online.server.connection import Connection
from triptych.online.server.duel_room import DuelRoom
from triptych.online.server.questions import ServerDeck
from triptych.online.server.stored_duel import Stored
from triptych.online.wire import Denied, Person
from triptych.runs.duel_update import DuelUpdate
from triptych.trivia.question import Question

_WATCH_SECONDS, _IDLE_SECONDS = 5, 60  # between looks, with people at the match and without
_BRISK_SECONDS = 3  # of a look at each beat after a request, as a cluster's nodes can lag
_LANDING_SECONDS = 180  # a signed transaction's life, and then time for an idle look


class StakedRoom(DuelRoom):
    """The creator is `ready` when their stake is in the escrow."""

    _table: HouseMatch | None = None
    _looked_at = _signed_at = _brisk_until = -float("inf")
    _restarted = False  # the match was under way when this process took it up

    def restore(self, stored: Stored) -> None:
        super().restore(stored)
        self._restarted = self.phase == "playing"

    def catch_up(self, connection: Connection) -> None:
        super().catch_up(connection)
        self._brisk_until = time.monotonic() + _BRISK_SECONDS

    def place(self, seat: int | None) -> wire.InRoom:
        place = super().place(seat)
        place.wager = None if self.phase == "over" else self.fixture.wager
        return place

    def sit(self, seat: int, person: Person) -> None:
        super().sit(seat, person)
        if seat == 0:
            self._name_wager(person)

    def holds_seat(self, seat: int) -> bool:
        """A stake that the house has signed for may land after its creator has gone."""
        landing = time.monotonic() - self._signed_at < _LANDING_SECONDS
        return (landing and seat == 0 and self.phase == "waiting") or super().holds_seat(seat)

    async def expel(self, seat: int) -> None:
        """Nobody can resign for them, so a match in play runs out its clocks. A stake that is not
        yet matched keeps its room, through which they can take it back if they are let in again.
        """
        if not (self.phase == "playing" or (seat == 0 and self.ready[0])):
            self.vacate(seat)
            self.announce()

    async def _take(
        self, connection: Connection, seat: int, request: wire.BattleRequest | wire.DuelRequest
    ) -> None:
        wager, bank = self.fixture.wager, self.services.bank
        self._brisk_until = time.monotonic() + _BRISK_SECONDS
        match request:
            case wire.DuelMove():
                raise Denied("not_allowed", "a staked match's moves are sent to the chain")
            case wire.Ready() if seat and self.phase == "waiting":
                self.ready[seat] = True
            case wire.Cosign(blockhash) if wager and self.phase == "waiting":
                if not await asyncio.to_thread(lambda: self.services.stakes):
                    raise Denied("not_allowed", "the host has turned stakes off")
                if seat == 0:
                    self._signed_at = time.monotonic()
                asked = bank, wager, self.terms, seat, connection.person.key, blockhash
                connection.send(wire.Cosigned(await self.services.on_chain(escrow.cosign, *asked)))
            case wire.Nudge():
                self._told = None  # even a move that was dropped is answered

    def _needs_a_look(self, now: float) -> bool:
        """Whether to read the chain now.

        Players nudge after each move, so looks can be few: a public cluster rations its calls.
        """
        table = self._table
        if self.phase == "over":
            return False
        if now < self._brisk_until or (self.members and table and table.is_behind):
            return True
        watched = self.members or (table and table.has_work_coming)
        return now - self._looked_at > (_WATCH_SECONDS if watched else _IDLE_SECONDS)

    async def _withdraw(self) -> None:
        await self.work()
        if self.ready[0] and not self.closed:
            raise Denied("not_allowed", "your stake is still in the escrow")
        self._signed_at = -float("inf")

    def _expire(self) -> None:
        """Its room is its creator's way back to their stake, so it stays."""

    def _begin_again(self) -> None:
        super()._begin_again()
        self._table, self._signed_at, self._restarted = None, -float("inf"), False
        assert self.seats[0] is not None
        self._name_wager(self.seats[0])

    def _name_wager(self, creator: Person) -> None:
        bank = self.services.bank
        self.fixture.wager, self.fixture.genesis = (
            escrow.new_wager(bank, creator),
            bank.info.genesis,
        )

    async def _advance(self) -> tuple[RefereedGame, DuelUpdate, object] | None:
        wager, self._looked_at = self.fixture.wager, time.monotonic()
        assert wager is not None
        if self.fixture.genesis != self.services.bank.info.genesis:
            raise ChainError("this match is on another chain than the one that the server now has")
        if self.phase == "waiting":
            await self._watch_escrow(wager)
        if self.phase != "playing":
            return None
        present = {mark for mark, here in zip(MARKS, self._present, strict=True) if here}
        return await self.services.on_chain(self._serve, wager, present)

    async def _watch_escrow(self, wager: wire.Wager) -> None:
        bank = self.services.bank
        account = await self.services.on_chain(escrow.look, bank, wager)
        if account is None:
            if self.ready[0]:
                self.close("the match has been called off, and its stake taken back")
        elif not escrow.is_ours(bank, account, self.terms):
            self.close("the match on the chain does not have this room's terms")
        elif account.opponent is None:
            self.ready[0] = True
        else:  # whoever's stake is in has the seat
            rival = await asyncio.to_thread(self.services.players.person, str(account.opponent))
            self.seats[1], self.ready = rival, [True, True]
            await self._begin()

    def _serve(
        self, wager: wire.Wager, present: set[Mark]
    ) -> tuple[RefereedGame, DuelUpdate, object]:
        if self._table is None:
            bank, address = self.services.bank, Pubkey.from_string(wager.game)
            first, second = (Pubkey.from_string(person.key) for person in self.people)
            self._table = HouseMatch(
                bank.cluster, bank.house, address, self._setup(), (first, second),
                self._deck_after, restarted=self._restarted,
            )  # fmt: skip
        table = self._table
        table.present = present
        table.advance()
        view, account = table.view(), table.account
        step = account and (account.step, account.answer_by)
        return table.history.game, view, (len(view.moves), step, view.receipt is None)

    def _deck_after(self, asked: list[Question]) -> ServerDeck:
        deck = self._deck()
        deck.dealt = asked
        return deck
