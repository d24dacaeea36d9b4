"""Finding the staked match that was left open, without starting the chain."""

from contextlib import suppress
from pathlib import Path

from triptych.chain.stored import stored_matches
from triptych.core.errors import TriptychError


def open_stake(home: Path) -> str | None:
    """Return the address of the last staked match, if it is still open."""
    with suppress(TriptychError):  # the wallets' screen says what is wrong
        for ticket, receipt in stored_matches(home):
            return None if receipt else ticket.game
    return None
