"""The embedded chain over HTTP, to PyPI's `solana` client. Its bytes follow docs/protocol.md."""

import asyncio
import socket
import struct
import threading
from contextlib import closing
from hashlib import sha256
from itertools import count

import httpx
import pytest
import uvicorn
from fastapi import FastAPI, Request, Response
from solana.rpc.async_api import AsyncClient
from solana.rpc.core import RPCException
from solders.instruction import AccountMeta, Instruction
from solders.keypair import Keypair
from solders.message import MessageV0
from solders.pubkey import Pubkey
from solders.system_program import ID as SYSTEM
from solders.transaction import VersionedTransaction

from tests.support.chain import FEE, SOL, STAKE, paying
from triptych.chain.errors import Unreachable
from triptych.chain.node import Chain, Node
from triptych.chain.program import PROGRAM_ID
from triptych.chain.rpc import Rpc, over_http
from triptych.chain.sender import Sender


@pytest.fixture(scope="module")
def url():
    with closing(Chain()) as chain, socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        app, node = FastAPI(), Node(chain)

        @app.post("/rpc")
        async def rpc(request: Request):
            return Response(node(await request.body()), media_type="application/json")

        server = uvicorn.Server(uvicorn.Config(app, log_config=None, lifespan="off", ws="none"))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/rpc"
        server.should_exit = True
        thread.join()


def with_client(url, use):
    async def session():
        async with AsyncClient(url) as client:
            await use(client)

    asyncio.run(session())


async def wallet(client):
    key = Keypair()
    await client.confirm_transaction((await client.request_airdrop(key.pubkey(), SOL)).value)
    return key


async def send(client, instruction, *signers):
    blockhash = (await client.get_latest_blockhash()).value.blockhash
    message = MessageV0.try_compile(signers[0].pubkey(), [instruction], [], blockhash)
    signature = (await client.send_transaction(VersionedTransaction(message, signers))).value
    assert (await client.confirm_transaction(signature)).value[0].err is None
    return signature


def first_game(creator):
    for number in count():
        seeds = [b"duel", bytes(creator), struct.pack("<Q", number)]
        address, bump = Pubkey.find_program_address(seeds, PROGRAM_ID)
        if bump == 255:
            return number, address
    raise AssertionError


def meta(key, role):
    return AccountMeta(key.pubkey(), is_signer="s" in role, is_writable="w" in role)


def test_the_solana_client_funds_wallets_and_plays_a_match_to_settlement(url):
    async def match(client):
        x, o, house = [await wallet(client) for _ in range(3)]
        number, game = first_game(x.pubkey())
        system, sent = AccountMeta(SYSTEM, False, False), []

        async def step(data, accounts, *signers):
            instruction = Instruction(PROGRAM_ID, data, [AccountMeta(game, False, True), *accounts])
            sent.append(await send(client, instruction, *signers))

        hosted = meta(house, "s"), system
        await step(struct.pack("<BQQB", 0, number, STAKE, 0), [meta(x, "sw"), *hosted], x, house)
        await step(struct.pack("<BQB", 1, STAKE, 0), [meta(o, "sw"), *hosted], o, house)
        turns = (x, 0, 2), (o, 5, 2), (x, 1, 2), (o, 6, 3), (x, 2, 2)  # the key is always 2
        for n, (player, cell, answer) in enumerate(turns, 1):
            digest, salt, nonce = (sha256(bytes([n, part])).digest() for part in range(3))
            seal = sha256(bytes(game) + struct.pack("<I", n) + digest + b"\2" + salt).digest()
            for tag, fields, signer in (
                (3, bytes([cell]), player),
                (4, seal + bytes([20, 0]), house),
                (5, sha256(bytes([answer]) + nonce).digest(), player),
                (6, digest + b"\2" + salt, house),
                (7, bytes([answer]) + nonce, player),
            ):
                await step(struct.pack("<BII", tag, n, n) + fields, [meta(signer, "s")], signer)

        account = (await client.get_account_info(game)).value
        rent = (await client.get_minimum_balance_for_rent_exemption(264)).value
        assert (account.owner, account.lamports) == (PROGRAM_ID, rent + 2 * STAKE)
        assert (account.data[3], account.data[5]) == (6, 1)  # it is over, and X has won
        assert list(account.data[232:242]) == [1, 1, 1, 0, 0, 2, 0, 0, 0, 0]

        await step(bytes([12]), [meta(key, "w") for key in (x, o, house)], house)

        assert [(await client.get_balance(key.pubkey())).value for key in (x, o, house)] == [
            SOL - STAKE + 19_500_000 - (2 + 9) * FEE,
            SOL - STAKE - (2 + 6) * FEE,
            SOL + 500_000 - (10 + 1) * FEE,
        ]
        assert (await client.get_multiple_accounts([game])).value == [None]
        history = (await client.get_signatures_for_address(game)).value
        assert [each.signature for each in history] == sent[::-1]
        for encoding in "json", "base64":
            last = await client.get_transaction(sent[-1], encoding, None, 0)
            assert "Settled x=19500000" in "".join(last.value.transaction.meta.log_messages)

    with_client(url, match)


def test_the_solana_client_reads_a_refusal_and_the_state_of_the_node(url):
    async def refused(client):
        payer = await wallet(client)
        with pytest.raises(RPCException) as caught:
            await send(client, paying(payer, Keypair(), 2 * SOL), payer)

        assert caught.value.args[0].data.err.err.code == 1  # the system program's: too few lamports
        assert (await client.get_balance(payer.pubkey())).value == SOL
        assert await client.is_connected()
        assert (await client.get_slot()).value == (await client.get_block_height()).value == 0

    with_client(url, refused)


def test_our_own_client_takes_the_same_path(url):
    rpc, payer, payee = Rpc(over_http(url)), Keypair(), Keypair()
    Sender(rpc).airdrop(payer.pubkey(), SOL)
    Sender(rpc).send([paying(payer, payee, STAKE)], payer)

    assert rpc.balances(payer.pubkey(), payee.pubkey()) == [SOL - STAKE - FEE, STAKE]


def test_a_body_over_50_kib_is_refused(url):
    request = b'{"jsonrpc": "2.0", "id": 1, "method": "getHealth"}'
    with httpx.Client() as client:
        assert client.post(url, content=request.ljust(50 * 1024)).json()["result"] == "ok"
        refusal = client.post(url, content=request.ljust(50 * 1024 + 1)).json()
    assert refusal["error"]["code"] == -32600


def test_an_http_error_is_unreachable_and_its_words_leave_out_the_address(url):
    with pytest.raises(Unreachable, match="HTTP status 404") as caught:
        Rpc(over_http(f"{url}/access-key")).genesis()
    assert "access-key" not in str(caught.value)


def test_a_port_where_nothing_listens_is_unreachable():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(Unreachable, match="cannot be reached"):
            Rpc(over_http(f"http://127.0.0.1:{deaf.getsockname()[1]}")).genesis()
