"""Only the host chooses the packs, turns stakes off and removes a player."""

from tests.support.browser import browsing, host_key
from tests.support.online import connected, in_a_loop, seated
from triptych.online import wire
from triptych.online.terms import Terms

LOOK = {"type": "look"}


def configure(*packs, stakes):
    return {"type": "configure", "packs": packs, "stakes": stakes}


def remove(browser, removed=True):
    return {"type": "remove", "key": str(browser.key.pubkey()), "removed": removed}


def hosting(server, name):
    return browsing(server, name, key=host_key(server, name))


@in_a_loop
async def test_a_guest_can_neither_configure_nor_remove_nor_list_the_players(server, names):
    host_key(server, names[0])  # it is the host's key that counts, and not the name
    async with browsing(server, names[0]) as fox, browsing(server, names[1]) as owl:
        for request in (configure("builtin", stakes=False), remove(owl), remove(owl, False)):
            refusal = await fox.ask(request)
            assert (refusal["cause"], "only the host" in refusal["text"]) == ("not_allowed", True)
        overview = await owl.ask(LOOK)
        assert (overview["stakes"], overview["hosting"]) == (True, None)


@in_a_loop
async def test_the_host_turns_stakes_off(server, names):
    staked = {"type": "create", "terms": {"mode": "classic", "options": {"stake": "0.01"}}}
    async with hosting(server, names[0]) as host, browsing(server, names[1]) as owl:
        assert host.welcome["is_host"]
        try:
            await host.ask(configure("BUILTIN", stakes=False))
            overview = await owl.ask(LOOK)
            assert (overview["packs"], overview["stakes"]) == (["builtin"], False)
            assert "stakes off" in (await owl.ask(staked))["text"]
        finally:
            assert (await host.ask(configure("builtin", stakes=True)))["stakes"]


@in_a_loop
async def test_an_unknown_pack_changes_nothing(server, names):
    async with hosting(server, names[0]) as host:
        assert "'nope'" in (await host.ask(configure("builtin", "nope", stakes=False)))["text"]
        overview = await host.ask(LOOK)
        assert (overview["packs"], overview["stakes"]) == (["builtin"], True)


@in_a_loop
async def test_a_removed_player_is_closed_and_cannot_return_until_let_back(server, names):
    async with hosting(server, names[0]) as host:
        async with browsing(server, names[1]) as owl:
            members = (await host.ask(remove(owl)))["hosting"]["members"]
            assert {"person": owl.welcome["you"], "removed": True} in members
            assert "removed you" in await owl.dismissal("removed")
        for name in names[1:3]:
            async with browsing(server, key=owl.key) as again:
                await again.send(again.hello(name))
                await again.dismissal("removed")
        await host.ask(remove(owl, False))
        async with browsing(server, names[1], key=owl.key) as back:
            assert (await back.ask(LOOK))["type"] == "overview"


@in_a_loop
async def test_no_host_can_be_removed(server, names):
    async with hosting(server, names[0]) as host, hosting(server, names[1]) as other:
        for target in (host, other):
            assert (await host.ask(remove(target)))["cause"] == "not_allowed"
        assert (await other.ask(LOOK))["type"] == "overview"


@in_a_loop
async def test_a_player_removed_in_a_battle_loses_it_and_their_client_stops(
    server, names, tmp_path
):
    async with (
        hosting(server, names[0]) as host,
        connected(server.address, tmp_path, *names[1:3]) as (owl, hare),
    ):
        await seated(owl, hare, Terms("battle", rated=False))
        await owl.next(wire.BattleState)
        await host.ask({"type": "remove", "key": hare.welcome.you.key})
        end = await owl.next(wire.BattleState, lambda state: state.over)
        assert (end.winner, "removed" in end.why) == (0, True)
        assert (await hare.next(wire.Refusal)).cause == "removed"
        await hare.task
        await owl.ask(wire.Leave(), wire.Left)
