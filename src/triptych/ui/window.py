"""The window, and its surface at the display's real resolution."""

import os

import pygame

from triptych.core.errors import TriptychError
from triptych.ui.draw.canvas import Canvas, Point
from triptych.ui.draw.sprites import Size, art, forget_sprites
from triptych.ui.draw.theme import GRID_HEIGHT, GRID_WIDTH
from triptych.ui.quiet import silenced_stderr

SMALLEST: Size = (640, 360)
_NO_SCREEN = ("offscreen", "dummy", "evdev")


class NoDisplay(TriptychError):
    """There is no screen on which to open a window."""

    def __init__(self) -> None:
        super().__init__(
            "there is no display to open a window on. These work without one: "
            "`triptych sim stack --watch` and `triptych screenshot home home.png`"
        )


class Window:
    """The system's window and its canvas. A `headless` one needs no display."""

    def __init__(self, size: Size | None = None, *, headless: bool = False) -> None:
        _start_video(headless)
        pygame.font.init()
        with silenced_stderr():
            self._window = pygame.Window(
                "Triptych", size or _opening_size(), resizable=True, allow_high_dpi=True
            )
            self._canvas = Canvas(self._window.get_surface())
        self._size = self._canvas.surface.size
        forget_sprites(self._size)
        self._full_screen = False
        if not headless:
            self._window.minimum_size = SMALLEST
            self._window.set_icon(art("logo", (128, 128)))
        pygame.key.stop_text_input()  # SDL starts with it on; see `TextInput`

    @property
    def canvas(self) -> Canvas:
        """The canvas to draw on, which is a new one after the window has changed size."""
        surface = self._window.get_surface()
        if surface.size != self._size:
            self._size = surface.size
            forget_sprites(self._size)
            self._canvas = Canvas(surface)
        self._canvas.surface = surface
        return self._canvas

    def forget_canvas(self) -> None:
        """Drop all that the canvas has kept, so that the next frame is drawn from nothing."""
        self._canvas = Canvas(self._window.get_surface())

    def to_grid(self, position: Point) -> Point:
        """Convert a mouse position to the grid.

        The mouse is reported in points, of which a dense display has fewer than pixels.
        """
        return self.canvas.to_grid((position[0] * self._density, position[1] * self._density))

    def to_points(self, pixels: pygame.Rect) -> pygame.Rect:
        """Convert an area of pixels to the units by which the system places things."""
        return pygame.Rect([round(number / self._density) for number in pixels])

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            if wanted:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()

    @property
    def _density(self) -> float:
        return self.canvas.surface.width / max(self._window.size[0], 1)


def _start_video(headless: bool) -> None:
    if headless:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's candidates
    os.environ["SDL_IME_SUPPORT_EXTENDED_TEXT"] = "1"  # a composition comes whole, with its cursor
    try:
        with silenced_stderr():
            pygame.display.init()
    except pygame.error:
        raise NoDisplay from None
    driver = pygame.display.get_driver()
    # With no screen, SDL quietly picks a driver that draws nowhere.
    if driver in _NO_SCREEN and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplay
    if driver == "x11":  # shared memory is quick everywhere; GL is slow where it is emulated
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _opening_size() -> Size:
    """Choose the largest step up from the grid's size that leaves room on the desktop.

    On a desktop smaller than the grid, it is as large as fits.
    """
    width, height = pygame.display.get_desktop_sizes()[0]
    room = min(width / GRID_WIDTH, height / GRID_HEIGHT)
    scale = max(1.0, int(room * 0.8 * 4) / 4) if room >= 1 else room * 0.95
    return round(GRID_WIDTH * scale), round(GRID_HEIGHT * scale)
