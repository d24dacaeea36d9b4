"""A cluster that is away, unwell, another one, or mainnet. Each is a mock over our own chain."""

import json
from contextlib import closing

import pytest
from solders.keypair import Keypair

from tests.support.chain import SOL, STAKE, Line, funded, paying, staked, step_in
from triptych.chain import sender
from triptych.chain.cluster import Cluster
from triptych.chain.errors import ChainError, Unreachable
from triptych.chain.messages import BeginMatch, ListWallets, LookAtMatch, PlayInput
from triptych.chain.node import Chain
from triptych.chain.rpc import Rpc
from triptych.chain.sender import Sender
from triptych.chain.stakes_service import StakesService

MAINNET = "5eykt4UsFv8P8NJdTREpY1vzqKqZKvdpKuc147dw2N9d"
BEGIN = BeginMatch(staked().to_run([], 0, ""))


class Remote(Line):
    away, genesis = False, None

    def __call__(self, body):
        if self.away:
            raise Unreachable("the cluster cannot be reached")
        if self.genesis and json.loads(body)["method"] == "getGenesisHash":
            return json.dumps({"jsonrpc": "2.0", "id": 1, "result": self.genesis}).encode()
        return super().__call__(body)

    def leave_at(self, step, side):
        def leave(request):
            if step_in(request) == step:
                self.away = True
                setattr(self, side, lambda request: None)
                raise Unreachable("the cluster cannot be reached")

        setattr(self, side, leave)


@pytest.fixture
def remote(chain):
    return Remote(chain)


@pytest.fixture
def service(remote, triptych_home, monkeypatch):
    monkeypatch.setattr(sender, "_PAUSE_SECONDS", 0)
    return StakesService(triptych_home, transport=remote)


def asked(service):
    game = service.answer(BEGIN).game
    assert service.answer(PlayInput(game, "pick:0.0", 0)).view.moves == ["pick:0.0"]
    return game


def test_an_answer_given_while_the_cluster_is_away_lands_when_it_returns(service, remote):
    game = asked(service)
    remote.away = True

    for request in PlayInput(game, "answer:0", 1), LookAtMatch(game):
        reply = service.answer(request)
        assert (reply.offline, reply.refusal) == (True, "the cluster cannot be reached")

    remote.away = False
    reply = service.answer(LookAtMatch(game))
    assert (reply.offline, reply.refusal) == (False, "")
    assert reply.view.moves == ["pick:0.0", "answer:0@0"]


@pytest.mark.parametrize("side", ["before", "after"])
@pytest.mark.parametrize("step", ["commit_answer", "open_question", "reveal_answer"])
def test_a_turn_that_is_cut_off_goes_on_when_the_cluster_returns(
    chain, service, remote, step, side
):
    game = asked(service)
    remote.leave_at(step, side)
    assert service.answer(PlayInput(game, "answer:0", 1)).offline

    remote.away = False
    chain.pass_time(0.4)
    service.answer(PlayInput(game, "answer:1", 1))  # too late: the first answer stands
    view = service.answer(LookAtMatch(game)).view

    assert [move.partition("@")[0] for move in view.moves] == ["pick:0.0", "answer:0"]


def test_a_match_cut_off_as_it_is_created_takes_each_stake_once(service, remote):
    remote.leave_at("initialize_game", "after")
    reply = service.answer(BEGIN)
    assert reply.offline

    remote.away = False
    view = service.answer(LookAtMatch(reply.game)).view

    rent = (128 + 264) * 6960
    assert view.balances == (2 * SOL - STAKE - rent - 10_000, 2 * SOL - STAKE - 10_000)


@pytest.mark.parametrize(
    "reply",
    [
        b"",
        b"<html>Bad gateway</html>",
        b"\xff",
        b"[]",
        b'{"jsonrpc": "2.0", "id": 1}',
        b'{"jsonrpc": "2.0", "id": 1, "result": 7}',
        b'{"jsonrpc": "2.0", "id": 1, "error": {"code": -32005, "message": "Node is unhealthy"}}',
        b'{"jsonrpc": "2.0", "id": 1, "error": {"code": 429, "message": "Too many requests"}}',
    ],
)
def test_nonsense_or_an_unwell_node_counts_as_unreachable(reply):
    with pytest.raises(Unreachable):
        Rpc(lambda body: reply).genesis()


@pytest.mark.parametrize(
    "request_", [BEGIN, ListWallets(["Ann"], top_up="Ann")], ids=["play", "faucet"]
)
def test_mainnet_is_refused_before_anything_else_is_asked_of_it(service, remote, request_):
    remote.genesis = MAINNET
    reply = service.answer(request_)

    assert "mainnet" in reply.refusal
    assert (reply.offline, remote.requests) == (False, [])


def test_nothing_is_signed_for_mainnet(chain, remote):
    remote.genesis, payer = MAINNET, funded(chain)
    with pytest.raises(ChainError, match="mainnet"):
        Sender(Rpc(remote)).send([paying(payer, Keypair(), STAKE)], payer)

    assert remote.requests == []


def test_a_cluster_that_comes_back_as_mainnet_is_refused(service, remote):
    game = asked(service)
    remote.away = True
    service.answer(PlayInput(game, "answer:0", 1))
    remote.away, remote.genesis, remote.requests = False, MAINNET, []

    assert "mainnet" in service.answer(LookAtMatch(game)).refusal
    assert remote.requests == []


def test_a_match_belongs_to_the_chain_that_it_began_on(service, triptych_home):
    game = asked(service)
    with closing(Chain()) as other:
        reply = StakesService(triptych_home, transport=Line(other)).answer(LookAtMatch(game))

        assert "another chain" in reply.refusal
        assert other.ledger.count() == 0


def test_a_cluster_without_the_program_says_so(remote):
    with pytest.raises(ChainError, match="is not deployed"):
        Cluster(Rpc(remote), Keypair().pubkey()).check()
