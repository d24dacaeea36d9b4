"""What a mode's parts add to the stage, beside the well."""

from triptych.stack import Game
from triptych.stack.parts.sections import Sections
from triptych.stack.parts.trainer import Trainer
from triptych.stack.parts.zone import Zone
from triptych.store.settings import Settings
from triptych.ui.stack.panels.base import Panel
from triptych.ui.stack.panels.grade import GradePanel
from triptych.ui.stack.panels.trainer import TrainerPanel
from triptych.ui.stack.panels.zone import ZonePanel


def panel_for(settings: Settings, game: Game) -> Panel:
    """Make the panel that shows a game's parts, or a blank one if none needs showing."""
    if zone := game.part(Zone):
        return ZonePanel(settings, game, zone)
    if sections := game.part(Sections):
        return GradePanel(game, sections)
    if trainer := game.part(Trainer):
        return TrainerPanel(settings, game, trainer)
    return Panel(game)
