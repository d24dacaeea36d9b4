"""A match's screen, whoever referees it: the controls, the stage, and the way to the results."""

import weakref
from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from triptych.core.errors import IllegalMove, sentence
from triptych.core.ticks import SECOND
from triptych.duel import HINTS, Game
from triptych.duel import events as ev
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.duel.hand import Hand
from triptych.ui.duel.pause import DuelPause
from triptych.ui.duel.stage import DuelStage
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer, Signal
from triptych.ui.screen import Screen, game_action
from triptych.ui.widgets import DOUBLE_CLICK, Button, Reply

G = TypeVar("G", bound=Game)

_FINALE, _FINALE_AFTER_MISS = 2 * SECOND, 4 * SECOND


class MatchScreen(Screen, ABC, Generic[G]):
    """The base of the screens that play a match. A subclass says where its inputs go."""

    steady = True
    music = "duel"
    leaving = "Save and leave", "Continue it later from the home screen."  # a label, and its help

    def __init__(self, ctx: Context, game: G) -> None:
        super().__init__(ctx)
        self.game: G = game
        self.stage = DuelStage(ctx.settings, game, played=True)
        self.stage.cap = lambda hint: ctx.cap("duel", hint)
        screen = weakref.proxy(self)  # a cycle would keep a closed match's deck for minutes
        self._hand = Hand(self.stage, lambda text: screen.send(text))
        self._hurried = False  # the computer has been asked to get on with it
        self._quiet = DOUBLE_CLICK  # ticks since anything happened
        self._hand.refresh(self._persons_turn)

    @abstractmethod
    def send(self, text: str) -> Reply:
        """Give the game one input, and say how that went."""

    @abstractmethod
    def advance(self) -> list[ev.Event]:
        """Run one tick of the match, and return its events."""

    @abstractmethod
    def show_results(self) -> None: ...

    def last_choices(self) -> list[Button]:
        """List any buttons to add at the end of the pause menu, which places them."""
        return []

    def walk_away(self) -> None:
        """Leave the match unfinished, and go home."""
        self.ctx.nav.go_home()

    def refuse(self, text: str, error: IllegalMove) -> Reply:
        """Answer an input that the rules refused. For a hint, the reason is shown."""
        if text.startswith("hint"):
            self.stage.decline(sentence(error).rstrip("."))
        return Reply.REFUSED

    def pause(self) -> None:
        if self.game.over:
            self.show_results()
        else:
            self.ctx.audio.play("pause")
            self.ctx.nav.open(DuelPause(self.ctx, self))

    def on_signal(self, signal: Signal) -> bool:
        settings = self.ctx.settings
        if game_action(settings, signal) == "pause":
            self.pause()
            return True
        action = settings.action("duel", signal.device, signal.control)
        if not (signal.down and action and self.game.asking and self._persons_turn):
            return False
        self.ctx.answer(self._hand.shortcut(action))
        return True

    def on_action(self, action: str) -> Reply | None:
        if action == "back":
            self.pause()
            return None
        if action == "confirm" and not self._takes_press():
            return None
        return self._hand.act(action) if self._persons_turn else None

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        if (pointer.kind != "press" or self._takes_press()) and self._persons_turn:
            return self._hand.point(pointer)
        self._hand.follow(pointer)
        return None

    def update(self) -> None:
        game, events = self.game, self.advance()
        self.stage.update(events)
        self.stage.play_sounds(self.ctx.audio, events)
        self._quiet = 0 if events else self._quiet + 1
        if events:
            self._hurried = False
            self._hand.refresh(self._persons_turn)
        missed = game.verdict and not game.verdict.correct
        seen = self._quiet >= (_FINALE_AFTER_MISS if missed else _FINALE)
        if game.over and seen and not self.stage.reading_left:
            self.show_results()

    def draw(self, canvas: Canvas) -> None:
        self.stage.draw_still(canvas)
        self.stage.draw(canvas)

    def hints(self) -> list[Hint]:
        pause, asking = Hint("back", "Pause"), self.game.asking
        if self.game.over:
            return [Hint("confirm", "Results")]
        if not self._persons_turn:
            return [Hint("confirm", "Hurry up"), pause] if self.game.setup.computer else [pause]
        if asking is None:
            return [Hint("left right up down", "Move"), Hint("confirm", "Choose"), pause]
        letters = " ".join(f"answer_{c}" for c in "abcdef"[: len(asking.question.options)])
        pointed = self.stage.pointed_hint
        hint = None if pointed is None else list(HINTS.values())[pointed]
        select = sentence(self.game.refusal(hint) or hint.help).rstrip(".") if hint else "Select"
        return [Hint(letters, "Answer", "duel"), Hint("up down", "Move"), Hint("confirm", select),
                pause]  # fmt: skip

    @property
    def _persons_turn(self) -> bool:
        return not self.game.over and self.game.plays_here(self.game.match.turn)

    def _takes_press(self) -> bool:
        """Whether a press is the player's move. If not, it hurries whatever is being awaited."""
        beats = self.stage.board.beats
        if self._quiet < DOUBLE_CLICK and not self.game.asking:
            return False  # the press that answered, bouncing
        if self.game.over:
            self.show_results()
        elif not self._persons_turn:
            self._hurried = True
        elif beats.squares_will_move:  # nobody should choose a square that they have not seen
            beats.finish()
        else:
            return True
        return False
