"""What Duel remembers between matches: the last set-up, and the questions each player has had."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace

from triptych.core.errors import MALFORMED, BadValue
from triptych.core.options import Options
from triptych.duel.marks import Mark
from triptych.duel.modes import MODES, PRACTICE, STAKE
from triptych.duel.setup import COMPUTER, NAMES, Setup
from triptych.store.files import cause, unique_stem, write_in_folder
from triptych.trivia.dealer import Memory
from triptych.trivia.pool import Selection

FORMAT = 1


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
        return MODES[PRACTICE].resolve(self.options)

    @property
    def has_stake(self) -> bool:
        return self.staked and not self.practice

    def setup(self, seed: int, lone: bool = False) -> Setup:
        """Raises BadValue for names or options that cannot be used."""
        options = self.chosen
        mode = PRACTICE if self.practice else str(options.pop("board"))
        if self.has_stake:
            options |= {"stake": STAKE.parse(self.stake), "timer": "standard", "category": "hidden"}
        first, second = (self.names[0], COMPUTER) if self.practice else self.names
        names = (second, first) if self.swapped else (first, second)
        computer: Mark | None = None if not self.practice else "X" if self.swapped else "O"
        return Setup(mode, seed, options, names, self.selection, computer, lone)

    def after(self, setup: Setup) -> "Lobby":
        """For a rematch of `setup`, in which the other side starts."""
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
        """With the same players and packs."""
        chosen, stake = {"board": mode, **options}, str(options.get("stake", "0"))
        chosen.pop("stake", None)
        staked = stake != "0"
        if staked:  # a stake fixes these, so the choices for free matches are kept
            chosen |= {key: self.chosen[key] for key in ("timer", "category")}
        stake = stake if staked else self.stake
        return Lobby(mode == PRACTICE, chosen, self.names, self.selection, False, staked, stake)


class _Header(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


class _File(_Header):
    lobby: Lobby = Lobby()
    players: dict[str, Memory] = {}  # by name, without case


class Duels:
    def __init__(self, home: Path, tell: Callable[[str], None]) -> None:
        self._path, self._tell = home / "duel.json", tell
        self._unwritten: _File | None = None  # what stands in for a file that cannot be used
        self._hands_off = False  # the file has something in it that could not be read

    @property
    def lobby(self) -> Lobby:
        return self._read().lobby

    def memories(self, names: Iterable[str]) -> dict[str, Memory]:
        players = self._read().players
        return {name: players.get(name.casefold()) or Memory() for name in names}

    def save(self, lobby: Lobby | None = None, memories: Mapping[str, Memory] = {}) -> None:
        """The file is read afresh, so what another running copy has saved is kept."""
        file = self._read()
        file.lobby = lobby or file.lobby
        file.players.update({name.casefold(): memory for name, memory in memories.items()})
        if self._hands_off:
            return
        try:
            write_in_folder(self._path, msgspec.json.encode(file, order="deterministic"))
            self._unwritten = None
        except OSError as error:
            if self._unwritten is None:
                self._do_without(f"cannot be written ({cause(error)})", file)

    def _read(self) -> _File:
        if self._unwritten:
            return self._unwritten
        try:
            data = self._path.read_bytes()
            if msgspec.json.decode(data, type=_Header).format > FORMAT:
                return self._do_without("is from a newer Triptych, and was left as it is")
            file = msgspec.json.decode(data, type=_File)
        except (FileNotFoundError, NotADirectoryError):
            return _File(FORMAT)
        except OSError as error:
            return self._do_without(f"cannot be read ({cause(error)})")
        except MALFORMED:
            return self._set_aside()
        try:
            file.lobby.setup(0)
        except BadValue:
            file.lobby = Lobby()
        return file

    def _set_aside(self) -> _File:
        aside = self._path.with_name(f"{self._path.name}.damaged-{unique_stem()}")
        try:
            self._path.rename(aside)
        except OSError:
            return self._do_without("is damaged")
        self._tell(f"{self._path.name} was damaged and is set aside as {aside.name}.")
        return _File(FORMAT)

    def _do_without(self, why: str, file: _File | None = None) -> _File:
        self._tell(f"{self._path.name} {why}. Questions that you have had are kept until you quit.")
        self._unwritten, self._hands_off = file or _File(FORMAT), file is None
        return self._unwritten
