"""Staked matches in the real UI, with the real stakes worker and its embedded chain."""

import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pygame
import pytest
from msgspec.structs import replace

from tests.support.chain import Venue, play, staked
from tests.support.duel_table import SETTLED, click_square
from tests.support.workers import note_children
from triptych.chain.house import SealedQuestion
from triptych.chain.node import Chain, Node
from triptych.chain.vault import Vault
from triptych.duel.lobby import Lobby
from triptych.runs import replay as replays
from triptych.store import preferences
from triptych.ui.duel.layout import STRIP
from triptych.ui.duel.stakes.play import StakedScreen
from triptych.ui.shots.duel_stakes import until

SECOND = 60
SOL = 10**9


def wait_for(arcade, screen):
    until(arcade.app, lambda: arcade.showing == screen)
    arcade.frame(20)


def begin(arcade, board="classic"):
    arcade.app.flow.duel.start(Lobby(False, {"board": board}, ("Owls", "Foxes"), staked=True), 1)
    wait_for(arcade, "StakedScreen")
    return arcade.game


def ask(arcade, cell):
    arcade.frame(SETTLED)
    click_square(arcade, cell)
    until(arcade.app, lambda: arcade.game.asking)


def key_of(arcade):
    with closing(Vault(arcade.ctx.home / "chain" / "vault.db")) as vault:
        return vault.find(
            SealedQuestion, arcade.game.view.game, len(arcade.game.asked)
        ).question.right


def answer(arcade, *, right=True):
    arcade.tap("abcd"[(key_of(arcade) + (not right)) % 4])
    until(arcade.app, lambda: not arcade.game.asking)


def pass_time(home, seconds):
    with closing(Chain(home / "chain" / "chain.db")) as chain:
        chain.pass_time(seconds)


def test_from_the_lobby_to_the_receipt_with_no_set_up(arcade):
    arcade.app.flow.duel.open()
    arcade.frame(20)
    arcade.click(arcade.screen.focus.widgets[1].slot(2).center)
    arcade.press("Start Classic Duel for 0.01 SOL")
    wait_for(arcade, "StakedScreen")
    for number, cell in enumerate([(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)]):
        ask(arcade, cell)
        if number == 1:
            arcade.tap("x")
            until(arcade.app, lambda: arcade.game.asking.struck)
            assert key_of(arcade) not in arcade.game.asking.struck
        answer(arcade)
    wait_for(arcade, "DuelResults")
    arcade.press("Receipt")

    receipt = arcade.screen.receipt
    assert (receipt.pot, receipt.fee, receipt.payouts) == (20_400_000, 510_000, (19_890_000, 0))
    assert (receipt.problems, len(receipt.checks)) == (0, 5)
    (entry,) = arcade.ctx.records.recent()
    result = replays.verify(arcade.ctx.records.replay(entry)).result()
    assert (result["winner"], result["payouts"]) == ("X", {"X": 19_890_000, "O": 0})
    assert arcade.app.flow.duel.unfinished() == []


def test_an_open_question_survives_a_restart_and_a_resignation_pays_the_other_side(start):
    arcade = start()
    begin(arcade)
    ask(arcade, (1, 1))
    text = arcade.game.asking.question.text

    arcade = start()
    arcade.press("Continue for stakes")
    wait_for(arcade, "StakedScreen")
    assert arcade.game.asking.question.text == text
    answer(arcade, right=False)
    assert (arcade.game.match.rows, arcade.game.match.turn) == (("...",) * 3, "O")

    arcade.tap("escape")
    for _ in range(2):
        arcade.frame(SECOND)
        arcade.press("Foxes resigns")
    wait_for(arcade, "DuelResults")
    assert arcade.game.view.receipt.payouts == (19_500_000, 0)


def test_a_turn_past_its_limit_waits_to_be_claimed(start, triptych_home):
    begin(start(), "blitz")
    arcade = start()
    pass_time(triptych_home, 302)
    arcade.press("Continue for stakes")
    wait_for(arcade, "StakedScreen")
    assert (arcade.game.claimable, arcade.game.match.turn) == (True, "X")

    arcade.click(STRIP.center)
    until(arcade.app, lambda: arcade.game.match.turn == "O")
    assert (arcade.game.claimable, arcade.game.match.lapses) == (False, (1, 0))


def test_a_question_whose_timer_has_run_out_is_given_up_without_the_grace(start, triptych_home):
    arcade = start()
    begin(arcade)
    ask(arcade, (0, 0))
    seconds = arcade.game.asking.allowed // SECOND
    arcade = start()
    pass_time(triptych_home, seconds)
    arcade.press("Continue for stakes")
    wait_for(arcade, "StakedScreen")
    until(arcade.app, lambda: arcade.game.match.turn == "O")

    assert arcade.game.verdict.chosen is None


def test_the_faucet_gives_two_sol_and_an_open_match_is_listed(arcade):
    begin(arcade)
    arcade.nav.go_home()
    arcade.app.flow.duel.wallets()
    wallets = arcade.screen
    until(arcade.app, lambda: wallets.wallets)
    before = wallets.wallets[0].lamports
    arcade.press("Faucet")
    until(arcade.app, lambda: wallets.wallets[0].lamports != before)
    assert wallets.wallets[0].lamports == before + 2 * SOL

    arcade.click((wallets.list.area.centerx, wallets.list.area.y + 20))
    wait_for(arcade, "StakedScreen")
    assert arcade.game.setup.names == ("Owls", "Foxes")


@pytest.fixture
def cluster():
    """An embedded chain on loopback, which answers 503 while `down` is set."""
    node, down = Node(Chain()), threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            reply = b"" if down.is_set() else node(body)
            self.send_response(503 if down.is_set() else 200)
            self.send_header("content-length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        server.down = down
        yield server
        server.shutdown()
    node.chain.close()


def test_a_cluster_that_goes_away_is_shown_as_such_and_the_answer_lands_later(start, cluster):
    arcade = start(f'[chain]\nrpc_url = "http://127.0.0.1:{cluster.server_port}"\n')
    begin(arcade)
    ask(arcade, (1, 1))
    cluster.down.set()
    arcade.tap("abcd"[key_of(arcade)])
    until(arcade.app, lambda: "No connection" in arcade.screen.stage.trouble)
    assert arcade.game.match.rounds == 0

    cluster.down.clear()
    until(arcade.app, lambda: arcade.game.match.rounds)
    assert (arcade.game.match.rows[1], arcade.screen.stage.trouble) == (".X.", "")
    assert not (arcade.ctx.home / "chain" / "chain.db").exists()


def test_a_chain_that_another_copy_has_open_is_refused_in_words(arcade, triptych_home):
    with closing(Chain(triptych_home / "chain" / "chain.db")):
        arcade.app.flow.duel.start(Lobby(False, staked=True))
        until(arcade.app, lambda: arcade.screen.trouble)

    assert arcade.screen.trouble == "Another running Triptych has the chain open."
    arcade.tap("escape")
    assert arcade.showing == "HomeScreen"


@pytest.mark.parametrize("line", ['rpc_url = "devnet"', "rpc_url = 8899", 'program = "0x12"'])
def test_a_wrong_cluster_in_the_settings_is_named_and_the_embedded_chain_used(start, line):
    arcade = start(f"[chain]\n{line}\n")

    (told,) = arcade.logged
    assert f"{line.split()[0]} cannot be" in told
    assert (
        arcade.ctx.settings[preferences.RPC_URL] == arcade.ctx.settings[preferences.PROGRAM] == ""
    )


def test_a_dropped_file_does_not_stop_the_stakes_being_taken(arcade):
    arcade.app.flow.duel.start(Lobby(False, {"board": "classic"}, ("Owls", "Foxes"), staked=True))
    arcade.post(pygame.DROPFILE, file="quiz.csv")
    arcade.frame()
    assert arcade.showing == "OpeningScreen"
    wait_for(arcade, "StakedScreen")


def test_the_faucets_gifts_to_both_players_are_told(arcade):
    begin(arcade)
    (told,) = arcade.ctx.notices.texts
    assert all(f"2 SOL of play money to {name}" in told for name in ("Owls", "Foxes"))


@pytest.mark.parametrize("text", [b"CREATE TABLE", b'"genesis'], ids=["its schema", "a match"])
def test_a_flipped_bit_in_the_vault_stops_no_launch_and_is_named_under_wallets(
    start, triptych_home, text
):
    with closing(Venue(triptych_home / "chain")) as venue:
        venue.stakes.begin(staked())
    data = bytearray((path := venue.folder / "vault.db").read_bytes())
    data[data.index(text) + len(text) - 1] ^= 0x80
    path.write_bytes(data)

    arcade = start()
    arcade.app.flow.duel.wallets()
    until(arcade.app, lambda: arcade.screen._connection.idle)

    assert arcade.screen.trouble.endswith("it is damaged.")


def test_a_match_that_is_waiting_for_its_receipt_says_so_and_can_be_left(arcade, tmp_path):
    with closing(Venue(tmp_path / "venue")) as venue:
        view = replace(play(venue.begin(), "resign:O"), receipt=None, replay=None)
    line = SimpleNamespace(idle=False, poll=lambda: None, close=lambda: None)
    arcade.nav.go_home(StakedScreen(arcade.ctx, arcade.app.flow.duel, line, view))
    arcade.frame(20)
    assert arcade.screen.stage.trouble == "Waiting for the receipt"

    arcade.tap("escape")
    assert arcade.showing == "HomeScreen"


def test_a_match_goes_on_after_the_stakes_worker_is_killed(arcade, monkeypatch):
    children = note_children(monkeypatch)
    begin(arcade)
    ask(arcade, (0, 0))
    (worker,) = (child for child in children if "StakesWorker" in child.args)
    worker.kill()
    until(arcade.app, lambda: children[-1] is not worker and arcade.screen._connection.idle)

    answer(arcade)

    assert arcade.game.match.rows[0] == "X.."
