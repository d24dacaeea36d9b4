"""The picture of a battle: two wells, their garbage meters, and the attacks that fly between."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from pygame import FRect, Surface

from triptych.core.ticks import clock_text
from triptych.runs import figures
from triptych.stack import MODES, Game
from triptych.stack import events as ev
from triptych.stack.battle import SEATS
from triptych.stack.bot.ladder import Opponent
from triptych.stack.grid import VISIBLE
from triptych.stack.parts.inbox import Inbox
from triptych.stack.setup import Setup
from triptych.stack.tuning import Tuning
from triptych.store.settings import Settings
from triptych.ui.audio.player import Audio
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.sprites import from_shapes, sprite
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    GOLD,
    GOOD,
    HAIRLINE,
    LARGE,
    QUIET,
    RAISED,
    SENTINEL,
    SMALL,
    STACK,
    TEXT,
    TITLE,
    Colour,
    hex_of,
)
from triptych.ui.scene import draw_banner
from triptych.ui.stack.callouts import Callouts, draw_chain
from triptych.ui.stack.hud import Rates
from triptych.ui.stack.piece_cards import PieceCards
from triptych.ui.stack.scene import StackScene, draw_dial
from triptych.ui.stack.sounds import play_sounds
from triptych.ui.stack.well import Well, draw_empty_well

SEAT_COLOURS = (STACK, SENTINEL)
WELLS = (FRect(184, 112, 270, 540), FRect(840, 112, 270, 540))
_FLIGHT_TICKS = 18
_MIDDLE = 640


class Contest(Protocol):
    """What the stage needs of a battle, whether it is played at this machine or online."""

    setup: Setup
    tuning: Tuning
    games: tuple[Game, Game]
    wins: tuple[int, int]
    winner: int | None
    first_to: int
    round: int
    break_left: int

    @property
    def over(self) -> bool: ...


def seat_names(battle: Contest) -> tuple[str, str]:
    """Return the names to show over a battle's two wells."""
    if MODES[battle.setup.mode].rival == "cpu" and not battle.setup.names:
        return "You", f"CPU: {Opponent.of(battle.setup.options).name}"
    return battle.setup.names or ("Player 1", "Player 2")


class _Shot(NamedTuple):
    sender: int
    rows: int
    fired_at: int


class _Side:
    def __init__(self, settings: Settings, game: Game, seat: int) -> None:
        self.game, self.area = game, WELLS[seat]
        left, right, top = self.area.x - 136, self.area.right + 12, self.area.y
        self.hold = FRect(left, top, 104, 96)
        self.figures = FRect(right, self.area.bottom - 192, 104, 192)
        self.meter = FRect(self.area.x - 20, top, 12, self.area.h)
        self.cards = PieceCards(settings, game, self.hold, FRect(right, top, 104, 320))
        self.well = Well(settings, SEAT_COLOURS[seat], paired=True)
        self.callouts = Callouts(points=False)
        self._rates = Rates(game)
        self.inbox = game.part(Inbox) or Inbox(game.rules.tuning.garbage)

    def update(self, events: Sequence[ev.Event], calm: bool) -> None:
        self.well.update(self.game, events, calm=calm)
        self.cards.update(self.game, calm)
        self.callouts.update(events)
        self._rates.update(self.game)

    def live_figures(self) -> dict[str, str]:
        rates = self._rates
        return {"Pieces/s": rates.pieces, "Atk/min": rates.attack, "Sent": str(self.inbox.sent)}

    def draw_scenery(self, canvas: Canvas) -> None:
        draw_empty_well(canvas, self.area)
        self.cards.draw_scenery(canvas, self.game)
        canvas.fill(self.meter, RAISED)
        canvas.card(self.figures)
        for row, label in enumerate(self.live_figures()):
            canvas.label(label, self.figures.x + 12, self.figures.y + 20 + row * 60, room=84)

    def draw(self, canvas: Canvas, calm: bool) -> None:
        for row, value in enumerate(self.live_figures().values()):
            y = self.figures.y + 46 + row * 60
            canvas.text(value, self.figures.x + 12, y, LARGE, TEXT, Face.DISPLAY, room=84)
        self._draw_meter(canvas)
        draw_chain(canvas, FRect(self.hold.x, self.hold.bottom + 8, self.hold.w, 24), self.game)
        self.cards.draw(canvas, self.game)
        self.well.draw_inside(canvas, self.area, self.game)
        with canvas.moved(self.hold.right, self.area.centery, 0.75):
            self.callouts.draw(canvas, 0, 0, (self.hold.w + 16) / 0.75, calm)

    def _draw_meter(self, canvas: Canvas) -> None:
        """Draw a notch for each waiting row: red once it can rise, and thin gold until then."""
        meter, ready, waiting = self.meter, self.inbox.ready(self.game), self.inbox.waiting
        step = meter.h / VISIBLE
        for row in range(min(waiting, VISIBLE)):
            notch = FRect(meter.x, meter.bottom - (row + 1) * step + 2, meter.w, step - 2)
            canvas.fill(*((notch, DANGER) if row < ready else (notch.inflate(-4, 0), GOLD)))
        if waiting:
            y = max(meter.bottom - waiting * step, meter.y + 160) + 14
            ink = DANGER if ready else GOLD
            canvas.text(str(waiting), meter.x - 6, y, LARGE, ink, Face.DISPLAY, "right")


class BattleStage(StackScene):
    """Draws a battle's two sides and its score, and plays its sounds."""

    music = "battle"

    def __init__(self, settings: Settings, battle: Contest) -> None:
        super().__init__(settings)
        self.battle = battle
        self.rival_is_far = MODES[battle.setup.mode].rival == "cpu"  # and not at this screen
        self._shots: list[_Shot] = []
        self._age = 0
        self._seat_games()

    def update(self, events: Sequence[ev.Event], *, calm: bool = False) -> None:
        calm = calm or self.calm
        self._age += 1
        self._shots = [shot for shot in self._shots if self._age - shot.fired_at < _FLIGHT_TICKS]
        if self._sides[0].game is not self.battle.games[0]:
            self._seat_games()
            return
        for seat, side in enumerate(self._sides):
            own = ev.at_seat(events, seat)
            side.update(own, calm)
            sent = (event.rows for event in own if isinstance(event, ev.Sent) and not calm)
            self._shots += [_Shot(seat, rows, self._age) for rows in sent]

    def play_sounds(self, audio: Audio, events: Sequence[ev.Event]) -> None:
        far = self.rival_is_far
        for seat, game in enumerate(self.battle.games):
            own = [e for e in ev.at_seat(events, seat) if not isinstance(e, ev.Finished)]
            if far and seat:  # only what it does to the player is heard
                own = [event for event in own if isinstance(event, ev.Sent)]
            play_sounds(audio, game, own, centre=seat - 0.5)
        for event in events:
            if isinstance(event, ev.RoundEnded):
                lost = event.winner is None or (far and event.winner == 1)
                audio.play("round_lost" if lost else "win" if self.battle.over else "round_won")

    def scenery_key(self) -> object:
        return self._sides[0].cards.next_card, seat_names(self.battle), self.battle.first_to

    def draw_scenery(self, canvas: Canvas) -> None:
        for seat, (side, name) in enumerate(zip(self._sides, seat_names(self.battle), strict=True)):
            side.draw_scenery(canvas)
            x, ink = side.area.centerx, SEAT_COLOURS[seat]
            canvas.text(name, x, 28, LARGE, ink, Face.LABEL, "centre", side.area.w)
        canvas.label(f"First to {self.battle.first_to}", _MIDDLE, 72, align="centre")
        canvas.text(self.note, _MIDDLE, 640, SMALL, QUIET, align="centre", room=128)

    def draw(self, canvas: Canvas, *, hidden: bool = False) -> None:
        battle = self.battle
        score = "{} – {}".format(*battle.wins)
        canvas.text(score, _MIDDLE, 36, TITLE, TEXT, Face.DISPLAY, "centre")
        time = clock_text(battle.games[0].ticks, precise=False)
        canvas.label(f"Round {battle.round}", _MIDDLE - 4, 348, align="centre", room=112)
        canvas.text(time, _MIDDLE - 4, 376, BODY, TEXT, Face.DISPLAY, "centre")
        for seat, side in enumerate(self._sides):
            side.draw(canvas, self.calm)
            pips = _pips(battle.wins[seat], battle.first_to, canvas.length(22), SEAT_COLOURS[seat])
            canvas.centred(pips, side.area.centerx, 57)
        for shot in self._shots:
            self._draw_shot(canvas, shot)
        if battle.break_left:
            age = battle.tuning.round_break_ticks - battle.break_left
            self._draw_verdicts(canvas, age, "Round won")

    def draw_outcome(self, canvas: Canvas, age: int) -> None:
        if self.battle.over:
            self._draw_verdicts(canvas, age, "Winner")
        else:
            for well in WELLS:
                draw_banner(canvas, well, figures.UNFINISHED, QUIET, age)

    def draw_count(self, canvas: Canvas, ticks_left: int) -> None:
        for well in WELLS:
            draw_dial(canvas, well, ticks_left)

    def _seat_games(self) -> None:
        self._sides = [_Side(self.settings, self.battle.games[seat], seat) for seat in SEATS]

    def _draw_verdicts(self, canvas: Canvas, age: int, won: str) -> None:
        winner = self.battle.winner
        for seat, well in enumerate(WELLS):
            text, colour = (won, GOOD) if seat == winner else ("Topped out", DANGER)
            draw_banner(canvas, well, *(("Draw", GOLD) if winner is None else (text, colour)), age)

    def _draw_shot(self, canvas: Canvas, shot: _Shot) -> None:
        """Draw an attack on its arc to the other side's meter, larger for more rows."""
        start, end = WELLS[shot.sender], self._sides[1 - shot.sender].meter
        along = (self._age - shot.fired_at) / (_FLIGHT_TICKS - 1)
        x = start.centerx + (end.centerx - start.centerx) * along
        y = end.bottom - 120 + 100 * along - 520 * along * (1 - along)
        orb = _orb(canvas.length(10 + 2 * min(shot.rows, 6)), SEAT_COLOURS[shot.sender])
        canvas.centred(orb, x, y)


@sprite
def _orb(size: int, colour: Colour) -> Surface:
    middle, ink = 1.5 * size, hex_of(colour)
    return from_shapes(
        f'<defs><radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="{middle}" '
        f'cy="{middle}" r="{middle}"><stop offset="0.25" stop-color="#fff"/>'
        f'<stop offset="0.4" stop-color="{ink}" stop-opacity="0.8"/>'
        f'<stop offset="1" stop-color="{ink}" stop-opacity="0"/></radialGradient></defs>'
        f'<circle cx="{middle}" cy="{middle}" r="{middle}" fill="url(#glow)"/>',
        (3 * size, 3 * size),
    )


@sprite
def _pips(won: int, count: int, step: int, colour: Colour) -> Surface:
    circles = (
        f'<circle cx="{(index + 0.5) * step}" cy="{step / 2}" r="{step / 3}" '
        f'fill="{hex_of(colour if index < won else HAIRLINE)}"/>'
        for index in range(count)
    )
    return from_shapes("".join(circles), (count * step, step))
