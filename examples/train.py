"""Learns to play Stack from nothing, by the cross-entropy method, in about twenty seconds.

A player is four weights on what a placement would leave. Each generation draws some players, lets
them play, and moves toward the best few.
"""

import gymnasium
import numpy as np
from numpy.typing import NDArray

import triptych.envs  # noqa: F401 - it registers the environments
from triptych.envs.stack import StackEnv

GENERATIONS, PLAYERS, KEPT, PIECES = 8, 24, 5, 150

Numbers = NDArray[np.float64]


def features(env: StackEnv, board: NDArray[np.uint8]) -> Numbers:
    """Measure the height, holes, bumps and full rows that each legal action would leave."""
    boards = np.repeat(np.pad(board[::-1], ((0, 4), (0, 0)))[None], len(env.placements), axis=0)
    cells = np.array([placement.cells for placement in env.placements.values()])
    boards[np.arange(len(boards))[:, None], cells[..., 1], cells[..., 0]] = 1
    heights = (boards * np.arange(1, boards.shape[1] + 1)[:, None]).max(axis=1)
    total, bumps = heights.sum(axis=1), np.abs(np.diff(heights)).sum(axis=1)
    holes, full = total - boards.sum(axis=(1, 2)), boards.all(axis=2).sum(axis=1)
    return np.stack([total, holes, bumps, full], axis=1)


def lines_cleared(env: StackEnv, weights: Numbers, seed: int) -> float:
    """Let the player with these weights place up to PIECES pieces, and count its lines."""
    observation, _ = env.reset(seed=seed)
    lines = 0.0
    for _ in range(PIECES):
        best = (features(env, observation["board"]) @ weights).argmax()
        observation, reward, ended, _, _ = env.step(list(env.placements)[best])
        lines += reward
        if ended:
            break
    return lines


if __name__ == "__main__":
    env = gymnasium.make("Triptych/Stack-v0", mode="marathon", reward="lines").unwrapped
    assert isinstance(env, StackEnv)
    dice, mean, spread = np.random.default_rng(0), np.zeros(4), np.ones(4)
    for generation in range(1, GENERATIONS + 1):
        players = dice.normal(mean, spread, (PLAYERS, len(mean)))
        lines = np.array([lines_cleared(env, weights, generation) for weights in players])
        best = players[np.argsort(lines)[-KEPT:]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.1 / generation
        print(
            f"Generation {generation}: {lines.mean():4.1f} lines",
            "#" * int(lines.mean()),
            flush=True,
        )
    lines_cleared(env, mean, seed=0)
    env.save_replay("trained.replay")
