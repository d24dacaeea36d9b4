"""A run on a chosen seed is practice, and no way of reloading a save counts twice or winds back."""

import shutil
from contextlib import ExitStack, closing

import pytest

from tests.support.arcade import Arcade
from tests.support.duel_table import SETTLED, begin, click_option, click_square, play_rounds
from triptych.runs.replay import verify
from triptych.store.backups.making import make_backup
from triptych.store.backups.restoring import restore_backup
from triptych.store.duel_standings import leaderboard, summaries
from triptych.store.saves import SavedRun
from triptych.ui.shots.duel_stakes import until
from triptych.ui.stack.series import players_game
from triptych.ui.stack.totals import totals

X_WINS = (0, 0), (1, 0), (0, 1), (1, 1), (0, 2)


@pytest.fixture
def another(window):
    """Starts one more copy of the arcade, on any data folder."""
    with ExitStack() as running:

        def started(home):
            arcade = Arcade(window, home)
            running.enter_context(closing(arcade.app))
            return arcade

        yield started


@pytest.fixture
def after_a_kill(another, tmp_path_factory):
    """Starts the arcade on what a kill at this moment would leave of another's folder."""
    return lambda arcade: another(
        shutil.copytree(arcade.ctx.home, tmp_path_factory.mktemp("killed") / "home")
    )


def drop(arcade, pieces):
    for _ in range(pieces):
        arcade.wait_for_piece()
        arcade.tap("space")


def saved_run(arcade, mode="marathon"):
    """A run of two pieces, left for later. Returns its file."""
    arcade.play(mode)
    drop(arcade, 2)
    arcade.nav.go_home()
    (save,) = arcade.ctx.saves.entries()
    return arcade.ctx.saves.path(save.file)


def go_on(arcade):
    """Continue the newest save."""
    arcade.nav.go_home()
    arcade.app.flow.resume(arcade.ctx.saves.entries()[0])
    if "Pause" in arcade.showing:
        arcade.nav.close()
        arcade.wait_for_piece()


def ranked(arcade):
    """Whether each finished run is ranked, oldest first. Every one of them must verify."""
    records = arcade.ctx.records
    return [verify(records.replay(entry)).ranked for entry in reversed(records.recent())]


def standings(arcade):
    return leaderboard(summaries(arcade.ctx.records.recent()))


def test_a_chosen_seed_is_practice_through_a_restart_and_play_again(arcade):
    arcade.app.flow.stack.play("marathon", {}, 7)
    queue = arcade.game.queue
    arcade.screen.restart()
    for _ in range(2):
        assert (arcade.game.queue, arcade.screen.scene.note) == (queue, "Practice, unranked")
        arcade.wait_for_piece()
        arcade.top_out()
        arcade.press("Play again")

    assert ranked(arcade) == [False, False]
    assert arcade.ctx.records.leaderboards() == []


def test_a_chosen_seed_is_still_practice_when_it_is_saved_and_continued(start):
    arcade = start()
    arcade.app.flow.stack.play("marathon", {}, 7)
    drop(arcade, 2)

    arcade = start()
    assert arcade.widget("Continue practice")
    go_on(arcade)
    arcade.top_out()

    assert ranked(arcade) == [False]


def test_a_seed_that_the_arcade_or_a_server_picks_is_ranked(arcade):
    arcade.app.flow.stack.play("marathon", {})

    assert arcade.game.ranked
    assert players_game(arcade.ctx.settings, "marathon", {}, 7).ranked


def test_a_battle_on_a_chosen_seed_is_practice(arcade):
    arcade.app.flow.stack.play("battle", {}, 7)

    assert arcade.game.result()["practice"] is True
    assert arcade.screen.scene.note == "Practice, unranked"


@pytest.mark.parametrize(("seed", "players"), [(None, 2), (7, 0)])
def test_a_duel_on_a_chosen_seed_enters_no_standings_even_if_it_is_continued(start, seed, players):
    arcade = start()
    arcade.app.flow.duel.play("classic", {}, seed)
    play_rounds(arcade, *X_WINS[:2])

    go_on(arcade := start())
    play_rounds(arcade, *X_WINS[2:])

    assert (len(standings(arcade)), ranked(arcade)) == (players, [bool(players)])


def test_after_a_kill_a_run_goes_on_from_its_last_piece_and_is_ranked(arcade, after_a_kill):
    saved_run(arcade)
    for pieces in (4, 6):
        go_on(arcade)
        drop(arcade, 2)
        board = arcade.game.board
        arcade = after_a_kill(arcade)
        assert arcade.ctx.saves.entries()[0].result["pieces"] == pieces

    go_on(arcade)
    assert (arcade.game.pieces, arcade.game.board) == (6, board)
    arcade.top_out()

    assert (ranked(arcade), arcade.ctx.saves.entries()) == ([True], [])


def test_a_journal_that_is_cut_short_costs_only_its_last_step(arcade, after_a_kill):
    saved_run(arcade)
    go_on(arcade)
    drop(arcade, 2)
    arcade = after_a_kill(arcade)
    (journal,) = arcade.ctx.home.glob("progress/*.journal")
    journal.write_bytes(journal.read_bytes()[:-9])

    go_on(arcade)
    assert arcade.game.pieces == 3
    drop(arcade, 2)
    go_on(arcade := after_a_kill(arcade))

    assert (arcade.game.pieces, arcade.game.ranked) == (5, True)


def test_a_kill_between_recording_a_run_and_discarding_its_save_ranks_it_once(
    arcade, after_a_kill, monkeypatch
):
    saved_run(arcade)
    go_on(arcade)
    with monkeypatch.context() as patch:
        patch.setattr(SavedRun, "discard", lambda self: None)
        arcade.top_out()

    go_on(arcade := after_a_kill(arcade))
    arcade.top_out()

    assert ranked(arcade) == [True, False]


@pytest.mark.parametrize("first_try", ["finished", "finished and deleted", "abandoned", "saved"])
def test_a_save_that_is_put_back_goes_on_as_practice(arcade, first_try):
    file = saved_run(arcade)
    data = file.read_bytes()
    go_on(arcade)
    drop(arcade, 1)
    if first_try == "abandoned":
        arcade.screen.abandon()
    elif first_try != "saved":
        arcade.top_out()
    arcade.nav.go_home()
    if first_try == "finished and deleted":
        arcade.ctx.records.delete(*arcade.ctx.records.recent())

    file.write_bytes(data)
    go_on(arcade)
    assert "goes on as practice" in arcade.ctx.notices.texts[0]
    assert arcade.screen.scene.note == "Practice, unranked"
    arcade.top_out()

    assert ranked(arcade) == ([True, False] if first_try == "finished" else [False])


def test_of_two_copies_that_open_one_save_the_first_to_play_on_is_ranked(arcade, another):
    saved_run(arcade)
    second = another(arcade.ctx.home)
    for copy in (arcade, second):
        copy.app.flow.resume(*copy.ctx.saves.entries())
    for copy in (arcade, second):
        copy.nav.close()
        drop(copy, 1)

    second.top_out()
    assert [save.ranked for save in arcade.ctx.saves.entries()] == [True]
    arcade.top_out()

    assert ranked(arcade) == [False, True]


def test_a_run_that_a_second_copy_takes_up_in_mid_play_is_ranked_there_alone(arcade, another):
    saved_run(arcade)
    go_on(arcade)
    drop(arcade, 1)

    go_on(second := another(arcade.ctx.home))
    assert second.game.pieces == 3
    arcade.top_out()
    second.top_out()

    assert ranked(arcade) == [False, True]


def test_a_run_is_ranked_although_its_progress_cannot_be_written(arcade):
    (arcade.ctx.home / "progress").write_text("in the way")
    saved_run(arcade)
    go_on(arcade)
    arcade.top_out()

    assert ranked(arcade) == [True]


def test_zens_totals_count_a_run_once_whatever_is_copied_or_taken_over(arcade):
    app, file = arcade.app, saved_run(arcade, "zen")
    so_far = totals(app.ctx, "zen")
    assert so_far["score"] > 0

    def finish():
        arcade.screen.last_choice().act("confirm")
        assert totals(app.ctx, "zen") == so_far

    shutil.copy(file, file.with_name("copy.replay"))
    assert totals(app.ctx, "zen") == so_far
    for _ in range(2):
        go_on(arcade)
        finish()
    first = app.ctx.records.recent()[-1]
    shutil.copy(app.ctx.records.path(first), app.ctx.home / "replays" / "copy.replay")
    arcade.play("zen")
    drop(arcade, 1)
    position = arcade.game
    arcade.screen.abandon()
    app.flow.stack.practise(position)
    finish()

    assert len(app.ctx.records.recent()) == 3


def test_a_kill_cannot_take_back_a_wrong_answer(arcade, after_a_kill):
    begin(arcade)
    click_square(arcade, (1, 1))
    arcade.frame(SETTLED + 1)
    click_option(arcade, right=False)

    go_on(arcade := after_a_kill(arcade))

    assert (arcade.game.match.turn, arcade.game.asking, arcade.game.ranked) == ("O", None, True)


def test_a_duel_that_is_continued_twice_is_one_win(arcade):
    begin(arcade)
    play_rounds(arcade, *X_WINS[:4])
    arcade.nav.go_home()
    (file,) = arcade.ctx.home.glob("saves/*")
    shutil.copy(file, file.with_name("copy.replay"))

    for _ in range(2):
        go_on(arcade)
        play_rounds(arcade, X_WINS[4])

    assert standings(arcade) == [(1, "Owls", 1, 0, 0), (2, "Foxes", 0, 0, 1)]
    assert ranked(arcade) == [True, False]


@pytest.mark.long
def test_a_staked_duel_on_a_chosen_seed_is_practice_also_when_restored(arcade, another, tmp_path):
    arcade.app.flow.duel.play("classic", {"stake": "0.01"}, 7)
    until(arcade.app, lambda: arcade.showing == "StakedScreen")
    arcade.screen.send("pick:1.1")
    until(arcade.app, lambda: arcade.game.asking)
    make_backup(arcade.ctx.home, tmp_path / "backup.zip")
    restore_backup(tmp_path / "backup.zip", tmp_path / "restored")

    second = another(tmp_path / "restored")
    second.press("Continue for stakes")
    until(second.app, lambda: second.showing == "StakedScreen")
    assert second.game.asking.question.text == arcade.game.asking.question.text
    second.screen.send("resign:X")
    until(second.app, second.ctx.records.recent)

    assert (ranked(second), standings(second)) == ([False], [])
