"""Two players of whole campaigns, by which the pacing is tuned. They see what a player sees."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from triptych.core.errors import look_up
from triptych.core.rng import Rng
from triptych.core.ticks import SECOND
from triptych.sentinel.board import CELLS, EMPTY, Swap
from triptych.sentinel.colours import Colour
from triptych.sentinel.effects import Damage, Heal, flattened
from triptych.sentinel.fight import Fight
from triptych.sentinel.game import Game
from triptych.sentinel.mech import Mech
from triptych.sentinel.outfitting import ALL_GUNS, WEAPONS, Wish, outfit

_BETWEEN_FIGHTS = 10 * SECOND
_HURT_PERCENT = 60


def best_first(swaps: list[Swap], mech: Mech) -> list[Swap]:
    """Sort swaps by what they charge (healing when hurt, a weapon, any item), then by size."""
    hurt = mech.health * 100 < mech.max_health * _HURT_PERCENT
    worth: dict[Colour | None, int] = {}
    for rig in mech.rigs:
        for effect in flattened(rig.item.on.get("full", ())):
            value = 3 if hurt and isinstance(effect, Heal) else 1 + isinstance(effect, Damage)
            worth[rig.item.colour] = max(worth.get(rig.item.colour, 0), value)

    def merit(swap: Swap) -> tuple[int, int]:
        return max((worth.get(colour, 0), size) for colour, size in swap.sizes.items())

    return sorted(swaps, key=merit, reverse=True)


class Bot(ABC):
    """A player of whole campaigns, used as `game.tick(bot.inputs(game))`.

    Between fights it picks items and, if it `shops`, buys skills. After a death it replays the last
    regular level.
    """

    every: int  # ticks between moves
    wishes: Mapping[str, Wish]

    def __init__(self, seed: int = 0, *, shops: bool = True) -> None:
        self._rng, self._shops = Rng(seed), shops
        self._fight: Fight | None = None
        self._move_at = self._rested = 0

    def inputs(self, game: Game) -> list[str]:
        """Return the inputs for the game's next tick, in a fight or between two."""
        fight = game.fight
        if fight and not fight.outcome:
            return self.fight_inputs(fight)
        self._rested += 1
        if game.over or (fight and self._rested < _BETWEEN_FIGHTS):
            return []
        self._rested, campaign = 0, game.campaign.copy()
        orders, level = outfit(campaign, self.wishes, self._shops), campaign.frontier
        if level > game.through:
            return orders
        if fight and fight.outcome == "defeated":
            level = campaign.last_regular_level or level
        return [*orders, f"fight/{level}"]

    def fight_inputs(self, fight: Fight) -> list[str]:
        """Return a move if one is due and the board is at rest, or else no inputs."""
        if fight is not self._fight:
            self._fight, self._move_at = fight, fight.ticks + self.every
        if fight.ticks < self._move_at or not fight.puzzle.at_rest:
            return []
        self._move_at = fight.ticks + self.every
        return [self.move(fight)]

    @abstractmethod
    def move(self, fight: Fight) -> str:
        """Choose a move on a board at rest, and return it as an input."""


class Planner(Bot):
    """A careful bot, which follows the combination and moves every two seconds."""

    every = 2 * SECOND
    wishes = ALL_GUNS

    def move(self, fight: Fight) -> str:
        puzzle, needed = fight.puzzle, fight.combination.needed
        swaps, bonuses = puzzle.swaps(), puzzle.usable_bonuses()
        if needed and (right := [swap for swap in swaps if needed in swap.sizes]):
            return max(right, key=lambda swap: swap.sizes[needed]).code
        if bonuses:
            return f"blast/{bonuses[0]}"
        for cell in range(CELLS) if needed and puzzle.removals else ():
            after, _ = puzzle.board.put({cell: EMPTY}).settled(None)
            if after.can_swap(puzzle.locked, needed) and not after.matches():
                return f"remove/{cell}"
        return best_first(swaps, fight.mech)[0].code


class Careless(Bot):
    """A casual bot, which moves every three seconds and sometimes ignores the combination."""

    every = 3 * SECOND
    wishes = WEAPONS
    _STARTS_PERCENT, _FOLLOWS_PERCENT = 40, 95

    def move(self, fight: Fight) -> str:
        puzzle, combination = fight.puzzle, fight.combination
        swaps = puzzle.swaps()
        right = [swap.code for swap in swaps if combination.needed in swap.sizes]
        keenness = self._FOLLOWS_PERCENT if combination.progress else self._STARTS_PERCENT
        if right and self._rng.below(100) < keenness:
            return self._rng.choice(right)
        blasts = [f"blast/{cell}" for cell in puzzle.usable_bonuses()]
        return self._rng.choice([*(swap.code for swap in swaps), *blasts])


BOTS: Mapping[str, type[Bot]] = {"planner": Planner, "careless": Careless}


def bot_named(name: str, seed: int = 0) -> Bot:
    """Make the bot called `planner` or `careless`. Raises BadValue for another name."""
    return look_up("bot", name, BOTS)(seed)
