"""What the Gymnasium environments share."""

from abc import abstractmethod
from typing import Any, Generic, TypeVar

import gymnasium

from triptych.core.errors import check_whole
from triptych.core.ticks import SECOND
from triptych.envs.actions import Mask, MaskedDiscrete
from triptych.envs.episode import LARGEST_SEED, RENDER_MODES, Episode, over_error, reset_options
from triptych.runs.registry import Playable
from triptych.runs.replay import MAX_STEPS

G = TypeVar("G", bound=Playable)
Info = dict[str, Any]


def check_count(name: str, value: int, most: int = MAX_STEPS // 2) -> int:
    """Return a setting if it is a whole number from 1 to `most`, or raise BadValue."""
    return check_whole(name, value, 1, most)


class SoloEnv(Episode, gymnasium.Env[Any, Any], Generic[G]):
    """The base of the one-player environments, with their seeding, masks and truncation."""

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": SECOND}  # noqa: RUF012
    action_space: MaskedDiscrete
    game: G
    _option_names: tuple[str, ...]  # those that `reset` takes

    def __init__(self, render_mode: str | None, max_ticks: int) -> None:
        self._set_render_mode(render_mode)
        self._max_ticks, self._running = check_count("max_ticks", max_ticks), False

    @abstractmethod
    def _new_game(self, seed: int, options: Info) -> G:
        """Start a game, with `options` in place of the environment's own settings."""

    @abstractmethod
    def _play(self, action: object) -> float:
        """Play an action and return its reward. An illegal one raises, and changes nothing."""

    @abstractmethod
    def _observe(self) -> tuple[Any, Info]: ...

    def played(self) -> G:
        return self.game

    def action_masks(self) -> Mask:
        """Return the mask of legal actions, under the name that maskable learners look for."""
        return self.action_space.mask

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        """Begin an episode. `seed` is the game's own, and `options` hold for this one alone."""
        chosen = reset_options(options, self._option_names)
        super().reset(seed=seed)
        drawn = int(self.np_random.integers(LARGEST_SEED))
        self.game, self._running = self._new_game(drawn if seed is None else seed, chosen), True
        self._show(self.game)
        return self._observe()

    def step(self, action: object) -> tuple[Any, float, bool, bool, Info]:
        """Play an action. The last step's `info` also has the game's `result`.

        Raises IllegalMove for an illegal action, or outside an episode, and then nothing changes.
        """
        if not self._running:
            raise over_error()
        reward, game = self._play(action), self.game
        observation, info = self._observe()
        over = game.over
        if over or game.steps >= self._max_ticks:
            self._running, info["result"] = False, dict(game.result())
        return observation, reward, over, not (over or self._running), info
