"""The host's packs, dealt by what each player has had on this server."""

import random
import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from triptych.core.errors import BadValue, TriptychError
from triptych.duel.modes import DIFFICULTY
from triptych.duel.timing import RULES_VERSION, RULES_VERSIONS
from triptych.online.server.older_clients import can_be_shown, playable_under
from triptych.online.server.storage.database import Database
from triptych.online.server.storage.players import Players
from triptych.online.server.storage.shared_packs import SharedPacks
from triptych.online.wire import Person, QuestionOrigin
from triptych.store.pack_editor import PackEditor
from triptych.store.pack_info import PackInfo
from triptych.store.packs import Packs
from triptych.trivia.bank import builtin_questions
from triptych.trivia.dealer import Dealer
from triptych.trivia.pool import BUILTIN, Selection, pool_of
from triptych.trivia.question import Question
from triptych.trivia.shuffle import with_key_places

_MOST_AT_HAND = 5000  # of a larger pool, so that a deal is quick


class _LoadedPack(NamedTuple):
    checksum: int
    questions: Sequence[Question]
    levels: set[tuple[str, int]]  # each difficulty that it can deal, with each version of the rules


class PackLibrary:
    """The server's packs, which all its processes share, and the host's choice among them."""

    def __init__(self, home: Path, database: Database) -> None:
        self._packs, self._db = Packs(home), database
        self._editor, self._editing = PackEditor(self._packs), threading.Lock()
        self._shared = SharedPacks(self._packs, database) if database.is_shared else None
        self._loading = threading.Lock()
        self._loaded: dict[str, _LoadedPack] = {}  # replaced whole, as other threads read it

    @property
    def chosen(self) -> list[str]:
        return self._db.setting("packs", [BUILTIN])

    def all(self) -> list[PackInfo]:
        """List every pack that the server has, chosen or not."""
        self.share()
        return self._packs.list()

    def questions(self, name: str) -> Sequence[Question]:
        """Read any one of its packs. Raises TriptychError."""
        self.share()
        return self._packs.questions(name)

    def share(self) -> None:
        """Give the other processes what has changed in this one's folder, and take theirs."""
        if self._shared:
            self._shared.exchange()

    @contextmanager
    def editing(self) -> Iterator[PackEditor]:
        """Lend the editor, while no other thread or process of the server changes a pack."""
        with self._editing, self._shared.held() if self._shared else nullcontext():
            yield self._editor

    def rename(self, name: str, new_name: str) -> str:
        """Rename a pack, which stays chosen if it was. Raises TriptychError."""
        with self.editing() as editor:
            new_name = editor.packs.rename(name, new_name)
        if name in (chosen := self.chosen):
            self._db.set("packs", [new_name if each == name else each for each in chosen])
        return new_name

    def available(self) -> dict[str, int]:
        return {pack.name: pack.count for pack in self.all() if pack.count}

    def choose(self, names: Sequence[str]) -> None:
        """Choose the packs to deal from. Raises BadValue if the server has no such pack."""
        known = {name.casefold(): name for name in self.available()}
        if missing := [name for name in names if name.casefold() not in known]:
            raise BadValue(f"there is no pack {missing[0]!r}; choose from {', '.join(known)}")
        self._db.set("packs", list(dict.fromkeys(known[name.casefold()] for name in names)))

    def pool(self, difficulty: str, rules: int = RULES_VERSION) -> list[Question]:
        """Return the chosen packs' questions of a difficulty, as they are on the disk now."""
        self.refresh()
        pools = (pool_of(pack.questions, Selection(), difficulty) for pack in self._loaded.values())
        return playable_under(rules, chain.from_iterable(pools))

    def oldest_rules(self, difficulty: str) -> int:
        """Return the oldest rules under which the packs can be dealt. It never waits."""
        levels = {level for pack in self._loaded.values() for level in pack.levels}
        versions = (rules for level, rules in levels if level == difficulty)
        return min(versions, default=RULES_VERSIONS[0])

    def origin(self, difficulty: str, rules: int = RULES_VERSION) -> QuestionOrigin:
        """Whose questions are dealt at a difficulty, as of the last refresh. It never waits."""
        names = {name for name, pack in self._loaded.items() if (difficulty, rules) in pack.levels}
        if names <= {BUILTIN}:  # which is dealt from when there is nothing else, too
            return "builtin"
        return "mixed" if BUILTIN in names else "host"

    def refresh(self) -> None:
        """Read each chosen pack that is new or has changed, and forget those that have gone."""
        self.share()
        with self._loading:
            loaded = {}
            for name in self.chosen:
                with suppress(TriptychError):  # it has been removed, or is damaged
                    loaded[name] = self._current(name)
            self._loaded = loaded

    def _current(self, name: str) -> _LoadedPack:
        checksum = self._packs.checksum(name)
        if (old := self._loaded.get(name)) and old.checksum == checksum:
            return old
        questions = with_key_places(self._packs.questions(name))
        pools = {d: pool_of(questions, Selection(), d) for d in map(str, DIFFICULTY.values)}
        levels = {
            (difficulty, rules)
            for difficulty, pool in pools.items()
            for rules in RULES_VERSIONS
            if any(can_be_shown(question, rules) for question in pool)
        }
        return _LoadedPack(checksum, questions, levels)


class ServerDeck:
    """One match's source of questions. It holds none of them, as a match may lie idle for a day."""

    def __init__(
        self,
        library: PackLibrary,
        players: Players,
        people: Sequence[Person],
        difficulty: str,
        rules: int,
    ) -> None:
        self._library, self._players, self._difficulty = library, players, difficulty
        self._rules = rules
        self._keys = {person.name: person.key for person in people}
        self.dealt: list[Question] = []

    def is_lone(self) -> bool:
        keys = (question.key for question in self._library.pool(self._difficulty, self._rules))
        first = next(keys, None)
        return first is not None and all(key == first for key in keys)

    def deal(self, player: str) -> Question:
        # A match that has begun must be able to go on, so if its packs are gone it has ours.
        pool = self._library.pool(self._difficulty, self._rules) or playable_under(
            self._rules, pool_of(builtin_questions(), Selection(), self._difficulty)
        )
        if len(pool) > _MOST_AT_HAND:
            pool = random.sample(pool, _MOST_AT_HAND)
        memories = {name: self._players.memory(key) for name, key in self._keys.items()}
        question = Dealer(pool, secrets.randbits(63), memories, self.dealt).deal(player)
        for name, key in self._keys.items():
            self._players.remember(key, memories[name])
        self.dealt.append(question)
        return question

    def judged(self, player: str, question: Question, correct: bool) -> None:
        memory = self._players.memory(self._keys[player])
        (memory.missed.discard if correct else memory.missed.add)(question.key)
        self._players.remember(self._keys[player], memory)
