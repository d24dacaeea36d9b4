"""The pause menu, in place of the board."""

from typing import TYPE_CHECKING

from pygame import FRect

from triptych.core.options import Option, Value
from triptych.sentinel import Campaign
from triptych.sentinel.units import short
from triptych.store import preferences
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import SENTINEL, SMALL, TEXT, TITLE
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Signal
from triptych.ui.screen import CHOOSE, Screen
from triptych.ui.sentinel.layout import BOARD
from triptych.ui.widgets import Button, Focus, OptionRow, Reply, option_rows

if TYPE_CHECKING:
    from triptych.ui.app import App
    from triptych.ui.sentinel.fight_screen import FightScreen

_CARD = BOARD.inflate(14, 14)
_WIDE = FRect(_CARD.x + 24, _CARD.y + 72, _CARD.w - 48, 44)


class FightPause(Screen):
    steady = True
    notice_width = 272

    def __init__(self, app: "App", play: "FightScreen") -> None:
        super().__init__(app)
        self._play, self.music = play, play.music
        self._sure = False
        campaign = play.session.campaign
        rows = (
            ("Restart", self._restart, "restart", "Keeps the credits, and starts the level again."),
            ("Retreat", self._retreat, "retreat", "Keeps the credits and your mission's progress."),
            ("Reset skills", self._reset, "skills",
             f"Ends this fight, and returns {short(campaign.refund)} credits and every crystal."),
            ("Settings", app.flow.settings, "settings", ""),
        )  # fmt: skip
        half = FRect(_WIDE.x, _WIDE.y + 52, _WIDE.w / 2 - 4, _WIDE.h)
        options = (preferences.SPEED, preferences.HINTS)
        self.focus = Focus([
            Button(_WIDE, "Resume", self._resume, "play", primary=True),
            *(
                Button(half.move(i % 2 * (half.w + 8), i // 2 * 52), label, press, icon, help=text)
                for i, (label, press, icon, text) in enumerate(rows)
            ),
            *option_rows(_WIDE.move(0, 164), options, app.settings.__getitem__, self._set),
        ])  # fmt: skip
        for widget in self.focus.widgets:
            widget.accent = SENTINEL

    def enter(self) -> None:
        self.app.audio.duck(True)

    def leave(self) -> None:
        self.app.settings.save()
        if self not in self.app.screens:
            self.app.audio.duck(False)

    def on_signal(self, signal: Signal) -> bool:
        if (
            signal.down
            and self.app.settings.action("sentinel", signal.device, signal.control) == "pause"
        ):
            self._resume()
            return True
        return False

    def on_action(self, action: str) -> Reply | None:
        if action == "confirm" and isinstance(self.focus.current, OptionRow):
            return self.focus.current.cycle()
        return self._resume() if action == "back" else self.focus.act(action)

    def draw(self, canvas: Canvas) -> None:
        self._play.draw_stage(canvas, hidden=True)
        canvas.card(_CARD)
        canvas.text("Paused", _CARD.centerx, _CARD.y + 38, TITLE, TEXT, Face.LABEL, "centre")
        self.focus.draw(canvas)
        if self.focus.current:
            area = FRect(_WIDE.x, _CARD.bottom - 64, _WIDE.w, 48)
            canvas.paragraph(self.focus.current.help, area, SMALL, align="centre")

    def hints(self) -> list[Hint]:
        return [CHOOSE, Hint("confirm", "Select"), Hint("back", "Resume")]

    def _set(self, option: Option, value: Value) -> None:
        self.app.settings[option] = value

    def _resume(self) -> Reply:
        self.app.audio.play("resume")
        self.app.close_screen()
        return Reply.SILENT

    def _restart(self) -> None:
        play = self._play
        play.retreat()
        self.app.flow.sentinel.fight(play.session, play.fight.level.number)

    def _retreat(self) -> None:
        self._play.retreat()
        self._play.show_report()

    def _reset(self) -> Reply:
        play, campaign = self._play, self._play.session.campaign
        if campaign.frontier < campaign.tuning.skills.reset_level:
            return play.session.change(Campaign.reset_skills)  # which refuses, and says why
        if not self._sure:
            self._sure = True
            self.app.notices.show("Press again to reset every skill.")
            return Reply.CHANGED
        play.retreat()
        play.session.change(Campaign.reset_skills)
        self.app.flow.sentinel.to_base(play.session, "skills")
        return Reply.SILENT
