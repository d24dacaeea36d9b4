"""The online screens, against a real server on loopback."""

import asyncio
import socket
import threading
import time
from contextlib import ExitStack
from types import SimpleNamespace
from unittest.mock import patch

import httpx
import msgspec
import pygame
import pytest

from tests.support.command import PATIENCE
from tests.support.duel_menus import pad, words
from tests.support.duel_play import pool
from tests.support.online import connected, serving
from tests.support.online_duels import configured
from tests.support.party_sockets import Site
from tests.support.pictures import plain_picture
from triptych.duel.modes import DIFFICULTY
from triptych.duel.money import SOL
from triptych.online import wire
from triptych.online.invitation import read_address
from triptych.online.kinds import DUEL
from triptych.online.terms import Terms
from triptych.store.preferences import NAME
from triptych.ui.duel import stage
from triptych.ui.duel.layout import BOARD
from triptych.ui.duel.squares import square
from triptych.ui.duel.typesetting import typeset
from triptych.ui.online.new_room import NewRoomScreen
from triptych.ui.online.ranked import RankedRuns
from triptych.ui.widgets import Reply


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def rival(server, tmp_path, request):
    """Another player, whose loop runs on a thread."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()

    def wait(work):
        return asyncio.run_coroutine_threadsafe(work, loop).result(PATIENCE)

    signed_in = connected(server.address, tmp_path, f"Owl {hash(request.node.name) % 10**6}")
    try:
        (client,) = wait(signed_in.__aenter__())
        client.asks = lambda *request: wait(client.ask(*request))
        client.waits = wait
        yield client
        wait(signed_in.__aexit__(None, None, None))
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def until(arcade, reached):
    deadline = time.monotonic() + PATIENCE
    while not reached():
        assert time.monotonic() < deadline, (arcade.showing, arcade.ctx.notices.texts)
        arcade.frame()
        time.sleep(0.01)


def shows(arcade, screen):
    until(arcade, lambda: arcade.showing == screen)
    arcade.frame(50)


def fill_in(arcade, label, text):
    arcade.press(label)
    arcade.post(pygame.TEXTINPUT, text=text)
    arcade.tap("return")


def join(arcade, invitation):
    arcade.press("Online")
    arcade.frame(20)
    fill_in(arcade, "Address", invitation)
    arcade.press("Join")


def test_a_failed_join_names_the_likely_cause_and_the_arcade_goes_on(arcade):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        join(arcade, f"127.0.0.1:{closed.getsockname()[1]}")
        until(arcade, lambda: arcade.screen.trouble)
    assert arcade.screen.trouble.startswith("Nobody is hosting at 127.0.0.1")
    arcade.tap("escape")
    arcade.play("sprint")
    assert arcade.game.piece is not None


def test_a_wrong_code_leaves_one_in_the_lobby_and_says_why(arcade, server):
    join(arcade, f"{server.address} zzzzz")
    until(arcade, lambda: any("no such room" in text for text in arcade.ctx.notices.texts))
    assert arcade.showing == "HubScreen"


def test_a_free_duel_is_left_found_again_and_won(arcade, server, rival):
    room = rival.asks(wire.Create(Terms("classic", {"timer": "off"})), wire.InRoom).room
    join(arcade, f"Join me at {server.address}, room {room.code.lower()}!")
    shows(arcade, "RoomScreen")
    assert "Built-in questions\nEvery copy of Triptych has their answers" in words(arcade)
    arcade.press("Ready")
    shows(arcade, "NetDuelScreen")
    arcade.click(square(BOARD, 3, (0, 0)).center)  # out of turn
    arcade.tap("escape")
    arcade.press("Back to the lobby")
    shows(arcade, "HubScreen")

    rival.asks(wire.DuelMove("pick:1.1", 0), wire.DuelState, lambda state: state.view.moves)
    rival.asks(wire.DuelMove("pass", 1), wire.DuelState, lambda state: state.view.moves[1:])
    until(arcade, lambda: arcade.screen.tabs.labels[1] == "Your matches (1)")
    arcade.tap("e")
    arcade.frame(2)
    arcade.tap("down", "return")
    shows(arcade, "NetDuelScreen")
    assert any(text.startswith("Built-in questions.") for text in arcade.ctx.notices.texts)
    arcade.click(square(BOARD, 3, (2, 2)).center)
    until(arcade, lambda: arcade.game.asking)
    assert (arcade.game.asking.mark, arcade.game.asking.cell) == ("O", (2, 2))

    rival.asks(wire.DuelMove("resign:X", 0), wire.DuelState, lambda state: state.view.replay)
    shows(arcade, "NetResults")
    (entry,) = arcade.ctx.records.recent()
    assert (entry.result["winner"], entry.result["ending"]) == ("O", "resignation")

    arcade.press("Rematch")
    shows(arcade, "RoomScreen")
    rival.asks(wire.Ready(room.terms), wire.DuelState)
    shows(arcade, "NetDuelScreen")
    assert arcade.game.setup.names == (arcade.ctx.settings[NAME], rival.name)


@pytest.fixture
def red_pictures(server, rival):
    """The host deals junior questions with a red picture and a long explanation."""
    like = {"picture": plain_picture((255, 0, 0)), "explanation": "Beans grow in pods. " * 10}
    hosting = configured(server, pool(9, junior=True, **like))
    rival.waits(hosting.__aenter__())
    yield
    rival.waits(hosting.__aexit__(None, None, None))


@pytest.mark.usefixtures("red_pictures")
def test_a_duel_shows_a_picture_and_a_quick_rival_leaves_its_explanation(arcade, server, rival):
    room = rival.asks(wire.Create(Terms("classic", {"difficulty": "junior"})), wire.InRoom).room
    join(arcade, f"{server.address} {room.code}")
    shows(arcade, "RoomScreen")
    arcade.press("Ready")
    shows(arcade, "NetDuelScreen")
    rival.asks(wire.DuelMove("pick:1.1", 0), wire.DuelState, lambda state: state.view.moves)
    rival.asks(wire.DuelMove("pass", 1), wire.DuelState, lambda state: state.view.moves[1:])
    until(arcade, lambda: arcade.game.verdict)
    arcade.frame(50)
    arcade.tap("return")
    until(arcade, lambda: arcade.game.asking)
    arcade.tap("b")
    until(arcade, lambda: arcade.game.seen == 4)
    rival.asks(wire.DuelMove("pick:0.0", 4), wire.DuelState, lambda state: state.view.moves[4:])
    with patch.object(stage, "draw_in_hint_bar") as under_the_card:
        until(arcade, lambda: arcade.game.asking)
        arcade.frame(50)

    middle = arcade.pixel(typeset(arcade.game.asking.question).picture.center)
    assert arcade.ctx.window.canvas.surface.get_at(middle)[:3] == (255, 0, 0)
    assert under_the_card.call_args.args[1].explanation.startswith("Beans grow in pods.")


def start_ranked_run(arcade, server):
    join(arcade, str(server.address))
    shows(arcade, "HubScreen")
    arcade.tap("e", "e")
    arcade.press("Play Marathon")
    until(arcade, lambda: arcade.showing == "PlayScreen")
    arcade.wait_for_piece()


def test_a_run_on_the_servers_seed_is_ranked_and_can_be_watched(arcade, server):
    start_ranked_run(arcade, server)
    arcade.top_out()
    score = arcade.ctx.records.recent()[0].result["score"]
    until(arcade, lambda: any("has verified" in text for text in arcade.ctx.notices.texts))
    arcade.press("Online leaderboard")
    places = arcade.screen.page.places
    until(arcade, lambda: places.items)
    assert [(p.name, p.result["score"]) for p in places.items] == [
        (arcade.ctx.settings[NAME], score)
    ]
    arcade.click((places.area.centerx, places.area.y + 20))
    shows(arcade, "Viewer")


def test_leaving_a_battle_takes_a_second_press(arcade, server, rival):
    room = rival.asks(wire.Create(Terms("battle")), wire.InRoom).room
    rival.asks(wire.Ready(room.terms), wire.InRoom)
    join(arcade, f"{server.address} {room.code}")
    shows(arcade, "RoomScreen")
    arcade.press("Ready")
    shows(arcade, "NetBattleScreen")
    arcade.tap("escape", "escape")  # a double tap is one press
    assert arcade.showing == "NetBattleScreen"
    arcade.frame(30)
    arcade.tap("escape")
    assert arcade.showing == "HubScreen"
    until(arcade, lambda: rival.battle.state.over)
    assert rival.battle.state.winner == 0


def test_hosting_asks_first_and_stopping_ends_the_server(arcade):
    arcade.press("Online")
    arcade.frame(20)
    arcade.press("Host a game")
    arcade.frame(20)
    assert (arcade.showing, arcade.app.flow.online.session) == ("ReachScreen", None)
    arcade.press("No, this computer only")
    shows(arcade, "NewRoomScreen")
    assert arcade.app.flow.online.session.address.startswith("127.0.0.1")
    arcade.tap("escape")
    assert arcade.screen.tabs.labels[-1] == "Host"
    for _ in range(2):
        arcade.frame(20)
        arcade.press("Stop hosting")
    assert arcade.showing == "DoorScreen"
    until(arcade, lambda: '"stopped"' in (arcade.ctx.home / "server/server.log").read_text())


@pytest.mark.long
def test_a_browser_plays_a_hosted_duel_from_the_copied_link(arcade, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    for label in ("Online", "Host a game", "No, this computer only"):
        arcade.press(label)
        arcade.frame(20)
    shows(arcade, "NewRoomScreen")
    arcade.app.flow.online.session.send(wire.Create(Terms("classic")))
    shows(arcade, "RoomScreen")
    arcade.press("Copy invitation")
    address, _, code = copied[0].rpartition("/")
    assert "static/guest/main.js" in httpx.get(copied[0], trust_env=False).text

    with ExitStack() as closing:
        page = Site(SimpleNamespace(address=read_address(address)), "", closing, code).page()
        page.send("take_seat", nickname="Mia")
        until(arcade, lambda: all(arcade.screen.place.room.seats))
        assert "Guest · Not rated" in words(arcade)
        page.send("ready", terms=page.view()["terms"])
        shows(arcade, "NetDuelScreen")
        assert page.view(lambda view: view["play"])["play"]["mark"] == "O"


def test_quitting_mid_battle_pauses_it_and_coming_back_goes_straight_in(start, server, rival):
    room = rival.asks(wire.Create(Terms("battle")), wire.InRoom).room
    rival.asks(wire.Ready(room.terms), wire.InRoom)
    join(arcade := start(), f"{server.address} {room.code}")
    shows(arcade, "RoomScreen")
    arcade.press("Ready")
    shows(arcade, "NetBattleScreen")
    arcade = start()
    until(arcade, lambda: 1 in rival.battle.state.absent)
    join(arcade, str(server.address))
    shows(arcade, "NetBattleScreen")
    assert not rival.battle.state.over


def test_a_quick_duel_does_not_offer_to_stay_open(arcade, server):
    join(arcade, str(server.address))
    shows(arcade, "HubScreen")
    arcade.press("Quick duel")
    shows(arcade, "RoomScreen")
    assert [button.label for button in arcade.screen.focus.widgets] == ["Copy invitation", "Leave"]


def test_a_pad_is_told_a_way_out_of_a_battle_that_does_not_turn_a_piece(arcade, server, rival):
    room = rival.asks(wire.Create(Terms("battle")), wire.InRoom).room
    rival.asks(wire.Ready(room.terms), wire.InRoom)
    join(arcade, f"{server.address} {room.code}")
    shows(arcade, "RoomScreen")
    pad(arcade, "a")
    shows(arcade, "NetBattleScreen")
    leave = arcade.screen.hints()[-1]
    assert (leave.label, arcade.ctx.cap(leave.context, leave.actions)) == ("Leave", "Start")


def test_a_new_room_opens_on_the_last_choices(arcade, server):
    join(arcade, str(server.address))
    shows(arcade, "HubScreen")
    arcade.press("New room")
    arcade.tap("e", "e", "down", "down", "right", "return")
    shows(arcade, "RoomScreen")
    arcade.press("Call it off")
    shows(arcade, "HubScreen")
    arcade.press("New room")
    terms = arcade.screen.terms
    assert (terms.mode, terms.options["difficulty"]) == ("shifting", "easy")


def test_a_stake_takes_the_timer_and_category_out_of_a_new_room(arcade, server):
    join(arcade, str(server.address))
    shows(arcade, "HubScreen")
    arcade.press("New room")
    arcade.tap("e", "down")
    free = [row.option.key for row in arcade.screen.focus.widgets[1:-1]]

    arcade.tap("right", "right")

    _, *rows, button = arcade.screen.focus.widgets
    assert set(free) - {row.option.key for row in rows} == {"timer", "category"}
    assert button.label == "Open the room and stake 0.1 SOL"


def test_junior_is_not_kept_for_a_new_room_on_a_server_with_the_first_rules(arcade, server):
    join(arcade, str(server.address))
    shows(arcade, "HubScreen")
    online = arcade.app.flow.online
    session, last = online.session, {"mode": "classic", "difficulty": "junior"}
    until(arcade, lambda: session.overview)
    today = NewRoomScreen(arcade.ctx, online, session, last).terms

    session.overview = msgspec.structs.replace(session.overview, rules={})
    first = NewRoomScreen(arcade.ctx, online, session, last).terms

    assert today.options["difficulty"] == "junior"
    assert first.options["difficulty"] == DIFFICULTY.default


def test_the_page_keys_work_again_after_joining_by_code(arcade, server, rival):
    room = rival.asks(wire.Create(Terms("battle")), wire.InRoom).room
    join(arcade, str(server.address))
    shows(arcade, "HubScreen")
    fill_in(arcade, "Room code", room.code)
    shows(arcade, "RoomScreen")
    arcade.tap("escape", "e")
    assert arcade.screen.page.title == "Your matches"


def test_a_staked_duel_shows_the_balance_first_and_leaves_a_receipt(start, server, rival):
    terms = DUEL.resolve(Terms("classic", {"stake": "0.01"}))
    room = rival.asks(wire.Create(terms), wire.InRoom, lambda place: place.ready[0]).room
    join(arcade := start(), f"{server.address} {room.code}")
    shows(arcade, "RoomScreen")
    until(arcade, lambda: "\n0 SOL\n" in words(arcade))
    arcade.press("Stake 0.01 SOL")
    shows(arcade, "NetDuelScreen")
    rival.asks(wire.DuelMove("resign:X", 0), wire.DuelState, lambda state: state.view.receipt)
    shows(arcade, "NetResults")
    arcade.tap("escape", "q")
    session = arcade.app.flow.online.session
    until(arcade, lambda: arcade.screen.page.receipts.items and session.balance > 2 * SOL)
    arcade.tap("down", "return")
    assert arcade.screen.receipt.payouts == (0, 19_500_000)  # the pot, less 2.5%

    arcade = start()
    arcade.app.flow.duel.wallets()
    arcade.tap("return")
    assert arcade.screen.receipt.payouts == (0, 19_500_000)


def test_a_staked_duel_that_ends_while_one_is_in_the_lobby_leaves_a_receipt(arcade, server, rival):
    terms = DUEL.resolve(Terms("classic", {"stake": "0.01"}))
    room = rival.asks(wire.Create(terms), wire.InRoom, lambda place: place.ready[0]).room
    join(arcade, f"{server.address} {room.code}")
    shows(arcade, "RoomScreen")
    arcade.press("Stake 0.01 SOL")
    shows(arcade, "NetDuelScreen")
    arcade.tap("escape")
    arcade.press("Back to the lobby")
    shows(arcade, "HubScreen")
    session = arcade.app.flow.online.session
    until(arcade, lambda: session.balance)
    rival.asks(wire.DuelMove("resign:X", 0), wire.DuelState, lambda state: state.view.receipt)
    until(arcade, lambda: session.balance > 2 * SOL)  # which every page of the lobby shows
    assert "A staked duel has ended. Your receipts are under Wallet." in arcade.ctx.notices.texts
    arcade.tap("q")
    until(arcade, lambda: arcade.screen.page.receipts.items)


def test_a_ranked_run_is_played_under_the_rules_that_its_seed_names(arcade):
    online = SimpleNamespace(ask=lambda request: Reply.CONFIRMED)
    ranked = RankedRuns(arcade.ctx, online, arcade.app.flow.stack)
    ranked.play("sprint", {"goal": 40})
    ranked.hear(wire.Seeded("sprint", {"goal": 40}, 7, "from a server that names no rules"))
    assert (arcade.game.setup.seed, arcade.game.setup.rules, arcade.game.ranked) == (7, 1, True)


def test_a_ranked_run_that_was_saved_is_followed_by_another_ranked_run(arcade, server):
    start_ranked_run(arcade, server)
    arcade.tap("space")
    arcade.nav.go_home()
    arcade.app.flow.resume(arcade.ctx.saves.entries()[0])
    shows(arcade, "PauseScreen")
    arcade.tap("escape")
    arcade.wait_for_piece()
    arcade.top_out()
    until(arcade, lambda: any("has verified" in text for text in arcade.ctx.notices.texts))
    arcade.press("Play again")
    assert arcade.screen.series.board.counts(arcade.game.setup.seed)

    arcade.wait_for_piece()
    arcade.top_out()
    arcade.press("Online leaderboard")
    assert (arcade.showing, arcade.screen.page.title) == ("HubScreen", "Leaderboards")
