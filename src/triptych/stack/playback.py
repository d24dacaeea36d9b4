"""Running a record of Stack again."""

from triptych.core import playback
from triptych.core.record import Run
from triptych.stack.battle import Battle
from triptych.stack.game import Game
from triptych.stack.setup import Setup

Played = Game | Battle


def _start(run: Run) -> Played:
    setup = Setup.from_run(run)
    return Battle(setup) if setup.rival else Game(setup)


class Playback(playback.Playback[Played]):
    """A game or a battle of Stack, driven by a record's inputs."""

    def __init__(self, run: Run, *, seekable: bool = False) -> None:
        super().__init__(run, _start, seekable=seekable)

    @property
    def first_game(self) -> Game:
        """The game, or the first seat's in a battle."""
        return self.game.games[0] if isinstance(self.game, Battle) else self.game
