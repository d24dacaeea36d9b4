"""The window's rows for the games and for the kinds of room."""

import pytest

from triptych.online import wire
from triptych.online.kinds import BATTLE, KINDS
from triptych.online.terms import Terms
from triptych.runs.registry import GAMES
from triptych.ui.draw.canvas import Canvas
from triptych.ui.games import GAME_FLOWS
from triptych.ui.online.kinds import STYLES, waits_for
from triptych.ui.online.room import RoomScreen
from triptych.ui.online.session import OnlineSession

TERMS = BATTLE.resolve(Terms("battle"))


def people(count):
    return tuple(wire.Person(f"key {n}", f"Pupil {n}") for n in range(count))


def words_in_room(arcade, monkeypatch, seats, own):
    session = OnlineSession(arcade.ctx.home, f"Pupil {own}")
    ready = tuple(seat < 2 for seat in range(len(seats)))
    room = wire.RoomInfo("KTRPN", TERMS, seats, "waiting")
    session.place = wire.InRoom(room, own, ready, tuple(map(bool, seats)), 0)
    session.address, session.connected = "127.0.0.1", True
    arcade.nav.open(RoomScreen(arcade.ctx, arcade.app.flow.online, session))
    words, text = [], Canvas.text

    def noting(canvas, said, *args, **kwargs):
        words.append(said.casefold())
        return text(canvas, said, *args, **kwargs)

    monkeypatch.setattr(Canvas, "text", noting)
    arcade.frame()
    return set(words)


def test_every_registered_game_has_a_row():
    assert list(GAME_FLOWS) == list(GAMES)


def test_every_kind_of_room_has_a_row_with_a_picture_of_each_mode():
    assert [style.kind for style in STYLES] == list(KINDS)
    assert all(style.pictures.keys() == style.kind.modes.keys() for style in STYLES)


@pytest.mark.parametrize("count", [3, 30])
def test_a_room_of_many_seats_names_everyone_in_it(arcade, monkeypatch, count):
    words = words_in_room(arcade, monkeypatch, (*people(count), None), own=2)

    assert {f"pupil {n}" for n in range(count)} <= words
    assert f"{count} of {count + 1} seats · 2 ready" in words
    assert "it begins when you are all ready." in words


def test_a_room_too_full_to_list_names_the_player_and_counts_the_rest(arcade, monkeypatch):
    words = words_in_room(arcade, monkeypatch, people(500), own=499)

    assert {"pupil 499", "and 470 more"} <= words


def test_a_turn_waits_for_whoever_has_that_seat():
    room = wire.RoomInfo("KTRPN", Terms("classic"), people(4), "playing", 3)

    assert [waits_for(room, f"Pupil {n}") for n in range(4)] == [False, False, False, True]
