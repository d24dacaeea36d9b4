"""A room between matches: its invitation, who is in it, and who is ready."""

from pygame import FRect

from triptych.duel.money import sol_text
from triptych.online import wire
from triptych.online.invitation import read_address
from triptych.online.kinds import BROWSER_KINDS
from triptych.ui import clipboard
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    FAINT,
    GOLD,
    GOOD,
    GROUND,
    HUGE,
    LARGE,
    MARGIN,
    QUIET,
    TEXT,
    TITLE,
    WELL,
    Colour,
)
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Signal
from triptych.ui.online.kinds import emblem, style_of
from triptych.ui.online.pictures import draw_avatar
from triptych.ui.online.pieces import draw_balance, draw_origin
from triptych.ui.online.routes import OnlineRoutes
from triptych.ui.online.seats import SEATS, draw_seat_list
from triptych.ui.online.session import OnlineSession
from triptych.ui.screen import Screen, draw_heading, game_action
from triptych.ui.widgets import Button, Focus, Offer, Reply, button_row

_INVITATION = FRect(MARGIN, 104, 1152, 168)
_PAIR = [FRect(x, SEATS.y, 504, SEATS.h) for x in (SEATS.x, SEATS.right - 504)]
_BUTTONS = FRect(MARGIN, 608, 1152, 56)
_SETTLE_TICKS = 45  # a hand still tapping hard drop must not ask for a rematch


class RoomScreen(Screen):
    """The screen of a room before and between its matches."""

    def __init__(self, ctx: Context, online: OnlineRoutes, session: OnlineSession) -> None:
        super().__init__(ctx)
        self._online = online
        assert session.place is not None
        self._session, self.place = session, session.place
        self._style = style_of(self.place.room.terms)
        self._rows: list[tuple[str, str]] = []
        self._settling = 0
        self._lay_out()

    def enter(self) -> None:
        self._session.send(wire.Look())  # for the ratings
        self._session.ask_balance()
        self._settling = _SETTLE_TICKS * (self._session.battle is not None)

    def leave(self) -> None:
        if self.closed and self.ctx.nav.screens:  # on quitting, a battle only pauses
            self._session.leave_room()

    def on_signal(self, signal: Signal) -> bool:
        return self._settling > 0 and game_action(self.ctx.settings, signal) == "hard_drop"

    def update(self) -> None:
        super().update()
        self._settling -= 1
        place, seats = self._session.place, self.place.room.seats
        if place is None or (self._style.has_results and place.room.phase == "over"):
            self.ctx.nav.close()  # its results have been left
            return
        if place.room.seats != seats and all(place.room.seats):
            self.ctx.audio.play("notice")
        for person in set(seats) - {None, *place.room.seats}:
            self.ctx.notices.show(f"{person and person.name} has left.")
        if place.room.terms.stake and place.ready != self.place.ready:
            self._session.ask_balance()
        self.place = place
        self._lay_out()

    def draw(self, canvas: Canvas) -> None:
        self._draw_terms(canvas)
        self._draw_invitation(canvas, self._style.accent)
        if len(self.place.room.seats) == len(_PAIR):
            self._draw_pair(canvas)
        else:
            draw_seat_list(canvas, self.place)
        words, ink = self._status()
        wide = min(canvas.measure(words, LARGE, Face.STRONG) + 48, _BUTTONS.w)
        canvas.pill(FRect(640 - wide / 2, 546, wide, 44), GROUND, 22, 0.8)
        canvas.text(words, 640, 568, LARGE, ink, Face.STRONG, "centre", _BUTTONS.w - 48)
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        back = Hint("back", "Leave it open" if self._stays_open else "Leave")
        return [Hint("left right", "Choose"), Hint("confirm", "Select"), back]

    @property
    def _stays_open(self) -> bool:
        place = self.place
        invites = self._style.takes_turns and not place.room.quick
        return invites and place.seat == 0 and place.ready[0]

    @property
    def _link(self) -> str:
        """The address at which a browser opens the room, or '' if it needs the arcade."""
        room = self.place.room
        if self._style.kind.id not in BROWSER_KINDS or room.terms.stake:
            return ""
        return read_address(self._session.address).url(f"/{room.code}")

    @property
    def _last(self) -> wire.BattleState | None:
        battle = self._session.battle
        return battle.state if battle and self.place.room.phase == "over" else None

    def _lay_out(self) -> None:
        place, recorded = self.place, self._session.recorded
        rows: list[Offer] = []
        stake, seat = place.room.terms.stake, place.seat
        if seat is not None and not (place.ready[seat] and not (stake and seat)):
            again = self._last and all(place.room.seats)
            label = f"Stake {sol_text(stake)} SOL" if stake else "Rematch" if again else "Ready"
            rows.append((label, self._ready, "coin" if stake else "check"))
        if seat is None and None in place.room.seats:
            rows.append(("Take the seat", self._sit, "person"))
        if recorded and self._last:
            rows.append(
                ("Replay", lambda: self.ctx.routes.watch_replay(lambda: recorded.replay), "replays")
            )
        rows.append(("Copy invitation", self._copy, "copy"))
        if self._stays_open:
            rows.append(("Call it off", self._call_off, "cross"))
        rows.append(("Leave it open" if self._stays_open else "Leave", self.ctx.nav.close, "quit"))
        if (looks := [(label, icon) for label, _, icon in rows]) == self._rows:
            return
        self._rows, was = looks, self.focus.current
        buttons = button_row(_BUTTONS, rows, primary=rows[0][1] == self._ready)
        moved = isinstance(was, Button) and was is not self.focus.widgets[0]
        same = (b for b in buttons if moved and isinstance(was, Button) and b.icon == was.icon)
        self.focus = Focus(buttons, next(same, None), accent=self._style.accent)

    def _ready(self) -> Reply:
        handling = self.ctx.settings.handling.values()
        return self._online.ask(wire.Ready(self.place.room.terms, handling))

    def _sit(self) -> Reply:
        return self._online.ask(wire.Join(self.place.room.code))

    def _call_off(self) -> Reply:
        return self._online.ask(wire.Leave(for_good=True))

    def _copy(self) -> None:
        if self._link:
            copied = clipboard.copy(self._link)
            words = "The link is copied. It opens in a browser, or under Join."
        else:
            copied = clipboard.copy(f"{self._session.address} {self.place.room.code}")
            words = "The address and the code are copied."
        words = words if copied else "There is no clipboard here."
        self.ctx.notices.show(words, refusal=not copied)

    def _score(self) -> str:
        if (last := self._last) is None:
            return ""
        return " – ".join(str(sum(v.winner == seat for v in last.verdicts)) for seat in (0, 1))

    def _status(self) -> tuple[str, Colour]:
        place, session, last = self.place, self._session, self._last
        if not session.connected:
            return "No connection. Trying again", DANGER
        if session.chain_trouble:
            return "No connection to the chain. Trying again", DANGER
        if last and last.why and not any(place.ready):
            return f"{last.why}.", GOLD
        pair = len(place.room.seats) == len(_PAIR)
        if sum(map(bool, place.room.seats)) < self._style.kind.least_seats:
            later = " You can leave it open, and find it in Your matches." * self._stays_open
            return f"Waiting for a rival.{later}", QUIET
        if place.seat is None:
            return f"You are watching. It begins when {'both' if pair else 'all'} are ready.", QUIET
        if all(place.ready):
            return "Taking the stakes" if place.room.terms.stake else "Starting", GOLD
        if place.room.terms.stake and not place.ready[place.seat]:
            if session.balance is not None and session.balance < place.room.terms.stake:
                return "It is play money, and the faucet gives you what you lack.", GOLD
            return "It is play money. Your stake goes in only if the chain has these terms.", GOLD
        if last and not any(place.ready):
            return "Another? It begins when you both ask for a rematch.", QUIET
        return f"It begins when you are {'both' if pair else 'all'} ready.", QUIET

    def _draw_terms(self, canvas: Canvas) -> None:
        room, kind, right = self.place.room, self._style.kind, _INVITATION.right
        draw_heading(canvas, title := kind.title(room.terms))
        if room.questions:
            right -= draw_origin(canvas, room.questions, right, 44) + 24
        left = MARGIN + canvas.measure(title, TITLE, Face.LABEL) + 20
        canvas.text(" · ".join(kind.details(room.terms)), left, 62, BODY, QUIET, room=right - left)

    def _draw_invitation(self, canvas: Canvas, accent: Colour) -> None:
        card, session = _INVITATION, self._session
        canvas.card(card)
        canvas.label("Address", card.x + 32, card.y + 32)
        canvas.text(session.address, card.x + 32, card.y + 88, HUGE, TEXT, Face.DISPLAY, room=640)
        about = "A friend types these under Online, then Join."
        if self._link:
            about = f"A friend types these under Join, or opens {self._link} in a browser."
        if read_address(session.address).is_loopback:
            about = "Only this computer can use that address."
            about += " Host again to let your network in." * bool(session.reach)
        canvas.text(about, card.x + 32, card.y + 140, BODY, QUIET, room=card.w - 200)
        left = card.right - 392
        canvas.label("Room code", left, card.y + 32)
        for index, letter in enumerate(self.place.room.code[:5]):
            box = FRect(left + 74 * index, card.y + 52, 64, 76)
            canvas.pill(box, WELL, 10)
            canvas.outline(box, accent, 10, 1.5, 0.6)
            canvas.text(letter, *box.center, 48, accent, Face.DISPLAY, "centre")
        if watching := self.place.watching:
            canvas.text(f"{watching} watching", card.right - 32, card.y + 146, BODY, QUIET,
                        align="right")  # fmt: skip

    def _draw_pair(self, canvas: Canvas) -> None:
        for seat, area in enumerate(_PAIR):
            self._draw_seat(canvas, area, seat)
        if score := self._score():
            canvas.text(score, *SEATS.center, TITLE, TEXT, Face.DISPLAY, "centre", 128)
        else:
            icon, accent = emblem(self.place.room.terms)
            canvas.icon(icon, *SEATS.center, 64, accent)

    def _draw_seat(self, canvas: Canvas, area: FRect, seat: int) -> None:
        place, last, x = self.place, self._last, area.centerx
        person, ready = place.room.seats[seat], place.ready[seat]
        won = person is not None and last is not None and last.winner == seat
        if ready:
            canvas.glow(area, GOOD, 16, 0.35)
        canvas.card(area)
        canvas.outline(area, GOOD, 12, 2, float(ready))
        if person:
            draw_avatar(canvas, person.name, x, area.y + 66, 88)
            rating = self._session.rating_of(person.name, self._style.kind.id)
            standing = f"Rated {rating}" * bool(rating)
            if wire.is_guest(person):
                standing = "Guest · Not rated"
            canvas.text(standing, area.x + 24, area.y + 28, BODY, QUIET)
        else:
            canvas.icon("person", x, area.y + 66, 64, FAINT)
        if seat == place.seat and place.room.terms.stake and self._session.balance is not None:
            draw_balance(canvas, self._session.balance, area.right - 24, area.y + 28)
        if won:
            canvas.icon("records", area.right - 48, area.y + 44, 48, GOLD)
        name = person.name if person else "Empty seat"
        canvas.text(name, x, area.y + 146, TITLE, TEXT if person else FAINT, Face.DISPLAY, "centre",
                    area.w - 48)  # fmt: skip
        if person:
            state = (
                "Ready" if ready else "Not ready" * (not last) if place.present[seat] else "Away"
            )
            tags = "You" * (seat == place.seat), "Winner" * won, state
            words = " · ".join(filter(None, tags))
            canvas.text(
                words, x, area.y + 198, LARGE, GOOD if ready else QUIET, Face.STRONG, "centre"
            )
