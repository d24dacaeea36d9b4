"""Every sound effect.

Pitches come from the A minor pentatonic scale (A C D E G), which sits on every chord of the
themes. The more often an effect is heard, the shorter, drier and quieter it is.
"""

from types import MappingProxyType

from triptych.ui.audio.effects.common import COMMON
from triptych.ui.audio.effects.duel import DUEL
from triptych.ui.audio.effects.modes import BATTLE, MASTER, TRAINING, ZONE
from triptych.ui.audio.effects.retro import RETRO
from triptych.ui.audio.effects.sentinel import BOARD, CAMPAIGN, LANE

EFFECTS = MappingProxyType({
    **COMMON, **ZONE, **BATTLE, **MASTER, **TRAINING, **RETRO,
    **BOARD, **LANE, **CAMPAIGN,
    **DUEL,
})  # fmt: skip
