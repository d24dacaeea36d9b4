"""The looping themes. All keep to the white keys, so that the effects are in key with each."""

from types import MappingProxyType

from triptych.ui.audio.themes.battle import BATTLE
from triptych.ui.audio.themes.boss import BOSS
from triptych.ui.audio.themes.classic import CLASSIC
from triptych.ui.audio.themes.duel import DUEL
from triptych.ui.audio.themes.hangar import HANGAR
from triptych.ui.audio.themes.master import MASTER
from triptych.ui.audio.themes.menu import MENU
from triptych.ui.audio.themes.sentinel import SENTINEL
from triptych.ui.audio.themes.stack import STACK
from triptych.ui.audio.themes.zen import ZEN
from triptych.ui.audio.themes.zone import ZONE

# Rendered in this order, which is the order that a new player is likely to want them in.
THEMES = MappingProxyType({
    "menu": MENU,
    "stack": STACK,
    "zone": ZONE,
    "classic": CLASSIC,
    "master": MASTER,
    "battle": BATTLE,
    "zen": ZEN,
    "sentinel": SENTINEL,
    "hangar": HANGAR,
    "boss": BOSS,
    "duel": DUEL,
})  # fmt: skip
