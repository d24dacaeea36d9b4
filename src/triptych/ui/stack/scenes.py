"""Which picture a run gets."""

from triptych.stack import Battle
from triptych.stack.playback import Played
from triptych.store.settings import Settings
from triptych.ui.stack.battle_stage import BattleStage
from triptych.ui.stack.retro_stage import RetroStage
from triptych.ui.stack.scene import StackScene
from triptych.ui.stack.skins import is_retro
from triptych.ui.stack.stage import Stage


def scene_for(settings: Settings, game: Played) -> StackScene:
    """Make the stage that draws a game or a battle."""
    if isinstance(game, Battle):
        return BattleStage(settings, game)
    return RetroStage(settings, game) if is_retro(game) else Stage(settings, game)
