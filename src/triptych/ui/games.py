"""The games that the window shows, in the order of their panels."""

from collections.abc import Mapping

from triptych.ui.duel.flow import DuelFlow
from triptych.ui.screens.game_flow import GameFlow
from triptych.ui.sentinel.flow import SentinelFlow
from triptych.ui.stack.flow import StackFlow

GAME_FLOWS: Mapping[str, type[GameFlow]] = {
    flow.id: flow for flow in (StackFlow, SentinelFlow, DuelFlow)
}
