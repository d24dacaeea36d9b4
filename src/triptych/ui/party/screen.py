"""The party's screen: how to join, large enough for a projector."""

import pygame
import segno
from pygame import FRect, Surface

from triptych.ui import clipboard
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.sprites import sprite
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    DUEL,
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
    WHITE,
    Colour,
)
from triptych.ui.footer import Hint
from triptych.ui.party.session import PartySession
from triptych.ui.screen import BACK, Screen, draw_heading
from triptych.ui.widgets import Button, ConfirmButton, Focus, Offer, Reply, button_row
from triptych.web.addresses import JoinLink
from triptych.web.opening import OpenParty

_QR = FRect(MARGIN, 104, 472, 472)
_QR_MARGIN = 4  # squares
_CARD = FRect(560, 104, 656, 472)
_WHOLE = _QR.union(_CARD)
_BUTTONS = FRect(MARGIN, 600, 1152, 56)


class PartyScreen(Screen):
    """Shows a party's QR code, address and code, or why it could not start."""

    def __init__(self, ctx: Context, session: PartySession) -> None:
        super().__init__(ctx)
        self.session, self._turns = session, 0
        self._lay_out()

    def update(self) -> None:
        if self._laid_out_for != (self.session.party, self.session.trouble):
            self._lay_out()
        super().update()

    def go_back(self) -> Reply:
        if self.session.party and self.session.party.is_own:
            self.ctx.notices.show("The party goes on until you stop it or quit.")
        else:
            self.session.stop()
        return super().go_back()

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Party", "Guests play on their phones, and install nothing")
        if party := self.session.party:
            _draw_qr(canvas, self._link(party).url)
            self._draw_invitation(canvas, party)
        elif trouble := self.session.trouble:
            _draw_message(canvas, "warning", DANGER, "The party is not running", trouble)
        else:
            about = "If your computer asks whether to let the network in, say yes."
            _draw_message(canvas, "players", DUEL, "Starting the party", about)
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        return [Hint("left right", "Choose"), Hint("confirm", "Select"), BACK]

    def _lay_out(self) -> None:
        session = self.session
        self._laid_out_for = session.party, session.trouble
        if session.party:
            buttons = self._party_buttons(session.party)
        else:
            again: list[Offer] = [("Try again", session.start, "restart")] * bool(session.trouble)
            offers = [*again, ("Cancel", self.go_back, "cross")]
            row = _BUTTONS.inflate(288 * len(offers) - _BUTTONS.w, 0)
            buttons = button_row(row, offers, primary=bool(again))
        self.focus = Focus(buttons, accent=DUEL)

    def _party_buttons(self, party: OpenParty) -> list[Button]:
        offers: list[Offer] = [
            ("Open the host's page", self.session.show_host_page, "host"),
            ("Copy the guests' link", lambda: self._copy(party), "copy"),
            *[("Another network", self._turn, "online")] * (len(party.links) > 1),
        ]
        if not party.is_own:
            return button_row(_BUTTONS, offers)
        *buttons, last = button_row(_BUTTONS, [*offers, ("Stop the party", self._stop, "quit")])
        return [*buttons, ConfirmButton(last.area, last.label, "Really stop?", self._stop, "quit")]

    def _link(self, party: OpenParty) -> JoinLink:
        return party.links[self._turns % len(party.links)]

    def _turn(self) -> Reply:
        self._turns += 1
        return Reply.CHANGED

    def _copy(self, party: OpenParty) -> None:
        copied = clipboard.copy(self._link(party).url)
        words = "The link is copied." if copied else "There is no clipboard here."
        self.ctx.notices.show(words, refusal=not copied)

    def _stop(self) -> None:
        self.session.stop()
        self.ctx.nav.close()

    def _draw_invitation(self, canvas: Canvas, party: OpenParty) -> None:
        link, left, room = self._link(party), _CARD.x + 40, _CARD.w - 80
        canvas.card(_CARD, 16)
        canvas.text("Scan the square, or open", left, _CARD.y + 56, LARGE, QUIET)
        address = link.short.removesuffix(f"/{party.code}")
        canvas.text(address, left, _CARD.y + 120, HUGE, TEXT, Face.DISPLAY, room=room)
        canvas.text("and type the code", left, _CARD.y + 200, LARGE, QUIET)
        step = (room + 16) / len(party.code)
        for index, letter in enumerate(party.code):
            box = FRect(left + step * index, _CARD.y + 232, step - 16, 120)
            canvas.pill(box, WELL, 12)
            canvas.outline(box, DUEL, 12, 2, 0.7)
            canvas.text(letter, *box.center, HUGE, DUEL, Face.DISPLAY, "centre")
        icon, ink, about = "online", GOOD, "Guests must be on this computer's network"
        about += f" ({link.network})." if link.network else "."
        about += " You run the party from the host's page, in your browser."
        if link.local_only:
            icon, ink = "warning", GOLD
            about = "This computer is on no network. Connect it to the guests' Wi-Fi."
        canvas.icon(icon, left + 16, _CARD.y + 408, 32, ink)
        canvas.paragraph(about, FRect(left + 48, _CARD.y + 384, room - 48, 56), BODY)


def _draw_message(canvas: Canvas, icon: str, ink: Colour, title: str, about: str) -> None:
    x, y = _WHOLE.center
    canvas.card(_WHOLE, 16)
    canvas.icon(icon, x, y - 88, 88, ink)
    canvas.text(title, x, y + 8, TITLE, TEXT, Face.LABEL, "centre")
    canvas.paragraph(about, FRect(x - 400, y + 48, 800, 136), LARGE, QUIET, "centre")


def _draw_qr(canvas: Canvas, url: str) -> None:
    canvas.glow(_QR, DUEL, 28, 0.5)
    canvas.pill(_QR, WHITE, 16)
    canvas.centred(_qr_picture(url, canvas.length(_QR.w)), *_QR.center)


@sprite
def _qr_picture(url: str, most_pixels: int) -> Surface:
    """Draw a QR code in squares of whole pixels, leaving room for the margin that it needs."""
    rows = segno.make_qr(url).matrix
    picture = Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            picture.set_at((x, y), GROUND if dark else WHITE)
    return pygame.transform.scale_by(picture, max(most_pixels // (len(rows) + 2 * _QR_MARGIN), 1))
