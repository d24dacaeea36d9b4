"""The way online: a name, and then hosting a game or joining one."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import FRect

from triptych.core.errors import BadValue, sentence
from triptych.core.names import LONGEST_NAME, check_name
from triptych.core.text import printable
from triptych.online.invitation import read_address, read_code, split_invitation
from triptych.store.preferences import ADDRESS, NAME
from triptych.ui.clipboard import pasted
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DANGER, GOLD, LARGE, MARGIN, QUIET, STACK, TEXT, TITLE
from triptych.ui.footer import Hint
from triptych.ui.form_screen import FormScreen
from triptych.ui.online.routes import OnlineRoutes
from triptych.ui.screen import BACK, CHOOSE_ANY_WAY, Screen, draw_heading
from triptych.ui.widgets import DOUBLE_CLICK, Button, Focus, Reply
from triptych.ui.widgets.text_field import TextField

_NAME = FRect(MARGIN, 104, 1152, 88)
_HOST, _JOIN = FRect(MARGIN, 208, 568, 376), FRect(648, 208, 568, 376)
_STATUS = FRect(MARGIN, 600, 1152, 64)
_QUESTION = FRect(320, 120, 640, 496)
_LONGEST_PASTE = 200


def problem_with(read: Callable[[str], object], text: str) -> str:
    """Return, as a sentence, the BadValue that `read` raises for a text, or "" if none."""
    try:
        read(text)
    except BadValue as error:
        return sentence(error)
    return ""


class DoorScreen(FormScreen):
    """The first online screen, on which a player picks a name and then hosts or joins."""

    def __init__(self, ctx: Context, online: OnlineRoutes) -> None:
        super().__init__(ctx)
        self._online = online
        settings = ctx.settings
        settings[NAME] = settings[NAME] or f"Player {secrets.randbelow(9000) + 1000}"
        self.code = self.trouble = ""
        name = TextField(
            FRect(_NAME.x + 176, _NAME.y + 16, 368, 56), lambda: str(settings[NAME]),
            partial(settings.__setitem__, NAME), LONGEST_NAME, partial(problem_with, check_name),
        )  # fmt: skip
        self._address = TextField(
            FRect(_JOIN.x + 24, _JOIN.y + 208, 352, 56), lambda: str(settings[ADDRESS]),
            self._take_invitation, _LONGEST_PASTE,
        )  # fmt: skip
        code = TextField(
            FRect(_JOIN.right - 176, _JOIN.y + 208, 152, 56), lambda: self.code,
            self._take_code, _LONGEST_PASTE,
        )  # fmt: skip
        name.label, self._address.label, code.label = "Your name", "Address", "Room code"
        self._address.example, code.example = "192.168.1.20", "Optional"
        self._address.case, code.case = str.lower, str.upper
        wide = FRect(_HOST.x + 24, _HOST.bottom - 80, _HOST.w - 48, 56)
        host = Button(wide, "Host a game", self._ask_reach, "host", primary=True)
        self._go = Button(FRect(_JOIN.x + 24, wide.y, 352, 56), "Join", self._join, "online",
                          primary=True)  # fmt: skip
        paste = Button(FRect(code.area.x, wide.y, 152, 56), "Paste", self._paste, "paste")
        widgets = [name, host, self._address, code, self._go, paste]
        self.focus = Focus(widgets, self._go if settings[ADDRESS] else host)

    def fail(self, why: str) -> None:
        self.trouble = sentence(why)
        self.ctx.audio.play("menu_refuse")

    def leave(self) -> None:
        super().leave()
        self.ctx.settings.save()
        if self.closed and self._waiting:
            self._online.close()

    def on_menu_action(self, action: str) -> Reply | None:
        if action == "back" and self._waiting:
            self._online.close()
            return Reply.WENT_BACK
        name, host, *_ = self.focus.widgets
        if action == "up" and self.focus.current is host:
            self.focus.current = name
            return Reply.MOVED
        return super().on_menu_action(action)

    def on_typed(self, field: TextField) -> None:
        if field is not self.focus.widgets[0]:
            self.focus.current = self._go

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Online", "Battles, duels and leaderboards")
        canvas.card(_NAME)
        canvas.text("Your name", _NAME.x + 24, _NAME.centery, LARGE, TEXT, Face.DISPLAY)
        about = "Each name has its own key on this computer. Ratings and matches go with that key."
        canvas.paragraph(about, FRect(_JOIN.x + 24, _NAME.y + 20, _JOIN.w - 48, 52))
        _draw_choice(canvas, _HOST, "host", "Host", "This computer runs the server for as long as "
                     "the arcade is open. You get an address and a room code to give to your "
                     "friends, and you choose the questions.")  # fmt: skip
        _draw_choice(canvas, _JOIN, "online", "Join", "Type or paste what the host gave you. "
                     "With no code, you arrive in the server's lobby.")  # fmt: skip
        for field in self.focus.widgets[2:4]:
            assert isinstance(field, TextField)
            canvas.label(field.label, field.area.x + 4, field.area.y - 16)
        self.focus.draw(canvas)
        if not self.keyboard:
            self._draw_status(canvas)
        self.draw_keyboard(canvas)

    def hints(self) -> list[Hint]:
        if self.typing:
            return self.typing_hints()
        use = "Type" if isinstance(self.focus.current, TextField) else "Select"
        back = Hint("back", "Cancel") if self._waiting else BACK
        return [CHOOSE_ANY_WAY, Hint("confirm", use), back]

    @property
    def _waiting(self) -> bool:
        session = self._online.session
        return session is not None and session.welcome is None

    def _draw_status(self, canvas: Canvas) -> None:
        session, field = self._online.session, self.typing
        words, icon, ink = field.problem if field else self.trouble, "warning", DANGER
        if session and not (field and words):
            doing = "Starting the server" if session.reach else f"Calling {session.address}"
            words, icon, ink = doing + "." * (self.ctx.age // 20 % 4), "clock", GOLD
        if words:
            canvas.card(_STATUS)
            canvas.icon(icon, _STATUS.x + 32, _STATUS.centery, 24, ink)
            area = FRect(_STATUS.x + 60, _STATUS.y + 8, _STATUS.w - 76, _STATUS.h - 16)
            area.y += 12 * (len(canvas.wrap(words, area.w)) == 1)
            canvas.paragraph(words, area, BODY, ink)

    def _take_invitation(self, text: str) -> None:
        address, code = split_invitation(text)
        self.ctx.settings[ADDRESS] = address or text
        self.code = code if code and address else self.code

    def _take_code(self, text: str) -> None:
        self.code = text.upper()
        with suppress(BadValue):
            self.code = read_code(text)
        if all(split_invitation(text)) and problem_with(read_code, text):
            self._take_invitation(text)

    def _paste(self) -> Reply:
        text = " ".join(printable(pasted()).split())
        if not text:
            self.fail("there is nothing to paste")
            return Reply.SILENT
        is_code = not problem_with(read_code, text)
        (self._take_code if is_code else self._take_invitation)(text[:_LONGEST_PASTE])
        self.focus.current, self.trouble = self._go, ""
        return Reply.CHANGED

    def _join(self) -> Reply:
        typed = str(self.ctx.settings[ADDRESS])
        if not typed:
            self.focus.current = self._address
            self._address.begin()
            self._address.problem = "Type the address that the host gave you."
            return Reply.REFUSED
        try:
            address, code = read_address(typed), self.code and read_code(self.code)
        except BadValue as error:
            self.fail(str(error))
            return Reply.SILENT
        self.trouble = ""
        self._online.join(str(address), code)
        return Reply.CONFIRMED

    def _ask_reach(self) -> None:
        self.trouble = ""
        self.ctx.nav.open(ReachScreen(self.ctx, self._online))


class ReachScreen(Screen):
    """Asks a host whether to let the local network in. Nothing listens until it is answered."""

    def __init__(self, ctx: Context, online: OnlineRoutes) -> None:
        super().__init__(ctx)
        self._online = online
        self._asked_at = ctx.age
        first = FRect(_QUESTION.x + 48, _QUESTION.y + 264, _QUESTION.w - 96, 56)
        self.focus = Focus([
            Button(first, "Yes, let my network in", partial(self._host, "network"), "online",
                   primary=True),
            Button(first.move(0, 68), "No, this computer only", partial(self._host, "computer"),
                   "lock"),
            Button(first.move(0, 136), "Cancel", ctx.nav.close, "cross"),
        ])  # fmt: skip

    def draw(self, canvas: Canvas) -> None:
        card, x = _QUESTION, _QUESTION.centerx
        canvas.card(card)
        canvas.icon("host", x, card.y + 60, 56, STACK)
        canvas.text("Let others join?", x, card.y + 124, TITLE, TEXT, Face.LABEL, "centre")
        words = (
            "Anyone on your local network who has the address will be able to connect, and what "
            "passes is not encrypted."
        )
        canvas.paragraph(words, FRect(card.x + 48, card.y + 164, card.w - 96, 84), BODY, QUIET,
                         "centre")  # fmt: skip
        self.focus.draw(canvas)

    def _host(self, reach: str) -> Reply:
        if self.ctx.age - self._asked_at < DOUBLE_CLICK:
            return Reply.SILENT
        self.ctx.nav.close()
        self._online.host(reach)
        return Reply.CONFIRMED


def _draw_choice(canvas: Canvas, card: FRect, icon: str, title: str, words: str) -> None:
    canvas.card(card)
    canvas.icon(icon, card.x + 52, card.y + 56, 56, STACK)
    canvas.text(title, card.x + 100, card.y + 56, TITLE, TEXT, Face.LABEL)
    canvas.paragraph(words, FRect(card.x + 24, card.y + 104, card.w - 48, 160), 20)
