"""The receipts of staked duels that end while a player is away."""

import asyncio
from datetime import UTC, datetime

import pytest

from tests.support.online import connected, in_a_loop
from tests.support.online_duels import CLUB, STAKED, begin, move, overview, turn, until
from triptych.chain.stored import FOLDER, VAULT
from triptych.core.errors import TriptychError
from triptych.duel import new_game
from triptych.duel.receipt import Receipt
from triptych.online import wire
from triptych.online.client.messages import ReceiptsKept
from triptych.online.client.receipt_collector import ReceiptCollector
from triptych.online.client.receipts import online_receipts


def listing(games):
    return wire.Overview([], [], [], {}, [], True, receipts=games)


@in_a_loop
async def test_an_absent_player_is_given_the_receipt_and_a_stranger_is_not(server, tmp_path, names):
    here, away = tmp_path / "here", tmp_path / "away"
    async with connected(server.address, here, names[0], names[2]) as (x, stranger):
        async with connected(server.address, away, names[1]) as (o,):
            await begin(x, o, STAKED)
            await turn(x, (1, 1), o)
        await move(x, "resign:X")
        await until(lambda: ReceiptsKept(1, away=False) in x.heard)
        receipt = x.view.receipt
        assert (await overview(stranger)).receipts == []
        assert (await stranger.ask(wire.AskReceipts([receipt.game]), wire.Receipts)).receipts == []
    assert online_receipts(away) == []

    async with connected(server.address, away, names[1]) as (o,):
        assert await o.ask(wire.Look(), ReceiptsKept) == ReceiptsKept(1, away=True)
    assert [kept.receipt for kept in online_receipts(away)] == [receipt]
    assert [kept.receipt for kept in online_receipts(here)] == [receipt]
    assert (receipt.payouts, receipt.problems) == ((0, 19_500_000), 0)


@in_a_loop
async def test_many_are_fetched_a_few_at_a_time_and_each_only_once(tmp_path):
    games, run, asked = (
        [f"game{n}" for n in range(25)],
        new_game("classic", 1, questions=CLUB).record(),
        [],
    )
    for _ in range(2):  # as two visits would
        pending = asyncio.Queue()
        collector = ReceiptCollector(tmp_path, pending.put_nowait, lambda news: None)
        await collector.hear(listing(games))
        while not pending.empty():
            asked.append(wanted := pending.get_nowait().games)
            receipts = (Receipt(game, 0, 0, (0, 0), "", [], []) for game in wanted)
            reply = [wire.DuelReceipt(run, receipt, datetime.now(UTC)) for receipt in receipts]
            await collector.hear(wire.Receipts(reply))
        assert collector.hear(listing(games)) is None
    assert list(map(len, asked)) == [10, 10, 5]
    assert [kept.receipt.game for kept in online_receipts(tmp_path)] == games


@in_a_loop
async def test_a_vault_that_cannot_be_used_is_reported_once(tmp_path):
    (tmp_path / FOLDER).mkdir()
    (tmp_path / FOLDER / VAULT).write_text("This is no database.\n" * 20)
    collector = ReceiptCollector(tmp_path, pytest.fail, pytest.fail)
    with pytest.raises(TriptychError, match=VAULT):
        await collector.hear(listing(["game"]))
    assert collector.hear(listing(["game"])) is None
