"""The pause menu, in place of the board."""

from typing import TYPE_CHECKING

from pygame import FRect

from triptych.sentinel.units import short
from triptych.store import preferences
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import SENTINEL, SMALL, TEXT, TITLE
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer
from triptych.ui.pause_menu import PauseMenu
from triptych.ui.screen import CHOOSE_ANY_WAY
from triptych.ui.sentinel.layout import BOARD
from triptych.ui.widgets import Button, ConfirmButton, Focus, OptionRow, Reply, option_rows

if TYPE_CHECKING:
    from triptych.ui.sentinel.fight_screen import FightScreen

_CARD = BOARD.inflate(14, 14)
_WIDE = FRect(_CARD.x + 24, _CARD.y + 72, _CARD.w - 48, 44)


class FightPause(PauseMenu):
    """The pause menu of a fight. It hides the board, so that a pause gives no time to plan."""

    controls = "sentinel"

    def __init__(self, ctx: Context, play: "FightScreen", *, unasked: bool = False) -> None:
        super().__init__(ctx, play, unasked=unasked)
        self._play = play
        campaign, store = play.session.campaign, ctx.settings
        half = FRect(_WIDE.x, _WIDE.y + 52, _WIDE.w / 2 - 4, _WIDE.h)
        across = half.w + 8
        restart = Button(half, "Restart", self._restart, "restart")
        retreat = Button(half.move(across, 0), "Retreat", self._retreat, "retreat")
        reset = ConfirmButton(
            half.move(0, 52), "Reset skills", "Really reset?", self._reset, "skills"
        )
        restart.help = "Retreats, and starts the level again."
        retreat.help = "Keeps the credits and your mission's progress."
        if play.fight.level.has_boss and play.fight.level.number == campaign.frontier:
            share = campaign.tuning.scars.share_percent
            retreat.help += f" The boss keeps {share}% of your damage as scars, up to their limit."
        opens = campaign.tuning.skills.reset_level
        reset.dim = campaign.frontier < opens
        reset.help = (
            f"Opens at level {opens}."
            if reset.dim
            else f"Ends this fight, and returns {short(campaign.refund)} credits and every crystal."
        )
        options = (preferences.SPEED, preferences.HINTS)
        rows = option_rows(_WIDE.move(0, 164), options, store.__getitem__, store.__setitem__)
        resume = Button(_WIDE, "Resume", self.go_back, "play", primary=True)
        settings = Button(half.move(across, 52), "Settings", self.open_settings, "settings")
        self.focus = Focus([resume, restart, retreat, reset, settings, *rows], accent=SENTINEL)

    def leave(self) -> None:
        self.ctx.settings.save()
        super().leave()

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        return None if self.settling else super().on_pointer(pointer)

    def on_action(self, action: str) -> Reply | None:
        if self.settling and action != "back":
            return None
        if action == "confirm" and isinstance(self.focus.current, OptionRow):
            return self.focus.current.cycle()
        return super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        self._play.draw_stage(canvas, hidden=True)
        canvas.card(_CARD)
        canvas.text("Paused", _CARD.centerx, _CARD.y + 38, TITLE, TEXT, Face.LABEL, "centre")
        self.focus.draw(canvas)
        area = FRect(_WIDE.x, _CARD.bottom - 64, _WIDE.w, 48)
        canvas.paragraph(self.focus.help, area, SMALL, align="centre")

    def hints(self) -> list[Hint]:
        hints = super().hints()
        if isinstance(self.focus.current, OptionRow):
            return [hints[0], Hint("left right", "Change"), hints[-1]]
        return [CHOOSE_ANY_WAY, *hints[1:]]

    def _restart(self) -> None:
        play = self._play
        play.retreat()
        play.routes.fight(play.session, play.fight.level.number)

    def _retreat(self) -> None:
        self._play.retreat()
        self._play.show_report()

    def _reset(self) -> Reply:
        play, campaign = self._play, self._play.session.campaign
        if campaign.frontier < campaign.tuning.skills.reset_level:
            return play.session.change("reset")  # which refuses, and says why
        play.retreat()
        play.session.change("reset")
        play.routes.to_base(play.session, "skills")
        return Reply.SILENT
