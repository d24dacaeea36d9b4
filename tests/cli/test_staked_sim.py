"""`triptych sim duel MODE --set stake=...`, and `replay verify` on what it records."""

import json

import pytest
from solders.signature import Signature

from tests.support.duel_play import BOARDS
from tests.support.runs import edited, resealed
from triptych.cli.commands import app
from triptych.core.errors import BadReplay, BadValue

STAKED = "--set", "stake=0.01", "--set", "level=easy", "--seed", 1


@pytest.fixture
def printed(capsys):
    def run(*arguments):
        app([*map(str, arguments), "--json"], standalone_mode=False)
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("mode", BOARDS)
def test_a_staked_match_is_settled_and_its_replay_verifies(mode, printed, tmp_path, triptych_home):
    result = printed("sim", "duel", mode, *STAKED, "--record", tmp_path / "run.replay")

    signatures, pot = result.pop("signatures"), result["pot"]
    prize = pot - pot * 250 // 10_000
    x, o = {"X": (prize, 0), "O": (0, prize), None: (prize // 2,) * 2}[result["winner"]]
    assert result["ending"] in ("line", "draw")
    assert 20_000_000 <= pot <= 24_800_000  # with every hint bought
    assert (result["payouts"], result["fee"]) == ({"X": x, "O": o}, pot - x - o)
    assert len(set(map(Signature.from_string, signatures))) >= 3 + 5 * result["rounds"]
    assert printed("replay", "verify", tmp_path / "run.replay") == result
    assert list(triptych_home.iterdir()) == []


def test_a_seed_gives_the_same_replay_though_the_wallets_differ(printed, tmp_path):
    files = tmp_path / "1", tmp_path / "2"
    first, second = (printed("sim", "duel", "classic", *STAKED, "--record", f) for f in files)

    assert first["signatures"] != second["signatures"]
    assert files[0].read_bytes() == files[1].read_bytes()


def test_verify_refuses_a_false_pot(printed, tmp_path):
    file = tmp_path / "run.replay"
    printed("sim", "duel", "classic", *STAKED, "--record", file)
    file.write_bytes(resealed(edited(file.read_bytes(), "replay.result.pot", 1)))

    with pytest.raises(BadReplay, match="claims 'pot'"):
        printed("replay", "verify", file)


def test_the_largest_stake_can_be_played(printed):
    result = printed("sim", "duel", "classic", *STAKED[2:], "--set", "stake=1000000")
    assert sum(result["payouts"].values()) + result["fee"] == result["pot"] >= 2 * 10**15


@pytest.mark.parametrize(("mode", "stake"), [("classic", "0.009"), ("vs-ai", "0.01")])
def test_too_small_a_stake_or_one_in_practice_is_refused(printed, mode, stake):
    with pytest.raises(BadValue, match="stake"):
        printed("sim", "duel", mode, "--set", f"stake={stake}")
