"""Where the player's data lives, and writing to it."""

from pathlib import Path

from tests.support.command import posix_only
from triptych.store.files import data_home, write_atomically


def test_triptych_home_moves_the_data_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TRIPTYCH_HOME", "data")
    assert data_home() == Path.cwd() / "data"

    monkeypatch.setenv("TRIPTYCH_HOME", "~/data")
    assert data_home() == Path.home() / "data"


def test_an_empty_triptych_home_means_the_usual_folder(monkeypatch):
    monkeypatch.delenv("TRIPTYCH_HOME")
    usual = data_home()
    monkeypatch.setenv("TRIPTYCH_HOME", "")

    assert data_home() == usual != Path.cwd()


@posix_only
def test_a_tilde_before_an_unknown_user_is_part_of_the_name(monkeypatch):
    monkeypatch.setenv("TRIPTYCH_HOME", "~no-such-user")

    assert data_home() == Path.cwd() / "~no-such-user"


@posix_only
def test_a_link_that_leads_back_to_itself_is_replaced(tmp_path):
    (link := tmp_path / "loop").symlink_to("loop")

    write_atomically(link, b"new")

    assert link.read_bytes() == b"new"
