"""What Duel remembers between matches."""

import json
from random import Random

import pytest

from tests.support.duel_play import pool
from tests.support.runs import with_bytes_damaged
from triptych.core.errors import BadValue
from triptych.duel.lobby import Lobby
from triptych.store.duel_memory import DuelMemory
from triptych.trivia.dealer import Dealer, Memory
from triptych.trivia.pool import Selection

LOBBY = Lobby(False, {"board": "blitz"}, ("Ann", "Bob"), Selection(("mine",), ("Art",)), True)
MEMORY = Memory(seen={"a", "b"}, missed={"b"}, recent=["b", "a"])


@pytest.fixture
def path(home):
    return home / "duel.json"


@pytest.fixture
def start(home, told):
    return lambda: DuelMemory(home, told.append)


def test_a_new_player_gets_the_defaults_and_nothing_is_written(start, home, told):
    assert (start().lobby, start().memories(["Ann"])) == (Lobby(), {"Ann": Memory()})
    assert (list(home.iterdir()), told) == ([], [])


def test_the_lobby_and_the_memories_are_kept_and_a_name_has_no_case(start):
    start().save(LOBBY)
    start().save(memories={"Ann": MEMORY})

    assert start().lobby == LOBBY
    assert start().memories(["ANN", "Bob"]) == {"ANN": MEMORY, "Bob": Memory()}


def test_no_question_comes_back_after_a_restart(start):
    asked = set()
    for _ in range(4):
        memories = start().memories(["Ann"])
        dealer = Dealer(pool(20), 0, memories)
        asked |= {dealer.deal("Ann").text for _ in range(5)}
        start().save(memories=memories)
    assert len(asked) == 20


def test_two_running_copies_keep_each_others_players(start):
    first, second = start(), start()
    first.memories(["Ann"])
    second.save(memories={"Bob": MEMORY})
    first.save(memories={"Ann": MEMORY})

    assert start().memories(["Ann", "Bob"]) == {"Ann": MEMORY, "Bob": MEMORY}


@pytest.mark.parametrize(
    ("practice", "swapped", "mode", "names", "computer"),
    [
        (False, False, "blitz", ("Ann", "Bob"), None),
        (False, True, "blitz", ("Bob", "Ann"), None),
        (True, False, "vs-ai", ("Ann", "Computer"), "O"),
        (True, True, "vs-ai", ("Computer", "Ann"), "X"),
    ],
)
def test_the_lobby_seats_the_players(practice, swapped, mode, names, computer):
    lobby = Lobby(practice, {"board": "blitz"}, ("Ann", "Bob"), swapped=swapped)

    setup = lobby.setup(7)

    assert (setup.mode, setup.names, setup.computer) == (mode, names, computer)
    assert (setup.board, setup.seed, lobby.options) == ("blitz", 7, {"board": "blitz"})


def test_a_player_cannot_take_the_computers_name():
    with pytest.raises(BadValue, match="different names"):
        Lobby(names=("computer", "Bob")).setup(0)


@pytest.mark.parametrize("lobby", [{"options": {"board": "chess"}}, {"names": ["", "\x1b"]}])
def test_a_lobby_that_cannot_be_used_is_dropped_and_the_memories_stay(start, path, lobby):
    path.write_text(json.dumps({"format": 1, "lobby": lobby, "players": {"ann": {"seen": ["a"]}}}))

    assert start().lobby == Lobby()
    assert start().memories(["Ann"])["Ann"].seen == {"a"}


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\xfe", b"[]", b'{"format":0}', b'{"format":1,"players":3}', b"[" * 99_999],
    ids=range(6),
)
def test_a_damaged_file_is_set_aside_and_saving_goes_on(start, path, home, told, content):
    path.write_bytes(content)

    start().save(LOBBY)

    assert [aside.read_bytes() for aside in home.glob("duel.json.damaged-*")] == [content]
    assert (start().lobby, len(told)) == (LOBBY, 1)


def test_no_damage_stops_a_match_from_being_dealt(start, path):
    start().save(LOBBY, {"Ann": MEMORY})
    whole, rng = path.read_bytes(), Random(1)
    for _ in range(200):
        path.write_bytes(with_bytes_damaged(whole, rng))
        duels = start()
        duels.lobby.setup(0)
        Dealer(pool(3), 0, duels.memories(["Ann"])).deal("Ann")


def test_a_newer_file_is_left_alone_and_play_goes_on(start, path, told):
    path.write_text(newer := '{"format": 2, "lobby": "something new"}')
    duels = start()

    duels.save(LOBBY, {"Ann": MEMORY})

    assert (duels.lobby, duels.memories(["Ann"])) == (LOBBY, {"Ann": MEMORY})
    assert (path.read_text(), len(told)) == (newer, 1)


def test_a_full_disk_is_told_once_and_loses_neither_the_file_nor_the_evening(start, disk, told):
    duels = start()
    duels.save(LOBBY)
    disk.full = True

    duels.save(memories={"Ann": MEMORY})
    duels.save(memories={"Bob": MEMORY})

    assert duels.memories(["Ann", "Bob"]) == {"Ann": MEMORY, "Bob": MEMORY}
    assert (start().lobby, len(told)) == (LOBBY, 1)


def test_saving_goes_on_once_the_disk_has_room_again(start, disk):
    duels = start()
    disk.full = True
    duels.save(memories={"Ann": MEMORY})
    disk.full = False

    duels.save(memories={"Bob": MEMORY})

    assert start().memories(["Ann", "Bob"]) == {"Ann": MEMORY, "Bob": MEMORY}


def test_a_file_that_cannot_be_read_is_done_without(start, path, told):
    path.mkdir()
    duels = start()

    duels.save(LOBBY)

    assert (duels.lobby, len(told)) == (LOBBY, 1)
    assert "cannot be read" in told[0]
