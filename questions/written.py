"""A category's written questions, and the ledger of those that have passed the blind check."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

LETTERS = ("A", "B", "C", "D")
_LEDGER_HEADER = "# Digests of the questions that a model answered as keyed without seeing the key."


class Malformed(Exception):
    """A line that cannot be read. The message says where it is."""


@dataclass(frozen=True, slots=True)
class Written:
    """One written question, as its line in a category's file has it."""

    folder: str
    line: str
    text: str
    answer: str
    wrong: tuple[str, ...]

    @property
    def shuffled(self) -> list[str]:
        """The options, ordered by a hash of each so that the order says nothing of the key."""
        return sorted((self.answer, *self.wrong), key=lambda option: _digest(self.text, option))

    @property
    def id(self) -> str:
        """A short name for the question on a paper.

        It does not depend on the key, or trying each option in turn would reveal that.
        """
        return _digest(self.folder, self.text, *self.shuffled)[:8]

    @property
    def digest(self) -> str:
        """What the ledger stores. It changes if the text, the key or any option does."""
        return _digest(self.text, self.answer, *sorted(self.wrong))


@dataclass(frozen=True, slots=True)
class Folder:
    """One category's file of written questions, and its ledger."""

    name: str
    file: Path
    ledger: Path

    def questions(self) -> list[Written]:
        found = []
        for number, line in enumerate(_lines(self.file), 1):
            if line and not line.startswith("#"):
                fields = line.split(" | ")
                if len(fields) != 3 + len(LETTERS):
                    raise Malformed(
                        f"{self.file}:{number}: not a question with four options and an explanation"
                    )
                found.append(Written(self.name, line, fields[1], fields[2], tuple(fields[3:6])))
        return found

    def checked(self) -> set[str]:
        """Read the digests in the ledger."""
        return {line for line in _lines(self.ledger) if not line.startswith("#")}

    def unchecked(self) -> list[Written]:
        checked = self.checked()
        return [question for question in self.questions() if question.digest not in checked]

    def record(self, passed: Iterable[Written], failed: Iterable[Written]) -> None:
        """Enter `passed` in the ledger, and delete `failed` from the questions' file.

        The ledger also forgets any question that has gone or changed.
        """
        if struck := {question.line for question in failed}:
            _write(self.file, (line for line in _lines(self.file) if line not in struck))
        digests = self.checked() | {question.digest for question in passed}
        current = {question.digest for question in self.questions()}
        _write(self.ledger, (_LEDGER_HEADER, *sorted(digests & current)))


def folders(bank: Path, ledgers: Path) -> dict[str, Folder]:
    files = {file.parent.name: file for file in sorted(bank.glob("*/written.txt"))}
    return {name: Folder(name, file, ledgers / f"{name}.txt") for name, file in files.items()}


def _digest(*parts: str) -> str:
    return blake2b("\n".join(parts).encode(), digest_size=8).hexdigest()


def _lines(file: Path) -> list[str]:
    return file.read_text("utf-8").splitlines() if file.exists() else []


def _write(file: Path, lines: Iterable[str]) -> None:
    """Replace a file all at once, since whoever marks another folder reads this one too."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(f".{os.getpid()}.tmp")
    draft.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
    draft.replace(file)
