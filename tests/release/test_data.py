"""A data folder that the release made opens whole. Expected values are the release's own."""

import json
from pathlib import Path

import msgspec
import pytest

from tests.support import duel_table
from tests.support.command import json_output, triptych
from tests.support.online import connected, in_a_loop, serving
from tests.support.online_duels import ending, move, overview, until
from tests.ui.conftest import start, window  # noqa: F401
from tests.ui.duel import test_staked_screens as staked
from triptych import sentinel, stack
from triptych.chain.stored import stored_matches
from triptych.online import wire
from triptych.online.client.messages import Fetch, Fetched
from triptych.online.client.receipts import online_receipts
from triptych.runs import replay as replays
from triptych.store import preferences


@pytest.fixture
def arcade(facts, start):  # noqa: F811
    opened = start()
    yield opened
    assert opened.logged == []


def within(old, new):
    """Whether all of `old` is in `new`, which may have gained keys."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def test_every_replay_and_save_gives_the_result_that_it_gave(facts, triptych_home):
    modes = set()
    for file, result in facts["runs"].items():
        replay = replays.read(triptych_home / file)
        assert replays.verify(replay).result() == result, file
        modes.add((replay.run.game, replay.run.mode))

    assert len(modes) == 17 + 1 + 6


@pytest.mark.parametrize("index", ["kept", "lost"])
def test_the_leaderboards_are_the_same(facts, triptych_home, index):
    if index == "lost":
        (triptych_home / "records.db").unlink()
    rows = json_output(triptych("scores", "--json"))

    for row in rows:
        row["replay"] = Path(row.get("replay", "")).name
    assert len(facts["scores"]) > 20
    assert within(facts["scores"], rows)


def test_every_run_is_listed(arcade, facts):
    listed = [f"replays/{entry.file}" for entry in arcade.ctx.records.recent()]
    listed += [f"saves/{entry.file}" for entry in arcade.ctx.saves.entries()]

    assert sorted(listed) == sorted(facts["runs"])


def test_the_pack_has_its_questions(facts):
    _, stored = facts["packs"]  # the first is the built-in pack, which is not the user's data
    assert within([stored], json_output(triptych("packs", "list", "--json"))[1:])
    assert within(facts["questions"], json_output(triptych("packs", "export", "Cafés")))


def test_the_settings_hold_and_keep_their_comments(arcade, triptych_home):
    settings = arcade.ctx.settings
    assert (settings[preferences.MUSIC], settings[preferences.NAME]) == (35, "Fox")
    assert settings.handling == stack.Handling(das=7, arr=0, soft_drop="instant")
    assert settings.action("stack", "gamepad", "right_trigger") == "hard_drop"
    arcade.play("marathon")
    first = arcade.game.piece.kind
    arcade.tap("v")
    assert arcade.game.hold == first

    settings[preferences.MUSIC] = 40
    settings.save()
    assert "# A note of my own" in (triptych_home / "settings.toml").read_text("utf-8")


@pytest.mark.parametrize("slot", [0, 1])
def test_a_campaign_has_all_that_it_had_and_goes_on(arcade, triptych_home, slot):
    file = triptych_home / "campaigns" / f"slot-{slot + 1}.json"
    stored = json.loads(file.read_text("utf-8"))["campaign"]
    campaign = arcade.ctx.campaigns.load(slot).campaign

    del stored["rules"]  # a campaign takes up the newest
    assert stored["scars"] if slot else stored["mission"]
    assert within(stored, json.loads(msgspec.json.encode(campaign)))
    game, bot = sentinel.new_game(campaign=campaign, through=campaign.frontier), sentinel.Planner()
    while not game.over:
        game.tick(bot.inputs(game))
    assert game.campaign.frontier == stored["frontier"] + 1


def resume(arcade, mode):
    (save,) = (save for save in arcade.ctx.saves.entries() if save.mode == mode)
    arcade.app.flow.resume(save)
    arcade.frame(60)
    return save


@pytest.mark.parametrize("mode", ["marathon", "training", "cpu"])
def test_a_saved_run_of_stack_goes_on_under_its_own_rules(arcade, facts, mode):
    save = resume(arcade, mode)
    assert arcade.game.result() == facts["runs"][f"saves/{save.file}"]
    arcade.press("Resume")
    arcade.wait_for_piece()
    arcade.tap("space")

    again = replays.verify(replays.Replay.of(arcade.game))
    assert (again.record().rules, again.result()["pieces"]) == (1, save.result["pieces"] + 1)


def test_a_saved_duel_is_played_to_its_end_on_its_pack(arcade):
    resume(arcade, "classic")
    duel_table.play_rounds(arcade, (1, 1), (0, 2))

    assert arcade.game.match.rows == ("XXX", "OO.", "...")
    # `duel.json` remembers what each has had, so none of the five comes twice.
    assert len({question.text for question in arcade.game.asked if "café" in question.text}) == 5


def test_a_staked_match_with_a_question_open_is_played_and_paid(arcade, facts):
    arcade.press("Continue for stakes")
    staked.wait_for(arcade, "StakedScreen")
    assert arcade.game.asking.question.text == facts["stake"]["question"]
    arcade.tap("abcd"[facts["stake"]["key"]])
    staked.wait_for(arcade, "DuelResults")

    receipt = arcade.game.view.receipt
    assert (receipt.payouts, receipt.problems, len(receipt.checks)) == ((19_500_000, 0), 0, 5)


def test_the_receipts_are_kept(facts, triptych_home):
    (_, unpaid), (_, paid) = stored_matches(triptych_home)
    (online,) = online_receipts(triptych_home)

    assert (unpaid, paid.payouts, online.receipt.payouts) == (None, *[(19_500_000, 0)] * 2)


@in_a_loop
async def test_a_killed_server_has_its_ratings_replays_and_open_duels(facts, triptych_home):
    stored = facts["server"]
    with serving(triptych_home) as server:
        async with connected(server.address, triptych_home, "Fox", "Wren") as (fox, wren):
            seen = await overview(fox)
            board = await fox.ask(wire.AskBoard("sprint", {"goal": 20}), wire.Board)
            now = {"ratings": seen.ratings, "finished": seen.finished, "board": board.places}
            for part, value in json.loads(msgspec.json.encode(now)).items():
                assert stored[part]
                assert within(stored[part], value), part
            for kept in (*seen.finished, *board.places):
                replays.verify((await fox.ask(Fetch(kept.replay), Fetched)).replay)

            for client, duel in zip((fox, wren), stored["duels"], strict=True):
                client.send(wire.Join(duel["code"]))
                await until(lambda client=client: client.view)
                assert client.view.moves == duel["moves"]
                await move(client, f"answer:{duel['key']}")
                assert replays.verify(await ending(client)).match.rows == ("XXX", "OO.", "...")
            assert (wren.view.receipt.payouts, wren.view.receipt.problems) == ((19_500_000, 0), 0)
        assert [line for line in server.log() if line["level"] == "error"] == []
