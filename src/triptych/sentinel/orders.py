"""The inputs that change a campaign between fights."""

import re
from collections.abc import Callable

from triptych.core.errors import BadValue, quoted
from triptych.sentinel.campaign import Campaign

FIGHT = re.compile(r"fight/([1-9][0-9]{0,8})")
_ORDERS: tuple[tuple[str, Callable[..., None]], ...] = (
    (r"buy/(\w+)", Campaign.buy),
    (r"reset", Campaign.reset_skills),
    (r"equip/([0-9])/(\w*)", lambda campaign, slot, key: campaign.equip(int(slot), key or None)),
    (r"class/(\w+)", Campaign.choose_role),
    (r"save/([0-9])", lambda campaign, index: campaign.save_loadout(int(index))),
    (r"load/([0-9])", lambda campaign, index: campaign.use_loadout(int(index))),
    (r"pick/(\w+)", Campaign.pick),
    (r"discard", Campaign.discard_mission),
)


def carry_out(campaign: Campaign, text: str) -> None:
    """Change a campaign by one input. Raises BadValue or IllegalMove, and then changes nothing."""
    for form, order in _ORDERS:
        if match := re.fullmatch(form, text):
            return order(campaign, *match.groups())
    raise BadValue(
        f"unknown input {quoted(text)}; between fights there are fight/LEVEL, buy/SKILL, reset, "
        "equip/SLOT/ITEM, class/CLASS, save/LOADOUT, load/LOADOUT, pick/ITEM and discard"
    )
