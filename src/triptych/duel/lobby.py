"""What is chosen before a match, and how it carries over to the next."""

import msgspec
from msgspec.structs import replace

from triptych.core.options import Options
from triptych.duel.marks import Mark
from triptych.duel.modes import MODES, PRACTICE, STAKE
from triptych.duel.setup import COMPUTER, NAMES, Setup
from triptych.trivia.pool import Selection


class Lobby(msgspec.Struct, frozen=True):
    """The choices that a match is made from."""

    practice: bool = True
    options: Options = {}  # those of `vs-ai`, which has every one; `board` is the mode
    names: tuple[str, str] = NAMES  # in practice, only the first plays
    selection: Selection = Selection()
    swapped: bool = False  # the second player, or the computer, is X and starts
    staked: bool = False  # unless it is practice
    stake: str = "0.01"  # in SOL

    @property
    def chosen(self) -> Options:
        """A value for every option: the one that was picked, or its default."""
        return MODES[PRACTICE].resolve(self.options)

    @property
    def has_stake(self) -> bool:
        return self.staked and not self.practice

    def setup(self, seed: int, lone: bool = False) -> Setup:
        """Make a match's set-up. Raises BadValue for names or options that cannot be used."""
        options = self.chosen
        mode = PRACTICE if self.practice else str(options.pop("board"))
        if self.has_stake:
            options |= {"stake": STAKE.parse(self.stake), "timer": "standard", "category": "hidden"}
        first, second = (self.names[0], COMPUTER) if self.practice else self.names
        names = (second, first) if self.swapped else (first, second)
        computer: Mark | None = None if not self.practice else "X" if self.swapped else "O"
        return Setup(mode, seed, options, names, self.selection, computer, lone)

    def after(self, setup: Setup) -> "Lobby":
        """Return the choices for a rematch of `setup`, in which the other side starts."""
        x, o = setup.names
        if setup.computer:
            names = (o if setup.computer == "X" else x), self.names[1]
            swapped = setup.computer == "O"
        else:  # the names keep their places, if they are this lobby's
            names = self.names if self.names == (o, x) else (x, o)
            swapped = names[0] == x
        mode = self.playing(setup.mode, setup.options)
        return replace(mode, names=names, selection=setup.selection, swapped=swapped)

    def playing(self, mode: str, options: Options) -> "Lobby":
        """Return the choices for another mode and options, with the same players and packs."""
        chosen, stake = {"board": mode, **options}, str(options.get("stake", "0"))
        chosen.pop("stake", None)
        staked = stake != "0"
        if staked:  # a stake fixes these, so the choices for free matches are kept
            chosen |= {key: self.chosen[key] for key in ("timer", "category")}
        stake = stake if staked else self.stake
        return Lobby(mode == PRACTICE, chosen, self.names, self.selection, False, staked, stake)
