"""Sentinel's modes. Each is a row: its options, the campaign it starts from, and its fights."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from triptych.core.errors import BadValue, look_up
from triptych.core.modes import ModeInfo
from triptych.core.options import Option, Options
from triptych.sentinel.campaign import Campaign, new_campaign
from triptych.sentinel.levels import MAX_LEVEL
from triptych.sentinel.outfitting import veteran
from triptych.sentinel.tuning import TUNING

GAME = "sentinel"


class Course(NamedTuple):
    """The fights that a run covers: one at `level`, or else all until `through` is won."""

    level: int = 0
    through: int = 0


@dataclass(frozen=True, slots=True)
class Mode(ModeInfo):
    """A mode of Sentinel, with the recipes that turn its options into a run."""

    start: Callable[[int, Options], Campaign]  # from a seed, unless a campaign is given
    course: Callable[[Options], Course]

    def recorded(self, chosen: Options) -> Options:
        """Return the options that a run's record keeps."""
        return dict(chosen)


class _CampaignMode(Mode):
    def describe(self, chosen: Options) -> str:
        return "One fight" if chosen.get("level") else "A campaign"

    def recorded(self, chosen: Options) -> Options:
        key = "level" if chosen["level"] else "through"
        return {key: chosen[key]}


def _campaign_start(seed: int, chosen: Options) -> Campaign:
    return veteran(seed, int(chosen["level"])) if chosen["level"] else new_campaign(seed)


def _campaign_course(chosen: Options) -> Course:
    level, through = int(chosen["level"]), int(chosen["through"])
    if level and through != TUNING.levels.last:
        raise BadValue("give level or through, but not both")
    return Course(level, 0 if level else through)


CAMPAIGN = _CampaignMode(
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
    None, _campaign_start, _campaign_course, progress="level",
    outcomes={"won": "Victory", "defeated": "Defeat", "retreated": "Retreat"},
)  # fmt: skip
_BY_ID: dict[str, Mode] = {CAMPAIGN.id: CAMPAIGN}
MODES: Mapping[str, Mode] = MappingProxyType(_BY_ID)


def mode_named(name: str) -> Mode:
    """Find a mode by its id. Raises BadValue, which lists them, if there is none."""
    return look_up("mode", name, MODES)
