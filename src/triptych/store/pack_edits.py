"""The edits that can be made to a pack, and what each does to its entries.

An edit may be sent twice, as its reply may be lost, so the second time it changes nothing. It names
the version that its writer had `seen`, and is refused if someone else has written since.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from triptych.store.pack_file import Index, PackEntry, Splice, Version
from triptych.trivia.question import Question


class Put(Struct, frozen=True, tag="put"):
    """An edit that corrects a question, or adds it if the pack does not have it."""

    id: str
    version: Version
    seen: Version | None  # none for a new question
    at: Index | None  # where it is added; none for the end
    question: Question


class Remove(Struct, frozen=True, tag="remove"):
    """An edit that deletes a question."""

    id: str
    version: Version
    seen: Version


class Move(Struct, frozen=True, tag="move"):
    """An edit that gives a question another place."""

    id: str
    to: Index


Edit = Put | Remove | Move


class Outcome(Struct, frozen=True):
    """What came of an edit."""

    result: Literal["saved", "restored", "conflict"]  # restored: someone else had deleted it
    problem: str = ""  # why the question is a draft


class Effect(NamedTuple):
    """An edit's outcome, and the changes that make it so."""

    outcome: Outcome
    splices: Sequence[Splice] = ()


_SAVED = Outcome("saved")


def effect_of(edit: Edit, entries: Sequence[PackEntry]) -> Effect:
    """Work out what an edit does, without doing it."""
    at = next((index for index, entry in enumerate(entries) if entry.id == edit.id), None)
    if at is None:
        return _addition(edit, len(entries)) if isinstance(edit, Put) else Effect(_SAVED)
    old = entries[at]
    if isinstance(edit, Move):
        to = min(edit.to, len(entries) - 1)
        return Effect(_SAVED, [Splice(at, [old], []), Splice(to, [], [old])])
    is_own = old.version[0] == edit.version[0]
    if is_own and old.version >= edit.version:
        return Effect(Outcome("saved", old.problem))
    if not is_own and old.version != edit.seen:
        return Effect(Outcome("conflict"))
    if isinstance(edit, Remove):
        return Effect(_SAVED, [Splice(at, [old], [])])
    new = _entry(edit)
    return Effect(Outcome("saved", new.problem), [Splice(at, [old], [new])])


def _addition(put: Put, length: int) -> Effect:
    new, at = _entry(put), length if put.at is None else min(put.at, length)
    outcome = Outcome("saved" if put.seen is None else "restored", new.problem)
    return Effect(outcome, [Splice(at, [], [new])])


def _entry(put: Put) -> PackEntry:
    from triptych.trivia.readers.typed import finished  # the readers are slow to load
    from triptych.trivia.readers.usable import Unusable

    try:
        return PackEntry(put.id, put.version, "", finished(put.question))
    except Unusable as problem:
        return PackEntry(put.id, put.version, str(problem), put.question)
