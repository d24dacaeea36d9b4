"""The computer as a player: it takes a person's time, and misses at its level's rate."""

from collections.abc import Callable

from triptych.core.errors import BadValue, IllegalMove, look_up, quoted
from triptych.core.rng import Rng, nth_draw
from triptych.core.ticks import SECOND
from triptych.duel.asking import Asking
from triptych.duel.bot.position import Odds, Position
from triptych.duel.bot.search import best_cell
from triptych.duel.game import Game, pick
from triptych.duel.levels import LEVELS, Level
from triptych.duel.marks import RIVAL, Cell, Mark
from triptych.duel.match import Match

Think = Callable[[Position], Cell | None]  # None: not yet

_AFTER_HIT, _AFTER_MISS = 3 * SECOND // 2, 3 * SECOND  # so that the right answer can be read
_READING, _LETTERS_A_SECOND, _LONGEST_READING = SECOND, 40, 6 * SECOND
_ASSUMED_RIGHT, _ASSUMED_ASKED = 3, 4  # of a rival who has not answered yet
_STEPS = 10  # a rival's chance is rounded to tenths, so that a solved board can be used again
_OWN_DRAWS = 1 << 32  # its part of the seed's stream, far past the shifts'


def level_named(name: str) -> Level:
    return look_up("level", name, LEVELS)


def choose(
    match: Match,
    level: str = "hard",
    *,
    odds: Odds = (1.0, 1.0),
    nodes: int | None = None,
    seed: int = 0,
) -> Cell:
    """Return the computer's choice of square for the side in turn.

    `odds` are X's and O's chance of a right answer. `nodes` replaces the level's budget, and `seed`
    decides among equally good squares. Raises IllegalMove if the match is over.
    """
    if match.over:
        raise IllegalMove("the match is over")
    if len(odds) != 2 or not all(0.01 <= chance <= 1 for chance in odds):
        raise BadValue(f"odds are two chances from 0.01 to 1, not {quoted(odds)}")
    budget = level_named(level).nodes if nodes is None else nodes
    return best_cell(Position.of(match, (odds[0], odds[1]), budget, nth_draw(seed, match.rounds)))


class Bot:
    """The computer playing one side of a game, used as `game.tick(bot.inputs(game))`.

    It keeps no state: all that it does follows from the game, so a resumed match plays alike.
    `think` chooses the square, and may return None until it has one.
    """

    def __init__(self, mark: Mark, level: str = "medium", think: Think = best_cell) -> None:
        self.mark, self._level, self._think = mark, level_named(level), think

    def inputs(self, game: Game, *, hurry: bool = False) -> list[str]:
        """Return the inputs for the game's next tick. With `hurry`, it does not pause to read."""
        if game.over or game.match.turn != self.mark:
            return []
        rng = Rng(nth_draw(game.setup.seed, _OWN_DRAWS + game.match.rounds))
        luck = rng.next64()
        if asking := game.asking:
            ready = hurry or game.steps - asking.posed_at >= _reading_time(asking)
            return [f"answer:{self._answer(asking, rng)}"] if ready else []
        pause = _AFTER_MISS if game.verdict and not game.verdict.correct else _AFTER_HIT
        ready = hurry or game.steps - game.turn_began >= pause
        if not ready and self._think is best_cell:  # one that waits for a process starts it early
            return []
        cell = self._think(Position.of(game.match, self._odds(game), self._level.nodes, luck))
        return [pick(cell)] if cell and ready else []

    def _answer(self, asking: Asking, rng: Rng) -> int:
        right = asking.question.right
        if rng.below(100) >= self._level.misses:
            return right
        others = set(range(len(asking.question.options))) - asking.struck - {right}
        return rng.choice(sorted(others))

    def _odds(self, game: Game) -> Odds:
        """Return X's and O's chances: its own level's, and the rival's from their answers."""
        theirs = [v.correct for v in game.verdicts if v.asking.mark == RIVAL[self.mark]]
        share = (sum(theirs) + _ASSUMED_RIGHT) / (len(theirs) + _ASSUMED_ASKED)
        rival = min(max(round(share * _STEPS), 1), _STEPS - 1) / _STEPS
        own = 1 - self._level.misses / 100
        return (own, rival) if self.mark == "X" else (rival, own)


def _reading_time(asking: Asking) -> int:
    letters = len(asking.question.text) + sum(map(len, asking.question.options))
    longest = min(_LONGEST_READING, asking.allowed - SECOND) if asking.allowed else _LONGEST_READING
    return min(_READING + letters * SECOND // _LETTERS_A_SECOND, longest)
