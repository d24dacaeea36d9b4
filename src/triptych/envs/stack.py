"""`Triptych/Stack-v0`: one run of any of Stack's modes for one player."""

from triptych import stack
from triptych.core.errors import BadValue, unknown
from triptych.core.options import Value
from triptych.core.ticks import HOUR
from triptych.envs.solo import Info, SoloEnv, check_count
from triptych.envs.stack_spaces import (
    Observation,
    PlacementActions,
    actions_named,
    game_space,
    observe_game,
)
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
        self._figure, self._actions = reward or info.progress, actions_named(actions)
        self._idle_ticks = check_count("ticks_a_step", ticks_a_step, HOUR) - 1
        self.action_space, self.observation_space = self._actions.space, game_space()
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
        game, actions = self.game, self._actions
        before = game.figure(self._figure)
        if isinstance(actions, PlacementActions):
            self._follow(game.place(actions.placement(action)))
        else:
            self._follow(game.tick(actions.inputs(game, action)))
        for _ in range(self._idle_ticks):
            self._follow(game.tick())
        while isinstance(actions, PlacementActions) and not (game.piece or game.over):
            self._follow(game.tick())
        return float(game.figure(self._figure) - before)

    def _observe(self) -> tuple[Observation, Info]:
        self._actions.refresh(self.game)
        return observe_game(self.game), {"action_mask": self.action_space.mask}

    @property
    def placements(self) -> dict[int, stack.Placement]:
        """The placement that each legal action stands for. Empty if the actions are keys."""
        return self._actions.placements if isinstance(self._actions, PlacementActions) else {}
