"""A party, which takes one input at a time and runs one activity after another."""

from collections.abc import Iterable
from dataclasses import dataclass

from triptych.core.errors import BadReplay, IllegalMove
from triptych.core.rng import Rng, check_seed, nth_draw
from triptych.party import inputs
from triptych.party.activities import ACTIVITIES, AnyActivity
from triptych.party.activity import NOT_NOW, PartyContext
from triptych.party.clock import Clock
from triptych.party.inputs import EVERYONE, HOST, SERVER, ByGuest, ByHost, ByServer, Changed, Seat
from triptych.party.record import LogEntry, Setup, Start
from triptych.party.roster import Roster
from triptych.party.rules import RULES
from triptych.party.standings import Standings


@dataclass(frozen=True, slots=True)
class PlayedActivity:
    """An activity that has been started. Its results are on `activity.sheet`."""

    number: int  # from 1, counting those that were erased
    kind: str  # its id, such as "quiz"
    title: str
    started_ms: int  # since 1970
    activity: AnyActivity


class Party:
    """The state that a set-up and a log of inputs lead to. It does not keep the log."""

    def __init__(self, setup: Setup) -> None:
        if setup.rules not in RULES:
            raise BadReplay("this party was played with a newer version of Triptych")
        self.setup = setup
        self.clock = Clock()
        self.roster = Roster(Rng(nth_draw(check_seed(setup.seed), 0)))
        self.played: list[PlayedActivity] = []
        self.current: PlayedActivity | None = None  # the last, until the host leaves its podium
        self.totals = Standings(self.roster)  # without the current activity
        self._started = 0
        self._latest_is_erased = False

    @classmethod
    def replay(cls, setup: Setup, log: Iterable[LogEntry]) -> "Party":
        """Return the party that a log leads to."""
        party = cls(setup)
        for entry in log:
            party.apply_logged(entry)
        return party

    @property
    def under_way(self) -> AnyActivity | None:
        """The activity that is being played, if one is."""
        return self.current.activity if self.current and not self.current.activity.over else None

    @property
    def deadline_ms(self) -> int | None:
        """When the server must apply a Tick, by its own clock. Any input may change it."""
        activity = self.under_way
        deadline = activity.deadline if activity and not self.clock.paused else None
        return None if deadline is None else deadline + self.clock.stopped_ms

    def total(self, seat: Seat) -> int:
        """Return a guest's points in the whole party so far, as they may be shown."""
        latest = self.current.activity.points_shown(seat) if self.current else 0
        return self.totals.points(seat) + latest

    def apply(self, entry: LogEntry) -> Changed:
        """Act on an input, or raise IllegalMove and change nothing.

        Returns the seats whose views have changed. The host's may always have, and EVERYONE takes
        in the devices at the door. A device that joins or claims a seat needs its view in any case.
        """
        clock, move = self.clock, entry.input
        before = clock.server_ms, clock.stopped_ms
        clock.advance(entry.at_ms, was_down=isinstance(move, inputs.Restart))
        try:
            if isinstance(move, ByGuest):
                return self._play(entry.who, move)
            if isinstance(move, ByHost) and entry.who == HOST:
                return self._command(move)
            if isinstance(move, ByServer) and entry.who == SERVER:
                return self._note(move)
            raise IllegalMove("only the host can do that")
        except IllegalMove:
            clock.server_ms, clock.stopped_ms = before
            raise

    def apply_logged(self, entry: LogEntry) -> None:
        """Act on an entry of the log, passing over what is left there of an erased activity."""
        try:
            self.apply(entry)
        except IllegalMove:
            if not self._latest_is_erased:
                raise

    def _play(self, seat: Seat, move: ByGuest) -> Changed:
        if seat not in self.roster.guests:
            raise IllegalMove("you have no seat in this party")
        if self.clock.paused:
            raise IllegalMove("the host has paused the game")
        return self._playing().play(seat, move)

    def _note(self, event: ByServer) -> Changed:
        """Act on what the server has seen."""
        match event:
            case inputs.Join(key, nickname):
                return self._on_guest(self.roster.join(key, nickname))
            case inputs.ClaimSeat(key, nickname):
                self.roster.claim(key, nickname)
                return ()
            case inputs.Presence(seat, connected):
                self.roster.guest(seat).connected = connected
                return self._on_guest(seat)
            case inputs.Tick() if (due := self.deadline_ms) and due <= self.clock.server_ms:
                return self._playing().tick()
            case inputs.Erased():
                self._leave_activity()
                self._started, self._latest_is_erased = self._started + 1, True
                return EVERYONE
            case inputs.Restart():
                for guest in self.roster.guests.values():
                    guest.connected = False
                if self.under_way:
                    self.under_way.on_restart()
                return EVERYONE
        raise IllegalMove(NOT_NOW)

    def _command(self, command: ByHost) -> Changed:
        """Act on one of the host's inputs, or pass it to the activity."""
        match command:
            case inputs.Rename(seat, nickname):
                self.roster.rename(seat, nickname)
            case inputs.Remove(seat):
                self.roster.remove(seat)
                self._on_guest(seat)
            case inputs.Lock(on):
                self.roster.locked = on
            case inputs.GeneratedNames(on):
                self.roster.insist_on_generated_names(on)
            case inputs.DoubleTime(on, seat):
                self._set_double_time(on, seat)
            case inputs.SettleClaim(claim, allow):
                seat = self.roster.settle_claim(claim, allow=allow)
                if allow:
                    self._on_guest(seat)
            case Start():
                self._start(command)
            case inputs.Pause(on):
                self._playing()
                self.clock.paused = on
            case inputs.End():
                self._playing().end()
            case inputs.ToLobby() if not self.under_way:
                self._leave_activity()
            case _ if self.current:
                self.current.activity.command(command)
            case _:
                raise IllegalMove(NOT_NOW)
        self._unpause_if_over()
        return EVERYONE

    def _start(self, start: Start) -> None:
        if self.under_way:
            raise IllegalMove("an activity is under way, so end that first")
        if not start.cards:
            raise IllegalMove("there are no questions to ask, so choose some first")
        if not all(card.question.playable for card in start.cards):
            raise IllegalMove("one of the questions cannot be asked, so correct it first")
        rng = Rng(nth_draw(self.setup.seed, self._started + 1))
        context = PartyContext(RULES[self.setup.rules], self.roster, self.clock, rng)
        activity = ACTIVITIES[type(start.settings)](context, start.settings, start.cards)
        self._leave_activity()
        kind = str(start.settings.__struct_config__.tag)
        self._started, self._latest_is_erased = self._started + 1, False
        self.current = PlayedActivity(
            self._started, kind, start.title, self.clock.server_ms, activity
        )
        self.played.append(self.current)

    def _leave_activity(self) -> None:
        """Add the points of the activity that is over to the running total."""
        if self.current:
            self.totals.mark_places()
            for seat in self.roster.guests:
                self.totals.add(seat, self.current.activity.sheet.standings.points(seat))
            self.current = None

    def _set_double_time(self, on: bool, seat: Seat | None) -> None:
        if seat is None:
            self.roster.double_time = on
        else:
            self.roster.guest(seat).double_time = on
        for each, guest in self.roster.guests.items():
            if guest.connected and seat in (None, each):
                self._on_guest(each)

    def _on_guest(self, seat: Seat) -> Changed:
        """Tell the activity that a guest's line in the roster has changed."""
        changed = self.under_way.on_guest(seat) if self.under_way else ()
        self._unpause_if_over()
        return changed if changed == EVERYONE else (seat, *changed)

    def _unpause_if_over(self) -> None:
        if not self.under_way:
            self.clock.paused = False

    def _playing(self) -> AnyActivity:
        """Return the activity that is under way, or raise IllegalMove."""
        if activity := self.under_way:
            return activity
        raise IllegalMove("nothing is being played just now")
