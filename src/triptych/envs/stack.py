"""`Triptych/Stack-v0`: one run of any of Stack's modes for one player."""

from triptych import stack
from triptych.core.errors import BadValue, unknown
from triptych.core.options import Value
from triptych.core.ticks import HOUR
from triptych.envs.solo import Info, SoloEnv, counted
from triptych.envs.stack_spaces import PlacementHands, Sight, hands_named, sight_of, sight_space
from triptych.stack import Game, Handling
from triptych.stack.bot import BOT_HANDLING
from triptych.stack.modes import mode_named


class StackEnv(SoloEnv[Game]):
    """A run of Stack as a Gymnasium environment, played by placements or by keys."""

    def __init__(
        self,
        mode: str = "marathon",
        actions: str = "placements",
        reward: str | None = None,
        ticks_a_step: int = 1,
        max_ticks: int = HOUR,
        handling: Handling = BOT_HANDLING,
        render_mode: str | None = None,
        **options: Value,
    ) -> None:
        """Set up runs of `mode`, with its `options`.

        `reward` names the figure whose growth is paid; by default, the one that the mode counts.
        """
        super().__init__(render_mode, max_ticks)
        info = mode_named(mode)
        if info.rival:
            raise BadValue(f"{mode} has two players; use triptych.envs.battle_env()")
        self._mode, self._options, self._handling = mode, info.resolve(options), handling
        self._figure, self._hands = reward or info.progress, hands_named(actions)
        self._idle_ticks = counted("ticks_a_step", ticks_a_step, HOUR) - 1
        self.action_space, self.observation_space = self._hands.space, sight_space()
        self._option_names = (*self._options, "board", "queue")
        self.game = self._new_game(0, {})
        figures = [key for key, value in self.game.result().items() if type(value) is int]
        if self._figure not in figures:
            raise unknown("reward", self._figure, figures)

    def _new_game(self, seed: int, options: Info) -> Game:
        game = stack.new_game(
            self._mode, seed, handling=self._handling, **{**self._options, **options}
        )
        if game.over:
            raise BadValue("that board leaves no room for the first piece")
        return game

    def _play(self, action: object) -> float:
        game, hands = self.game, self._hands
        before = game.figure(self._figure)
        if isinstance(hands, PlacementHands):
            self._follow(game.place(hands.placement(action)))
        else:
            self._follow(game.tick(hands.inputs(game, action)))
        for _ in range(self._idle_ticks):
            self._follow(game.tick())
        while isinstance(hands, PlacementHands) and not (game.piece or game.over):
            self._follow(game.tick())
        return float(game.figure(self._figure) - before)

    def _observe(self) -> tuple[Sight, Info]:
        self._hands.take_up(self.game)
        return sight_of(self.game), {"action_mask": self.action_space.mask}

    @property
    def placements(self) -> dict[int, stack.Placement]:
        """The placement that each legal action stands for. Empty if the actions are keys."""
        return self._hands.placements if isinstance(self._hands, PlacementHands) else {}
