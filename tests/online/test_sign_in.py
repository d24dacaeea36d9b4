"""Signing in, by a client that has only a WebSocket, JSON and Ed25519."""

import pytest
from solders.keypair import Keypair
from solders.message import from_bytes_versioned

from tests.support.browser import browsing, signed_text
from tests.support.online import in_a_loop
from triptych.online import wire
from triptych.online.signing import text_to_sign


async def refused(server, cause, name, **fields):
    async with browsing(server) as browser:
        await browser.send(browser.hello(name) | fields)
        return await browser.dismissal(cause)


@in_a_loop
async def test_a_signed_challenge_is_welcomed_whatever_fields_it_adds(server, names):
    async with browsing(server) as browser:
        assert (browser.challenge["type"], browser.challenge["protocol"]) == ("challenge", 1)
        welcome = await browser.ask(browser.hello(names[0]) | {"colour": "red"})
        assert welcome["you"] == {"key": str(browser.key.pubkey()), "name": names[0]}
        assert welcome["is_host"] is False
        assert (await browser.ask({"type": "look"}))["type"] == "overview"


@in_a_loop
async def test_a_signature_must_be_that_of_the_key(server, names):
    for fields in (
        {"key": str(Keypair().pubkey())},
        {"signature": str(Keypair().sign_message(b"hello"))},
        {"key": "1" * 32, "signature": "1" * 64},  # all zeros, which a lax check can pass
        {"key": "0OIl"},
        {"signature": ""},
    ):
        assert "signature" in await refused(server, "sign_in", names[0], **fields)


@pytest.mark.parametrize("part", ["nonce", "server", "host", "name"])
@in_a_loop
async def test_a_signature_for_anything_else_is_refused(server, names, part):
    async with browsing(server) as browser:
        await browser.send(browser.hello(names[0], **{part: "another"}))
        assert "signature" in await browser.dismissal("sign_in")


@in_a_loop
async def test_a_hello_is_good_only_on_the_connection_that_was_challenged(server, names):
    async with browsing(server) as first, browsing(server) as second:
        hello = first.hello(names[0])
        await second.send(hello)
        await second.dismissal("sign_in")
        assert (await first.ask(hello))["type"] == "welcome"


@in_a_loop
async def test_a_challenge_passed_on_by_another_host_signs_nobody_in(server, names):
    async with browsing(server) as browser:
        browser.host = "elsewhere.example"  # only signed, and never dialled
        await browser.send(browser.hello(names[0]))
        assert "elsewhere.example" in await browser.dismissal("sign_in")


@pytest.mark.parametrize("length", [0, 32, 1200])
@pytest.mark.parametrize("filler", ["\0", "\1", "a"])
def test_what_is_signed_is_no_solana_message_whatever_the_server_sends(filler, length):
    chosen = filler * length
    text = text_to_sign(wire.Challenge(1, chosen, chosen), "club.example", "Fox")
    assert text == signed_text("club.example", chosen, chosen, "Fox")
    with pytest.raises(ValueError, match="127"):
        from_bytes_versioned(text)
    # A legacy message's first byte is under 128. This one says version 127, and there is only 0.
    assert text[0] == 0x80 | 127


@in_a_loop
async def test_a_mismatch_of_versions_says_who_must_update(server):
    for protocol, who in ((0, "you must update"), (2, "host must update")):
        async with browsing(server) as browser:
            await browser.send({"protocol": protocol, "type": "of another shape"})
            assert who in await browser.dismissal("version")


@in_a_loop
async def test_nothing_can_be_asked_before_signing_in(server):
    async with browsing(server) as browser:
        await browser.send({"type": "look"})
        await browser.dismissal("malformed")


@in_a_loop
async def test_a_name_is_24_characters_at_most(server, names):
    name = names[0].ljust(24, "é")
    async with browsing(server, name) as browser:
        assert browser.welcome["you"]["name"] == name
    assert "24" in await refused(server, "sign_in", name + "x")


@in_a_loop
async def test_a_name_is_not_blank_and_has_no_control_characters(server):
    for name in ("", "   ", "\u3000", "\u200b", "a\nb", "a\0", "a\tb", "\x1b[2J", "\u202eFox"):
        assert (await refused(server, "sign_in", name)).isprintable()


@in_a_loop
async def test_a_name_is_its_first_keys_in_any_case_spacing_or_width(server, names):
    name = names[0]
    async with browsing(server, name) as owner:
        pass
    for alike in (name, name.upper(), f" {name} ", name.replace(" ", ""), "\uff26" + name[1:]):
        assert "another name" in await refused(server, "name_taken", alike)
    async with browsing(server, name.upper(), key=owner.key) as again:
        assert again.welcome["you"]["name"] == name.upper()


@in_a_loop
async def test_sql_and_markup_in_a_name_stay_text(server):
    for name in ("'); DROP TABLE players--", "<b>&amp;</b>", "[red]x[/]", '%s :key {0} \\ "'):
        async with browsing(server, name) as browser:
            await browser.ask({"type": "create", "terms": {"mode": "battle"}}, "in_room")
            (room,) = (await browser.ask({"type": "look"}, "overview"))["mine"]
            assert room["seats"][0]["name"] == name
            await browser.ask({"type": "leave"}, "left")
        assert name in [line.get("name") for line in server.log()]


@in_a_loop
async def test_a_second_sign_in_closes_the_first_and_keeps_its_seat(server, names):
    async with browsing(server, names[0]) as first:
        place = await first.ask({"type": "create", "terms": {"mode": "battle"}})
        async with browsing(server, names[0], key=first.key) as second:
            assert "somewhere else" in await first.dismissal("elsewhere")
            again = await second.ask({"type": "join", "code": place["room"]["code"]})
            assert (again["seat"], again["present"]) == (0, [True, False])
            await second.ask({"type": "leave"}, "left")
