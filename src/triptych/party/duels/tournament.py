"""Tournament: rounds in which everyone plays a duel of their own, all at once."""

from collections.abc import Sequence
from itertools import islice

from triptych.core.errors import IllegalMove
from triptych.duel.marks import MARKS, SEAT
from triptych.party import inputs
from triptych.party.activity import NOT_NOW, Activity, PartyContext
from triptych.party.cards import Card
from triptych.party.clock import timer
from triptych.party.duels.duel import Duel
from triptych.party.duels.inputs import TournamentSettings
from triptych.party.duels.knockout import Bracket
from triptych.party.duels.questions import Questions
from triptych.party.duels.recording import RecordedDuel
from triptych.party.duels.swiss import swiss_pairings, swiss_rounds
from triptych.party.duels.table import Pairing, Table
from triptych.party.duels.views import GuestTournament, HostTournament, TournamentStage
from triptych.party.inputs import EVERYONE, ByGuest, ByHost, Changed, Seat
from triptych.party.scoresheet import LEADERS
from triptych.party.views import Timer

FEWEST_PLAYERS, MOST_PLAYERS = 3, 128
_ROUND_OVER = "that round has ended"


class Tournament(Activity[TournamentSettings, GuestTournament, HostTournament]):
    """A Swiss or knockout tournament.

    Its table changes only between rounds, so a move changes the views of its own duel alone.
    """

    def __init__(
        self, context: PartyContext, settings: TournamentSettings, cards: Sequence[Card]
    ) -> None:
        roster = context.roster
        if not FEWEST_PLAYERS <= len(roster.guests) <= MOST_PLAYERS:
            raise IllegalMove(
                f"a tournament takes {FEWEST_PLAYERS} to {MOST_PLAYERS} guests, "
                f"and this party has {len(roster.guests)}"
            )
        super().__init__(context, settings, cards)
        self.auto_advance = settings.auto_advance
        self._questions = Questions(context, settings, self.sheet, cards)
        self._bracket = Bracket(roster, context.rng) if settings.format == "knockout" else None
        self.table = Table(roster, by_opposition=self._bracket is None)
        wanted = settings.rounds or swiss_rounds(len(roster.guests))
        self._rounds = self._bracket.rounds if self._bracket else wanted
        self._played: list[list[Duel]] = []  # by round
        self._duel_of: dict[Seat, Duel] = {}  # in the latest round
        self._start_round()

    @property
    def stage(self) -> TournamentStage:
        return "over" if self.over else "break" if self._in_break else "round"

    @property
    def deadline(self) -> int | None:
        if self._in_break:
            return self._ends_at if self.auto_advance else None
        due = (duel.deadline for duel in self._duels)
        return min([self._ends_at, *(each for each in due if each is not None)])

    def tick(self) -> Changed:
        now = self.context.clock.now
        if self._in_break:
            self._start_round()
            return EVERYONE
        if now >= self._ends_at:
            self._end_round()
            return EVERYONE
        due = [duel for duel in self._duels if duel.deadline is not None and duel.deadline <= now]
        for duel in due:
            duel.tick()
        return self._changed(due)

    def play(self, seat: Seat, move: ByGuest) -> Changed:
        if self._in_break or self.context.clock.now >= self._ends_at:
            raise IllegalMove(_ROUND_OVER)
        if seat not in self._duel_of:
            raise IllegalMove("you have no duel in this round")
        self._duel_of[seat].play(seat, move)
        return self._duel_of[seat].guests

    def command(self, command: ByHost) -> Changed:
        match command:
            case _ if self.over:
                raise IllegalMove("the tournament is over")
            case inputs.Next() if self._in_break:
                self._start_round()
            case inputs.AutoAdvance(on):
                self.auto_advance = on
                if self._in_break:
                    self._since = self.context.clock.now
            case inputs.Skip(round) | inputs.AddTime(round) if (
                self._in_break or round != self._round
            ):
                raise IllegalMove(_ROUND_OVER)
            case inputs.Skip():
                self._end_round()
            case inputs.AddTime():
                self._added_ms += self.context.rules.duels.added_ms
            case _:
                raise IllegalMove(NOT_NOW)
        return EVERYONE

    def end(self) -> None:
        """End at once. Of a round that is under way, only the duels that are decided count."""
        if not self._in_break:
            for duel in self._duels:
                duel.stop()
            self._record_round()
        self.over = True

    def on_guest(self, seat: Seat) -> Changed:
        roster, duel = self.context.roster, self._duel_of.get(seat)
        if seat not in roster.guests and duel and not self._in_break:
            duel.resign(seat)
            return self._changed([duel])
        if self._bracket is None and roster.is_connected(seat) and duel is None:
            self._admit(seat)
            return EVERYONE if self._in_break else ()  # a break shows the table's first lines
        return ()

    def on_restart(self) -> None:
        now = self.context.clock.now
        if self._in_break:
            self._since = now
            return
        self._added_ms += max(0, self.context.rules.restart_ms - (self._ends_at - now))
        for duel in self._duels:
            duel.on_restart()

    def recorded(self) -> list[RecordedDuel]:
        """Return every round's duels, for their replays."""
        return [duel.recorded() for duels in self._played for duel in duels]

    def guest_screen(self, seat: Seat, now: int) -> GuestTournament:
        duel = self._duel_of.get(seat)
        lines = self.table.lines() if self._round > 1 or self._in_break else {}
        return GuestTournament(
            stage=self.stage,
            format=self.settings.format,
            round=self._round,
            rounds=self._rounds,
            timer=self._timer(now) if self.stage == "round" else None,
            duel=duel.own_view(seat, now) if duel else None,
            note=self._note(seat),
            line=lines.get(seat),
            top=tuple(islice(lines.values(), LEADERS)) if self._in_break else (),
            podium=self.sheet.guest_podium(seat, ranked=False) if self.over else None,
        )

    def host_screen(self, now: int) -> HostTournament:
        timed = self.stage == "round" or (self.stage == "break" and self.auto_advance)
        return HostTournament(
            stage=self.stage,
            format=self.settings.format,
            round=self._round,
            rounds=self._rounds,
            timer=self._timer(now) if timed else None,
            duels=tuple(duel.live_view() for duel in self._duels),
            table=tuple(self.table.lines().values()),
            bracket=self._bracket.view() if self._bracket else (),
        )

    @property
    def _round(self) -> int:
        return len(self._played)

    @property
    def _duels(self) -> list[Duel]:
        return self._played[-1]

    @property
    def _ends_at(self) -> int:
        """The end of the round's time limit, or of the break."""
        rules = self.context.rules.duels
        if self._in_break:
            return self._since + rules.break_ms
        minutes = self.settings.round_minutes or rules.round_minutes[self.settings.board]
        return self._since + minutes * 60_000 * self.context.roster.time_factor() + self._added_ms

    def _timer(self, now: int) -> Timer:
        return timer(self._ends_at, self._ends_at - self._since, now)

    def _start_round(self) -> None:
        if self._is_decided():
            self.over = True
            return
        pairings = self._pairings()
        self._in_break, self._since, self._added_ms = False, self.context.clock.now, 0
        self._played.append([])
        self._duel_of = {}
        for pairing in pairings:
            self._start_duel(pairing)

    def _pairings(self) -> list[Pairing]:
        table, rng = self.table, self.context.rng
        if self._bracket:
            return [table.sides(*rng.shuffled(pair)) for pair in self._bracket.pairs()]
        # A phone often locks while its owner waits, so whoever moved in the last round is present.
        moved = {seat for seat, duel in self._duel_of.items() if seat in duel.moved}
        present = {s for s in table.seats if s in moved or self.context.roster.is_connected(s)}
        return swiss_pairings(table, present if len(present) > 1 else table.seats, rng)

    def _start_duel(self, pairing: Pairing) -> None:
        duel = Duel(self.context, self.settings, self._questions, pairing, self._round)
        self._duels.append(duel)
        self._duel_of.update(dict.fromkeys(duel.guests, duel))

    def _admit(self, seat: Seat) -> None:
        """Take in a Swiss player who has no duel. With half the round left, they get one now."""
        if seat not in self.table.players and len(self.table.seats) < MOST_PLAYERS:
            self.table.admit(seat)
        early = 2 * self.context.clock.now <= self._since + self._ends_at
        if seat in self.table.players and early and not self._in_break:
            self._start_duel(self.table.sides(seat, None))

    def _changed(self, duels: list[Duel]) -> Changed:
        """Return whose views some duels have changed, and end the round if they were the last."""
        if all(duel.stage == "over" for duel in self._duels):
            self._end_round()
            return EVERYONE
        return tuple(seat for duel in duels for seat in duel.guests)

    def _end_round(self) -> None:
        for duel in self._duels:
            duel.call_time()
        self._record_round()
        self.over = self._is_decided()

    def _record_round(self) -> None:
        """Enter the decided duels in the table and the bracket, and start the break."""
        winners: set[Seat | None] = set()
        for duel in self._duels:
            if duel.result:
                winner = duel.result.winner
                if self._bracket and None in duel.pairing:  # a bye
                    winner = MARKS[duel.pairing.index(duel.guests[0])]
                self.table.record(duel.pairing, winner)
                winners.add(duel.pairing[SEAT[winner]] if winner else None)
        for seat in self.table.players:
            self.table.set_points(seat, self.sheet.standings.points(seat))
        if self._bracket:
            self._bracket.advance(winners - {None})
        self._in_break, self._since = True, self.context.clock.now

    def _is_decided(self) -> bool:
        remaining = self._bracket.remaining if self._bracket else self.table.seats
        return self._round == self._rounds or len(remaining) < 2

    def _note(self, seat: Seat) -> str:
        duel, last = self._duel_of.get(seat), self._round == self._rounds
        if self.over or (duel and duel.stage != "over"):
            return ""
        if seat not in self.table.players or (last and not duel and not self._bracket):
            return "You are watching this tournament. The duels are on the big screen."
        if self._bracket and seat not in self._bracket.remaining:
            return "You are out of the knockout. The duels are on the big screen."
        if not duel:
            return "You will play in the next round."
        return "The next round starts soon." if self._in_break else "Others are still playing."
