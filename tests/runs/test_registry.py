"""Whatever takes a game finds it by its row, and refuses one that has none."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.support.runs import claimed
from triptych.core.errors import BadValue
from triptych.runs import replay as replays
from triptych.runs.registry import GAMES, playback_of
from triptych.runs.simulate import simulate
from triptych.store.records import Records
from triptych.ui.terminal import picture_of


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_is_simulated_drawn_and_replayed(game):
    played = simulate(game, game.mode(None).id, 1, {}, max_ticks=5)

    assert picture_of(played)
    assert replays.verify(replays.Replay.of(played)).record().game == game.id


def test_an_unknown_game_is_refused_by_name(tmp_path):
    chess = replace(claimed(), run=replace(claimed().run, game="chess"))

    with closing(Records(tmp_path, pytest.fail)) as records:
        for use in (
            lambda: replays.verify(chess),
            lambda: playback_of(chess.run),
            lambda: records.top("chess", "blitz", {}),
            lambda: records.history("chess", "blitz", {}),
        ):
            with pytest.raises(BadValue, match="unknown game 'chess'; choose from stack, sent"):
                use()


def test_the_terminal_does_not_take_an_unknown_game_for_stack():
    class Chess:
        pass

    with pytest.raises(BadValue, match=r"cannot show .*Chess"):
        picture_of(Chess())
