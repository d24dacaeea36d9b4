"""Asking the faucet for play money. If it is dry, the error says whom to pay."""

from solders.pubkey import Pubkey

from triptych.chain.cluster import Cluster
from triptych.chain.errors import Refused
from triptych.duel.money import SOL, sol_text

GIFT = 2 * SOL
RESERVE = SOL // 20  # beyond a stake: rent, every hint, and a long match's fees
HOUSE_LEAST = SOL // 500  # the rent minimum, and the fees of a hundred rounds


def top_up(cluster: Cluster, address: Pubkey, who: str, needed: int | None = None) -> int:
    """Fill a wallet that holds less than is `needed`, or any wallet, and return the gift."""
    (held,) = cluster.rpc.balances(address)
    if needed is not None and held >= needed:
        return 0
    gift = GIFT + (needed if needed and needed > held + GIFT else 0)
    try:
        cluster.sender.airdrop(address, gift)
    except Refused as refusal:
        raise _wanting(who, needed - held if needed else None, address, refusal) from None
    return gift


def top_up_house(cluster: Cluster, address: Pubkey) -> None:
    """Fill the house's wallet if it is low. A dry faucet matters only once it is all but empty."""
    (held,) = cluster.rpc.balances(address)
    try:
        if held < RESERVE:
            cluster.sender.airdrop(address, GIFT // 2)
    except Refused as refusal:
        if held < HOUSE_LEAST:
            raise _wanting("the house", RESERVE - held, address, refusal) from None


def _wanting(who: str, lamports: int | None, address: Pubkey, refusal: Refused) -> Refused:
    amount = f"{sol_text(lamports)} SOL of play money" if lamports else "play money"
    return Refused(f"{who} needs {amount} at {address}, and {refusal}")
