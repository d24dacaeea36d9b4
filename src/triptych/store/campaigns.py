"""Sentinel's save slots. Each is a JSON file, replaced whole, and none is ever deleted."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from triptych.core.errors import MALFORMED, TriptychError, check_whole, quoted
from triptych.sentinel.campaign import Campaign
from triptych.sentinel.tuning import RULES_VERSION
from triptych.store.drafts import unique_stem
from triptych.store.files import cause, write_in_folder

FORMAT = 1
SLOTS = 3
_MOST_BYTES = 1 << 20


class Slot(NamedTuple):
    """What a save slot holds: a campaign, nothing, or a file that cannot be used."""

    campaign: Campaign | None = None
    saved_at: datetime | None = None
    trouble: str = ""  # why a file that is there cannot be used

    @property
    def empty(self) -> bool:
        return not (self.campaign or self.trouble)


class _Rules(msgspec.Struct):
    rules: int = RULES_VERSION


class _Header(msgspec.Struct):
    """All that every format, however new, has in common."""

    format: Annotated[int, msgspec.Meta(ge=1)]
    campaign: msgspec.Raw = msgspec.Raw(b"{}")


class _File(msgspec.Struct):
    format: int
    saved_at: Annotated[datetime, msgspec.Meta(tz=True)]
    campaign: Campaign


class Campaigns:
    """Reads and writes Sentinel's save slots. Trouble with the disk goes to `tell`."""

    def __init__(self, home: Path, tell: Callable[[str], None]) -> None:
        self._folder, self._tell = home / "campaigns", tell
        self._seen: dict[int, bytes] = {}  # each file, as this copy last read or wrote it
        self._unwritten: dict[int, _File] = {}  # kept until the disk will take them

    def load(self, slot: int) -> Slot:
        found, data = self._look(slot)
        if data and found.campaign:  # a file that cannot be used is never written over
            self._seen[slot] = data
        return found

    def latest(self) -> int | None:
        """Return the slot that was saved last, or None if none holds a campaign."""
        dates = {slot: at for slot in range(SLOTS) if (at := self._look(slot)[0].saved_at)}
        return max(dates, key=dates.__getitem__, default=None)

    def save(self, slot: int, campaign: Campaign) -> bool:
        """Write a campaign to a slot. False if the disk refused; it is then kept in memory."""
        told = _checked(slot) in self._unwritten
        self._unwritten[slot] = _File(FORMAT, datetime.now(UTC), campaign.copy())
        if (error := self._write(slot)) and not told:
            self._tell(
                f"The campaign could not be saved ({cause(error)}). "
                "It is kept while Triptych is open, and saving will be tried again."
            )
        return error is None

    def set_aside(self, slot: int) -> Path:
        """Empty a slot by renaming its file, and return the new path."""
        try:
            if slot in self._unwritten and (unsaved := self._write(slot)):
                raise unsaved
            return self._path(slot).rename(self._spare_path(slot))
        except OSError as error:
            raise TriptychError(f"slot {slot + 1} cannot be emptied: {cause(error)}") from None

    def close(self) -> None:
        for slot in list(self._unwritten):
            if error := self._write(slot):
                self._tell(f"The campaign in slot {slot + 1} was not saved: {cause(error)}.")

    def _path(self, slot: int) -> Path:
        return self._folder / f"slot-{_checked(slot) + 1}.json"

    def _look(self, slot: int) -> tuple[Slot, bytes | None]:
        name = self._path(slot).name
        if file := self._unwritten.get(slot):
            return Slot(file.campaign.copy(), file.saved_at), None
        try:
            data = self._read(slot)
        except OSError as error:
            return Slot(trouble=f"{name} cannot be read: {cause(error)}."), None
        return Slot() if data is None else _decoded(name, data), data

    def _read(self, slot: int) -> bytes | None:
        try:
            with self._path(slot).open("rb") as file:
                return file.read(_MOST_BYTES)
        except FileNotFoundError:
            return None

    def _write(self, slot: int) -> OSError | None:
        data = msgspec.json.format(msgspec.json.encode(self._unwritten[slot]))
        try:
            if (found := self._read(slot)) is not None and found != self._seen.get(slot):
                kept = self._spare_path(slot)  # a copy, so that a kill cannot leave the slot empty
                write_in_folder(kept, self._path(slot).read_bytes())
                self._seen[slot] = found
                self._tell(f"Something else has saved in slot {slot + 1}. That is now {kept.name}.")
            write_in_folder(self._path(slot), data)
        except OSError as error:
            return error
        self._seen[slot] = data
        del self._unwritten[slot]
        return None

    def _spare_path(self, slot: int) -> Path:
        path = self._path(slot)
        return path.with_stem(f"{path.stem}-{unique_stem()}")


def _checked(slot: int) -> int:
    return check_whole("a save slot", slot, 0, SLOTS - 1)


def _decoded(name: str, data: bytes) -> Slot:
    try:
        header = msgspec.json.decode(data, type=_Header)
        if (
            header.format > FORMAT
            or msgspec.json.decode(header.campaign, type=_Rules).rules > RULES_VERSION
        ):
            return Slot(trouble=f"{name} is from a newer Triptych. Update to open it.")
        file = msgspec.json.decode(data, type=_File)
    except MALFORMED as error:
        return Slot(trouble=f"{name} is damaged: {quoted(str(error), 80)}.")
    file.campaign.rules = RULES_VERSION  # a retune reaches old campaigns; only replays keep theirs
    return Slot(file.campaign, file.saved_at)
