"""A well on the handling page, where each change can be felt at once."""

from dataclasses import replace

from pygame import FRect

from triptych import stack
from triptych.stack.engine import Engine
from triptych.stack.parts.endless import Endless
from triptych.stack.rules import Rules
from triptych.store import preferences
from triptych.store.controls import SEAT_PREFIXES
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, GOOD, GROUND, TEXT
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Signal
from triptych.ui.stack.piece_cards import draw_bare_pieces
from triptych.ui.stack.relay import PLAY_HINTS, Relay
from triptych.ui.stack.sounds import play_sounds
from triptych.ui.stack.well import DANGER_HEIGHT, Well
from triptych.ui.widgets import Reply, Widget

_CELL = 22


class HandlingArea(Widget):
    """A small endless game that takes the keys of play while it is `active`."""

    def __init__(self, ctx: Context, area: FRect) -> None:
        super().__init__(area, "Play here with the settings on the left. The board clears itself.")
        self._ctx = ctx
        self.active = False
        self.seat = 0  # whose handling and keys it has
        self._well = Well(ctx.settings)
        self._relay = Relay(ctx.settings, self._action)
        self.game = self._new_game()

    def set_active(self, active: bool) -> Reply:
        self.active = active
        self.follow_settings()
        self._relay.resync(self.game, ())
        return Reply.CONFIRMED if active else Reply.WENT_BACK

    def follow_settings(self) -> None:
        """Apply the present handling and Pro setting to the game in progress."""
        game = self.game
        game.rules, game.handling = self._rules(), self._ctx.settings.handling_of(self.seat)
        game.set_speed(game.rules.curve.speed(game.level))

    def on_signal(self, signal: Signal) -> bool:
        """Play, restart or leave the game by a signal. Return whether it is a Stack control."""
        action = self._relay.action(signal)
        if signal.down and action == "pause":
            self._ctx.audio.play(self.set_active(False).value)
        elif signal.down and action == "restart":
            self.game = self._new_game()
        else:
            self._relay.send(signal)
        return action is not None

    def hints(self) -> list[Hint]:
        if not self.seat or self._ctx.devices.last_used == "gamepad":
            return list(PLAY_HINTS)
        prefix = SEAT_PREFIXES[self.seat]
        return [
            Hint(" ".join(prefix + key for key in hint.actions.split()), hint.label, "battle")
            for hint in PLAY_HINTS
        ]

    def act(self, action: str) -> Reply | None:
        return self.set_active(True) if action == "confirm" else None

    def update(self, focused: bool) -> None:
        super().update(focused or self.active)
        events = (
            self.game.step(self._relay.take(self.game, self.game.handling)) if self.active else []
        )
        self._well.update(self.game, events)
        play_sounds(self._ctx.audio, self.game, events)

    def draw(self, canvas: Canvas) -> None:
        area, game = self.area, self.game
        canvas.glow(area, self.accent, 16, 0.4 * self.lit)
        canvas.card(area)
        canvas.outline(area, self.accent, 12, 2, self.lit)
        canvas.label("Test area", area.x + 24, area.y + 26)
        well = FRect(
            area.centerx - 5 * _CELL, area.bottom - 20 - 20 * _CELL, 10 * _CELL, 20 * _CELL
        )
        self._well.draw(canvas, well, game)
        draw_bare_pieces(canvas, self._ctx.settings, game, well, 13)
        if self.active:
            canvas.label("Live", area.right - 24, area.y + 26, GOOD, "right")
        else:
            band = FRect(well.x, well.centery - 28, well.w, 56)
            canvas.fill(band, GROUND, 0.85)
            key = self._ctx.cap("menu", "extra")
            text = f"Click or press {key} to try" if key else "Click to try"
            canvas.text(text, *band.center, BODY, TEXT, Face.STRONG, "centre", band.w - 16)

    def _action(self, signal: Signal) -> str | None:
        """Return what a control does for this seat.

        Player 2 has their half of a battle's keyboard. A pad is the same in either seat.
        """
        settings, prefix = self._ctx.settings, SEAT_PREFIXES[self.seat]
        usual = settings.action("stack", signal.device, signal.control)
        if not self.seat or signal.device == "gamepad":
            return usual
        action = settings.action("battle", "keyboard", signal.control) or ""
        if action.startswith(prefix):
            return action.removeprefix(prefix)
        return usual if usual in ("pause", "restart") else None

    def _rules(self) -> Rules:
        zen = stack.new_game("zen", pro=self._ctx.settings[preferences.PRO] == "on")
        return replace(zen.rules, parts=(Endless(DANGER_HEIGHT - 1),))

    def _new_game(self) -> Engine:
        return Engine(
            self._rules(), self._ctx.settings.handling_of(self.seat), stack.Board(), self._ctx.age
        )
