"""Which of a computer's addresses guests are given."""

import ifaddr
import pytest

from triptych.online.invitation import Address
from triptych.web.addresses import host_link, join_links, own_address


@pytest.fixture
def adapters(monkeypatch):
    def have(**addresses):
        found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return have


def test_the_wifi_comes_before_a_vpn_that_has_taken_the_main_route(adapters):
    adapters(
        lo="127.0.0.1", eth1="169.254.3.4", docker0="172.17.0.1", utun3="10.8.0.2",
        wlan0="192.168.1.20", six=("fe80::1", 0, 0),
    )  # fmt: skip

    links = join_links("0.0.0.0", Address("10.8.0.2"), "BCDFG")

    assert [link.network for link in links] == ["wlan0", "utun3", "docker0", "eth1"]
    assert links[0].url == "http://192.168.1.20:7878/BCDFG"
    assert links[0].short == "192.168.1.20:7878/BCDFG"


def test_of_two_real_networks_the_main_one_comes_first(adapters):
    adapters(eth0="10.0.0.5", wlan0="192.168.1.20")

    assert join_links("0.0.0.0", Address("192.168.1.20"), "BCDFG")[0].network == "wlan0"


def test_a_server_on_one_address_offers_only_that(adapters):
    adapters(eth0="10.0.0.5", wlan0="192.168.1.20")

    (link,) = join_links("10.0.0.5", Address("10.0.0.5", 80), "BCDFG")

    assert (link.url, link.local_only) == ("http://10.0.0.5:80/BCDFG", False)


def test_a_computer_on_no_network_says_so(adapters):
    adapters(lo="127.0.0.1")

    (link,) = join_links("0.0.0.0", Address("laptop"), "BCDFG")

    assert (link.url, link.local_only) == ("http://127.0.0.1:7878/BCDFG", True)


def test_the_hosts_link_stays_on_this_computer_and_keeps_its_secret_from_the_server():
    link = host_link(
        own_address("0.0.0.0", Address("192.168.1.20")), "s3cret", [("pack", "A & B #2")]
    )

    assert link == "http://127.0.0.1:7878/host?pack=A+%26+B+%232#secret=s3cret"
