"""A Duel agent that looks two rounds ahead and allows for misses, against one that guesses."""

from collections import Counter

from triptych.duel import Match
from triptych.envs import duel_env

ACCURACY = 0.8


def worth(match: Match, depth: int) -> float:
    """Score a match for the player in turn, from -1 to 1, looking `depth` rounds ahead."""
    if match.over or not depth:
        return 0 if match.winner is None else 1 if match.winner == match.turn else -1
    return max(worth_of(match, cell, depth) for cell in match.legal_cells())


def worth_of(match: Match, cell: tuple[int, int], depth: int) -> float:
    """Score trying a cell: the average of a right and a wrong answer, by their chances."""
    hit, miss = (-worth(match.play(cell, correct), depth - 1) for correct in (True, False))
    return ACCURACY * hit + (1 - ACCURACY) * miss


if __name__ == "__main__":
    env, results = duel_env("classic", accuracy=ACCURACY), Counter[float]()
    env.action_space("player_0").seed(0)
    for seed in range(100):
        env.reset(seed=seed)
        for agent in env.agent_iter():
            observation, reward, ended, cut_short, _ = env.last()
            if ended or cut_short:
                results[reward] += agent == "player_1"
                env.step(None)
            elif agent == "player_0":
                env.step(env.action_space(agent).sample(observation["action_mask"]))
            else:
                match = env.unwrapped.match
                row, column = max(match.legal_cells(), key=lambda cell: worth_of(match, cell, 2))
                env.step(3 * row + column)
    env.unwrapped.save_replay("duel_agent.replay")
    print(f"Going second: won {results[1]}, drew {results[0]}, lost {results[-1]}")
