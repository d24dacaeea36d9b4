"""The pause menu, in place of the card, so that a stopped clock is no time to read."""

from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from triptych.duel.marks import MARKS, Mark
from triptych.duel.refereed import RefereedGame
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import DUEL, TEXT, TITLE
from triptych.ui.duel.card import draw_blank
from triptych.ui.duel.layout import CARD
from triptych.ui.pause_menu import PauseMenu
from triptych.ui.widgets import Button, ConfirmButton, Focus

if TYPE_CHECKING:
    from triptych.ui.duel.match_screen import MatchScreen

_FIRST, _STEP = FRect(CARD.centerx - 200, CARD.y + 112, 400, 52), 64
_HELP = FRect(CARD.x + 48, CARD.bottom - 80, CARD.w - 96, 56)


class DuelPause(PauseMenu):
    """A match's pause menu: resume, leave, settings and resign."""

    def __init__(self, ctx: Context, play: "MatchScreen[Any]") -> None:
        super().__init__(ctx, play)
        self._play, setup = play, play.game.setup
        buttons = [
            Button(FRect(), "Resume", self.go_back, "play", primary=True),
            Button(FRect(), play.leaving[0], play.walk_away, "save", help=play.leaving[1]),
            Button(FRect(), "Settings", self.open_settings, "settings"),
        ]
        here = [mark for mark in MARKS if play.game.plays_here(mark) and not play.game.over]
        for mark in here:
            label = f"{setup.name(mark)} resigns" if len(here) > 1 else "Resign"
            resign = ConfirmButton(
                FRect(), label, "Really resign?", partial(self._resign, mark), "flag"
            )
            resign.help = "Ends the match as a loss." + " The stake is lost." * bool(setup.stake)
            buttons.append(resign)
        buttons += play.last_choices()
        for row, button in enumerate(buttons):
            button.area = _FIRST.move(0, row * _STEP)
        self.focus = Focus(buttons, accent=DUEL)

    def draw(self, canvas: Canvas) -> None:
        stage = self._play.stage
        stage.draw_still(canvas)
        stage.draw_board_and_players(canvas)
        draw_blank(canvas, DUEL)
        title = "The clock runs on" if isinstance(stage.game, RefereedGame) else "Paused"
        canvas.text(title, CARD.centerx, CARD.y + 60, TITLE, TEXT, Face.LABEL, "centre")
        self.focus.draw(canvas)
        canvas.paragraph(self.focus.help, _HELP, align="centre")

    def _resign(self, mark: Mark) -> None:
        self.ctx.nav.close()
        self._play.send(f"resign:{mark}")
