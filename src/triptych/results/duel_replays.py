"""The replays of an activity's duels.

A tournament has hundreds, which ask the same questions. So a replay is kept with the names of
its pictures, and gets the pictures themselves only when it is handed out.
"""

from collections.abc import Mapping
from datetime import datetime

import msgspec
from msgspec.structs import replace

from triptych.duel.recorded_questions import as_text
from triptych.party.duels.recording import RecordedDuel
from triptych.runs import replay as replays


def kept_replay(duel: RecordedDuel, pictures: Mapping[str, bytes], played_at: datetime) -> bytes:
    """Return a duel's replay as it is kept."""
    replay = replays.Replay.of(duel.game(pictures), played_at)
    return _encoded(replay, {as_text(pictures[name]): name for name in duel.picture_names})


def replay_file(kept: bytes, pictures: Mapping[str, bytes]) -> bytes:
    """Return the replay file that the arcade opens."""
    return _encoded(replays.decode(kept), {name: as_text(webp) for name, webp in pictures.items()})


def _encoded(replay: replays.Replay, swaps: Mapping[str, str]) -> bytes:
    """Encode a replay, with whatever stands for each of its pictures swapped."""
    setup = dict(replay.run.setup)
    if pictures := msgspec.convert(setup.get("pictures", {}), dict[str, str]):
        setup["pictures"] = {key: swaps[value] for key, value in pictures.items()}
    return replays.encode(replace(replay, run=replace(replay.run, setup=setup)))
