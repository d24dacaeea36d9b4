"""Duels on the chain. Players send their own moves there, and the server is the house."""

import asyncio
import time
from datetime import UTC, datetime

from solders.pubkey import Pubkey

from triptych.chain.errors import ChainError
from triptych.chain.house_match import HouseMatch
from triptych.duel.marks import MARKS, Mark
from triptych.duel.refereed import RefereedGame
from triptych.online import wire
from triptych.online.server.activities.duel.activity import DuelActivity, Progress
from triptych.online.server.activities.duel.snapshot import DuelSnapshot
from triptych.online.server.activities.stakes import escrow
from triptych.online.server.activities.stakes.server_chain import STAKES_OFF, ServerChain
from triptych.online.server.logs import note
from triptych.online.server.questions import ServerDeck
from triptych.online.server.rooms.room import Client, Room
from triptych.online.server.storage.directory import Occupant
from triptych.online.wire import Denied, Person
from triptych.runs.duel_update import DuelUpdate
from triptych.trivia.question import Question

_WATCH_SECONDS, _IDLE_SECONDS = 5, 60  # between looks, with people at the match and without
_BRISK_SECONDS = 3  # of a look at each tick after a request, as a cluster's nodes can lag
_LANDING_SECONDS = 180  # a signed transaction's life, and then time for an idle look


class StakedDuel(DuelActivity):
    """Follows a match on the chain. Its creator is `ready` when their stake is in the escrow."""

    _house_match: HouseMatch | None = None
    _looked_at = _signed_at = _brisk_until = -float("inf")
    _restarted = False  # the match was under way when this process took it up

    def __init__(self, room: Room, chain: ServerChain) -> None:
        super().__init__(room)
        self._chain = chain

    async def open(self, creator: Person) -> None:
        await self._check_allowed()
        await super().open(creator)
        await self._chain.run(self._chain.open)
        self._name_wager()

    async def restore(self, snapshot: DuelSnapshot) -> None:
        await self._chain.run(self._chain.open)
        await super().restore(snapshot)
        self._restarted = self.phase == "playing"

    def check_entry(self, client: Client) -> None:
        if client.is_browser:
            raise Denied("not_allowed", "that duel has a stake, so it needs the arcade's wallet")

    def on_entered(self, client: Client) -> None:
        super().on_entered(client)
        self._brisk_until = time.monotonic() + _BRISK_SECONDS

    def holds_seat(self, seat: int) -> bool:
        # A stake that the house has signed for may land after its creator has gone.
        landing = time.monotonic() - self._signed_at < _LANDING_SECONDS
        return (landing and seat == 0 and self.phase == "waiting") or super().holds_seat(seat)

    async def expel(self, seat: int) -> None:
        """Put a player out, unless they have a stake in the escrow.

        Nobody can resign for them, so a match in play runs out its clocks. A stake that is not yet
        matched keeps its room, through which they can take it back if they are let in again.
        """
        if not (self.phase == "playing" or (seat == 0 and self.room.ready[0])):
            await super().expel(seat)

    async def _check_allowed(self) -> None:
        if not await asyncio.to_thread(lambda: self.services.stakes):
            raise Denied("not_allowed", STAKES_OFF)

    async def _take(self, client: Client, seat: int, request: wire.DuelRequest) -> None:
        wager, chain = self.match.wager, self._chain
        self._brisk_until = time.monotonic() + _BRISK_SECONDS
        match request:
            case wire.DuelMove():
                raise Denied("not_allowed", "a staked match's moves are sent to the chain")
            case wire.Ready() if seat and self.phase == "waiting":
                self.room.ready[seat] = True
            case wire.Cosign(blockhash) if wager and self.phase == "waiting":
                await self._check_allowed()
                if seat == 0:
                    self._signed_at = time.monotonic()
                asked = chain, wager, self.terms, seat, client.person.key, blockhash
                client.send(wire.Cosigned(await chain.run(escrow.cosign, *asked)))
            case wire.Nudge():
                self._told = None  # even a move that was dropped is answered

    def _needs_a_look(self, now: float) -> bool:
        # Players nudge after each move, so looks can be few: a public cluster rations its calls.
        match, members = self._house_match, self.room.members
        if self.phase == "over":
            return False
        if now < self._brisk_until or (members and match and match.is_behind):
            return True
        watched = members or (match and match.has_work_coming)
        return now - self._looked_at > (_WATCH_SECONDS if watched else _IDLE_SECONDS)

    async def _withdraw(self) -> None:
        await self.settle()
        if self.room.ready[0] and not self.room.closed:
            raise Denied("not_allowed", "your stake is still in the escrow")
        self._signed_at = -float("inf")

    def _expire(self) -> None:
        """Keep the room, which is its creator's way back to their stake."""

    def _begin_again(self) -> None:
        super()._begin_again()
        self._house_match, self._signed_at, self._restarted = None, -float("inf"), False
        self._name_wager()

    def _name_wager(self) -> None:
        self.match.wager = escrow.new_wager(self._chain, self.room.people[0])
        self.match.genesis = self._chain.info.genesis

    async def _finish(self, game: RefereedGame, view: DuelUpdate) -> None:
        if view.receipt:
            kept = wire.DuelReceipt(view.run, view.receipt, datetime.now(UTC))
            await asyncio.to_thread(self.services.receipts.keep, kept, self.room.people)
        await super()._finish(game, view)

    async def _move_on(self) -> None:
        try:
            await super()._move_on()
        except ChainError as error:
            if self._told != (trouble := str(error)):
                note("chain_trouble", room=self.room.code, why=trouble)
                self._told, state = trouble, self._state
                news = wire.DuelState(state.view, trouble) if state else None
                self.room.broadcast(news or wire.Refusal("busy", trouble))

    async def _advance(self) -> Progress | None:
        wager, self._looked_at = self.match.wager, time.monotonic()
        assert wager is not None
        if self.match.genesis != self._chain.info.genesis:
            raise ChainError("this match is on another chain than the one that the server now has")
        if self.phase == "waiting":
            await self._watch_escrow(wager)
        if self.phase != "playing":
            return None
        present = {mark for mark, here in zip(MARKS, self.room.present, strict=True) if here}
        return await self._chain.run(self._act_as_house, wager, present)

    async def _watch_escrow(self, wager: wire.Wager) -> None:
        room, chain = self.room, self._chain
        account = await chain.run(escrow.look, chain, wager)
        if account is None:
            if room.ready[0]:
                room.close("the match has been called off, and its stake taken back")
        elif not escrow.is_ours(chain, account, self.terms):
            room.close("the match on the chain does not have this room's terms")
        elif account.opponent is None:
            room.ready[0] = True
        elif creator := room.seats[0]:  # whoever's stake is in has the other seat
            rival = await asyncio.to_thread(self.services.players.person, str(account.opponent))
            room.seat_all({0: Occupant(creator, True), 1: Occupant(rival, True)})
            await self._begin()

    def _act_as_house(self, wager: wire.Wager, present: set[Mark]) -> Progress:
        if self._house_match is None:
            chain, address = self._chain, Pubkey.from_string(wager.game)
            first, second = (Pubkey.from_string(person.key) for person in self.room.people)
            self._house_match = HouseMatch(
                chain.cluster, chain.house, address, self._setup(), (first, second),
                self._deck_after, restarted=self._restarted,
            )  # fmt: skip
        match = self._house_match
        match.present = present
        match.advance()
        view, account = match.view(), match.account
        step = account and (account.step, account.answer_by)
        return Progress(match.history.game, view, (len(view.moves), step, view.receipt is None))

    def _deck_after(self, asked: list[Question]) -> ServerDeck:
        deck = self._deck()
        deck.dealt = asked
        return deck
