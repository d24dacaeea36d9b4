"""Addresses and room codes, typed or pasted in any letter case."""

import random

import pytest

from triptych.core.errors import BadValue
from triptych.online.invitation import new_code, read_address, read_code, split_invitation


@pytest.mark.parametrize(
    ("text", "url"),
    [
        ("192.168.1.20", "ws://192.168.1.20:7878/play"),
        (" 192.168.1.20:9000\n", "ws://192.168.1.20:9000/play"),
        ("\uff11\uff10.0.0.1\uff1a80", "ws://10.0.0.1:80/play"),
        ("Club.EXAMPLE", "ws://club.example:7878/play"),
        ("HTTP://Club.Example:8000/", "ws://club.example:8000/play"),
        ("HTTPS://CLUB.EXAMPLE", "wss://club.example/play"),
        ("https://club.example:8443/arcade/", "wss://club.example:8443/arcade/play"),
        ("ws://club.example:7878/play", "ws://club.example:7878/play"),
        ("wss://club.example/arcade/play", "wss://club.example/arcade/play"),
        ("https://club.example/play", "wss://club.example/play/play"),
        ("[FE80::1]:9000", "ws://[fe80::1]:9000/play"),
        ("Bücher.example", "ws://xn--bcher-kva.example:7878/play"),
    ],
)
def test_an_address_is_read_however_it_is_written_and_shown_so_that_it_reads_back(text, url):
    address = read_address(text)
    assert address.socket_url == url
    assert read_address(str(address)) == read_address(address.url()) == address


@pytest.mark.parametrize(
    "text",
    ["", " ", "two words", "a:0", "a:65536", "a:b", ":80", "ftp://a", "a..b", "[::1", "a\0", "<b>"],
)
def test_what_is_no_address_is_refused_with_an_example(text):
    with pytest.raises(BadValue, match="is not an address, such as"):
        read_address(text)


@pytest.mark.parametrize(
    "text",
    ["BCDFG", "bcdfg", " bCd-fG\n", "b c d f g", '"bcdfg".', "\uff42cdfg", "`BCDFG`", "“bcdfg”"],
)
def test_a_code_is_read_in_any_case_and_out_of_its_punctuation(text):
    assert read_code(text) == "BCDFG"


@pytest.mark.parametrize("text", ["", "BCDF", "BCDFGH", "ABCDF", "12345", "BCDF\0"])
def test_what_is_no_code_is_refused_with_what_a_code_is(text):
    with pytest.raises(BadValue, match="5 letters"):
        read_code(text)


def test_new_codes_differ_and_read_back():
    codes = [new_code() for _ in range(200)]
    assert [read_code(code.lower()) for code in codes] == codes
    assert len(set(codes)) > 190


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("192.168.1.20 bcdfg", ("192.168.1.20", "BCDFG")),
        ("Join 192.168.1.20:9000, room BcDfG!", ("192.168.1.20:9000", "BCDFG")),
        ("Code: BCDFG\nAddress: <https://club.example/a>.", ("https://club.example/a", "BCDFG")),
        ("Come to `10.0.0.1`, room `bcdfg`", ("10.0.0.1", "BCDFG")),
        ("join LOCALHOST bcdfg", ("LOCALHOST", "BCDFG")),
        ("laptop bcdfg", ("laptop", "BCDFG")),
        ("[::1]:9000 bcdfg", ("[::1]:9000", "BCDFG")),
        ("192.168.1.20", ("192.168.1.20", "")),
        ("bcdfg", ("", "BCDFG")),
        ("http://192.168.1.20:7878/BCDFG", ("http://192.168.1.20:7878", "BCDFG")),
        ("Play at 192.168.1.20:9000/bcdfg!", ("192.168.1.20:9000", "BCDFG")),
        ("https://club.example/games/BCDFG?from=chat", ("https://club.example/games", "BCDFG")),
        ("https://club.example/trptc bcdfg", ("https://club.example/trptc", "BCDFG")),
        ("https://club.example/games", ("https://club.example/games", "")),
    ],
)
def test_a_pasted_invitation_gives_its_address_and_its_code(text, parts):
    assert split_invitation(text) == parts


def test_any_text_is_read_or_refused_in_one_line():
    rng = random.Random(7)
    pieces = [*"ab.:/[]@%#?-09 \n\0é\ud800\u2100", "://", "https", "xn--", "::1"]
    for _ in range(3000):
        text = "".join(rng.choices(pieces, k=rng.randrange(9)))
        split_invitation(text)
        for read in (read_address, read_code):
            try:
                read(text)
            except BadValue as error:
                assert str(error).isprintable()  # noqa: PT017
