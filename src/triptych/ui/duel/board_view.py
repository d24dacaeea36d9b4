"""The board: its squares and marks, what moves them, and the winning line."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect, Surface

from triptych.duel import Game
from triptych.duel import events as ev
from triptych.duel.grid import STEPS, Grid, cells_of
from triptych.duel.marks import RIVAL, Cell
from triptych.duel.nested import PLACES, SIDE, Nested, board_of, place_in_board
from triptych.duel.variants import Shift
from triptych.ui.draw.canvas import Canvas, Point
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.shards import Shards
from triptych.ui.draw.sprites import from_svg, sprite
from triptych.ui.draw.theme import (
    DANGER,
    DUEL,
    GROUND,
    HAIRLINE,
    PANEL,
    RAISED,
    WELL,
    WHITE,
    Colour,
    ease_in_out,
    ease_out,
    mix,
)
from triptych.ui.duel.beats import Beats
from triptych.ui.duel.layout import BOARD
from triptych.ui.duel.marks import INKS, draw_mark, tube
from triptych.ui.duel.squares import square, tile

_FRAME = BOARD.inflate(16, 16)
_BED = mix(GROUND, DUEL, 0.04)
_TOP, _BOTTOM = mix(RAISED, DUEL, 0.11), mix(PANEL, RAISED, 0.7)


class BoardView:
    """Draws a game's board and cursor, and animates marks, shifts, growth and the win."""

    def __init__(self, game: Game) -> None:
        self.game, self.beats = game, Beats(game.match)
        self.cursor: Cell | None = None
        self._shards, self._age = Shards(), 0
        self._last_marked: Cell | None = None  # a small board, which must keep up with its mark

    def update(self, events: Sequence[ev.Event], calm: bool) -> list[ev.Event]:
        """Advance a tick with the game's events, and return those that it has begun to show."""
        self._age += not calm
        for event in events:
            if isinstance(event, ev.Marked):
                self._last_marked = board_of(event.cell)
        begun = self.beats.update(events)
        for event in () if calm else begun:
            self._burst(event)
        self._shards.update()
        return begun

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.glow(_FRAME, DUEL, 56, 0.3)
        canvas.pill(_FRAME, _BED, 22)
        canvas.outline(_FRAME, mix(HAIRLINE, DUEL, 0.3), 22, 1.5)

    def draw(self, canvas: Canvas) -> None:
        board, (event, share) = self.beats.board, self.beats.now
        if isinstance(board, Nested):
            self._draw_nested(canvas, board, event, share)
        elif isinstance(event, ev.Shifted) and share:
            _draw_shift(canvas, _picture_of(canvas, board), event, ease_in_out(share))
        elif isinstance(event, ev.Grew) and share:
            picture = _picture_of(canvas, board.grown(event.size))
            _draw_growth(canvas, picture, board.size, event.size, ease_in_out(share))
        else:
            canvas.kept("duel grid", board, lambda: _draw_grid(canvas, board))
        self._draw_round(canvas, event, share)
        if isinstance(end := self.beats.end or event, ev.Ended) and end.line and end.winner:
            ends = self._centre(end.line[0]), self._centre(end.line[2])
            _draw_line(canvas, *ends, INKS[end.winner], 1 if self.beats.end else ease_out(share))
        self._shards.draw(canvas)

    def _draw_nested(
        self, canvas: Canvas, board: Nested, event: ev.Event | None, share: float
    ) -> None:
        match = self.game.match
        lit = () if match.over else board.playable
        ink = INKS[RIVAL[match.turn] if isinstance(event, ev.Marked) else match.turn]
        closing = event.board if isinstance(event, ev.Closed) else None
        for place in PLACES:
            light = ink if place in lit else None
            closed = share if place == closing else float(place not in board.open_boards)
            key = board.board(place), light, closed
            patient = None if place == self._last_marked else self.game
            canvas.kept(place, key, partial(_draw_small, canvas, place, *key), patient)
        if (cell := self.game.asking.cell if self.game.asking else self._offered()) is not None:
            sent_to = place_in_board(cell)
            if sent_to in board.open_boards:  # where the rival would go
                canvas.outline(tile(BOARD, SIDE, *sent_to).inflate(8, 8),
                               INKS[RIVAL[match.turn]], 16, 2, 0.7)  # fmt: skip

    def _offered(self) -> Cell | None:
        """Return the cursor's square, if it can be played now."""
        playable = not self.beats.busy and self.cursor in self.game.match.legal_cells()
        return self.cursor if playable else None

    def _draw_round(self, canvas: Canvas, event: ev.Event | None, share: float) -> None:
        game, size = self.game, self.beats.board.size
        ink = INKS[game.match.turn]
        if isinstance(event, ev.Marked):
            box = square(BOARD, size, event.cell)
            _draw_lit(canvas, box, INKS[event.mark], 1 - share)
            draw_mark(canvas, event.mark, box.center, _mark_size(box), share)
        elif isinstance(event, ev.Missed):
            box = square(BOARD, size, event.cell)
            _draw_lit(canvas, box, DANGER, 1 - share * share)
            canvas.text("?", box.centerx, box.centery + box.h * 0.2 * share * share, box.h * 0.6,
                        DANGER, Face.DISPLAY, "centre", alpha=1 - share)  # fmt: skip
        elif game.asking:
            box = square(BOARD, size, game.asking.cell)
            _draw_lit(canvas, box, ink, 1)
            pulse = 0.8 + round(2 * math.cos(self._age / 12)) / 10
            canvas.text("?", *box.center, box.h * 0.6, ink, Face.DISPLAY, "centre", alpha=pulse)
        if self.cursor and not (game.asking or game.over or self.beats.squares_will_move):
            box = square(BOARD, size, self.cursor)
            if self._offered():
                # Ultimate's open boards are already edged with the player's ink.
                nested = isinstance(self.beats.board, Nested)
                _draw_lit(canvas, box, ink, 1 if nested else 0.8, WHITE if nested else None)
                draw_mark(canvas, game.match.turn, box.center, _mark_size(box), alpha=0.35)
            elif not self.beats.busy:
                canvas.outline(box, WHITE, _radius(box), 2, 0.45)
        due = isinstance(game.match.variant.change, Shift) and game.match.rounds_to_change == 1
        if due and not self.beats.busy:
            _draw_arrows(canvas, 0.75 + round(2 * math.cos(self._age / 16)) / 8)

    def _centre(self, cell: Cell) -> Point:
        """Return the centre of a square, or in Ultimate of a small board."""
        board = self.beats.board
        return tile(BOARD, SIDE if isinstance(board, Nested) else board.size, *cell).center

    def _burst(self, event: ev.Event) -> None:
        if isinstance(event, ev.Marked):
            box = square(BOARD, self.beats.board.size, event.cell)
            self._shards.burst(box.center, INKS[event.mark], 12, 2 + box.w / 30, 7)
        elif isinstance(event, ev.Closed) and event.owner:
            self._shards.burst(self._centre(event.board), INKS[event.owner], 20, 7, 9, 28)
        elif isinstance(event, ev.Ended) and event.line and event.winner:
            for cell in event.line:
                self._shards.burst(self._centre(cell), INKS[event.winner], 16, 10, 11, 48)


def _radius(box: FRect) -> int:
    return 14 if box.w > 64 else 6


def _mark_size(box: FRect) -> float:
    return box.w if box.w > 64 else box.w * 1.05


def _draw_tile(canvas: Canvas, box: FRect, grid: Grid, cell: Cell) -> None:
    mark, radius = grid.at(cell), _radius(box)
    top = mix(_TOP, INKS[mark], 0.08) if mark else _TOP
    canvas.pill(box, top, radius, 1, _BOTTOM)
    canvas.outline(box, mix(HAIRLINE, top, 0.2), radius)
    if mark:
        draw_mark(canvas, mark, box.center, _mark_size(box))


def _draw_grid(canvas: Canvas, grid: Grid) -> None:
    for cell in cells_of(grid.size):
        _draw_tile(canvas, tile(BOARD, grid.size, *cell), grid, cell)


def _picture_of(canvas: Canvas, grid: Grid) -> Surface:
    """Return the grid as one picture, which is far cheaper to move than its squares."""

    def draw() -> None:
        canvas.fill(BOARD, _BED)
        _draw_grid(canvas, grid)

    return canvas.picture("board", grid, BOARD, draw)


def _draw_shift(canvas: Canvas, picture: Surface, event: ev.Shifted, share: float) -> None:
    (down, across), box = STEPS[event.direction], canvas.rect(BOARD)
    step = (tile(BOARD, SIDE, 0, 1).x - BOARD.x) * canvas.scale
    with canvas.clipped(BOARD):
        for moved in (share * step, (share - SIDE) * step):
            canvas.blit(picture, (box.x + across * moved, box.y + down * moved))


def _draw_growth(canvas: Canvas, picture: Surface, first: int, last: int, share: float) -> None:
    """Draw the view pulling back from the corner of the grown board that the old one fills."""
    part = first / last + (1 - first / last) * share
    corner = picture.subsurface(0, 0, int(picture.width * part), int(picture.height * part))
    canvas.stretch("board", corner, BOARD)


def _draw_small(
    canvas: Canvas, place: Cell, grid: Grid, light: Colour | None, closed: float
) -> None:
    """Draw one of Ultimate's small boards."""
    area, won = tile(BOARD, SIDE, *place), grid.line()
    if light:
        canvas.glow(area, light, 12, 0.55)
    canvas.pill(area, mix(PANEL, light, 0.08) if light else WELL, 12)
    for row, column in PLACES:
        box = square(BOARD, SIDE * SIDE, (place[0] * SIDE + row, place[1] * SIDE + column))
        canvas.pill(box, mix(_TOP, light, 0.14) if light else _BOTTOM, _radius(box))
        if mark := grid.at((row, column)):
            draw_mark(canvas, mark, box.center, _mark_size(box))
    canvas.pill(area, mix(WELL, INKS[won[0]], 0.1) if won else WELL, 12, closed * 0.84)
    canvas.outline(area, light or HAIRLINE, 12, 2 if light else 1)
    if won:
        draw_mark(canvas, won[0], area.center, area.w, closed)


def _draw_lit(
    canvas: Canvas, box: FRect, colour: Colour, alpha: float, edge: Colour | None = None
) -> None:
    canvas.glow(box, colour, 12, 0.5 * alpha)
    canvas.pill(box, mix(RAISED, colour, 0.26), _radius(box), alpha, mix(PANEL, colour, 0.12))
    canvas.outline(box, edge or colour, _radius(box), 2.5, alpha)


def _draw_arrows(canvas: Canvas, alpha: float) -> None:
    """Draw a shift's warning on all four edges, as nobody knows which way it will go."""
    edges = (BOARD.midtop, BOARD.midright, BOARD.midbottom, BOARD.midleft)
    for quarter, at in enumerate(edges):
        canvas.centred(_arrow(canvas.length(36), quarter), *at, alpha)


@sprite
def _arrow(pixels: int, quarter: int) -> Surface:
    shapes = f'<circle r="15" fill="#0b0e1a"/>{tube("M-7 3L0 -4 7 3", DUEL, 4)}'
    turned = f'<g transform="rotate({90 * quarter})">{shapes}</g>'
    return from_svg(f'<svg viewBox="-20 -20 40 40">{turned}</svg>', (pixels, pixels))


def _draw_line(canvas: Canvas, start: Point, end: Point, colour: Colour, share: float) -> None:
    """Draw the winning line, as one picture that is uncovered from its start."""
    across, down = end[0] - start[0], end[1] - start[1]
    overshoot = 1 + 88 / math.hypot(across, down)
    box = FRect(0, 0, abs(across) * overshoot + 48, abs(down) * overshoot + 48)
    box.center = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    picture = _line(round(across * overshoot), round(down * overshoot), colour, canvas.scale)
    shown = box.copy()
    if down:
        shown.h *= share
    else:
        shown.w *= share
    with canvas.clipped(shown):
        canvas.centred(picture, *box.center)


@sprite
def _line(across: int, down: int, colour: Colour, scale: float) -> Surface:
    width, height = abs(across) + 48, abs(down) + 48
    path = f"M{-across / 2} {-down / 2}l{across} {down}"
    shapes = tube(path, GROUND, 15, glowing=False) + tube(path, mix(colour, WHITE, 0.5), 11)
    source = f'<svg viewBox="{-width / 2} {-height / 2} {width} {height}">{shapes}</svg>'
    return from_svg(source, (round(width * scale), round(height * scale)))
