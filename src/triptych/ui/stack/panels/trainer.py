"""The finesse trainer's card, which spells out the shortest keys after a fault."""

from pygame import FRect

from triptych.stack import Game
from triptych.stack.parts.trainer import Trainer
from triptych.store.controls import Device
from triptych.store.settings import Settings
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DANGER, GOOD, MARGIN, QUIET, SMALL, TEXT, TITLE
from triptych.ui.footer import draw_cap
from triptych.ui.input.names import cap_text
from triptych.ui.stack.panels.base import Panel

_CARD = FRect(MARGIN - 16, 392, 232, 264)
_MOVES = {
    "left": "Tap left",
    "right": "Tap right",
    "wall_left": "Hold to the wall",
    "wall_right": "Hold to the wall",
    "cw": "Turn right",
    "ccw": "Turn left",
    "hard_drop": "Hard drop",
}


class TrainerPanel(Panel):
    """Shows the run of clean pieces, or after a fault the shortest keys."""

    def __init__(self, settings: Settings, game: Game, trainer: Trainer) -> None:
        super().__init__(game)
        self._settings, self._trainer = settings, trainer

    def subtitle(self) -> str:
        return ""  # its options can be changed in play

    def draw(self, canvas: Canvas, device: Device) -> None:
        trainer, x = self._trainer, _CARD.x + 16
        if not trainer.on:
            return
        canvas.card(_CARD)
        canvas.label("Finesse", x, _CARD.y + 20)
        faults = f"{trainer.faults} fault{'s' * (trainer.faults != 1)}"
        canvas.text(faults, _CARD.right - 16, _CARD.y + 20, SMALL, QUIET, align="right")
        if (lesson := trainer.lesson) is None:
            canvas.text(str(trainer.run), x, _CARD.y + 68, TITLE, GOOD, Face.DISPLAY)
            canvas.text("clean in a row", x, _CARD.y + 104, BODY, TEXT)
            text = "A tap, a turn or a slide to the wall is one key. A flip is two."
            canvas.paragraph(text, FRect(x, _CARD.bottom - 88, _CARD.w - 32, 76))
            return
        verdict = f"{lesson.taps} used, {len(lesson.shortest)} needed"
        canvas.text(verdict, x, _CARD.y + 56, BODY, DANGER, Face.STRONG)
        for row, move in enumerate((*lesson.shortest, "hard_drop")):
            controls = self._settings.controls("stack", device, move.removeprefix("wall_"))
            with canvas.moved(0, _CARD.y + 96 + row * 34):
                cap = cap_text(device, controls[0]) if controls else "?"
                left = x + max(draw_cap(canvas, cap, x, device), 52) + 10
                canvas.text(_MOVES[move], left, 0, BODY, TEXT, room=_CARD.right - left - 12)
