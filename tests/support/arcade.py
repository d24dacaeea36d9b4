"""The real UI on SDL's dummy display, driven through its event queue one frame at a time."""

import pygame

from triptych.ui.app import App
from triptych.ui.audio.player import Audio
from triptych.ui.shots.staging import staged_demos


class Recorder(Audio):
    """Silent, but keeps the names of the effects played. An unknown name still raises."""

    def __init__(self):
        super().__init__(None)
        self.played = []

    def play(self, name, pan=0.0):
        super().play(name, pan)
        self.played.append(name)


class IdleFeed:
    def __init__(self, seed):
        pass

    def take(self):
        return []

    def close(self):
        pass


class Arcade:
    def __init__(self, window, home):
        pygame.event.clear()
        self.logged = []
        self.app = App(window, home, self.logged.append, Recorder())
        self.ctx, self.nav = self.app.ctx, self.app.nav
        self.app.flow.home(staged_demos(self.ctx.settings, IdleFeed))
        self.frame()

    @property
    def screen(self):
        return self.app.screen

    @property
    def showing(self):
        return type(self.screen).__name__ if self.nav.screens else None

    @property
    def game(self):
        """The run in play, even under a pause."""
        return next(s.game for s in reversed(self.nav.screens) if hasattr(s, "game"))

    def frame(self, ticks=1):
        self.app.frame(ticks)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def down(self, key):
        self.post(pygame.KEYDOWN, key=pygame.key.key_code(key), scancode=0)

    def up(self, key):
        self.post(pygame.KEYUP, key=pygame.key.key_code(key), scancode=0)

    def tap(self, *keys):
        for key in keys:
            self.down(key)
            self.up(key)
            self.frame()

    def pixel(self, spot):
        return self.ctx.window.canvas.point(*spot)

    def click(self, spot, button=pygame.BUTTON_LEFT):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=self.pixel(spot), button=button)
        self.frame()

    def widget(self, label):
        def name(widget):
            return getattr(getattr(widget, "option", widget), "label", None)

        return next(widget for widget in self.screen.focus.widgets if name(widget) == label)

    def press(self, label):
        self.click(self.widget(label).area.center)

    def play(self, mode="marathon", seed=1, **options):
        """Start a run and wait for its first piece."""
        self.app.flow.stack.play(mode, options, seed, staged=True)
        self.wait_for_piece()

    def wait_for_piece(self):
        steps = self.game.steps
        for _ in range(600):
            self.app.update()
            front = getattr(self.game, "games", [self.game])[0]
            if front.piece and self.game.steps > steps:
                return
        raise AssertionError("the game never went on")

    def top_out(self):
        for _ in range(40):
            if not self.game.over:
                self.tap("space")
        self.frame(200)

    def picture(self, area=None):
        self.app.draw()
        canvas = self.ctx.window.canvas
        surface = canvas.surface.subsurface(canvas.rect(area)) if area else canvas.surface
        return pygame.image.tobytes(surface, "RGB")


def left_edge(game):
    return game.piece.cells[0][0]


def resize(window, size):
    """As a player would, by its corner."""
    window._window.size = size
