"""Duels played through the arcade's client, by players who know the questions by heart."""

import asyncio
import functools
from contextlib import asynccontextmanager

from solders.pubkey import Pubkey

from tests.support.command import PATIENCE
from tests.support.online import connected, seated
from triptych.chain.cluster import Cluster
from triptych.chain.rpc import Rpc, over_http
from triptych.online import wire
from triptych.online.terms import Terms
from triptych.store.packs import Packs
from triptych.trivia.bank import builtin_questions
from triptych.trivia.question import Question

SOL, STAKE, SIGNATURE_FEE = 10**9, 10**7, 5000
FREE = Terms("classic", {"difficulty": "easy"})
STAKED = Terms("classic", {"difficulty": "easy", "stake": "0.01"})
CLUB = [
    Question(f"Club question {n}?", (f"Right {n}", "Bean", "Cherry", "Date"), 0, "Club", "easy")
    for n in range(40)
]


@functools.cache
def _answers():
    return {(q.text, frozenset(q.options)): q.answer for q in (*builtin_questions(), *CLUB)}


def shown(view):
    """The latest question."""
    return view.run.setup["questions"][-1]


def key_to(question):
    options = list(question["options"])
    return options.index(_answers()[question["text"], frozenset(options)])


async def until(condition, pause=0.005):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(pause)


async def begin(x, o, terms=FREE):
    """A match at its first move. Returns its room's code."""
    x.view = o.view = None
    code = await seated(x, o, terms)
    await until(lambda: x.view and o.view)
    return code


async def move(client, text, *others):
    """Returns once they, and the others, have seen what came of it."""
    seen = len(client.view.moves)
    due = seen + (2 if text == "hint:skip" else 1)  # the square is picked again
    outcome = await client.ask(
        wire.DuelMove(text, seen),
        wire.DuelState | wire.Refusal,
        lambda news: isinstance(news, wire.Refusal) or len(news.view.moves) >= due,
    )
    assert isinstance(outcome, wire.DuelState), outcome
    await until(lambda: all(len(other.view.moves) >= due for other in others))


async def answer(client, *others, right=True):
    question = shown(client.view)
    key, options = key_to(question), range(len(question["options"]))
    wrong = next(index for index in options if index != key and index not in client.view.struck)
    await move(client, f"answer:{key if right else wrong}", *others)


async def turn(client, cell, *others, right=True):
    await move(client, "pick:{}.{}".format(*cell), *others)
    await answer(client, *others, right=right)


async def take_turns(first, second, *cells):
    """Every answer is right."""
    for cell in cells:
        await turn(first, cell, second)
        first, second = second, first


async def ending(*clients):
    """The replay, which is the same for all."""
    await until(lambda: all(c.view.replay and c.place.room.phase == "over" for c in clients))
    assert all(client.view.replay == clients[0].view.replay for client in clients)
    return clients[0].view.replay


async def refused(client, request):
    return (await client.ask(request, wire.Refusal)).text


async def overview(client):
    return await client.ask(wire.Look(), wire.Overview)


@asynccontextmanager
async def configured(server, questions=CLUB, *, stakes=True):
    """The host deals those questions, and afterwards puts everything back."""
    name = Packs(server.home).add("Club", questions, replace=True).name
    async with connected(server.address, server.home, "Quizmaster") as (host,):
        before = await overview(host)
        await host.ask(wire.Configure([name], stakes), wire.Overview)
        try:
            yield host
        finally:
            await host.ask(wire.Configure(before.packs, before.stakes), wire.Overview)
            Packs(server.home).remove(name)


def cluster_of(server):
    return Cluster(Rpc(over_http(server.address.url("/rpc"), direct=True)))


def address_of(client):
    return Pubkey.from_string(client.welcome.you.key)


def fund(cluster, *clients):
    for client in clients:
        cluster.sender.airdrop(address_of(client), SOL)


def gains(cluster, *clients):
    """Since each was funded."""
    return [held - SOL for held in cluster.rpc.balances(*map(address_of, clients))]


def fees(*, turns=0, others=0):
    """A stake has the house's signature too, and a turn is a choice, a commit and a reveal."""
    return SIGNATURE_FEE * (2 + 3 * turns + others)
