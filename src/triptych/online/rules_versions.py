"""The versions of each game's rules that are played online, and refusing a client that is too old.

A client can play every version up to its newest. A server plays Stack under its own newest, and a
duel under the newest that both players have.
"""

from collections.abc import Mapping

from triptych.online.wire import FIRST_RULES, Denied
from triptych.runs.registry import GAMES

NEWEST_RULES: Mapping[str, int] = {
    game: max(GAMES[game].rules_versions) for game in ("stack", "duel")
}


def check_rules(known: Mapping[str, int], game: str, needed: int) -> None:
    """Raise Denied unless a client that signed in with `known` can play version `needed`."""
    if (newest := known.get(game, FIRST_RULES)) < needed:
        raise Denied(
            "version",
            f"update Triptych to play or watch {GAMES[game].name} here: that takes "
            f"version {needed} of its rules, and you have version {newest}",
        )
