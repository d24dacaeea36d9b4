"""What the window asks of each game. `ui/games.py` lists the games that answer it."""
# ruff: noqa: ANN401  (each game takes its own classes of game and playback)

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from pygame import FRect

from triptych.core.options import Options
from triptych.runs.replay import Replay
from triptych.store.records import RunRecord
from triptych.store.settings import Settings
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import Colour
from triptych.ui.scene import Scene
from triptych.ui.screen import Screen
from triptych.ui.widgets import Offer


class Demo(Protocol):
    """A game that plays itself in its panel of the home screen."""

    def update(self) -> None: ...

    def draw(self, canvas: Canvas, area: FRect) -> None: ...

    def stop(self) -> None:
        """End any process that it has started. The next update starts it again."""


class RunPreview(Protocol):
    """A small picture of a replay, beside the list of replays."""

    def follow(self, game: Any, events: list[Any]) -> None: ...

    def draw(self, canvas: Canvas, card: FRect) -> None: ...


class SettingsTab(NamedTuple):
    """One tab of the settings."""

    icon: str
    title: str
    colour: Colour
    bindings: str = ""  # the context whose controls it lists
    seat: int | None = None  # whose handling it sets


class GameFlow(ABC):
    """One game's row in the window: how it is shown there, and the ways into its screens."""

    id: str  # as in `runs.registry`
    tagline: str
    accent: Colour
    settings_tabs: Sequence[SettingsTab]
    icon_prefix = ""  # before a mode's id, in the name of its icon

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx

    @abstractmethod
    def open(self) -> None:
        """Open the game's first screen, as its panel on the home screen does."""

    @abstractmethod
    def play(self, mode: str, options: Options, seed: int | None = None) -> None:
        """Start playing at once, as `triptych play` does."""

    @abstractmethod
    def watch(self, replay: Replay, playback: Any) -> None:
        """Open a checked replay in the viewer. `playback` is the game's own kind."""

    def resume(self, save: RunRecord, replay: Replay, playback: Any) -> None:
        """Go on with a saved run. A game that saves none shows one that was copied in."""
        self.watch(replay, playback)

    def unfinished(self) -> list[Offer]:
        """Return the home screen's buttons for what can be continued, other than saved runs."""
        return []

    @abstractmethod
    def records_page(self) -> Screen: ...

    @abstractmethod
    def demo(self) -> Demo: ...

    @abstractmethod
    def preview(self) -> RunPreview: ...

    @staticmethod
    @abstractmethod
    def scene(settings: Settings, game: Any) -> Scene:
        """Make the full picture of one of its games, for a camera."""
