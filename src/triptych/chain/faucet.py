"""Play money for those who lack it."""

from solders.pubkey import Pubkey

from triptych.chain.cluster import Cluster
from triptych.duel.money import SOL

GIFT = 2 * SOL
RESERVE = SOL // 20  # beyond a stake: rent, every hint, and a long match's fees


def top_up(cluster: Cluster, address: Pubkey, needed: int | None = None) -> int:
    """If it holds less than is `needed`, or whatever it holds. Returns the gift."""
    (held,) = cluster.rpc.balances(address)
    if needed is not None and held >= needed:
        return 0
    gift = GIFT + (needed if needed and needed > held + GIFT else 0)
    cluster.sender.airdrop(address, gift)
    return gift


def top_up_house(cluster: Cluster, address: Pubkey) -> None:
    if cluster.rpc.balances(address)[0] < RESERVE:
        cluster.sender.airdrop(address, GIFT // 2)
