"""How keys act, beyond a player's handling. A name ends in the rules version that brought it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class KeyTable:
    """The details of key handling that differ between rules versions."""

    slides_before_drop: bool  # at ARR 0, a charged slide runs before a hard or instant soft drop
    keeps_early_taps: bool  # a turn or hold pressed between pieces acts even if it is let go


KEYS_1 = KeyTable(slides_before_drop=False, keeps_early_taps=False)
KEYS_2 = KeyTable(slides_before_drop=True, keeps_early_taps=True)
