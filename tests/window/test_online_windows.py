"""Two arcade windows, of which one hosts, played with real keys and clicks."""

import json
import sqlite3
from contextlib import closing

import pytest

from triptych.runs import replay as replays
from triptych.ui.duel.layout import BOARD
from triptych.ui.duel.squares import square

pytestmark = pytest.mark.long

ONLINE, HOST, THIS_COMPUTER_ONLY = (544, 628), (200, 532), (640, 480)
ADDRESS, JOIN = (800, 444), (800, 532)


def replays_in(home):
    return [replays.verify(replays.read(file)) for file in home.glob("replays/*.replay")]


def click_on(window, screen, spot):
    window.shows(screen=screen, settled=True)
    window.click(spot)


@pytest.fixture
def homes(tmp_path):
    return tmp_path / "host", tmp_path / "guest"


@pytest.fixture
def two(desktop, second_desktop, homes):
    host = desktop.observe(env={"TRIPTYCH_HOME": str(homes[0])})
    guest = second_desktop.observe(env={"TRIPTYCH_HOME": str(homes[1])})

    def logged(event):
        def lines():
            text = (homes[0] / "server" / "server.log").read_text().rpartition("\n")[0]
            return [line for line in map(json.loads, text.splitlines()) if line["event"] == event]

        return desktop.eventually(lines, event)[0]

    def open_room(*keys):
        click_on(host, "HomeScreen", ONLINE)
        click_on(host, "DoorScreen", HOST)
        click_on(host, "ReachScreen", THIS_COMPUTER_ONLY)
        host.shows(screen="NewRoomScreen", settled=True)
        host.keys(*keys, "Return")
        host.shows(screen="RoomScreen", settled=True)
        click_on(guest, "HomeScreen", ONLINE)
        click_on(guest, "DoorScreen", ADDRESS)
        guest.type(f"{logged('listening')['address']} {logged('room_opened')['room'].lower()}")
        guest.click(JOIN)
        guest.shows(screen="RoomScreen", settled=True)

    return host, guest, open_room


def test_two_windows_finish_a_battle(two, homes, desktop):
    host, guest, open_room = two
    open_room("Down", "Left")  # first to one
    for player in (host, guest):
        player.keys("Return")

    def guest_has_lost():
        guest.keys("z", "space", "space")
        return all(map(replays_in, homes))

    desktop.eventually(guest_has_lost, "the battle's replays")
    (ours,), (theirs,) = map(replays_in, homes)
    assert ours.record() == theirs.record()
    assert ours.wins == (1, 0)
    assert "2/+ccw" in ours.record().inputs


def test_two_windows_finish_a_staked_duel(two, homes, desktop):
    host, guest, open_room = two
    open_room("e", "Down", "Right")  # Classic, for 0.01 SOL
    guest.keys("Return")

    def sealed(number):
        with closing(sqlite3.connect(homes[0] / "server" / "server.db")) as database:
            query = "SELECT value FROM kept WHERE kind = 'Sealed' AND number = ?"
            return database.execute(query, (number,)).fetchone()

    for number, cell in enumerate([(0, 0), (1, 1), (0, 1), (2, 2), (0, 2)], 1):
        player = host if number % 2 else guest
        player.shows(asked=number - 1, asking=False, settled=True)
        player.click(square(BOARD, 3, cell).center)
        player.shows(asked=number, asking=True)
        player.keys("abcdef"[json.loads(sealed(number)[0])["question"]["right"]])

    desktop.eventually(lambda: all(map(replays_in, homes)), "the duel's replays")
    (ours,), (theirs,) = map(replays_in, homes)
    result = ours.result()
    assert result == theirs.result()
    assert (result["rows"], result["fee"]) == (["XXX", ".O.", "..O"], 500_000)
    assert result["payouts"] == {"X": 19_500_000, "O": 0}
