"""A person fighting one level."""

from datetime import UTC, datetime
from pathlib import Path

from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.runs.rebuilding import rebuilt
from triptych.runs.replay import MAX_STEPS, Replay
from triptych.sentinel import Game
from triptych.sentinel.moves import RETREAT
from triptych.store import preferences
from triptych.store.records import RunRecord
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas, Point
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DANGER, GROUND
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer, Signal
from triptych.ui.screen import Screen
from triptych.ui.sentinel.cards import draw_item_card
from triptych.ui.sentinel.coach import Caps, draw_tip, tip_for, tip_on
from triptych.ui.sentinel.entrance import draw_entrance, entrance_ticks
from triptych.ui.sentinel.hand import Hand
from triptych.ui.sentinel.layout import SLOT_CARDS, STRIP
from triptych.ui.sentinel.pause import FightPause
from triptych.ui.sentinel.report import ReportScreen
from triptych.ui.sentinel.routes import SentinelRoutes
from triptych.ui.sentinel.session import CampaignSession
from triptych.ui.sentinel.stage import FightStage
from triptych.ui.widgets import Reply
from triptych.ui.widgets.focus import HEADINGS

_FINALE_TICKS = 3 * SECOND // 2
_HINTED_LEVELS = 3
_AUTOSAVE_TICKS = 30 * SECOND
_WARNING = FRect(0, 0, 520, STRIP.h).move_to(center=STRIP.center)


class FightScreen(Screen):
    """The screen on which a person fights one level. It saves the campaign and records the run."""

    steady = True
    notice_width = 272

    def __init__(
        self, ctx: Context, routes: SentinelRoutes, session: CampaignSession, level: int
    ) -> None:
        super().__init__(ctx)
        self.routes, self.session, self.game = routes, session, Game(session.campaign, level=level)
        assert self.game.fight
        self.fight = self.game.fight
        self.hand = Hand(self.fight)
        self.stage = FightStage(ctx.settings, self.game, arriving=True)
        if session.slot is None:
            self.stage.note = "Practice: no campaign is changed"
        elif session.campaign.practice is True:
            self.stage.note = "Practice, unranked"
        self.music = self.stage.music
        self.arriving = entrance_ticks(self.fight)  # ticks until it begins
        self._coached = level == session.campaign.frontier
        self._owed = self._finale = 0  # the first is in percent of a tick
        self._hovered: int | None = None  # a slot
        self._pressed = False  # the coming action is a new press, and not a held key's repeat
        self._entry: RunRecord | None = None
        self._pointing = not ctx.devices.held  # a key or a button that opened it is still down
        if not self._pointing:
            self.hand.show_cursor()

    def leave(self) -> None:
        self.hand.let_go()
        if self.closed:
            self.retreat()
        elif not self.fight.over:
            self._autosave()

    def rescue(self) -> Path | None:
        """End the fight as a retreat after an error, and return its replay's path.

        A fight cannot be resumed, and a retreat keeps its credits.
        """
        if self._entry is None:
            self.game = rebuilt(self.game)
            assert self.game.fight
            self.fight = self.game.fight
            self.game.tick([RETREAT])
            self._settle()
        return self.ctx.records.path(self._entry) if self._entry else None

    def interrupt(self) -> None:
        self.pause(unasked=True)

    def pause(self, *, unasked: bool = False) -> None:
        if not self.fight.over:
            self.ctx.audio.play("pause")
            self.ctx.nav.open(FightPause(self.ctx, self, unasked=unasked))

    def retreat(self) -> None:
        if not self.fight.over:
            self._tick([RETREAT])

    def show_report(self) -> None:
        report = ReportScreen(self.ctx, self.routes, self.session, self.game, self._entry)
        self.ctx.nav.replace(self, report)

    def on_signal(self, signal: Signal) -> bool:
        action = self.ctx.settings.action("sentinel", signal.device, signal.control)
        self._pressed = signal.down
        self._pointing &= not signal.down or action == "hint"
        if not (action and signal.down) or self.fight.over:
            return False
        if action == "pause" and signal.control == "escape":
            self.on_action("back")  # which first puts down a stone
        elif action == "pause":
            self.pause()
        elif self._begin():
            pass
        elif action == "remove":
            self.hand.remove()
        elif action == "hint":
            self.hand.ask_hint()
        else:
            self.hand.push(action.removeprefix("swap_"))
        return True

    def on_action(self, action: str) -> Reply | None:
        hand, repeated, self._pressed = self.hand, not self._pressed, False
        if self.fight.over:
            if action == "back" or (action == "confirm" and self._finale > _FINALE_TICKS // 2):
                self.show_report()
        elif action == "back" and (hand.held is not None or hand.warning):
            hand.let_go()
        elif action == "back":
            self.pause()
        elif action in HEADINGS and not (repeated and (hand.held is not None or hand.warning)):
            hand.steer(action)
        elif action == "confirm" and not self._begin() and hand.confirm():
            self.ctx.audio.play("stone_pick")
        return None

    def takes_right_click(self, at: Point) -> bool:
        return True  # a miss must not pause

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        self._pointing = True
        over = (slot for slot, card in enumerate(SLOT_CARDS) if card.collidepoint(pointer.at))
        self._hovered = next(over, None) if pointer.kind == "move" else None
        if pointer.kind == "press" and self.fight.over:
            return self.on_action("confirm")
        if not (self.fight.over or (pointer.kind == "press" and self._begin())) and self.hand.point(
            pointer
        ):
            self.ctx.audio.play("stone_pick")
        return None

    def update(self) -> None:
        if self.arriving or self.fight.over:
            self.stage.update(())
        if self.arriving:
            if self.fight.lane.boss and self.arriving == entrance_ticks(self.fight):
                self.ctx.audio.play("boss_enter")
            self.arriving -= 1
            if self.arriving:
                self.stage.march()
        elif self.fight.over:
            self._finale += 1
            if self._finale >= _FINALE_TICKS:
                self.show_report()
        else:
            due, self._owed = divmod(self._owed + int(self.ctx.settings[preferences.SPEED]), 100)
            if due:
                self._play()

    def draw(self, canvas: Canvas) -> None:
        self.draw_stage(canvas, hidden=False)
        fight = self.fight
        if self.arriving:
            draw_entrance(canvas, fight, self.arriving)
        elif fight.over:
            self.stage.draw_outcome(canvas, self._finale)
            return
        if self.hand.warning:
            canvas.pill(_WARNING, DANGER, 18)
            text = "This swap restarts the strip. Confirm it, or choose another."
            canvas.text(text, *_WARNING.center, BODY, GROUND, Face.STRONG, "centre")
        if tip := self.tip:
            draw_tip(canvas, tip)
        if self._hovered is not None and (rig := fight.mech.in_slot(self._hovered)):
            card = SLOT_CARDS[self._hovered]  # over the slots, so that the board stays in view
            area = FRect(card.x, card.y, card.w, 202).clamp(SLOT_CARDS[0].union(SLOT_CARDS[-1]))
            draw_item_card(canvas, area, rig.item, rig.scale)

    def draw_stage(self, canvas: Canvas, hidden: bool) -> None:
        stage = self.stage
        stage.draw_still(canvas)
        stage.draw(canvas, hidden=hidden, hand=self.hand)

    def hints(self) -> list[Hint]:
        hand, by_keys = self.hand, not self._pointing
        pause = Hint("pause", "Pause", "sentinel", self.pause)
        if self._covered:
            return [Hint("confirm", "Begin"), pause]
        if by_keys and hand.warning:
            return [Hint("confirm", "Swap anyway"), Hint("back", "Take it back")]
        if by_keys and hand.held is not None:
            return [Hint("left right up down", "Swap"), Hint("back", "Put down")]
        remove = [Hint("remove", "Remove", "sentinel")] * self.fight.puzzle.removes
        return [
            Hint("left right up down", "Move"),
            Hint("confirm", "Blast" if by_keys and hand.on_bonus else "Pick up"),
            Hint("swap_up swap_left swap_down swap_right", "Swap", "sentinel"),
            *remove,
            Hint("hint", "Hint", "sentinel", hand.ask_hint),
            pause,
        ]

    @property
    def tip(self) -> str:
        """The words of coaching to show over the lane, or ""."""
        if not (self._coached or self.hand.hint):
            return ""
        cap = self.ctx.cap
        caps = Caps() if self._pointing else Caps(cap("menu", "confirm"), cap("sentinel", "remove"))
        return tip_on(self.hand.hint, caps) or tip_for(self.fight, caps) * self._coached

    @property
    def _covered(self) -> bool:
        return self.arriving > 0 and self.fight.level.has_boss

    @property
    def _hints(self) -> bool:
        chosen = self.ctx.settings[preferences.HINTS]
        return chosen == "on" or (chosen == "early" and self.fight.level.number <= _HINTED_LEVELS)

    def _begin(self) -> bool:
        """Cut the entrance short. True if the board was covered, so the press does no more."""
        covered, self.arriving = self._covered, 0
        return covered

    def _play(self) -> None:
        inputs = self.hand.take(self._hints)
        if not (inputs or self.fight.ticks) and self.session.campaign.frontier == 1:
            self.stage.update(())  # a newcomer has all the time they need for the first move
            return
        self._tick([RETREAT] if self.game.steps + 1 >= MAX_STEPS else inputs)
        if not (self.fight.over or self.fight.ticks % _AUTOSAVE_TICKS):
            self._autosave()

    def _autosave(self) -> None:
        so_far = self.session.campaign.copy()
        so_far.settle(self.fight)
        self.session.autosave(so_far)

    def _settle(self) -> None:
        self.session.keep(self.game.campaign.copy())
        if self.fight.report.moves:
            self._entry = self.ctx.records.add(Replay.of(self.game, datetime.now(UTC)))

    def _tick(self, inputs: list[str]) -> None:
        events = self.game.tick(inputs)
        if self.fight.over:  # on the last tick itself, so that no kill can lose it
            self._settle()
            self.hand.let_go()
        self.stage.update(events)
        self.stage.play_sounds(self.ctx.audio, events)
