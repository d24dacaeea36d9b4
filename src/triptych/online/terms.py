"""The terms of a room: what is played in it, and how."""

import msgspec

from triptych.core.options import Options
from triptych.duel.money import stake_in


class Terms(msgspec.Struct, frozen=True):
    """What the creator of a room chose. Its mode decides the kind of room; see `kinds.py`."""

    mode: str
    options: Options = {}
    rated: bool = True  # otherwise it is practice
    listed: bool = False  # otherwise only its code leads to it

    @property
    def stake(self) -> int:
        """Each player's stake, in lamports."""
        return stake_in(self.options.get("stake", 0))
