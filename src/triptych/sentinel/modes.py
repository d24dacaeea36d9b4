"""Sentinel has one mode. Its options say how much of it a run covers, and which bot plays."""

from collections.abc import Mapping
from types import MappingProxyType

from triptych.core.modes import ModeInfo
from triptych.core.options import Option, Options
from triptych.sentinel.levels import MAX_LEVEL
from triptych.sentinel.tuning import TUNING

GAME = "sentinel"


class _Mode(ModeInfo):
    def describe(self, chosen: Options) -> str:
        return "One fight" if chosen.get("level") else "A campaign"


CAMPAIGN = _Mode(
    "campaign",
    "Sentinel",
    "Match stones to charge a mech, and hold the lane through 300 levels.",
    (
        Option("bot", "Bot", ("planner", "careless"), "planner", "Who plays a simulation."),
        Option("through", "Through", range(1, MAX_LEVEL), TUNING.levels.last,
               "A new campaign, until this level is won."),
        Option("level", "Level", range(MAX_LEVEL + 1), 0,
               "Unless 0, one fight at this level, with a mech to suit it."),
    ),
    ranking=None,
    progress="level",
    outcomes={"won": "Victory", "defeated": "Defeat", "retreated": "Retreat"},
)  # fmt: skip
MODES: Mapping[str, ModeInfo] = MappingProxyType({CAMPAIGN.id: CAMPAIGN})
