"""What Duel remembers between matches: the last set-up, and the questions each player has had."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Annotated

import msgspec

from triptych.core.errors import MALFORMED, BadValue
from triptych.duel.lobby import Lobby
from triptych.store.drafts import unique_stem
from triptych.store.files import cause, write_in_folder
from triptych.trivia.dealer import Memory

FORMAT = 1


class _Header(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


class _File(_Header):
    lobby: Lobby = Lobby()
    players: dict[str, Memory] = {}  # by name, without case


class DuelMemory:
    """Reads and writes `duel.json`: the last set-up, and the questions each player has had."""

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
        """Store a set-up or players' memories, keeping what another running copy has saved."""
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
