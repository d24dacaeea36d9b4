"""The whole picture of a match, for playing it and for watching it."""

from collections.abc import Callable, Sequence
from functools import partial

from triptych.core.ticks import SECOND
from triptych.duel import Game
from triptych.duel import events as ev
from triptych.duel.wording import ending
from triptych.store.settings import Settings
from triptych.trivia.question import Question
from triptych.ui.audio.player import Audio
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import GROUND, QUIET, TEXT
from triptych.ui.duel import panels, sounds
from triptych.ui.duel.board_view import BoardView
from triptych.ui.duel.card import CardView, draw_tray
from triptych.ui.duel.explanation import draw_in_hint_bar, reading_ticks
from triptych.ui.duel.layout import BOARD, HINT_BAR, STRIP
from triptych.ui.duel.marks import INKS
from triptych.ui.scene import Scene, draw_banner

_BANNER_AFTER = 90  # ticks, so that the line is seen first
_DECLINED_TICKS = 2 * SECOND


class DuelStage(Scene):
    """Draws a match's board, card, players and hints, and plays its sounds."""

    music = "duel"

    def __init__(self, settings: Settings, game: Game, *, played: bool = False) -> None:
        """Show `game`. Unless it is `played`, it is a replay, in which nobody takes a turn."""
        super().__init__(settings)
        self._played = played
        self.reading_left = 0  # ticks, of the time to read the latest explanation
        self.game, self.board, self.card = game, BoardView(game), CardView(game)
        self.pointed_hint: int | None = None
        self.cap: Callable[[str], str] = lambda hint: ""  # a viewer has no keys for them
        self.balances: tuple[int, int] | None = None  # the wallets of a staked match
        self.trouble = ""
        self.declined, self._declined_left = "", 0
        self._begun: list[ev.Event] = []
        self._news = ""

    def decline(self, why: str) -> None:
        """Say why a hint was refused, under the board, since a notice would cover the timer."""
        self.declined, self._declined_left = why, _DECLINED_TICKS

    def update(self, events: Sequence[ev.Event], *, calm: bool = False) -> None:
        calm = calm or self.calm
        self._begun = self.board.update(events, calm)
        self.card.update(events, calm)
        if self.declined:
            self._declined_left -= 1
            self.declined = "" if events or not self._declined_left else self.declined
        self.reading_left = max(self.reading_left - 1, 0)
        for event in events:
            if isinstance(event, ev.Judged):
                self.reading_left = reading_ticks(self._last_judged.explanation)
            elif isinstance(event, ev.Posed):
                self._news = ""
                if self._played and self.game.plays_here(event.mark):  # the reader has moved on
                    self.reading_left = 0
            elif isinstance(event, ev.Shifted):
                self._news = f"The board shifts {event.direction}"
            elif isinstance(event, ev.Grew):
                self._news = f"The board grows to {event.size}×{event.size}"

    @property
    def _last_judged(self) -> Question:
        return self.game.verdicts[-1].asking.question

    def play_sounds(self, audio: Audio, events: Sequence[ev.Event]) -> None:
        for name in (*sounds.at_once(self.game, events), *sounds.as_shown(self.game, self._begun)):
            audio.play(name)

    def scenery_key(self) -> object:
        return "duel"

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, GROUND, 0.45)
        self.board.draw_scenery(canvas)
        canvas.card(STRIP)
        draw_tray(canvas)

    def draw(self, canvas: Canvas, *, hidden: bool = False) -> None:
        self.card.draw(canvas, hidden=hidden)
        self.draw_board_and_players(canvas)
        game = self.game
        if self.reading_left and game.asking:  # someone else's, so the hints are not needed
            note = partial(draw_in_hint_bar, canvas, self._last_judged)
            canvas.kept("duel explanation", self._last_judged, note)
        elif game.setup.options["hints"] and not game.over:
            key = (
                game.asking,
                game.match.turn,
                game.hints_used,
                self.pointed_hint,
                self.cap("skip"),
                game.setup.stake,
            )
            draw = partial(panels.draw_hints, canvas, game, self.pointed_hint, self.cap)
            canvas.kept("duel hints", key, draw, game)
        elif self.note:
            canvas.label(self.note, *HINT_BAR.center, QUIET, "centre")

    def draw_board_and_players(self, canvas: Canvas) -> None:
        """Draw all but the card and the hints."""
        game = self.game
        news = self._news if self.board.beats.squares_will_move else ""
        trouble = self.trouble or self.declined

        def words() -> None:
            panels.draw_players(canvas, game, self.balances)
            panels.draw_strip(canvas, game, news, trouble)

        money = game.setup.stake, game.hints_used, self.balances, trouble
        sides = game.setup.names, game.setup.practice
        canvas.kept("duel words", (sides, game.match, game.asking, news, money), words, game)
        panels.draw_clocks(canvas, game)
        self.board.draw(canvas)

    def draw_outcome(self, canvas: Canvas, age: int) -> None:
        match = self.game.match
        if age > _BANNER_AFTER and not (match.end and match.end.line):
            words = ending(self.game.setup, match) or "Unfinished"
            ink = INKS[match.winner] if match.winner else TEXT
            draw_banner(canvas, BOARD, words, ink, age - _BANNER_AFTER)
