"""Getting from one screen to another: the stack of open screens, and the routes across games."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

from pygame import Surface

from triptych.runs.replay import Replay
from triptych.store.records import RunRecord
from triptych.ui.widgets import Reply

if TYPE_CHECKING:
    from triptych.ui.screen import Screen

S = TypeVar("S", bound="Screen")


class Navigator:
    """The stack of open screens. The top one is shown, and the bottom one is the home screen."""

    def __init__(self, show: Callable[["Screen", bool], None]) -> None:
        """Start empty. `show` gets each new top screen, and whether another was there before."""
        self.screens: list[Screen] = []
        self._show = show

    @property
    def top(self) -> "Screen":
        return self.screens[-1]

    def find(self, kind: type[S]) -> S | None:
        """Return the lowest open screen of this class."""
        return next((screen for screen in self.screens if isinstance(screen, kind)), None)

    def open(self, *screens: "Screen", closing: int = 0) -> None:
        """Close the top `closing` screens, then put `screens` on top."""
        before = self.screens[-max(closing, 1) :]
        self.screens[len(self.screens) - closing :] = screens
        for old in reversed(before):
            old.leave()
        if self.screens:
            self._show(self.top, bool(before))
            self.top.enter()

    def open_over(self, under: "Screen", *screens: "Screen") -> None:
        """Close everything above `under`, then put `screens` on it."""
        self.open(*screens, closing=len(self.screens) - self.screens.index(under) - 1)

    def replace(self, old: "Screen", *screens: "Screen") -> None:
        """Close `old` and everything above it, then put `screens` in its place."""
        self.open(*screens, closing=len(self.screens) - self.screens.index(old))

    def close(self) -> None:
        """Close the top screen."""
        self.open(closing=1)

    def go_home(self, *then: "Screen") -> None:
        """Close all but the home screen, and open `then` on it."""
        self.open(*then, closing=len(self.screens) - 1)

    def quit(self) -> None:
        """Close every screen, which ends the window's loop."""
        self.open(closing=len(self.screens))


class Routes(Protocol):
    """The places that a screen of any game may lead to, without knowing the screens there."""

    def watch(self, entry: RunRecord) -> Reply:
        """Open a finished run in its game's viewer."""

    def watch_replay(self, load: Callable[[], Replay]) -> Reply:
        """Open a replay in its game's viewer, or say why it cannot be read."""

    def resume(self, save: RunRecord) -> Reply:
        """Go on with a saved run."""

    def settings(self, tab: str | None = None) -> None:
        """Open the settings at the tab with this title, or else at the first."""

    def records_page(self, game: str) -> "Screen":
        """Make a game's page of Records."""

    def export(self, replay: Replay, first: int, here: int, music: str, still: Surface) -> None:
        """Offer to make a GIF of a replay that starts at step `first` and is paused `here`."""

    def open_file(self, path: Path) -> None:
        """Import a file that was dropped on the window."""
